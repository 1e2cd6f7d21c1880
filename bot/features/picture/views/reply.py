"""The reply of the command that fits the hand, with what was seen, what is doubtful, and the controls to correct it."""

from typing import Any

from bot.core.command import Answer
from bot.core.markup import tiles_in_text
from bot.core.reply import Reply, quoted
from bot.features.picture.answer import ReadAnswer
from bot.features.picture.asking import is_about_an_earlier_discard
from bot.features.picture.question import FOR_TILES, Unanswered
from bot.features.picture.read import Tap
from bot.features.picture.views import controls, forms, result_screen, tiles, verdicts
from bot.features.picture.views.facts import fact_lines, is_priced
from bot.features.picture.vision import Sighting, Table
from bot.locales import all_of, current_language, series, tr, trn, use_terms_of
from bot.reading.language import with_language
from bot.wording.refusals import cause
from bot.wording.replies import reply_for
from bot.wording.tiles import tile_names
from scoring.progress import loose_tiles
from scoring.tiles import is_red, kind, write_tiles

# These never change a score or a ruling that leaves them out.
_HARMLESS_IF_UNUSED = {"seen", "discards", "show", "flipped"}


def reply(answer: ReadAnswer | Tap) -> Reply:
    if isinstance(answer, Tap):
        return Reply("", form=forms.form_for(answer))
    with use_terms_of(answer.question.game):
        if isinstance(answer.outcome, Unanswered):
            reply = _unanswered(answer, answer.outcome)
        else:
            reply = _answered(answer, answer.outcome)
        reply.lead = [*_caption_notes(answer), *_tile_warnings(answer), *reply.lead]
        reply.picture = tiles.picture_for(answer, reply.picture)
        controls.replace_controls(reply, answer)
    reply.private |= answer.question.private
    if answer.unchecked and reply.tone == "answer":
        reply.tone = "no_win"
    if answer.sighting:
        reply.result |= _result(answer, answer.sighting)
    return reply


def _answered(answer: ReadAnswer, outcome: Answer[object]) -> Reply:
    reply = reply_for(FOR_TILES.command_of(outcome.request), outcome)
    if answer.screen_points or (answer.sighting and answer.sighting.result_screen and answer.question.game != "hk"):
        result_screen.explain(reply, answer)
    else:
        verdicts.add_verdict(reply, answer)
        reply.lead += fact_lines(answer)
    if answer.game_is_a_guess and is_priced(outcome):
        reply.headline = tr("{verdict}, if this is riichi mahjong", verdict=reply.headline)
        reply.lead.insert(0, tr("The tiles do not show which game this is. Is it Hong Kong mahjong?"))
    _own_up_to_the_caption(reply, answer)
    return reply


def _own_up_to_the_caption(reply: Reply, answer: ReadAnswer) -> None:
    """A verdict must not pass for the answer to words that it does not take into account."""
    if answer.caption.safe is not None:
        reply.lead.insert(0, tr("Your own hand, by the picture alone: **{verdict}**", verdict=reply.headline))
        reply.headline, reply.tone = tr("I do not judge whether a tile is safe"), "no_win"
    elif _unused_words(answer):
        reply.headline = tr("Some words left out · {verdict}", verdict=reply.headline)
        reply.tone = "no_win"


def _unanswered(answer: ReadAnswer, outcome: Unanswered) -> Reply:
    because = cause(outcome.error, answer.question.game)
    if answer.tiles_at_fault:
        reply = Reply(tr("I could not read the whole hand"), lead=[because], tone="no_win")
    else:
        # The first reply is public, so that a correction turns it into the answer that everyone is waiting for.
        reply = Reply(tr("I can't answer that"), lead=[because], tone="refusal", private=answer.sighting is None)
    reply.footer = with_language(outcome.request.line(), current_language())
    return reply


def _tile_warnings(answer: ReadAnswer) -> list[str]:
    sighting, warnings = answer.sighting, []
    if answer.unchecked and sighting and sighting.doubtful:
        warnings.append(
            trn(
                "⚠️ **Check the marked tile before anyone pays:** {tiles}. If it is wrong, press Fix.",
                "⚠️ **Check the {n} marked tiles before anyone pays:** {tiles}. If any is wrong, press Fix.",
                len(sighting.doubtful),
                tiles=series(tiles_in_text([sighting.tiles[place]]) for place in sorted(sighting.doubtful)),
            )
        )
    elif answer.unchecked:
        warnings.append(
            tr("⚠️ **Check these tiles against your picture before anyone pays.** If any is wrong, press Fix.")
        )
    return warnings


def _caption_notes(answer: ReadAnswer) -> list[str]:
    caption, sighting, notes = answer.caption, answer.sighting, []
    if unused := _unused_words(answer):
        notes.append(
            tr("⚠️ **This answer leaves out {words},** which could change it.", words=all_of(map(quoted, unused)))
        )
    if caption.error:
        notes.append(cause(caption.error, answer.question.game))
    if sighting and sighting.winning is not None and is_about_an_earlier_discard(sighting, caption):
        notes.append(tr("I left out the {tile} that you have drawn since.", tile=tiles_in_text([sighting.winning])))
    return notes


def _unused_words(answer: ReadAnswer) -> list[str]:
    """Those that were not understood, and those that were but have no place in this answer."""
    caption, question = answer.caption, answer.question
    unused = list(caption.unread)
    for option in caption.options.get(question.game, {}):
        if option not in _HARMLESS_IF_UNUSED and not hasattr(answer.outcome.request, option):
            unused.append(option.rstrip("_"))
    winning = question.hand.winning
    if caption.winning is not None and (winning is None or kind(winning) != kind(caption.winning)):
        unused.append(write_tiles([caption.winning]))
    return unused


def _result(answer: ReadAnswer, sighting: Sighting) -> dict[str, Any]:
    sets = [sorted(on_table.tiles, key=lambda tile: (kind(tile), is_red(tile))) for on_table in sighting.declared]
    table = sighting.table or Table()
    return {
        "concealed": tile_names(loose_tiles(sighting.notated)),
        "sets": [write_tiles(tiles) for tiles in sets],
        "dora": tile_names(sighting.dora),
        "sure": sighting.sure,
        "game": answer.question.game,
        "table": {
            "discards": None if table.discards is None else tile_names(table.discards),
            "seat": table.seat,
            "round": table.round,
            "riichi": table.riichi,
            "points": sighting.result_screen.total if sighting.result_screen else None,
        },
    }
