"""A ruling on a riichi, on nine terminals, or on setting a North aside."""

from bot.core.markup import tiles_in_text
from bot.core.reply import Section
from bot.features.play.can import CanAnswer
from bot.features.play.position import WHOLE_HAND
from bot.features.play.views.prospects import shanten_words
from bot.features.play.views.ruling import Worded
from bot.locales import all_of, either, series, tr, trn
from bot.wording.hand_picture import discard_row, highlighted
from bot.wording.rules import unknown_value_notes
from bot.wording.tiles import each_in_headline, each_in_text, in_headline, tile_names
from scoring import Discard, useful_tiles
from scoring.moves import AbortRuling, RiichiRuling
from scoring.riichi import Situation
from scoring.riichi.moves import KINDS_TO_ABORT, furiten_waits, wall_needed
from scoring.tiles import Tile, is_red, kind

_MOST_PICTURED, _MOST_LISTED = 2, 6


def riichi(answer: CanAnswer) -> Worded:
    ruling: RiichiRuling = answer.ruling
    position, turn, rules = answer.position, answer.turn, answer.position.ruleset.rules
    wall = wall_needed(rules, position.shapes.players)
    called = [tiles_in_text(on_table.tiles) for on_table in position.hand.declared if on_table.called]
    worded = Worded(tr("Declaring riichi"))
    worded.result = {
        "discards": tile_names(sorted(kind(discard.tile) for discard in ruling.discards)),
        "furiten": tile_names(sorted(map(kind, ruling.furiten))),
    }
    worded.because = {
        "open_hand": tr("Riichi needs a concealed hand, and this one has called {sets}.", sets=all_of(called)),
        "not_ready": tr(
            "Riichi needs a ready hand, and this one is {shanten}.",
            shanten=shanten_words(max(ruling.shanten, 1), "riichi"),
        ),
        "too_few_points": tr("The stick takes 1,000 points, and you have {points}.", points=f"{turn.points or 0:,}"),
        "too_few_tiles": trn(
            "It needs at least {n} tile left to draw, and the wall has {left}.",
            "It needs at least {n} tiles left to draw, and the wall has {left}.",
            wall,
            left=turn.wall,
        ),
        "in_riichi": tr("Riichi is declared only once in a hand."),
    }
    if rules.riichi_points and turn.points is None:
        worded.assumed.append(tr("you have 1,000 points"))
    if wall and turn.wall is None:
        worded.assumed.append(trn("at least {n} tile is left to draw", "at least {n} tiles are left to draw", wall))
    bearing = {"too_few_points": "riichi_points", "too_few_tiles": "riichi_wall"}
    worded.notes = unknown_value_notes(
        position.ruleset, *(switch for why, switch in bearing.items() if why in ruling.reasons)
    )
    if "open_hand" in ruling.reasons or "not_ready" in ruling.reasons:
        return worded
    if ruling.discards:
        _add_discards(worded, answer)
    else:
        _add_waits(worded, answer)
    return worded


def _add_discards(worded: Worded, answer: CanAnswer) -> None:
    ruling: RiichiRuling = answer.ruling
    discards = sorted(ruling.discards, key=lambda one: (one.tile in ruling.furiten, -one.left, is_red(one.tile)))
    tiles = either(each_in_headline(discard.tile for discard in discards))
    if len(ruling.furiten) == len(discards):
        worded.gist = tr("a furiten riichi")
    else:
        worded.gist = tr("discard {tiles}", tiles=tiles)
    if ruling.shanten < 0:
        worded.notes.append(tr("The hand is already complete, so you could declare tsumo instead."))
    if ruling.furiten:
        worded.notes.append(_furiten_riichi())
    worded.rows = [discard_row(discard.tile, discard.useful) for discard in discards[:_MOST_PICTURED]]
    lines = [_discard_line(discard, ruling.furiten.get(discard.tile, ())) for discard in discards[:_MOST_LISTED]]
    if rest := [discard.tile for discard in discards[_MOST_LISTED:]]:
        lines.append(tr("Also as near: {discards}.", discards=series(each_in_text(rest))))
    worded.sections.append(Section(tr("Discards that keep it ready"), lines))


