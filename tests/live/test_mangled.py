"""Every command's examples, whole and mangled. The stand-in checks Discord's limits, and that nothing pings."""

import random
import re
from contextlib import suppress
from copy import deepcopy

import pytest

from bot.app import COMMANDS
from tests.live.reading import refused
from tests.support.client import ClientRejectsError
from tests.support.club import lines_before

pytestmark = pytest.mark.asyncio(loop_scope="session")

REQUESTS = {command.request.NAME: command.request for name in COMMANDS.names for command in COMMANDS.named(name)}
ROUNDS = 40

# Each holds "zq" or 4242, which no reply has of itself.
MARKDOWN = [
    *("**zq**", "__zq__", "||zq||", "~~zq~~", "`zq", "``zq``", "```\nzq", "\n# zq", "\n> zq", "\\`*zq*", "｀＊zq＊"),
    *("[zq](https://zq.invalid)", "https://zq.invalid", "<@4242>", "<@&4242>", "<#4242>", "<t:4242>", "@everyone zq"),
    *("rules:*zq*", "rules:*zq*=on", "kiriage=*zq*", "unit=*zq*", "payout=*zq*", "claim:*zq*", "seat:*zq*", "(*zq*)"),
]
ODDITIES = [
    *(
        "0",
        "-1",
        "1e9",
        "9" * 30,
        "3.5",
        "1,000",
        "١٢",
        "²",
        "½",
        "Ⅳ",
        "３",
        "〇",
        "万",
        "東東",
        "🀄",
        "🀄\ufe0f",
        "İ",
        "ß",
    ),
    *("(", ")", "[", "]", "+", ":", "=", ",", "/", "⇒", "{}", "{0}", "%s", "\\", "\n", "\t", "\0", "\u200b", "\u202e"),
    *("x2", "r5p", "0z", "8z", "1111m", "f", "from", "ron", "dealer", "honba", "limit", "none", "players:3", "\ufdfa"),
    *("cap=0", "cap=99", "min=0", "scale=1000", "uma=1", "start=0", "payout=1,2", "claim:0", "show:compare", "all"),
]
_CODE = re.compile(r"```.*?```|`[^`]+`", re.DOTALL)


def mangled(rng, text):
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        at, words = rng.randint(0, len(text)), text.split()
        others = rng.choice(list(rng.choice(list(REQUESTS.values())).EXAMPLES)).split() or [""]
        extra = rng.choice(rng.choice([MARKDOWN, ODDITIES, others]))
        text = rng.choice(
            [
                text[:at],
                text[:at] + text[at + 1 :],
                text[:at] + extra + text[at:],
                f"{text} {extra}",
                f"{extra} {text}",
                " ".join(rng.sample(words, len(words))),
                re.sub(r"\d", lambda digit: rng.choice([digit[0]] * 4 + [str(rng.randrange(10))]), text),
                text + f" {extra}" * rng.choice([2, 30, 300]),
            ]
        )
    return text[:6000].strip() or "?"


def check(reply, asked):
    assert not refused(reply, "unexpected"), asked
    for text in reply.markdown:
        rendered = _CODE.sub("", text)
        assert not re.search(r"[*_|~\[/#>] ?zq(?![a-z])|<[@#t][&:]?4242|@everyone|`", rendered), (asked, text)


def boxes_of(name):
    return list(COMMANDS.listed(name.split()[0])[name].options)


async def prepare(discord, line, who):
    for earlier in lines_before(line):
        await discord.paste(earlier, who)


NEED_NO_FILE = [name for name in REQUESTS if name not in ("league import", "read")]
TAKE_TEXT = [name for name in NEED_NO_FILE if boxes_of(name)]


@pytest.mark.parametrize("name", NEED_NO_FILE)
async def test_every_example_is_answered_and_so_is_every_button_on_it(discord, manager, name):
    for example in REQUESTS[name].EXAMPLES:
        line = f"/{name} {example}"
        await prepare(discord, line, manager)
        first = await discord.paste(line, manager)
        if "custom_id" in first.payload:  # it opens a form
            continue
        assert first.private == (name in ("privacy", "build")), first.text
        clicker = manager if first.private else manager._replace(user=999)
        for custom_id, part in first.components.items():
            for values in [[option["value"]] for option in part.get("options", [])] or [[]]:
                reply = await discord.click(deepcopy(first), custom_id, *values, who=clicker)
                assert not refused(reply, "unknown_button"), (line, custom_id, values)
                check(reply, (line, custom_id, values))


@pytest.mark.parametrize("name", TAKE_TEXT)
async def test_a_mangled_line_gets_an_answer_or_a_refusal(discord, manager, name):
    rng, (first, *others) = random.Random(name), boxes_of(name)
    await prepare(discord, f"/{name}", manager)
    for _ in range(ROUNDS // 2 if lines_before(f"/{name}") else ROUNDS):  # these have many subcommands
        example = rng.choice(list(REQUESTS[name].EXAMPLES))
        boxes = {first: mangled(rng, example)}
        if others and rng.random() < 0.3:
            boxes = {first: example or "?", rng.choice(others): mangled(rng, "")}
        reply = await discord.slash(name, boxes, manager)
        check(reply, boxes)
        if buttons := [custom_id for custom_id, part in reply.components.items() if "options" not in part]:
            clicked = await discord.click(reply, button := rng.choice(buttons))
            assert not refused(clicked, "unknown_button"), (boxes, button)
            check(clicked, (boxes, button))
        # An error here would leave a traceback in the log, which the fixture looks for.
        with suppress(ClientRejectsError):  # a box that takes mentions has no autocomplete
            choices = await discord.autocomplete(name, boxes, manager)
            assert all(len(choice["value"]) <= 100 for choice in choices)


@pytest.mark.parametrize("name", TAKE_TEXT)
async def test_no_markdown_of_the_users_is_rendered(discord, manager, name):
    example = next(iter(REQUESTS[name].EXAMPLES))
    await prepare(discord, f"/{name}", manager)
    for markdown in MARKDOWN:
        for text in (markdown, f"{example} {markdown}"):
            check(await discord.slash(name, {boxes_of(name)[0]: text}, manager), text)
