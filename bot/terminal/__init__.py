"""The same commands without Discord: one answer, a prompt, or JSON for scripts."""

import json
import os
import sys

from bot.core.context import Context
from bot.core.house import AT_THE_TERMINAL
from bot.core.reply import Reply
from bot.locales import Language, tr, use_language
from bot.reading.language import language_named
from bot.settings import Settings
from bot.storage.storage import Storage
from bot.terminal.asking import answer
from bot.wording.refusals import offer_lines


async def run(line: str, settings: Settings, *, as_json: bool) -> int:
    """The exit status: 1 if the one line that was given is refused."""
    asker = AT_THE_TERMINAL._replace(language=_locale())
    storage = Storage(settings.database_url, patient=True)
    context = Context(asker, storage, language="en" if as_json else None, privacy_url=str(settings.privacy_url or ""))
    show = _print_json
    if not as_json:
        from bot.terminal.draw import show
    try:
        if line:
            reply = await answer(line, context)
            show(reply)
            return int(reply.is_unanswered)
        if not as_json:
            with use_language(asker.language):
                print(tr("Try /help, or quit. To go live on Discord, put DISCORD_TOKEN in .env."))
        if as_json or not sys.stdin.isatty():
            for each in sys.stdin:
                show(await answer(each, context))
        else:
            from bot.terminal.prompt import converse

            await converse(context)
        return 0
    finally:
        await storage.close()


def _locale() -> Language:
    """The first of gettext's variables that is set decides."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if locales := os.environ.get(variable):
            known = [language for name in locales.split(":") if (language := language_named(name))]
            return known[0] if known else "en"
    return "en"


def json_answer(reply: Reply) -> dict[str, object]:
    if reply.is_unanswered:
        error = "\n".join([*reply.lead, *offer_lines(reply)]).replace("\n\n", "\n")
        return {"ok": False, "error": error, "offers": [offer.line for offer in reply.offers]}
    return {"ok": True, "text": reply.text().replace("**", ""), "result": reply.result}


def _print_json(reply: Reply) -> None:
    print(json.dumps(json_answer(reply), ensure_ascii=False), flush=True)
