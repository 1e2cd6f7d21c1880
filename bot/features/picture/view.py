"""/read in words: the hand as it was seen, around the reply of the command that fits it."""

from itertools import islice
from typing import Any

from bot.core.command import Answer
from bot.core.reply import OPEN_ENTRY, Button, Field, Form, Picture, Reply
from bot.drawing.face import Cluster, Face
from bot.features.picture.fitting import FOR_TILES, Unanswered
from bot.features.picture.read import ADD_RIICHI, CHECKED, FIX, FIXED, OTHER_GAME, UNCHECKED, Read, ReadAnswer
from bot.features.picture.vision import Sighting
from bot.features.play.waits import DiscardsAnswer, WaitsAnswer
from bot.features.score.answer import WinAnswer
from bot.locales import all_of, current_language, series, tr, trn
from bot.locales.choice import with_language
from bot.wording.hand_picture import set_faces
from bot.wording.refusals import cause, refusal_reply
from bot.wording.replies import reply_for
from bot.wording.tiles import each_in_text, tile_names
from scoring import tile_name
from scoring.progress import loose_tiles
from scoring.riichi.situation import RIICHI
from scoring.tiles import is_red, kind, write_tiles


def reply(answer: ReadAnswer | Read) -> Reply:
    if isinstance(answer, Read):
        return Reply("", form=_form(answer))
    sighting, outcome = answer.sighting, answer.outcome
    reply = (
        _unanswered(answer, outcome)
        if isinstance(outcome, Unanswered)
        else reply_for(FOR_TILES.command_of(outcome.request), outcome)
    )
    reply.private |= isinstance(outcome, Answer) and outcome.request.private
    _add_controls(reply, answer)
    if answer.unchecked:
        reply.lead.insert(0, _warning(sighting))
        reply.tone = "no_win" if reply.tone == "answer" else reply.tone
    if sighting is None:
        return reply
    if answer.unchecked or reply.picture is None:
        reply.picture = _as_seen(sighting, reply.picture)
    if isinstance(outcome, Answer):
        reply.lead += _from_the_picture(sighting, outcome)
    reply.result |= _result(sighting)
    return reply


def _add_controls(reply: Reply, answer: ReadAnswer) -> None:
    outcome, prefix = answer.outcome, UNCHECKED if answer.unchecked else CHECKED
    buttons = [Button(FIX, tr("Fix"), leads=answer.unchecked or isinstance(outcome, Unanswered))]
    if isinstance(outcome, Answer) and _may_add_riichi(outcome):
        buttons.append(Button(ADD_RIICHI, tr("+ riichi")))
    buttons += reply.buttons
    if answer.other_game:
        buttons.append(Button(OTHER_GAME, tr("As Hong Kong") if answer.other_game == "hk" else tr("As riichi")))
    reply.buttons = [button._replace(action=prefix + button.action) for button in buttons]
    reply.menus = [m if m.action == OPEN_ENTRY else m._replace(action=prefix + m.action) for m in reply.menus]


def _form(request: Read) -> Form:
    hint = tr("0p is a red five, (789s) a called set, [7777z] a concealed kong, +6p the winning tile")
    return Form(
        CHECKED + FIXED,
        tr("Fix the hand"),
        [
            Field("hand", tr("The tiles"), [request.tiles or ""], hint=hint),
            Field(
                "with",
                tr("Anything else"),
                [request.with_],
                least=0,
                hint=tr("Such as riichi, tsumo, seat:west, round:south, discards:19m or hk"),
            ),
        ],
    )


def _unanswered(answer: ReadAnswer, outcome: Unanswered) -> Reply:
    if answer.tiles_at_fault:
        reply = Reply(tr("I could not read the whole hand"), lead=[cause(outcome.error, outcome.game)], tone="no_win")
    else:
        offers = [] if answer.unchecked else outcome.offers  # an offer's answer would not carry the warning
        reply = refusal_reply(outcome.error, outcome.game, offers)
        # In public, a Fix turns it into the answer that all are waiting for. An offer posts one anyway.
        reply.private = answer.sighting is None or bool(offers)
    reply.footer = with_language(" ".join(outcome.line.split()), current_language())
    return reply


