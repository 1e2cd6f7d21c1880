"""/help in words."""

from typing import Any

from bot.core.command_list import CommandList
from bot.core.reply import Menu, MenuItem, Picture, Reply, Section
from bot.drawing.face import Face
from bot.features.help.answer import TILES, Help, HelpAnswer
from bot.locales import N_, tr

#: A command that is in none of these is listed under the last.
_GROUPS = {
    N_("Score a win"): ("riichi", "riichi-hand", "hk", "hk-hand"),
    N_("Mid-game"): ("waits", "can", "table", "points", "need", "draw"),
    N_("Keep the score"): ("game", "league", "final"),
    N_("Rules and the rest"): ("rule", "houserules"),
}
_FIRST = ("ask", "read")
_TILE_ROWS = {"m": 9, "p": 9, "s": 9, "z": 7, "f": 8}


def reply(answer: HelpAnswer) -> Reply:
    page, commands = answer
    reply = _tiles() if page == TILES else _one_command(commands, page) if page else _overview(commands)
    items = [
        MenuItem(name, f"/{name}", _description(commands, name))
        for name in commands.names
        if name not in (page, Help.NAME)
    ]
    if page != TILES:
        items.insert(0, MenuItem(TILES, tr("Typing tiles")))
    reply.menus, reply.tone = [Menu("command", tr("Examples for…"), items)], "reference"
    return reply


def _description(commands: CommandList[Any], name: str) -> str:
    return tr(commands.named(name)[0].request.DESCRIPTION)


def _overview(commands: CommandList[Any]) -> Reply:
    def lines(names: tuple[str, ...]) -> list[str]:
        return [f"`/{name}` {_description(commands, name)}" for name in names if name in commands.names]

    placed = {*_FIRST, Help.NAME, *(name for names in _GROUPS.values() for name in names)}
    groups, last = dict(_GROUPS), list(_GROUPS)[-1]
    groups[last] += tuple(name for name in commands.names if name not in placed)
    lead = [
        tr("Type it in the first box, as you would say it: `/riichi 3 40 dealer tsumo`, `/hk all pongs self-draw`."),
        *lines(_FIRST),
        tr("Tiles are typed `123m 456p 789s 11z`: see `/help tiles`. New to Hong Kong mahjong? See `/help hk`."),
    ]
    return Reply(
        "Mahjong Referee", lead=lead, sections=[Section(tr(title), lines(names)) for title, names in groups.items()]
    )


def _one_command(commands: CommandList[Any], name: str) -> Reply:
    subcommands = commands.listed(name).values()
    examples = [
        f"`{f'/{request.NAME} {example}'.strip()}`\n↳ {tr(meaning)}"
        for request, _ in subcommands
        for example, meaning in request.EXAMPLES.items()
    ]
    options = {option: tr(kind.description) for _, listed in subcommands for option, kind in listed.items()}
    reply = Reply(f"/{name}", lead=[_description(commands, name)], sections=[Section(tr("Examples"), examples)])
    if name in ("hk", "hk-hand"):
        reply.sections.insert(0, Section(tr("New to Hong Kong mahjong?"), _hong_kong_way_in()))
    if "hand" in options:
        reply.sections.append(Section(tr("Tiles"), [*_hand_key(), tr("`/help tiles` pictures them all.")]))
    if options:
        reply.sections.append(Section(tr("Options"), [f"`{option}` {meaning}" for option, meaning in options.items()]))
    reply.sections.append(
        Section("", [tr("Any line takes `private` to hide the reply, and `language:ja` for another language.")])
    )
    return reply


def _hong_kong_way_in() -> list[str]:
    return [
        tr("A hand earns faan (番) for its patterns. It usually needs 3 to win, and more faan pay more."),
        tr("Give the faan or the patterns to `/hk`, or the tiles to `/hk-hand`, which counts them for you."),
        tr("`/rule faan table` lists the patterns, `/table hk` the payouts, and `/rule how to play hk` the game."),
    ]


def _tiles() -> Reply:
    rows = [[tuple(Face(f"{rank}{suit}") for rank in range(1, most + 1))] for suit, most in _TILE_ROWS.items()]
    key = [
        tr("`1m` to `9m` are characters, `1p` to `9p` dots, and `1s` to `9s` bamboo."),
        tr("`1z` to `7z` are East, South, West, North, white, green, red."),
        tr("`1f` to `4f` are flowers, and `5f` to `8f` seasons."),
    ]
    others = tr("Words work too: `234 bamboo`, `pair of red dragons`, `E S W N`, `一二三萬`, `東南西北白發中`.")
    example = "`/riichi-hand 234m 40p 11z (789s) [7777z] +6p tsumo`"
    return Reply(
        tr("Typing tiles"),
        lead=key,
        picture=Picture(rows, tr("Every tile, a row for each suit")),
        sections=[Section(tr("A hand"), [*_hand_key(), others, example])],
    )


def _hand_key() -> list[str]:
    return [
        tr("`123m` characters, `456p` dots, `789s` bamboo, `11z` honours, `0p` a red five."),
        tr("`(789s)` is a called set, `[1111m]` a concealed kong, and `+6p` the winning tile."),
    ]
