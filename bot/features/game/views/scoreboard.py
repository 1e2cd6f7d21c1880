"""/game in words: the scoreboard, with what has just happened."""

from typing import Any

from bot.core.command import Answer
from bot.core.grid import Grid
from bot.core.reply import Button, Menu, MenuItem, Reply, Section, capitalised
from bot.features.club.name_text import name_of, named_grid
from bot.features.club.players import Player
from bot.features.club.records import KeptGame
from bot.features.club.score_text import final_result, points_text
from bot.features.club.unsent import Unsent
from bot.features.game.answers import BringBack, FormName, Needs, NotRecorded, Scoreboard, SecondUndo, stamp
from bot.features.game.buttons import SENT
from bot.features.game.views.end import add_end
from bot.features.game.views.forms import form_for, form_title, rarer_forms
from bot.features.game.views.hands import hand_name, happened, named, reasons
from bot.features.game.views.needs import needs_reply
from bot.features.score.answer import WinAnswer
from bot.features.score.commands import WINS
from bot.locales import N_, in_a_row, tr, trn, trp
from bot.wording.items import item_names
from bot.wording.payments import signed
from bot.wording.replies import reply_for
from bot.wording.rules import not_known
from bot.wording.winds import wind_name
from scoring import Wind, Won
from scoring.amounts import Amount, as_number
from scoring.riichi.game import hands_to_go, target_of

HANDS_PER_PAGE = 8
_DONE_BY = {
    "started": N_("Started by {player}."),
    "entered": N_("Entered by {player}."),
    "ended": N_("Ended by {player}."),
    "undone": N_("Taken back by {player}."),
    "reseated": N_("Corrected by {player}."),
    "cancelled": N_("Cancelled by {player}."),
    "restored": N_("Brought back by {player}."),
}


def reply(answer: Scoreboard | NotRecorded | SecondUndo | BringBack | Needs | Unsent) -> Reply:
    match answer:
        case Scoreboard():
            return _scoreboard(answer)
        case NotRecorded(player, hand):
            scored = _scored(hand)
            verdict = [tr("Nothing was recorded for {player}.", player=name_of(player.name)), f"**{scored.headline}**"]
            return Reply(
                scored.title,
                lead=[*verdict, *scored.lead],
                picture=scored.picture,
                sections=scored.sections,
                tone="refusal",
                private=True,
            )
        case SecondUndo(game):
            lead = [tr("Another player has just used undo. Do you want to take back this entry as well?")]
            lead += [f"**{hand_name(game.played.steps[-1].before, game)}**", *happened(game, -1)]
            return _question(lead, Button(f"undo {stamp(game)}", tr("Take this back too")))
        case BringBack(game):
            players = named(game, *range(len(game.players)))
            lead = [tr("This game has nothing to undo. Do you want the cancelled game in its place?"), players]
            return _question(lead, Button(f"restore {game.id}", tr("Bring it back")))
        case Needs():
            return needs_reply(answer)
    return Reply(tr("Send it, to use this channel's game"))


def _question(lead: list[str], yes: Button) -> Reply:
    return Reply(tr("Just to be sure"), lead=lead, buttons=[yes], tone="question", private=True)


def _scored(hand: Answer[WinAnswer]) -> Reply:
    return reply_for(WINS.command_of(hand.request), hand)


def _scoreboard(board: Scoreboard) -> Reply:
    game = board.game
    if board.event == "cancelled":
        lead = [tr("It does not count for the league. `/game undo` brings it back for 30 days."), *_done_by(board)]
        scores = Section(tr("Scores"), grid=_score_grid(game, game.played.state.scores))
        back = Button(f"restore {game.id}", tr("Bring it back"))
        return Reply(tr("Game cancelled"), lead=lead, sections=[scores], buttons=[back], result={"cancelled": True})
    reply = _what_happened(board)
    if game.over:
        add_end(reply, game)
    else:
        reply.sections.append(_scores(board))
    if board.event == "shown" and game.records:
        reply.sections.append(_hands(game, board.page or 0))
    if done_by := _done_by(board):
        reply.sections[-1:] = [s._replace(lines=[*s.lines, *done_by]) for s in reply.sections[-1:] or [Section()]]
    _add_controls(reply, board)
    reply.result = _result(game)
    reply.form = form_for(board.form, game) if board.form else None
    # A change is a new message for the whole table, so that the channel keeps the record of who did what.
    reply.shared, reply.stands_apart = board.event != "shown", board.page is None
    return reply


def _what_happened(board: Scoreboard) -> Reply:
    game, state = board.game, board.game.played.state
    match board.event:
        case "started":
            return Reply(tr("A new game"), hand_name(state, game), _opening(game))
        case "entered":
            return _entered(board)
        case "undone" if board.before:
            return Reply(tr("Taken back"), hand_name(state, game), happened(board.before, -1))
        case "restored":
            return Reply(tr("The game is back"), hand_name(state, game))
        case "reseated":
            lead = [tr("Each hand is counted as it would have been in these seats.")] if game.records else []
            return Reply(tr("Seating corrected"), hand_name(state, game), lead)
    return Reply(tr("The game so far"), "" if game.over else hand_name(state, game))


def _opening(game: KeptGame) -> list[str]:
    rules = game.ruleset.rules
    last = wind_name(Wind(rules.length))
    if game.kind == "hk":
        return [tr("Hong Kong mahjong, to the end of the {round} round.", round=last)]
    unknown = ("riichi_points", *(("sanma_start",) if len(game.players) == 3 else ()))
    return [tr("Riichi, to the end of the {round} round.", round=last), *not_known(game.ruleset, *unknown)]


