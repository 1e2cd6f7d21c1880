"""/can in words: yes or no, then each reason, then what was assumed."""

from bot.core.reply import OPEN_ENTRY, Menu, MenuItem, Reply, Section
from bot.core.variants import GAME_NAMES, Game
from bot.features.play.can import WINS, CanAnswer, Move
from bot.features.play.views import calls, declarations, wins
from bot.features.play.views.ruling import Worded
from bot.locales import N_, all_of, series, tr
from bot.reference.entry import entries
from bot.wording.hand_picture import play_picture
from bot.wording.rules import citations, sets_playing, switch_in_words, unknown_value_notes
from scoring.analysis import Change
from scoring.moves import Reason

#: Each completes "No: ...".
REASONS: dict[Reason, str] = {
    "not_played": N_("not under these rules"),
    "incomplete": N_("the hand is not complete"),
    "no_yaku": N_("no yaku"),
    "furiten": N_("furiten"),
    "too_few_faan": N_("too few faan"),
    "passed_tile": N_("you have just let that tile pass"),
    "open_hand": N_("the hand is open"),
    "not_ready": N_("the hand is not ready"),
    "too_few_points": N_("too few points"),
    "too_few_tiles": N_("too few tiles are left"),
    "no_set": N_("it makes no such set"),
    "in_riichi": N_("you are in riichi"),
    "wait_changes": N_("the wait would change"),
    "shape_changes": N_("the hand's shape would change"),
    "wrong_player": N_("not from that player"),
    "last_tile": N_("the wall is empty"),
    "no_discard": N_("nothing could be discarded"),
    "too_many_kans": N_("it would be the fifth"),
    "too_few_kinds": N_("too few kinds"),
    "not_first_turn": N_("the first draw is past"),
    "concealed_kan": N_("that kan cannot be robbed"),
    "kuikae": N_("that discard is kuikae"),
    "no_north": N_("you hold no North"),
}
#: The reference's entries on each move, and on making it wrongly.
ENTRIES: dict[Game, dict[Move, tuple[str, ...]]] = {
    "riichi": {
        "ron": ("ron", "furiten", "yaku", "chombo"),
        "win": ("ron", "tsumo", "furiten", "yaku", "chombo"),
        "tsumo": ("tsumo", "yaku", "chombo"),
        "riichi": ("riichi", "furiten", "noten_riichi"),
        "chi": ("calls", "kuikae", "priority", "wrong_call"),
        "pon": ("calls", "kuikae", "priority", "wrong_call"),
        "kan": ("kong", "riichi_kan", "kan_dora", "illegal_riichi_kan"),
        "kita": ("kita", "three_players"),
        "abort": ("nine_terminals", "abortive_draws"),
    },
    "hk": {
        **dict.fromkeys(WINS, ("winning", "min", "passing", "false_win")),
        "chi": ("turns", "priority"),
        "pon": ("turns", "priority", "passing"),
        "kan": ("kong", "priority"),
    },
}


def reply(answer: CanAnswer) -> Reply:
    ruling, game, worded = answer.ruling, answer.position.game, _worded(answer)
    # After a move's name, "Riichi" would read as the player's state.
    title = worded.title if game == "riichi" else f"{worded.title} · {tr(GAME_NAMES[game])}"
    reply = Reply(title, _headline(answer, worded))
    reply.tone = "answer" if ruling.allowed else "no_win"
    reply.result = {"allowed": ruling.allowed, "reasons": list(ruling.reasons), **worded.result}
    because = [worded.because[reason] for reason in ruling.reasons]
    if len(because) > 1:
        because = [f"• {line}" for line in because]
    reply.lead = [*because, *worded.notes]
    reply.lead += [_other_rules(change, allowed=not ruling.allowed) for change in answer.other_rules]
    reply.lead += _cited(answer)
    reply.picture = play_picture(answer.position.hand, *worded.rows)
    reply.sections = worded.sections
    if ruling.allowed and worded.assumed:
        reply.sections.append(Section(tr("Assumed"), [f"• {clause}" for clause in worded.assumed]))
    if related := [entries(game)[id_] for id_ in ENTRIES[game].get(answer.move, ())]:
        reply.menus = [Menu(OPEN_ENTRY, tr("Explain…"), [MenuItem(entry.id, entry.name) for entry in related])]
    return reply


def _worded(answer: CanAnswer) -> Worded:
    if answer.move in WINS:
        return wins.win(answer)
    if answer.move in ("chi", "pon"):
        return calls.call(answer)
    if answer.move == "kan":
        return calls.kan(answer)
    if answer.position.game == "hk":
        return declarations.not_in_hong_kong(answer)
    if answer.move == "kita":
        return declarations.kita(answer)
    return declarations.riichi(answer) if answer.move == "riichi" else declarations.abort(answer)


def _headline(answer: CanAnswer, worded: Worded) -> str:
    if answer.ruling.allowed:
        verdict = tr("Yes: {gist}", gist=worded.gist)
    else:
        verdict = tr("No: {reasons}", reasons=all_of(tr(REASONS[reason]) for reason in answer.ruling.reasons))
    if worded.conditions:
        return tr("{verdict}, if {conditions}", verdict=verdict, conditions=all_of(worded.conditions))
    return verdict


def _cited(answer: CanAnswer) -> list[str]:
    """The sections of the rule book in force that decide the move."""
    ruleset = answer.position.ruleset
    if answer.position.game != "riichi":
        return []
    if answer.move == "riichi":
        return citations(ruleset, "riichi_points", "riichi_wall")
    if answer.move == "kan" and answer.ruling.waits_before:
        return citations(ruleset, "riichi_kan")
    if answer.turn.concealed_kan:
        return [*citations(ruleset, "rob_concealed_kan"), *unknown_value_notes(ruleset, "rob_concealed_kan")]
    return []


def _other_rules(change: Change, *, allowed: bool) -> str:
    rule = switch_in_words("riichi", change.name, change.value)
    if sets := sets_playing("riichi", change.name, change.value):
        rule = tr("{rule} ({sets})", rule=rule, sets=series(sets))
    if allowed:
        return tr("It is allowed under another rule: {rule}.", rule=rule)
    return tr("It is not allowed under another rule: {rule}.", rule=rule)
