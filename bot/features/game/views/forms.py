"""The forms that enter a hand with no typing. `sent_forms.py` takes what they send."""

from bot.core.refusal import RefusalError
from bot.core.reply import Field, Form, MenuItem, capitalised
from bot.features.game.actions import AS_BEFORE, COUNT_IT, EVERYONE, NEWCOMER, NOBODY, SENT, Action, FormName
from bot.features.game.causes import GameCause
from bot.features.game.kept import Counted, CountedHand, KeptGame
from bot.features.game.views.fields import any_of, one_of
from bot.features.game.views.hands import ABORT_NAMES, hand_name
from bot.features.game.views.table_forms import pay_fields, penalty_fields, seat_fields, swap_fields
from bot.features.score.views import hk_win
from bot.locales import N_, tr
from bot.wording.riichi_table import count_words, han_and_fu, limit_name
from bot.wording.winds import player_name
from scoring import Aborted, Chombo, Drawn, Paid, Penalty, Swapped, Won
from scoring.riichi.game import aborts_played
from scoring.riichi.table import FU_ROWS, HAN_COLUMNS, Limit, yakuman_value

_TITLES: dict[FormName, str] = {
    "ron": N_("Ron"),
    "tsumo": N_("Tsumo"),
    "draw": N_("Draw"),
    "another": N_("Another winner on that discard"),
    "liable": N_("A win with liability (pao)"),
    "typed": N_("A win from tiles or names"),
    "abort": N_("Abortive draw"),
    "chombo": N_("Chombo"),
    "pay": N_("A payment between players"),
    "penalty": N_("A penalty"),
    "swap": N_("Change seats or players"),
    "seats": N_("Correct the starting seats"),
}
_HONG_KONG_TITLES = _TITLES | {"ron": N_("Off a discard"), "tsumo": N_("Self-drawn"), "chombo": N_("False win")}
_FORMS_OF_ENTRIES: dict[type, FormName] = {
    Drawn: "draw",
    Aborted: "abort",
    Chombo: "chombo",
    Paid: "pay",
    Penalty: "penalty",
    Swapped: "swap",
}
_HAN_OF_LIMITS: dict[Limit, str] = {"mangan": "5", "haneman": "6–7", "baiman": "8–10", "sanbaiman": "11–12"}
_USUAL_FU = "30"
_MOST_YAKUMAN_LISTED = 3
_MOST_FAAN_LISTED = 23  # with the cap and "count it", all that a dropdown holds


def form_title(form: FormName, game: KeptGame) -> str:
    return tr((_HONG_KONG_TITLES if game.kind == "hk" else _TITLES)[form])


def form_of_entry(counted: Counted) -> FormName | None:
    """The form that would make it again."""
    entry = counted.entry
    if not isinstance(entry, Won):
        return _FORMS_OF_ENTRIES.get(type(entry))
    if entry.winners[0].liable_base:
        return "liable"
    return "tsumo" if entry.discarder is None else "ron"


def form_for(form: FormName, game: KeptGame, editing: int = 0) -> Form:
    """A form that corrects an entry starts with what that entry said."""
    action, title = str(Action(f"{form}{SENT}", game.stamp, editing)), form_title(form, game)
    if not editing:
        if form not in ("another", "pay", "penalty", "swap", "seats"):
            title = f"{hand_name(game.state, game)} · {title}"
        return Form(action, title, _fields(form, game))
    index = game.index_of(editing)
    earlier = game.before(index)
    said = _as_filled(game.records[index].counted, earlier)
    fields = [_filled_with(field, said.get(field.name)) for field in _fields(form, earlier)]
    old = game.records[index].entry
    if isinstance(old, Won) and len(old.winners) > 1 and fields[0].name == "winner":
        fields[0] = fields[0]._replace(hint=tr("This replaces every winner. To keep several, type /game edit"))
    return Form(action, tr("Entry {number} · {title}", number=editing, title=title), fields)


def _fields(form: FormName, game: KeptGame) -> list[Field]:
    players = _seated(game)
    winner = one_of("winner", tr("Who won?"), players)
    discarder = one_of("from", tr("Who dealt in?"), players)
    discarder_if_any = one_of("from", discarder.label, [*players, MenuItem(NOBODY, tr("Nobody: self-drawn"))])
    liable = one_of("liable", tr("Who is liable?"), players)
    riichi = any_of("riichi", tr("Who declared riichi?"), players)
    # A form holds five fields, so liability in riichi has a form of its own.
    last = (
        riichi if game.kind == "riichi" else any_of("liable", liable.label, players, tr("If anyone"))._replace(most=1)
    )
    match form:
        case "ron":
            return [winner, discarder, *_worth(game, tsumo=False), last]
        case "tsumo":
            return [winner, *_worth(game, tsumo=True), last]
        case "another":
            return _another_winner(game)
        case "liable":
            return [winner, discarder_if_any, one_of("worth", tr("How many yakuman?"), _yakuman(game)), liable, last]
        case "typed":
            hint = tr("Its tiles, or the names of its patterns. Leave it empty to tap them in")
            return [winner, discarder_if_any, Field("hand", tr("The hand"), least=0, hint=hint), last]
        case "draw":
            ready = any_of("ready", tr("Who is ready?"), players, tr("Those in riichi count as ready"))
            nagashi = any_of("nagashi", tr("Who has nagashi mangan?"), players)
            return [ready, riichi, nagashi] if game.ruleset.rules.nagashi else [ready, riichi]
        case "abort":
            played = aborts_played(game.ruleset.rules, game.size)
            reasons = [MenuItem(why, tr(ABORT_NAMES[why])) for why in played]
            return [one_of("reason", tr("Which abortive draw"), reasons), riichi]
        case "chombo":
            return [one_of("player", tr("Who made the foul?"), players)]
        case "pay":
            return pay_fields(game)
        case "penalty":
            return penalty_fields(game)
        case "swap":
            return swap_fields(game)
        case "seats":
            return seat_fields(game)


