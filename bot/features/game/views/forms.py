"""The forms that enter a hand with no typing."""

from collections.abc import Sequence

from bot.core.reply import Field, Form, MenuItem
from bot.features.club.records import KeptGame
from bot.features.game.answers import FormName, stamp
from bot.features.game.buttons import SENT
from bot.features.game.sent_forms import SELF_DRAWN
from bot.features.game.views.hands import ABORT_NAMES, hand_name
from bot.features.score.views import hk_win
from bot.locales import N_, tr
from bot.wording.riichi_table import count_words, han_and_fu
from bot.wording.winds import player_name
from scoring.riichi.game import aborts_played
from scoring.riichi.table import FU_ROWS, HAN_COLUMNS, LIMITS, value_of, yakuman_value
from scoring.seats import SEATS

_TITLES: dict[FormName, tuple[str, str]] = {  # in riichi, and in Hong Kong
    "ron": (N_("Ron"), N_("Off a discard")),
    "tsumo": (N_("Tsumo"), N_("Self-drawn")),
    "draw": (N_("Draw"), N_("Draw")),
    "another": (N_("Another winner on that discard"), N_("Another winner on that discard")),
    "liable": (N_("A win with liability (pao)"), N_("A win with liability (pao)")),
    "seats": (N_("Correct the seating"), N_("Correct the seating")),
    "typed": (N_("A win from tiles or names"), N_("A win from tiles or names")),
    "abort": (N_("Abortive draw"), N_("Abortive draw")),
    "chombo": (N_("Chombo"), N_("False win")),
}
_USUAL_FU = "30"
_MOST_YAKUMAN_LISTED, _MOST_CHOICES = 3, 25


def form_title(form: FormName, game: KeptGame) -> str:
    return tr(_TITLES[form][game.kind == "hk"])


def rarer_forms(game: KeptGame) -> list[FormName]:
    """Those that apply now and have no button."""
    riichi = game.kind == "riichi" and not game.over
    applies: dict[FormName, object] = {
        "another": game.shared_win,
        "typed": not game.over,
        "liable": riichi,
        "abort": riichi and aborts_played(game.ruleset.rules, len(game.players)),
        "chombo": not game.over,
        "seats": True,
    }
    return [form for form, offered in applies.items() if offered]


def form_for(form: FormName, game: KeptGame) -> Form:
    action, title = f"{form}{SENT} {stamp(game)}", form_title(form, game)
    if form == "seats":
        return Form(action, title, _seat_fields(game))
    if form == "another" and (won := game.shared_win):
        done = {str(player or 0) for player in (won.discarder, *(winner.player for winner in won.winners))}
        others = [item for item in _players(game.less_last_entry()) if item.value not in done]
        return Form(action, title, [Field("winner", tr("Who won?"), items=others), *_worth(game, tsumo=False)])
    return Form(action, f"{hand_name(game.played.state, game)} · {title}", _fields(form, game))


def _players(game: KeptGame) -> list[MenuItem]:
    """In the order of the scoreboard."""
    seat = game.played.state.seat
    return [MenuItem(str(p), player.name, player_name(seat(p))) for p, player in enumerate(game.players)]


def _seat_fields(game: KeptGame) -> list[Field]:
    players = [item._replace(detail="") for item in _players(game)]
    return [
        Field(seat, tr("Who started as {wind}?", wind=player_name(seat)), [sitting.value], players)
        for seat, sitting in zip(SEATS, players, strict=False)
    ]


def _fields(form: FormName, game: KeptGame) -> Sequence[Field]:
    players, is_riichi = _players(game), game.kind == "riichi"

    def any_of(name: str, label: str, hint: str = "") -> Field:
        return Field(name, label, items=players, least=0, most=len(players), hint=hint)

    winner = Field("winner", tr("Who won?"), items=players)
    discarder = Field("from", tr("Who dealt in?"), items=players)
    source = discarder._replace(items=[*players, MenuItem(SELF_DRAWN, tr("Nobody: self-drawn"))])
    liable = Field("liable", tr("Who is liable?"), items=players)
    # A form holds five fields, so riichi's liability has a form of its own.
    last = any_of("riichi", tr("Who declared riichi?")) if is_riichi else liable._replace(least=0, hint=tr("If anyone"))
    match form:
        case "ron":
            return [winner, discarder, *_worth(game, tsumo=False), last]
        case "tsumo":
            return [winner, *_worth(game, tsumo=True), last]
        case "liable" if is_riichi:
            return [winner, source, Field("worth", tr("How many yakuman?"), items=_yakuman(game)), liable, last]
        case "typed":
            hand = Field("hand", tr("The hand"), hint=tr("Its tiles, or the names of its patterns"))
            return [winner, source, hand, last]
        case "draw" if is_riichi:
            nagashi = [any_of("nagashi", tr("Who has nagashi mangan?"))] if game.ruleset.rules.nagashi else []
            return [any_of("ready", tr("Who is ready?"), tr("Those in riichi count as ready")), last, *nagashi]
        case "abort" if is_riichi:
            played = aborts_played(game.ruleset.rules, len(players)) or list(ABORT_NAMES)
            reasons = [MenuItem(why, tr(ABORT_NAMES[why])) for why in played]
            return [Field("reason", tr("Which abortive draw"), items=reasons), last]
    return [Field("player", tr("Who made the foul?"), items=players)]


def _yakuman(game: KeptGame) -> list[MenuItem]:
    values = dict.fromkeys(yakuman_value(n, game.ruleset.rules) for n in range(1, _MOST_YAKUMAN_LISTED + 1))
    return [MenuItem(f"{value.yakuman} yakuman", count_words(value)) for value in values]


def _worth(game: KeptGame, *, tsumo: bool) -> list[Field]:
    rules = game.ruleset.rules
    if game.kind == "hk":
        listed = [*range(rules.min, rules.cap)[: _MOST_CHOICES - 1], rules.cap]
        faan = [MenuItem(f"{n} faan", hk_win.count_words(n, rules)) for n in listed]
        hint = tr("The whole count, self-draw and flowers included")
        return [Field("worth", tr("How many faan?"), items=faan, hint=hint)]
    han = [MenuItem(f"{n} han", han_and_fu(n, None)) for n in HAN_COLUMNS]
    han += [
        MenuItem(f"{n} han", count_words(value_of(n, 0, rules)))
        for n in range(HAN_COLUMNS.stop, LIMITS["yakuman"][0] + 1)
    ]
    han += _yakuman(game)
    fu = [MenuItem(str(n), tr("{n} fu", n=n)) for n in FU_ROWS if tsumo or n > min(FU_ROWS)]
    return [
        Field("worth", tr("How many han?"), items=han, hint=tr("The whole count, riichi and dora included")),
        Field("fu", tr("How many fu?"), [_USUAL_FU], fu, hint=tr("Not used from 5 han")),
    ]
