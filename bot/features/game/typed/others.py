"""The typed entries in which nobody won: a draw, an abortive draw and a chombo. And the players of `/need`."""

from typing import Annotated

from bot.core.refusal import RefusalError
from bot.core.request import Request
from bot.features.game.causes import GameCause
from bot.features.game.reports import Table
from bot.features.game.typed.naming import Seats, player_needed, players_in, read_entry, write_name, write_names
from bot.reading.grammar import grammar_of
from bot.reading.kinds import Choice
from bot.reading.option import Option
from bot.reading.reader import Reading
from scoring import Aborted, Chombo, Drawn, Wind
from scoring.entries import Abort
from scoring.riichi.game import aborts_played

_ABORTS: dict[Abort, str] = {
    "nine_terminals": "nine terminals, 9 terminals, nine terminals and honours, nine terminals and honors, nine kinds, "
    "kyuushu, kyuushuu, kyushu, kyuushu kyuuhai, kyuushuu kyuuhai, kyushu kyuhai, 九種, 九種九牌",
    "four_winds": "four winds, 4 winds, suufon renda, sufon renda, suufuu renda, 四風, 四風連打, 四風子連打",
    "four_riichi": "four riichi, 4 riichi, four riichis, suucha riichi, sucha riichi, 四家立直, 四家リーチ, 四人リーチ",
    "four_kans": "four kans, 4 kans, four kan, four kongs, four quads, suukaikan, suukan sanra, "
    "四槓, 四槓散了, 四槓流れ, 四開槓",
    "triple_ron": "triple ron, three rons, 3 rons, sanchahou, sanchaho, 三家和, 三家和了, トリプルロン, トリロン",
}
Players = Annotated[frozenset[Wind], Seats()]


class _Draw(Request):
    TOPICS = ("draw", "entry")

    ready_seats: Players = frozenset()
    riichi_by: Players = frozenset()
    nagashi_by: Players = frozenset()
    dead: Players = frozenset()


class _Abort(_Draw):
    why: Annotated[Abort | None, Choice(choices=_ABORTS)] = None


class _Named(Request):
    TOPICS = ("players", "entry")

    named: Annotated[tuple[Wind, ...], Seats()] = ()
    riichi_by: Players = frozenset()  # their sticks go back


class _Chasers(_Named):
    TOPICS = ("players", "need")

    chasing: Annotated[bool, Option()] = False  # the line speaks of passing somebody


def read_draw(text: str, table: Table) -> Drawn:
    def drawn(reading: Reading) -> Drawn:
        said = _Draw.of(reading)
        lists = [players_in(seats, table) for seats in (said.ready_seats, said.riichi_by, said.nagashi_by, said.dead)]
        if table.kind == "hk" and any(lists):
            raise RefusalError(GameCause.HK_DRAW_IS_PLAIN)
        if table.kind == "riichi" and "ready_seats" not in reading.said:
            raise RefusalError(GameCause.WHO_IS_READY)
        return Drawn(*lists)

    def write(draw: Drawn) -> str:
        lists = {"riichi": draw.riichi, "nagashi": draw.nagashi, "dead": draw.dead}
        labelled = [f"{label}:{write_names(players, table)}" for label, players in lists.items() if players]
        return " ".join([write_names(draw.ready, table) or "none", *labelled])

    return read_entry(text, grammar_of(_Draw), table, drawn, write)


def read_abort(text: str, table: Table) -> Aborted:
    if table.kind == "hk":
        raise RefusalError("riichi_only")

    def aborted(reading: Reading) -> Aborted:
        said = _Abort.of(reading)
        if said.ready_seats - said.riichi_by or said.nagashi_by or said.dead:
            raise RefusalError(GameCause.ABORT_PAYS_NOTHING)
        if said.why:
            return Aborted(said.why, players_in(said.riichi_by, table))
        if not (played := aborts_played(table.ruleset.rules, len(table.players))):
            raise RefusalError("abort_not_played")
        raise RefusalError(GameCause.WHICH_ABORT, known=tuple(why.replace("_", " ") for why in played))

    def write(abort: Aborted) -> str:
        return abort.why + (f" riichi:{write_names(abort.riichi, table)}" if abort.riichi else "")

    return read_entry(text, grammar_of(_Abort), table, aborted, write)


def read_chombo(text: str, table: Table) -> Chombo:
    def chombo(reading: Reading) -> Chombo:
        players = players_in(_Named.of(reading).named, table)
        if len(players) != 1:
            raise RefusalError(GameCause.ONE_OFFENDER)
        return Chombo(*players)

    return read_entry(text, grammar_of(_Named), table, chombo, lambda foul: write_name(foul.player, table))


def read_chasers(text: str, table: Table) -> list[int]:
    """For /need: who is chasing, and then whom, if that is said: `Ann to pass Bo`."""

    def players(reading: Reading) -> list[int]:
        seats = _Chasers.of(reading).named
        if len(seats) < 1 + ("chasing" in reading.said):
            raise player_needed(table)
        return [table.state.player_at(seat) for seat in seats]

    def write(chasers: list[int]) -> str:
        return " ".join(write_name(player, table) for player in chasers)

    return read_entry(text, grammar_of(_Chasers), table, players, write)
