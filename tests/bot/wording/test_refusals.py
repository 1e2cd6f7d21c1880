"""Every reason that the code can give has its sentence, and no sentence is left over."""

import ast
import re
from pathlib import Path

from bot.features.score.views.near_misses import REASONS
from bot.reading.vocabulary import SECTIONS, vocabulary
from bot.wording.refusals import sentences
from scoring.hongkong import faan
from scoring.hongkong import names as hk_names
from scoring.riichi import compatibility
from scoring.riichi.yaku import YAKU

ROOT = Path(__file__).parents[3]
SOURCES = [path.read_text("utf-8") for package in ("bot", "scoring") for path in (ROOT / package).rglob("*.py")]


def raised():
    """Each code written where an error is made, with the facts given to it."""
    for node in (node for source in SOURCES for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.Call) and re.fullmatch(
            "(Invalid|Impossible|Ambiguous|Refusal)Error", getattr(node.func, "id", "")
        ):
            code = node.args[0]
            for option in (code.body, code.orelse) if isinstance(code, ast.IfExp) else (code,):
                if isinstance(option, ast.Constant):
                    yield option.value, {keyword.arg for keyword in node.keywords}


def test_every_code_has_a_sentence_that_uses_only_its_facts():
    codes = list(raised())
    assert len(codes) > 80
    for code, facts in codes:
        assert set(re.findall(r"{(\w+)}", sentences()["causes"][code])) <= facts, code


def test_every_sentence_has_a_code():
    in_vocabulary = {said[0].value for _, said in vocabulary(" ".join(SECTIONS).split()) if said[0].kind == "refuse"}
    codes = sentences()["causes"].keys() - in_vocabulary
    unused = [code for code in codes if not any(f'"{code}"' in source for source in SOURCES)]
    assert unused == []


def test_every_clash_and_proviso_has_words():
    demands = [*compatibility.DEMANDS.values(), *hk_names.DEMANDS.values()]
    assert {aspect for demand in demands for aspect in demand} <= set(sentences()["clashes"])
    assert {proviso.__name__ for item in (*YAKU.values(), *faan.ITEMS.values()) for proviso in item.provisos} == set(
        REASONS
    )
