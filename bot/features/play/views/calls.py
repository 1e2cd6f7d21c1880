"""A ruling on a chi, a pon or a kan."""

from bot.core.markup import tiles_in_text
from bot.core.reply import Section
from bot.features.play.can import CanAnswer
from bot.features.play.views.ruling import Worded
from bot.locales import N_, all_of, either, tr, trn, trp
from bot.wording.hand_picture import faces, highlighted, set_faces
from bot.wording.tiles import each_in_text, in_headline, tile_in_text, tile_names
from bot.wording.winds import player_name, wind_name
from scoring import tile_name
from scoring.moves import Call, CallRuling, Kan, KanRuling
from scoring.progress import loose_tiles
from scoring.seats import SEATS
from scoring.tiles import HONOURS, Tile, kind, write_tiles

_KAN_NAMES = {
    "riichi": {"concealed": N_("a concealed kan"), "added": N_("a kan added to the pon"), "open": N_("an open kan")},
    "hk": {"concealed": N_("a concealed kong"), "added": N_("a kong added to the pong"), "open": N_("an exposed kong")},
}


def call(answer: CanAnswer) -> Worded:
    ruling: CallRuling = answer.ruling
    position, turn, tile = answer.position, answer.turn, _tile(answer)
    worded = Worded(_call_title(answer, tile), either(in_headline(call.made.tiles) for call in ruling.usable))
    worded.result = {
        "forbidden": tile_names(ruling.forbidden),
        "sets": [
            {"set": write_tiles(call.made.tiles), "forbidden": tile_names(call.forbidden)} for call in ruling.calls
        ],
    }
    worded.rows = [[set_faces(call.made) for call in ruling.calls]]
    worded.because = {
        "not_played": tr("Three-player mahjong has no chi."),
        "no_set": _no_set(answer, tile),
        "in_riichi": tr("A player in riichi may only win, or make a concealed kan with the tile just drawn."),
        "wrong_player": _wrong_player(answer),
        "last_tile": tr("With no tiles left to draw, the last discard can only be won on."),
        "no_discard": tr("Every tile left in the hand would be a forbidden discard (kuikae)."),
        "kuikae": tr(
            "After this call you may not discard {tiles} in the same turn. Any other discard is allowed.",
            tiles=either(each_in_text(ruling.forbidden)),
        ),
    }
    if position.hand.winning is None:
        worded.conditions.append(tr("{tile} is the discard", tile=tile_in_text(tile)))
    if answer.move == "chi" and position.situation.discarder and not position.situation.seat:
        worded.conditions.append(tr("you sit {seat}", seat=wind_name(position.situation.seat_wind)))
    if answer.move == "chi" and not (turn.side or position.situation.discarder):
        worded.assumed.append(tr("the player on your left discarded it"))
    if position.game == "riichi" and not position.hand.is_open:
        worded.assumed.append(tr("you are not in riichi"))
    if turn.wall is None:
        worded.assumed.append(tr("it is not the last discard"))
    if ruling.allowed:
        worded.notes = _kuikae_notes(answer)
        worded.notes.append(_priority(answer))
        if len(ruling.calls) == 1:
            worded.rows[0].append(faces(ruling.forbidden))
    return worded


def _tile(answer: CanAnswer) -> Tile:
    return loose_tiles(answer.position.hand)[-1]


def _call_title(answer: CanAnswer, tile: Tile) -> str:
    name = tile_name(tile)
    if answer.position.game == "riichi":
        return tr("Chi on {tile}", tile=name) if answer.move == "chi" else tr("Pon on {tile}", tile=name)
    return tr("Chow on {tile}", tile=name) if answer.move == "chi" else tr("Pong on {tile}", tile=name)


def _no_set(answer: CanAnswer, tile: Tile) -> str:
    if answer.move == "pon":
        return tr("It takes two more {tile} among the concealed tiles.", tile=tile_in_text(kind(tile)))
    if tile in HONOURS:
        return tr("Winds and dragons never make a run.")
    return tr(
        "No two concealed tiles make a run with {tile}. A run does not wrap from 9 to 1.", tile=tile_in_text(tile)
    )


def _wrong_player(answer: CanAnswer) -> str:
    situation = answer.position.situation
    if not situation.discarder:
        return tr("A run can be called only from the player on your left.")
    return tr(
        "A run can be called only from the player on your left, so only {next} may call {discarder}'s discard for one.",
        next=player_name(SEATS[(SEATS.index(situation.discarder) + 1) % len(SEATS)]),
        discarder=player_name(situation.discarder),
    )


def _kuikae_notes(answer: CanAnswer) -> list[str]:
    ruling: CallRuling = answer.ruling
    alike = all(call.forbidden == ruling.forbidden and call.leaves_a_discard for call in ruling.calls)
    if len(ruling.calls) > 1 and ruling.forbidden and alike:
        tiles = either(each_in_text(ruling.forbidden))
        return [tr("After any of them, you may **not discard** {tiles} this turn (kuikae).", tiles=tiles)]
    return [note for call in ruling.calls if (note := _kuikae(call, answer))]


