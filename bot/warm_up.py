"""Builds what is otherwise built at its first use, so that no player waits for it and no other reply is held up."""

from contextlib import suppress
from importlib import import_module
from pkgutil import walk_packages

from bot import features
from bot.app import COMMANDS
from bot.autocomplete import suggest
from bot.core.house import House
from bot.core.variants import GAMES, ruleset_of
from bot.features.club.players import Player
from bot.features.game import typed
from bot.features.game.kept import KeptGame
from bot.features.game.reports import table_of
from bot.locales import LOCALES, use_language
from bot.reference.names import like
from bot.wording.replies import reply_for
from scoring import ScoringError

#: Beside each command's first example: a slip of the finger, other scripts, and a question for the reference's search.
_MORE_LINES = ("/riichi 3 40 daeler", "/hk 对对胡", "/waits 2345666s hk", "/can pon 55m +5m hk", "/ask 3 han 40 fu")
_NOT_IN_THIS_PROCESS = "bot.features.picture.vision"  # pictures are read by processes of their own
_IN_EACH_LANGUAGE = "/rule can i kan aftre riichi"


def warm_up() -> None:
    """Answers some lines and drops the replies. Nothing is stored, and nothing stored is read."""
    _import_every_feature()
    for name in COMMANDS.names:
        for listed in COMMANDS.listed(name).values():
            _answer(listed.command.safe_example())
            for first_option in list(listed.options)[:1]:
                suggest(listed, {first_option: "a"}, first_option, House())
    for line in _MORE_LINES:
        _answer(line)
    _read_game_entries()
    for language in LOCALES:
        with use_language(language):
            _answer(_IN_EACH_LANGUAGE)
            like("a", GAMES, 1)  # the names of the reference's entries, for autocomplete


def _import_every_feature() -> None:
    """A feature imports its storage code only when a command runs, which spares a terminal's one answer."""
    for module in walk_packages(features.__path__, f"{features.__name__}."):
        if not module.name.startswith(_NOT_IN_THIS_PROCESS):
            import_module(module.name)


def _read_game_entries() -> None:
    players = tuple(Player(name) for name in ("Ann", "Bo", "Cy", "Di"))
    for game in GAMES:
        table = table_of(KeptGame(game, ruleset_of(game), players, started_by=None, size=len(players)))
        for read in (typed.read_win, typed.read_draw, typed.read_abort, typed.read_chombo):
            with suppress(ScoringError):
                read("Bo 5 from:Cy", table)


def _answer(line: str) -> None:
    with suppress(ScoringError):  # a refusal has built what it needs too
        request = COMMANDS.parse(line)
        command = COMMANDS.command_of(request)
        answer = command.answer(request, House())
        if not command.run:
            reply_for(command, answer)
