"""A game's entries in words."""

from collections.abc import Sequence

from bot.core.command import Answer
from bot.core.reply import Reply
from bot.features.game.kept import CountedHand, Edit, KeptGame
from bot.features.score.answer import WinAnswer
from bot.features.score.commands import WINS
from bot.features.score.views import hk_win
from bot.locales import N_, all_of, in_a_row, tr, trp
from bot.wording.player_names import name_of
from bot.wording.replies import reply_for
from bot.wording.riichi_table import count_words, limit_words
from bot.wording.winds import wind_name
from scoring import Aborted, Chombo, Drawn, Paid, Penalty, Stopped, Swapped, Won, riichi
from scoring.amounts import Amount
from scoring.entries import Abort, HandEntry
from scoring.game import State, Step
from scoring.seats import SEATS

ABORT_NAMES: dict[Abort, str] = {
    "nine_terminals": N_("Nine terminals"),
    "four_winds": N_("Four winds"),
    "four_riichi": N_("Four riichi"),
    "four_kans": N_("Four kans"),
    "triple_ron": N_("Triple ron"),
}
_OTHER_ENTRIES: dict[type, str] = {
    Paid: N_("Payment"),
    Penalty: N_("Penalty"),
    Swapped: N_("Change of seats"),
    Stopped: N_("The end"),
}


def hand_name(state: State, game: KeptGame) -> str:
    """`East 2`, `South 4, 1 honba`; in Hong Kong, `East round, South hand`."""
    round_ = wind_name(state.round)
    if game.kind == "hk":
        deal = wind_name(SEATS[state.hand_number - 1])
        return trp("a Hong Kong hand, such as 東風南", "{round} round, {deal} hand", round=round_, deal=deal)
    if state.honba:
        return tr("{round} {number}, {honba} honba", round=round_, number=state.hand_number, honba=state.honba)
    return trp(
        "a riichi hand: its round, and which deal of it", "{round} {number}", round=round_, number=state.hand_number
    )


def entry_heading(game: KeptGame, index: int) -> str:
    """`#3 · East 2`. `/game edit` takes that number."""
    step = game.played.steps[index]
    name = hand_name(step.before, game) if isinstance(step.entry, HandEntry) else tr(_OTHER_ENTRIES[type(step.entry)])
    return f"#{index + 1} · {name}"


def names_of(game: KeptGame, *players: int) -> str:
    return all_of(name_of(game.players[player].name) for player in sorted(players))


def amounts_text(amounts: Sequence[Amount], game: KeptGame) -> str:
    if game.kind == "hk":
        return hk_win.in_unit(amounts, game.ruleset.rules)
    return " + ".join(f"{amount:,}" for amount in amounts)


def entry_sentences(game: KeptGame, index: int) -> list[str]:
    """One entry, in a sentence for each winner or each thing that happened."""
    step = game.played.steps[index]
    match step.entry:
        case Won(winners, discarder):
            counts = {count.player: _count(count, game) for count in game.records[index].counted.counts}
            return [_win(game, winner.player, discarder, counts[winner.player]) for winner in winners]
        case Drawn() as drawn:
            return _draw(game, drawn)
        case Aborted(why):
            return [tr("An abortive draw: {reason}.", reason=tr(ABORT_NAMES[why]))]
        case Chombo(player) if game.kind == "hk":
            return [tr("A false win (詐糊) by {player}.", player=names_of(game, player))]
        case Chombo(player):
            return [tr("A chombo by {player}.", player=names_of(game, player))]
        case Paid() as paid:
            return [_payment(game, paid)]
        case Penalty(player, amount):
            return [
                tr(
                    "A penalty of {amount} for {player}, off the final result.",
                    amount=amount,
                    player=names_of(game, player),
                )
            ]
        case Swapped() as swap:
            return _swap(game, step, swap)
    return [tr("The game was ended here.")]


