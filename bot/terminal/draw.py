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
_MARKS = re.compile(r"`(?P<code>[^`]*)`|\*\*(?P<strong>.*?)\*\*")


def show(reply: Reply) -> None:
    reply = replace(reply, lead=[*reply.lead, *offer_lines(reply)])
    body = _styled(reply.text().removeprefix(reply.title).lstrip("\n"))
    body.stylize("bold", 0, len(reply.headline.replace("`", "")))
    for section in reply.sections:
        body.highlight_regex(rf"(?m)^{re.escape(section.heading)}$", "bold")
    body.stylize("dim", len(body) - len(reply.footer))
    panel = Panel(body, title=Text(reply.title), title_align="left", border_style=_COLOURS[reply.tone], expand=False)
    Console(stderr=reply.is_unanswered).print(panel)


def _styled(text: str) -> Text:
    """With `code` in colour and **strong** text in bold, in place of their marks."""
    styled, position = Text(), 0
    for mark in _MARKS.finditer(text):
        styled.append(text[position : mark.start()])
        if mark["code"] is not None:
            styled.append(mark["code"], "cyan")
        else:
            styled.append(mark["strong"].replace("`", ""), "bold")
        position = mark.end()
    styled.append(text[position:])
    return styled
