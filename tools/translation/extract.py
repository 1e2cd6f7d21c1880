"""Every message that the bot can show, as a template for each domain."""

import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog

from bot.locales import Domain
from bot.reference.messages import messages as reference_messages

ROOT = Path(__file__).parents[2]

Found = tuple[str | None, str | tuple[str, str], str]  # its context, its English, and where it is


def template(domain: Domain) -> Catalog:
    catalogue = Catalog(fuzzy=False)
    for context, message, place in _in_the_reference() if domain == "reference" else _in_the_code():
        catalogue.add(message, context=context, locations=[(place, 0)] if place else ())
    return catalogue


def _in_the_reference() -> Iterator[Found]:
    return ((context, message, "") for context, message in reference_messages())


def _in_the_code() -> Iterator[Found]:
    # Babel's own extractor does not look inside f-strings before Python 3.12.
    for file in sorted((ROOT / "bot").rglob("*.py")):
        calls = [node for node in ast.walk(ast.parse(file.read_text("utf-8"))) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            place = file.relative_to(ROOT).as_posix()
            match getattr(call.func, "id", None), call.args:
                case "tr" | "N_", [ast.Constant(str(message)), *_]:
                    yield None, message, place
                case "trp", [ast.Constant(str(context)), ast.Constant(str(message)), *_]:
                    yield context, message, place
                case "trn", [ast.Constant(str(one)), ast.Constant(str(several)), *_]:
                    yield None, (one, several), place
