"""The forms that are not about one hand: starting, paying, penalties and seats."""

from collections.abc import Iterable

from bot.core.reply import Field, Form, MenuItem
from bot.core.variants import Game
from bot.features.game.actions import AS_BEFORE, EVERYONE, NEWCOMER, SENT, Action
from bot.features.game.kept import KeptGame
from bot.features.game.views.fields import any_of, one_of
from bot.locales import tr
from bot.wording.winds import player_name
from scoring import Wind
from scoring.seats import SEATS


def start_form(kind: Game) -> Form:
    hints = {
        Wind.EAST: tr("The first dealer. For a guest, type the names after /game start instead"),
        Wind.NORTH: tr("Leave it empty for three-player riichi"),
    }
    seats = [
        Field(seat, player_name(seat), least=0 if seat is Wind.NORTH else 1, hint=hints.get(seat, ""), control="users")
        for seat in SEATS
    ]
    games = [MenuItem("riichi", tr("Riichi")), MenuItem("hk", tr("Hong Kong"))]
    which = one_of("game", tr("Which game?"), games, tr("It is played by the house rules"))._replace(filled=[kind])
    return Form(Action(f"start{SENT}").from_elsewhere(), tr("Start a game"), [*seats, which])


def pay_fields(game: KeptGame) -> list[Field]:
    sides = [*_players(game, game.scorers), MenuItem(EVERYONE, tr("Everyone else at the table"))]
    return [
        one_of("payer", tr("Who pays?"), sides),
        one_of("payee", tr("Who is paid?"), sides),
        Field("amount", tr("How much?"), hint=tr("With everyone, it is the amount for each")),
    ]


def penalty_fields(game: KeptGame) -> list[Field]:
    hint = tr("In thousands, as the final result is: 8 is 8,000 points") if game.kind == "riichi" else ""
    return [
        one_of("player", tr("Who takes the penalty?"), _players(game, game.scorers)),
        Field("amount", tr("How much comes off the final result?"), hint=hint),
    ]


def swap_fields(game: KeptGame) -> list[Field]:
    everyone = _players(game, range(len(game.players)))
    fields = [
        one_of("player", tr("Who leaves their seat?"), _players(game, game.state.seated)),
        any_of("other", tr("Who takes it?"), everyone, tr("One who has a seat changes places"))._replace(most=1),
        Field("member", tr("Or a member of the server"), least=0, control="users"),
        Field("guest", tr("Or a guest's name"), least=0),
    ]
    if game.kind == "hk":
        return fields
    results = [MenuItem(AS_BEFORE, tr("It stays whose it is")), MenuItem(NEWCOMER, tr("It is the substitute's"))]
    whose = one_of("result", tr("With a substitute, whose is the result?"), results)
    return [*fields, whose._replace(filled=[AS_BEFORE])]


def seat_fields(game: KeptGame) -> list[Field]:
    starters = _players(game, range(game.size))
    return [
        one_of(seat, tr("Who started as {wind}?", wind=player_name(seat)), starters)._replace(filled=[sitting.value])
        for seat, sitting in zip(SEATS, starters, strict=False)
    ]


def _players(game: KeptGame, players: Iterable[int]) -> list[MenuItem]:
    return [MenuItem(str(player), game.players[player].name) for player in players]
