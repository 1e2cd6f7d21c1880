"""/help in words."""

from typing import Any

from bot.core.command_list import CommandList
from bot.core.markup import command_in_text
from bot.core.reply import Button, Menu, MenuItem, Picture, Reply, Section, opening
from bot.core.variants import GAMES, Game
from bot.drawing.face import Face
from bot.features.help.answer import TILES, Help, HelpAnswer
from bot.locales import N_, either, tr

#: The overview's list of commands. One that is in none of these groups is listed under the last.
_GROUPS = {
    N_("Score a win"): ("build", "read", "riichi", "riichi-hand", "hk", "hk-hand"),
    N_("Mid-game"): ("waits", "can", "table", "points", "need", "draw"),
    N_("Keep the score"): ("game", "league", "final"),
    N_("Rules and the rest"): ("ask", "rule", "quiz", "houserules"),
}
#: The commands that are of no use in the other game.
_ONLY_FOR: dict[Game, tuple[str, ...]] = {
    "riichi": ("riichi", "riichi-hand", "points", "need", "draw", "final"),
    "hk": ("hk", "hk-hand"),
}
_FIRST_LINES: dict[Game, str] = {"riichi": "`/riichi 3 40 dealer tsumo`", "hk": "`/hk all pongs self-draw`"}
_TILE_ROWS = {"m": 9, "p": 9, "s": 9, "z": 7, "f": 8}


def reply(answer: HelpAnswer) -> Reply:
    if answer.command == TILES:
        page = _tiles()
    elif answer.command:
        page = _one_command(answer.commands, answer.command)
    else:
        page = _overview(answer)
    page.menus = [_examples_menu(answer)]
    page.tone = "reference"
    return page


def _names_in_use(answer: HelpAnswer) -> list[str]:
    """Where one game is mostly played, the other's commands are left out. They still work."""
    others = [name for game in GAMES if answer.usual_game not in (None, game) for name in _ONLY_FOR[game]]
    return [name for name in answer.commands.names if name not in (*others, Help.NAME)]


def _examples_menu(answer: HelpAnswer) -> Menu:
    items = [MenuItem(TILES, tr("Typing tiles"))]
    items += [MenuItem(name, f"/{name}", _description(answer.commands, name)) for name in _names_in_use(answer)]
    return Menu("command", tr("Examples for…"), [item for item in items if item.value != answer.command])


def _description(commands: CommandList[Any], name: str) -> str:
    return tr(commands.named(name)[0].request.DESCRIPTION)


def _clickable(commands: CommandList[Any], name: str) -> str:
    """Discord can only link a whole command, so a group is shown by the subcommand that only looks."""
    full_names = list(commands.listed(name))
    return command_in_text(f"{name} show" if f"{name} show" in full_names else full_names[0])


def _overview(answer: HelpAnswer) -> Reply:
    games = [answer.usual_game] if answer.usual_game else GAMES
    examples = either(_FIRST_LINES[game] for game in games)
    lead = [
        tr("**1. Score a win.** Type it as you would say it: {examples}.", examples=examples),
        tr("**2. Score a picture.** Send a screenshot or a photo to {read}.", read=command_in_text("read")),
        tr("**3. Keep a game's score** with {start}.", start=command_in_text("game start")),
        "",
        tr("To ask about a message or a picture in the chat, hold or right-click it: **Apps → Ask the referee**."),
        tr("A server's manager can choose its game, language and rules with **Set up**."),
    ]
    buttons = [
        Button(opening("build"), tr("Build a hand"), leads=True),
        Button(opening("game show", "new"), tr("Start a game")),
        Button(opening("quiz"), tr("Quiz")),
        Button(opening("houserules setup"), tr("Set up")),
    ]
    return Reply("Mahjong Referee", lead=lead, sections=_command_groups(answer), buttons=buttons)


def _command_groups(answer: HelpAnswer) -> list[Section]:
    in_use = _names_in_use(answer)
    groups = {title: [name for name in names if name in in_use] for title, names in _GROUPS.items()}
    grouped = [name for names in groups.values() for name in names]
    last_group = list(groups.values())[-1]
    last_group += [name for name in in_use if name not in grouped]
    return [
        Section(tr(title), [" ".join(_clickable(answer.commands, name) for name in names)])
        for title, names in groups.items()
    ]


def _one_command(commands: CommandList[Any], name: str) -> Reply:
    examples = []
    options: dict[str, str] = {}
    for request, listed in commands.listed(name).values():
        for example, meaning in request.EXAMPLES.items():
            line = f"/{request.NAME} {example}".strip()
            examples.append(f"`{line}`\n↳ {tr(meaning)}")
        options |= {option: tr(kind.description) for option, kind in listed.items()}
    lead = [_description(commands, name), " ".join(map(command_in_text, commands.listed(name)))]
    page = Reply(f"/{name}", lead=lead, sections=[Section(tr("Examples"), examples)])
    if name in _ONLY_FOR["hk"]:
        page.sections.insert(0, Section(tr("New to Hong Kong mahjong?"), _hong_kong_way_in()))
    if "hand" in options:
        page.sections.append(Section(tr("Tiles"), [*_hand_key(), tr("`/help tiles` pictures them all.")]))
        game = next((game for game in GAMES if name in _ONLY_FOR[game]), "")
        page.buttons.append(Button(opening("build", game), tr("Build a hand")))
    if options:
        page.sections.append(Section(tr("Options"), [f"`{option}` {meaning}" for option, meaning in options.items()]))
    any_line = tr("Any line takes `private` to hide the reply, and `language:ja` for another language.")
    page.sections.append(Section("", [any_line]))
    return page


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
        buttons=[Button(opening("build"), tr("Build a hand"))],
    )


def _hand_key() -> list[str]:
    return [
        tr("`123m` characters, `456p` dots, `789s` bamboo, `11z` honours, `0p` a red five."),
        tr("`(789s)` is a called set, `[1111m]` a concealed kong, and `+6p` the winning tile."),
    ]
