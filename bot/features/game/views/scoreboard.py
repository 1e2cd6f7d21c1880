"""The scoreboard, with what has just happened."""

from typing import Any

from bot.core.grid import Grid
from bot.core.reply import Button, Reply, Section, capitalised
from bot.features.club.result_view import final_result
from bot.features.game.actions import Action
from bot.features.game.answers import Event, Scoreboard
from bot.features.game.kept import Edit, KeptGame
from bot.features.game.views.controls import more_menu, page_buttons, result_buttons, scoreboard_buttons
from bot.features.game.views.end import add_end
from bot.features.game.views.hands import (
    entry_heading,
    entry_sentences,
    hand_name,
    last_change,
    names_of,
    riichi_line,
    scored_reply,
    substitute_lines,
)
from bot.features.game.views.history import ENTRIES_PER_PAGE, history
from bot.features.game.views.reasons import reasons
from bot.locales import N_, all_of, in_a_row, tr, trn, trp
from bot.wording.items import item_names
from bot.wording.payments import signed
from bot.wording.player_names import name_of, named_grid
from bot.wording.rules import unknown_value_notes
from bot.wording.scores import points_text
from bot.wording.winds import wind_name
from scoring import Wind, Won
from scoring.amounts import as_number, exact
from scoring.entries import HandEntry
from scoring.game import Movement, State, Step
from scoring.riichi.game import hands_to_go, target_of

_DONE_BY: dict[Event, str] = {
    "started": N_("Started by {player}."),
    "redrawn": N_("Started by {player}."),
    "entered": N_("Entered by {player}."),
    "edited": N_("Corrected by {player}."),
    "ended": N_("Ended by {player}."),
    "undone": N_("Taken back by {player}."),
    "reseated": N_("Corrected by {player}."),
    "cancelled": N_("Cancelled by {player}."),
    "restored": N_("Brought back by {player}."),
}


def scoreboard_reply(board: Scoreboard) -> Reply:
    game = board.game
    if board.event == "cancelled":
        return _cancelled(board)
    reply = _what_happened(board)
    if game.over:
        add_end(reply, game)
    else:
        reply.sections.append(_scores(board))
    if board.event == "shown" and game.records:
        reply.sections.append(history(game, board.page or 0))
    if done_by := _done_by(board):
        last = reply.sections.pop() if reply.sections else Section()
        reply.sections.append(last._replace(lines=[*last.lines, *done_by]))

    reply.buttons, reply.menus = scoreboard_buttons(game), [more_menu(game)]
    if board.event == "shown":
        reply.buttons += page_buttons(Action("page", number=board.page or 0), len(game.records), ENTRIES_PER_PAGE)
    elif board.event in ("entered", "edited"):
        reply.buttons += result_buttons(game, _changed_index(game))
    reply.result = _result(game)
    # A change is a new message for the whole table, so that the channel keeps the record of who did what.
    reply.shared = board.event != "shown"
    reply.stands_apart = board.page is None
    return reply


def _cancelled(board: Scoreboard) -> Reply:
    game = board.game
    return Reply(
        tr("Game cancelled"),
        lead=[tr("It does not count for the league. `/game undo` brings it back for 30 days."), *_done_by(board)],
        sections=[Section(tr("Scores"), grid=_score_grid(game, game.state))],
        buttons=[Button(str(Action("restore", number=game.id)), tr("Bring it back"))],
        result={"cancelled": True},
    )


def _what_happened(board: Scoreboard) -> Reply:
    game = board.game
    next_hand = hand_name(game.state, game)
    match board.event:
        case "started":
            return Reply(tr("A new game"), next_hand, _opening(game))
        case "redrawn":
            return Reply(tr("A new game"), next_hand, [tr("The seats were drawn by lot."), *_opening(game)])
        case "entered":
            return _entered(board)
        case "edited" if board.before:
            return _edited(board, board.before)
        case "undone" if board.before:
            return Reply(tr("Taken back"), lead=last_change(board.before))
        case "restored":
            return Reply(tr("The game is back"), next_hand)
        case "reseated":
            lead = [tr("Each hand is counted as it would have been in these seats.")] if game.records else []
            return Reply(tr("Seating corrected"), next_hand, lead)
    return Reply(tr("The game so far"), "" if game.over else next_hand)


def _opening(game: KeptGame) -> list[str]:
    last = wind_name(Wind(game.ruleset.rules.length))
    if game.kind == "hk":
        return [tr("Hong Kong mahjong, to the end of the {round} round.", round=last)]
    unsure = ["riichi_points", "sanma_start"] if game.size == 3 else ["riichi_points"]
    return [tr("Riichi, to the end of the {round} round.", round=last), *unknown_value_notes(game.ruleset, *unsure)]


def _entered(board: Scoreboard) -> Reply:
    game, step = board.game, board.game.played.steps[-1]
    index = len(game.records) - 1
    reply = Reply(entry_heading(game, index), lead=entry_sentences(game, index))
    if game.over:  # the title will say so
        reply.lead.insert(0, f"**{reply.title}**")
    if isinstance(step.entry, Won):
        gains = {w.player: step.after.scores[w.player] - step.before.scores[w.player] for w in step.entry.winners}
        reply.headline = " · ".join(f"{names_of(game, player)} {signed(gain)}" for player, gain in gains.items())
    _add_hands(reply, board)
    reply.lead += reasons(game, index)
    return reply