def _discard_line(discard: Discard, furiten: tuple[Tile, ...]) -> str:
    gaps = {"tile": in_headline([discard.tile]), "waits": tiles_in_text(discard.useful), "left": discard.left}
    if furiten:
        return tr(
            "**{tile}** waits on {waits} ({left} left): **furiten** on {tiles}", **gaps, tiles=tiles_in_text(furiten)
        )
    return tr("**{tile}** waits on {waits} ({left} left)", **gaps)


def _add_waits(worded: Worded, answer: CanAnswer) -> None:
    position = answer.position
    assert isinstance(position.situation, Situation)
    ready = useful_tiles(position.hand, position.shapes, position.seen)
    worded.gist = tr("it waits on {tiles}", tiles=" ".join(each_in_headline(ready.useful)))
    worded.rows = [[highlighted(ready.useful)]]
    worded.assumed.insert(0, tr("this is the hand after its discard"))
    if furiten_waits(ready, position.situation):
        worded.gist = tr("a furiten riichi")
        worded.notes.append(_furiten_riichi())


def _furiten_riichi() -> str:
    return tr("With one of its waits among your discards, a hand can win only by tsumo.")


def abort(answer: CanAnswer) -> Worded:
    ruling: AbortRuling = answer.ruling
    size, kinds = answer.position.hand.size, len(ruling.kinds)
    worded = Worded(tr("Nine terminals"), trn("{n} kind", "{n} kinds", kinds))
    worded.result = {"kinds": tile_names(ruling.kinds)}
    worded.rows = [[highlighted(ruling.kinds)]]
    worded.because = {
        "not_played": tr("These rules have no abortive draws, so the hand is played on."),
        "too_few_kinds": tr(
            "It takes {needed} different terminals and honours, and this hand has {kinds}. A pair counts once.",
            needed=KINDS_TO_ABORT,
            kinds=kinds,
        ),
        "not_first_turn": tr("It can be declared only on your first draw, before any call or kan."),
    }
    worded.assumed = [tr("this is your first draw"), tr("nobody has called a tile or made a kan")]
    if ruling.allowed:
        worded.notes.append(tr("It is your choice: you may also play the hand on."))
    elif size <= WHOLE_HAND and "too_few_kinds" in ruling.reasons:
        worded.notes.append(tr("Only {size} tiles were given. The tile that you draw counts too.", size=size))
    if ruling.kinds:
        worded.notes.insert(0, tr("Terminals and honours held: {tiles}", tiles=tiles_in_text(ruling.kinds)))
    return worded


def kita(answer: CanAnswer) -> Worded:
    worded = Worded(tr("Setting a North aside"), tr("it counts as a dora"))
    worded.because = {
        "no_north": tr("Only a North among your concealed tiles can be set aside."),
        "in_riichi": tr("After riichi, only a North that you have just drawn can be set aside."),
        "last_tile": tr("With no tiles left to draw, there is no replacement for it."),
    }
    worded.assumed = [tr("you have just drawn a tile, and not called one")]
    if answer.turn.wall is None:
        worded.assumed.append(tr("a tile is left to draw"))
    if answer.ruling.allowed:
        worded.notes.append(tr("You draw a replacement. A player who is waiting on North may ron on it."))
    return worded


def not_in_hong_kong(answer: CanAnswer) -> Worded:
    if answer.move == "kita":
        return Worded(tr("Setting a North aside"), because={"not_played": tr("Hong Kong mahjong has no kita.")})
    if answer.move == "riichi":
        return Worded(tr("Declaring riichi"), because={"not_played": tr("Hong Kong mahjong has no riichi.")})
    return Worded(tr("Nine terminals"), because={"not_played": tr("Hong Kong mahjong has no abortive draws.")})