def riichi_line(game: KeptGame, index: int) -> list[str]:
    entry = game.played.steps[index].entry
    if isinstance(entry, Won | Drawn | Aborted) and entry.riichi:
        return [tr("Riichi: {players}.", players=names_of(game, *entry.riichi))]
    return []


def last_change(game: KeptGame) -> list[str]:
    """What an undo takes back."""
    last = game.log[-1]
    if isinstance(last, Edit):
        earlier = game.undone()
        heading = f"**{entry_heading(earlier, last.index)}**"
        return [
            heading,
            tr("A correction of this entry. Before it: {entry}", entry=in_a_row(entry_sentences(earlier, last.index))),
        ]
    index = len(game.records) - 1
    return [f"**{entry_heading(game, index)}**", *entry_sentences(game, index)]


def substitute_lines(game: KeptGame) -> list[str]:
    """In riichi, each seat whose result is not that of the player in it."""
    if game.kind == "hk":
        return []
    return [
        tr("{player} plays for the result of {other}.", player=names_of(game, player), other=names_of(game, owner))
        for player, owner in zip(game.state.seated, game.state.owners, strict=True)
        if player != owner
    ]


def scored_reply(hand: Answer[WinAnswer]) -> Reply:
    """What the scoring command itself says of a hand."""
    return reply_for(WINS.command_of(hand.request), hand)


def _draw(game: KeptGame, drawn: Drawn) -> list[str]:
    if game.kind == "hk":
        return [tr("A draw: nobody pays.")]
    if drawn.ready:
        lines = [tr("A draw. Ready: {players}.", players=names_of(game, *drawn.ready))]
    else:
        lines = [tr("A draw. Nobody is ready.")]
    if drawn.nagashi:
        lines.append(tr("Nagashi mangan: {players}.", players=names_of(game, *drawn.nagashi)))
    return lines


def _count(count: CountedHand, game: KeptGame) -> str:
    if game.kind == "hk":
        return hk_win.count_words(count.han, game.ruleset.rules)
    value = riichi.Value(0, count.yakuman, count.han, count.fu, count.limit)
    words = count_words(value) if count.han else limit_words(value)
    return tr("the price of {count}", count=words) if count.by_price else words


def _win(game: KeptGame, winner: int, discarder: int | None, count: str) -> str:
    player = names_of(game, winner)
    if discarder is not None:
        return tr(
            "{player} wins off {discarder}: {count}.", player=player, discarder=names_of(game, discarder), count=count
        )
    if game.kind == "hk":
        return tr("{player} wins by self-draw: {count}.", player=player, count=count)
    return tr("{player} wins by tsumo: {count}.", player=player, count=count)


def _payment(game: KeptGame, paid: Paid) -> str:
    gaps = {
        "payer": names_of(game, *paid.payers),
        "payee": names_of(game, *paid.payees),
        "amount": amounts_text([paid.amount], game),
    }
    if len(paid.payers) == 1 and len(paid.payees) == 1:
        return tr("{payer} pays {payee} {amount}.", **gaps)
    if len(paid.payees) == 1:
        return tr("{payer} each pay {payee} {amount}.", **gaps)
    if len(paid.payers) == 1:
        return tr("{payer} pays {amount} each to {payee}.", **gaps)
    return tr("{payer} each pay {amount} each to {payee}.", **gaps)


def _swap(game: KeptGame, step: Step, swap: Swapped) -> list[str]:
    if {swap.one, swap.other} <= set(step.before.seated):
        return [tr("{players} change seats.", players=names_of(game, swap.one, swap.other))]
    leaver, newcomer = (swap.one, swap.other) if swap.one in step.before.seated else (swap.other, swap.one)
    lines = [tr("{player} takes the seat of {other}.", player=names_of(game, newcomer), other=names_of(game, leaver))]
    if game.kind == "riichi":
        owner = step.after.owners[step.after.seated.index(newcomer)]
        lines.append(tr("Its result counts for {player}.", player=names_of(game, owner)))
    return lines