def _edited(board: Scoreboard, before: KeptGame) -> Reply:
    game = board.game
    index = _changed_index(game)
    reply = Reply(tr("Entry corrected"))
    reply.lead = [
        f"**{entry_heading(game, index)}**",
        tr("Before: {entry}", entry=in_a_row([*entry_sentences(before, index), *riichi_line(before, index)])),
        tr("Now: {entry}", entry=in_a_row([*entry_sentences(game, index), *riichi_line(game, index)])),
    ]
    _add_hands(reply, board)
    old, new = before.played.steps, game.played.steps
    later = range(index + 1, len(new))
    if moved := [str(at + 1) for at in later if _changes(old[at]) != _changes(new[at])]:
        sentence = trn(
            "Entry {numbers} now pays differently.",
            "Entries {numbers} now pay differently.",
            len(moved),
            numbers=all_of(moved),
        )
        reply.lead.append(sentence)
    if before.over and not game.over:
        reply.lead.append(tr("The game is no longer over."))
    return reply


def _changes(step: Step) -> set[Movement]:
    """A swap only hands on what the earlier entries made."""
    return {movement for movement in step.movements if movement.reason != "swap"}


def _changed_index(game: KeptGame) -> int:
    last = game.log[-1]
    return last.index if isinstance(last, Edit) else len(game.records) - 1


def _add_hands(reply: Reply, board: Scoreboard) -> None:
    """What each winner's hand scored, with its tiles if they were given."""
    for scored in map(scored_reply, board.hands):
        if items := scored.result.get("items"):
            names = [capitalised(name) for name in item_names(board.game.kind, items)]
            if not scored.result.get("yakuman"):
                names = [f"{name} {worth}" for name, worth in zip(names, items.values(), strict=True)]
            reply.lead.append(" · ".join(names))
        reply.lead += [note for note in scored.lead if note not in reply.lead]
        if scored.picture and len(board.hands) == 1:
            reply.picture = scored.picture
        elif scored.picture:
            reply.lead.append(f"`{scored.picture.words}`")


def _scores(board: Scoreboard) -> Section:
    game, state = board.game, board.game.state
    lines = [_who_deals(game)]
    if state.sticks:
        lines.append(trn("{n} riichi stick is on the table.", "{n} riichi sticks are on the table.", state.sticks))
    lines += substitute_lines(game)
    for player, penalty in enumerate(state.penalties):
        if penalty:
            owner = state.owners[state.seated.index(player)] if game.kind == "riichi" else player
            lines.append(tr("{player} loses {penalty} at the end.", player=names_of(game, owner), penalty=penalty))
    if game.kind == "riichi" and (to_go := hands_to_go(state, game.ruleset.rules)) <= 0:
        target = target_of(game.ruleset.rules, state.players)
        lines.append(tr("Sudden death, to {target:,}.", target=target) if to_go else tr("All last."))
    is_a_change = board.event in ("entered", "edited", "undone")
    heading = tr("Next: {hand}", hand=hand_name(state, game)) if is_a_change else tr("Scores")
    return Section(heading, lines, _score_grid(game, board.before.state if board.before and is_a_change else state))


def _who_deals(game: KeptGame) -> str:
    """A riichi hand's name shows a repeat by its honba. A Hong Kong hand's does not."""
    state, dealer = game.state, names_of(game, game.state.dealer)
    hands = [step.before for step in game.played.steps if isinstance(step.entry, HandEntry)]
    if game.kind == "hk" and hands and (hands[-1].deal, hands[-1].dealer) == (state.deal, state.dealer):
        return tr("{player} deals again (連莊).", player=dealer)
    return tr("{player} deals.", player=dealer)


def _score_grid(game: KeptGame, before: State) -> Grid:
    """Each score beside its change. Those who are sitting out come last."""
    state, rows = game.state, []
    for seat, player in enumerate(state.seated):
        earlier = before.seated[seat] if game.kind == "riichi" else player  # riichi points stay with the seat
        rows.append((_initial(state.seat(player)), player, earlier))
    rows += [("–", player, player) for player in game.scorers if player not in state.seated]

    def numbers(player: int, earlier: int) -> list[str]:
        now = state.scores[player]
        was = before.scores[earlier] if earlier < len(before.scores) else 0
        return [points_text(now), signed(exact(now - was)) if now != was else ""]

    return named_grid((mark, game.players[player].name, numbers(player, earlier)) for mark, player, earlier in rows)


def _initial(seat: Wind) -> str:
    match seat:
        case Wind.EAST:
            return trp("East, in one letter", "E")
        case Wind.SOUTH:
            return trp("South, in one letter", "S")
        case Wind.WEST:
            return trp("West, in one letter", "W")
    return trp("North, in one letter", "N")


def _done_by(board: Scoreboard) -> list[str]:
    """The terminal's user has no name."""
    return [tr(_DONE_BY[board.event], player=name_of(board.by.name))] if board.by and board.by.name else []


def _result(game: KeptGame) -> dict[str, Any]:
    state, names = game.state, [player.name for player in game.players]
    result = {
        "scores": {names[player]: as_number(state.scores[player]) for player in game.scorers},
        "round": state.round.value,
        "dealer": names[state.dealer],
        "honba": state.honba,
        "sticks": state.sticks,
        "over": game.over,
    }
    if game.over:
        ends = game.results
        result["final"] = final_result([names[player] for player in ends], ends.values(), game.kind)
    return result
