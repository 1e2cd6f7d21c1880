"""A reply, drawn with rich."""

import re
from dataclasses import replace

from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from bot.core.reply import Reply, Tone
from bot.wording.refusals import offer_lines

_COLOURS: dict[Tone, str] = {
    "answer": "green",
    "no_win": "yellow",
    "question": "blue",
    "refusal": "red",
    "reference": "blue",
}
_MARKS = re.compile(r"`([^`]*)`|\*\*(.*?)\*\*")


def show(reply: Reply) -> None:
    body = Text()
    reply = replace(reply, lead=[*reply.lead, *offer_lines(reply)])
    text, at = reply.text().removeprefix(reply.title).lstrip("\n"), 0
    for mark in _MARKS.finditer(text):
        body.append(text[at : mark.start()])
        body.append(mark[1] or mark[2].replace("`", ""), "cyan" if mark[1] else "bold")
        at = mark.end()
    body.append(text[at:])
    body.stylize("bold", 0, len(reply.headline.replace("`", "")))
    body.highlight_regex("|".join(rf"(?m:^{re.escape(part.heading)}$)" for part in reply.sections), "bold")
    body.stylize("dim", len(body) - len(reply.footer))
    panel = Panel(body, title=Text(reply.title), title_align="left", border_style=_COLOURS[reply.tone], expand=False)
    Console(stderr=reply.is_unanswered).print(panel)