def _kuikae(call: Call, answer: CanAnswer) -> str:
    gaps = {"set": tiles_in_text(call.made.tiles), "tiles": either(each_in_text(call.forbidden))}
    if not call.forbidden:
        return ""
    if not call.leaves_a_discard and not answer.position.sets_left_out:
        return tr("It cannot be called as {set}, which would leave only {tiles}, and no legal discard.", **gaps)
    return tr("After {set}, you may **not discard** {tiles} this turn (kuikae).", **gaps)


def _priority(answer: CanAnswer) -> str:
    if answer.move == "pon":
        return tr("Another player's win on it comes first.")
    if answer.position.game == "riichi":
        return tr("Another player's ron, pon or kan comes first.")
    return tr("Another player's win, pong or kong comes first.")


def kan(answer: CanAnswer) -> Worded:
    ruling: KanRuling = answer.ruling
    position, turn = answer.position, answer.turn
    made = ruling.kans[0] if ruling.kans else None
    tile = made.made.group.first if made else _tile(answer)
    name = tile_name(tile)
    is_riichi = position.game == "riichi"
    worded = Worded(tr("Kan on {tile}", tile=name) if is_riichi else tr("Kong on {tile}", tile=name))
    worded.gist = tr(_KAN_NAMES[position.game][made.kind]) if made else ""
    worded.result = {"kan": made.kind if made else None}
    worded.because = {
        "no_set": _no_kan(answer),
        "in_riichi": _not_in_riichi(made, answer),
        "not_ready": tr("The hand was not ready before this draw, so its riichi was itself a foul."),
        "wait_changes": tr("After riichi, a kan must leave the wait exactly as it was."),
        "shape_changes": _shape_changes(ruling, tile),
        "last_tile": tr("With no tiles left to draw, no kan can be made.")
        if is_riichi
        else tr("With no tiles left to draw, a kong has no replacement."),
        "too_many_kans": tr("Four kans have been made, and there is no replacement tile for a fifth."),
    }
    if made:
        worded.rows = [[highlighted(ruling.waits_before)], [set_faces(made.made), highlighted(ruling.waits_after)]]
    if ruling.waits_before:
        worded.sections.append(_waits_section(ruling))
        worded.result |= {
            "waits_before": tile_names(ruling.waits_before),
            "waits_after": tile_names(ruling.waits_after),
        }
    if made and answer.drawn is None and made.kind != "open":
        if position.hand.winning is None and ruling.waits_before:
            worded.conditions.append(tr("{tile} was just drawn", tile=tile_in_text(tile)))
        else:
            worded.assumed.append(tr("you drew the tile yourself"))
    if turn.wall is None:
        worded.assumed.append(tr("a tile is left to draw"))
    if is_riichi and turn.kans is None:
        worded.assumed.append(tr("fewer than four kans have been made"))
    if ruling.allowed and made:
        worded.notes = _kan_notes(answer, made)
    return worded


def _no_kan(answer: CanAnswer) -> str:
    tile = kind(_tile(answer))
    if any(s.group.shape == "triplet" and s.group.first == tile for s in answer.position.hand.declared):
        return tr("Only a tile that you drew can be added to a called triplet, never a discard.")
    return tr(
        "It takes all four {tile}: three concealed and this one, or a called triplet and one drawn.",
        tile=tile_in_text(tile),
    )


def _not_in_riichi(made: Kan | None, answer: CanAnswer) -> str:
    if made and made.kind == "concealed":
        return tr(
            "After riichi, only the tile just drawn can make a kan. That is {drawn}, and the four {tile} "
            "were there before.",
            drawn=tile_in_text(_tile(answer)),
            tile=tile_in_text(made.made.group.first),
        )
    return tr("A player in riichi may only win, or make a concealed kan with the tile just drawn.")


def _shape_changes(ruling: KanRuling, tile: Tile) -> str:
    return tr(
        "The wait stays the same, but these rules need the three {tile} to be a triplet however the hand is read. "
        "It can also win as {sets}.",
        tile=tile_in_text(tile),
        sets=tiles_in_text(" ".join(map(write_tiles, ruling.lost_reading))),
    )


def _waits_section(ruling: KanRuling) -> Section:
    before, after = (" ".join(each_in_text(waits)) for waits in (ruling.waits_before, ruling.waits_after))
    lines = [
        tr("Before the kan: {tiles}", tiles=before),
        tr("After the kan: {tiles}", tiles=after) if after else tr("After the kan: not ready"),
    ]
    return Section(trp("the tiles that a hand waits on", "The wait"), lines)


def _kan_notes(answer: CanAnswer, made: Kan) -> list[str]:
    notes = []
    others = [other.made.group.first for other in answer.ruling.kans[1:] if not answer.ruling.waits_before]
    if others:
        notes.append(
            trn(
                "{tiles} can be declared too.",
                "{tiles} can each be declared too.",
                len(others),
                tiles=all_of(each_in_text(others)),
            )
        )
    if made.kind == "added":
        notes.append(tr("A player who is waiting on that tile may rob it, and win."))
    if answer.in_riichi and not answer.in_riichi.allowed and "not_ready" not in answer.in_riichi.reasons:
        notes.append(tr("**After riichi it would not be allowed.** Add `riichi` to see why."))
    if answer.turn.kans == 3 and answer.position.game == "riichi" and answer.position.ruleset.rules.abortive_draws:
        notes.append(tr("Unless one player has all four kans, the hand is aborted if nobody wins on the next discard."))
    return notes