def _seated(game: KeptGame) -> list[MenuItem]:
    """In the order of the scoreboard, each by their position in it."""
    state = game.state
    return [
        MenuItem(str(position), game.players[player].name, player_name(state.seat(player)))
        for position, player in enumerate(state.seated)
    ]


def _another_winner(game: KeptGame) -> list[Field]:
    won, earlier = game.shared_win, game.undone()
    if won is None:
        raise RefusalError(GameCause.GAME_MOVED_ON)
    taken = {won.discarder, *(winner.player for winner in won.winners)}
    others = [item for item, player in zip(_seated(earlier), earlier.state.seated, strict=True) if player not in taken]
    worth, *fu = _worth(game, tsumo=False)
    # The hand builder records a whole entry, so it cannot add a winner to one.
    counts = [item for item in worth.items if item.value != COUNT_IT]
    return [one_of("winner", tr("Who won?"), others), worth._replace(items=counts), *fu]


def _worth(game: KeptGame, *, tsumo: bool) -> list[Field]:
    rules = game.ruleset.rules
    count_it = MenuItem(COUNT_IT, tr("Count it for me"))
    if game.kind == "hk":
        listed = [*range(rules.min, rules.cap)[:_MOST_FAAN_LISTED], rules.cap]
        faan = [MenuItem(f"{n} faan", hk_win.count_words(n, rules)) for n in listed]
        hint = tr("The whole count, self-draw and flowers included")
        return [one_of("worth", tr("How many faan?"), [*faan, count_it], hint)]

    worths = [MenuItem(f"{n} han", han_and_fu(n, None)) for n in HAN_COLUMNS]
    for limit, han in _HAN_OF_LIMITS.items():
        worths.append(MenuItem(limit, tr("{limit} ({han} han)", limit=capitalised(limit_name(limit)), han=han)))
    worths += [_yakuman(game)[0], count_it]
    # A radio group holds ten. No ron has 20 fu, and a tsumo at 110 fu is all but unheard of.
    fu = [MenuItem(str(n), tr("{n} fu", n=n)) for n in (FU_ROWS[:-1] if tsumo else FU_ROWS[1:])]
    return [
        one_of("worth", tr("How many han?"), worths, tr("The whole count, riichi and dora included")),
        one_of("fu", tr("How many fu?"), fu, tr("Used only with 1 to 4 han"))._replace(filled=[_USUAL_FU]),
    ]


def _yakuman(game: KeptGame) -> list[MenuItem]:
    values = dict.fromkeys(yakuman_value(n, game.ruleset.rules) for n in range(1, _MOST_YAKUMAN_LISTED + 1))
    return [MenuItem(f"{value.yakuman} yakuman", count_words(value)) for value in values]


def _filled_with(field: Field, values: list[object] | None) -> Field:
    return field if values is None else field._replace(filled=[str(value) for value in values if value is not None])


def _as_filled(counted: Counted, game: KeptGame) -> dict[str, list[object]]:
    """What each field would have held, to make this entry."""
    match counted.entry:
        case Paid(payers, payees, amount):
            sides = [[*side] if len(side) == 1 else [EVERYONE] for side in (payers, payees)]
            return {"payer": [*sides[0]], "payee": [*sides[1]], "amount": [amount]}
        case Penalty(player, amount):
            return {"player": [player], "amount": [amount]}
        case Swapped(player, other, takes_result):
            return {"player": [player], "other": [other], "result": [NEWCOMER] if takes_result else [AS_BEFORE]}
    match counted.renumbered(game.state.seated.index).entry:
        case Won((winner, *_), discarder, riichi):
            count = next(count for count in counted.counts if count.player == game.state.seated[winner.player])
            return {
                "winner": [winner.player],
                "from": [NOBODY if discarder is None else discarder],
                "worth": [_worth_of(count, game)],
                "fu": [count.fu or _USUAL_FU],
                "liable": [winner.liable],
                "riichi": [*riichi],
            }
        case Drawn(ready, riichi, nagashi):
            return {"ready": [*ready], "riichi": [*riichi], "nagashi": [*nagashi]}
        case Aborted(why, riichi):
            return {"reason": [why], "riichi": [*riichi]}
        case Chombo(player):
            return {"player": [player]}
    return {}


def _worth_of(count: CountedHand, game: KeptGame) -> str:
    if game.kind == "hk":
        return f"{count.han} faan"
    if count.limit == "yakuman":
        return f"{count.yakuman or 1} yakuman"
    return count.limit or f"{count.han} han"