def _entered(board: Scoreboard) -> Reply:
    game, step = board.game, board.game.played.steps[-1]
    reply = Reply(hand_name(step.before, game), lead=happened(game, -1))
    if game.over:  # the title will say so
        reply.lead.insert(0, f"**{reply.title}**")
    if isinstance(step.entry, Won):
        gains = (step.after.scores[w.player] - step.before.scores[w.player] for w in step.entry.winners)
        reply.headline = " · ".join(
            f"{named(game, w.player)} {signed(gain)}" for w, gain in zip(step.entry.winners, gains, strict=True)
        )
    for scored in map(_scored, board.hands):
        if items := scored.result.get("items"):
            listed = zip(map(capitalised, item_names(game.kind, items)), items.values(), strict=True)
            bare = scored.result.get("yakuman")
            reply.lead.append(" · ".join(name if bare else f"{name} {worth}" for name, worth in listed))
        reply.lead += [note for note in scored.lead if note not in reply.lead]
        if scored.picture and len(board.hands) == 1:
            reply.picture = scored.picture
        elif scored.picture:
            reply.lead.append(f"`{scored.picture.words}`")
    reply.lead += reasons(game)
    return reply


def _scores(board: Scoreboard) -> Section:
    game, state = board.game, board.game.played.state
    before = board.before.played.state.scores if board.before and board.event != "reseated" else state.scores
    lines = [tr("{player} deals.", player=named(game, state.dealer))]
    if state.sticks:
        lines.append(trn("{n} riichi stick is on the table.", "{n} riichi sticks are on the table.", state.sticks))
    for player, penalty in enumerate(state.penalties):
        if penalty:
            lines.append(tr("{player} loses {penalty} at the end.", player=named(game, player), penalty=penalty))
    if game.kind == "riichi" and (to_go := hands_to_go(state, game.ruleset.rules)) <= 0:
        target = target_of(game.ruleset.rules, state.players)
        lines.append(tr("Sudden death, to {target:,}.", target=target) if to_go else tr("All last."))
    heading = tr("Next: {hand}", hand=hand_name(state, game)) if board.event == "entered" else tr("Scores")
    return Section(heading, lines, _score_grid(game, before))


def _score_grid(game: KeptGame, before: tuple[Amount, ...]) -> Grid:
    state = game.played.state
    return named_grid(
        (_initial(state.seat(p)), game.players[p].name, [points_text(now), signed(now - was) if now != was else ""])
        for p, (now, was) in enumerate(zip(state.scores, before, strict=True))
    )


def _initial(seat: Wind) -> str:
    match seat:
        case Wind.EAST:
            return trp("East, in one letter", "E")
        case Wind.SOUTH:
            return trp("South, in one letter", "S")
        case Wind.WEST:
            return trp("West, in one letter", "W")
    return trp("North, in one letter", "N")


def _hands(game: KeptGame, page: int) -> Section:
    end = max(len(game.records) - page * HANDS_PER_PAGE, 1)
    numbers, lines = range(max(end - HANDS_PER_PAGE, 0), end), []
    scorers = {_name(game.records[number].by) for number in numbers}
    for number in numbers:
        step, by = game.played.steps[number], _name(game.records[number].by)
        changes = (now - was for now, was in zip(step.after.scores, step.before.scores, strict=True))
        gains = [signed(change) for change in changes if change > 0] if isinstance(step.entry, Won) else []
        heading = " · ".join([f"**{hand_name(step.before, game)}**", *gains])
        entered = [tr(_DONE_BY["entered"], player=by)] if by and len(scorers) > 1 else []
        lines.append("\n".join([heading, in_a_row([*happened(game, number), *entered])]))
    if len(scorers) == 1 and (by := scorers.pop()):
        lines.append(tr(_DONE_BY["entered"], player=by))
    return Section(tr("Hands"), lines)


def _name(by: Player | None) -> str:
    """The terminal's user has none."""
    return name_of(by.name) if by and by.name else ""


def _done_by(board: Scoreboard) -> list[str]:
    return [tr(_DONE_BY[board.event], player=by)] if (by := _name(board.by)) else []


def _add_controls(reply: Reply, board: Scoreboard) -> None:
    game, shown, page = board.game, stamp(board.game), board.page or 0
    if game.over:
        reply.buttons = [Button(f"again {shown}", tr("Play again"), leads=True)]
    else:
        wins: tuple[FormName, ...] = ("ron", "tsumo")
        reply.buttons = [Button(f"{form} {shown}", form_title(form, game), leads=True) for form in wins]
        # Nobody is ready or pays in a Hong Kong draw, so it has nothing to ask.
        reply.buttons.append(Button(f"draw{SENT if game.kind == 'hk' else ''} {shown}", form_title("draw", game)))
    if game.records:
        reply.buttons.append(Button(f"undo {shown}", tr("Undo")))
    if board.event == "shown" and len(game.records) > (page + 1) * HANDS_PER_PAGE:
        reply.buttons.append(Button(f"page {page + 1}", tr("Earlier hands")))
    if page:
        reply.buttons.append(Button(f"page {page - 1}", tr("Later hands")))
    items = [MenuItem(form, form_title(form, game)) for form in rarer_forms(game)]
    items += [MenuItem("hands", tr("The hands so far"))] if game.records else []
    items += [] if game.over else [MenuItem("end", tr("End the game now"))]
    reply.menus = [Menu(f"more {shown}", tr("More…"), items)]


def _result(game: KeptGame) -> dict[str, Any]:
    state, names = game.played.state, [player.name for player in game.players]
    result = {
        "scores": dict(zip(names, map(as_number, state.scores), strict=True)),
        "round": state.round.value,
        "dealer": names[state.dealer],
        "honba": state.honba,
        "sticks": state.sticks,
        "over": game.over,
    }
    return result | {"final": final_result(names, game.results, game.kind)} if game.over else result