def _is_priced(answer: Answer[object]) -> bool:
    """Whether the hand is complete or ready, so that what a picture cannot show bears on the answer."""
    match answer.content:
        case WinAnswer(result=result):
            return bool(result.working.readings)
        case WaitsAnswer(prospect=prospect):
            return any(wait.results for wait in prospect.waits)
        case DiscardsAnswer(discards=discards):
            return any(wait.results for prospect in discards for wait in prospect.waits)
    return False


def _may_add_riichi(answer: Answer[object]) -> bool:
    asked = vars(answer.request)
    closed = not asked["hand"].is_open
    return answer.request.GAME == "riichi" and closed and _is_priced(answer) and RIICHI.isdisjoint(dict(asked["with_"]))


def _warning(sighting: Sighting | None) -> str:
    if not sighting or not sighting.doubtful:
        return tr("⚠️ **Check these tiles against your picture before anyone pays.** If any is wrong, press Fix.")
    return trn(
        "⚠️ **Check the marked tile before anyone pays:** {tiles}. If it is wrong, press Fix.",
        "⚠️ **Check the {n} marked tiles before anyone pays:** {tiles}. If any is wrong, press Fix.",
        len(sighting.doubtful),
        tiles=series(each_in_text(sighting.tiles[place] for place in sorted(sighting.doubtful))),
    )


def _from_the_picture(sighting: Sighting, answer: Answer[object]) -> list[str]:
    asked, notes = vars(answer.request), []
    if isinstance(answer.content, DiscardsAnswer) and not answer.content.won and sighting.notated.size == 14:
        notes.append(tr("As I read them, these fourteen tiles are not a complete hand."))
    if sighting.dora and asked.get("dora") == sighting.dora:
        notes.append(tr("Dora indicators in the picture: {tiles}.", tiles=series(each_in_text(sighting.dora))))
    if _is_priced(answer) and (assumed := _assumed(answer)):
        notes.append(tr("A picture cannot show everything, so I assumed {things}.", things=all_of(assumed)))
    return notes


def _assumed(answer: Answer[object]) -> list[str]:
    """The winds are left to the hand's own reply, which names them where they matter."""
    asked = vars(answer.request)
    scored = answer.content.result if isinstance(answer.content, WinAnswer) else None
    if answer.request.GAME == "hk":
        return [tr("a win off a discard")] if scored and not scored.case.situation.self_draw else []
    assumed = [tr("no riichi")] if _may_add_riichi(answer) else []
    by_ron = not scored or not scored.case.situation.tsumo
    if scored and by_ron and asked["tsumo"] is None:
        assumed.append(tr("a win by ron"))
    if scored and asked["seat"] is None and asked["dealer"] is None:
        assumed.append(tr("a non-dealer"))
    if scored and asked["dora"] == ():
        has_red = "aka_dora" in scored.working.best.items
        assumed.append(tr("no dora but the red fives") if has_red else tr("no dora"))
    if by_ron and not asked["discards"]:
        assumed.append(tr("no furiten"))
    return assumed


def _as_seen(sighting: Sighting, picture: Picture | None) -> Picture:
    """Left to right as in the picture, so that the two are easily compared."""
    places = iter(range(len(sighting.tiles)))

    def seen(count: int, *, winning: bool = False) -> Cluster:
        return tuple(
            Face(tile_name(sighting.tiles[place]), winning=winning, doubtful=place in sighting.doubtful)
            for place in islice(places, count)
        )

    row = [seen(len(sighting.concealed)), seen(sighting.winning is not None, winning=True)]
    for on_table in sighting.declared:
        doubtful = any(face.doubtful for face in seen(len(on_table.tiles)))
        row.append(tuple(face._replace(doubtful=doubtful) for face in set_faces(on_table)))
    return Picture([row, *(picture.rows[1:] if picture else ())], tr("Hand: {tiles}", tiles=sighting.notated))


def _result(sighting: Sighting) -> dict[str, Any]:
    sets = (sorted(on_table.tiles, key=lambda tile: (kind(tile), is_red(tile))) for on_table in sighting.declared)
    return {
        "concealed": tile_names(loose_tiles(sighting.notated)),
        "sets": [*map(write_tiles, sets)],
        "dora": tile_names(sighting.dora),
        "sure": sighting.sure,
    }
