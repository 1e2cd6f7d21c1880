"""/league add: a game played elsewhere, from its final scores."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from fractions import Fraction
from typing import Any

from bot.core.command import Answer, RulesUsed
from bot.core.context import Context
from bot.core.house import TERMINAL, House
from bot.core.refusal import RefusalError
from bot.core.variants import Game
from bot.features.club.names import player_named, players_named
from bot.features.club.options import check_size, game_meant, rules_meant
from bot.features.club.players import Player, check_table, same_player, without_control_marks
from bot.features.club.records import Finished
from bot.features.club.store import Club
from bot.features.league.causes import LeagueCause
from bot.features.league.cells import points_in, score_in
from bot.features.league.dates import dates_in
from bot.features.league.final_scores import check_date, from_points, most_points, with_penalties
from bot.features.league.questions import Choice, QuestionError
from bot.features.league.reports import Added, Question, Report
from bot.features.league.requests import DAYS_AGO, Add
from bot.features.league.store import adding, names
from bot.locales import tr
from bot.reading.as_typed.names import names_and_scores, typed_names
from bot.storage.database import now
from bot.wording.scores import as_amount
from scoring.rulebook import Ruleset

_MOST_RIICHI_PENALTY = 500  # in thousands, as results are


async def add(request: Add, house: House, context: Context, club: Club) -> Answer[Report]:
    # Discord gives no names with a button's line, so a mention there finds its name in the league.
    context = replace(context, names={**await names.of_users(club), **context.names})
    pairs = names_and_scores(request.scores)
    players = players_named([name for name, _ in pairs], context)
    check_size(players, request.size)
    kind = game_meant(request.game, request.rules, house, len(players))
    check_table(players, kind)
    ruleset = rules_meant(kind, request.rules, house, len(players))
    points = points_in([score for _, score in pairs], kind)
    penalties = _penalties(request, players, kind, ruleset, context.names)
    results = with_penalties(from_points(kind, ruleset, points, sticks=request.sticks), penalties)
    game = _dated(Finished(kind, str(ruleset.layer), now(), players, results), request.date)

    # A script at the terminal cannot answer a question, so there the reply only warns.
    can_ask = club.server != TERMINAL
    near_names = {} if request.new else await names.near_members(club, [players])
    if near_names and can_ask:
        await names.remember(club, [player for player in players if player.user])
        return Answer(Question(_same_or_new(pairs, players, near_names), request), request, repeatable=False)
    after = int(request.after[:9]) if request.after.isdecimal() else None
    try:
        game = await adding.add(club, game, context.asker.user, after=after, ask_if_doubled=can_ask)
    except adding.DoubledError as doubled:
        another = Choice(tr("Add it as another game"), {"after": str(doubled.number)})
        doubt = QuestionError(LeagueCause.ALREADY_ADDED, [another], number=str(doubled.number))
        return Answer(Question(doubt, request), request, repeatable=False)

    penalised = {player.name: as_amount(lost) for player, lost in zip(game.players, penalties, strict=True) if lost}
    added = Added(game, without_control_marks(context.names.get(context.asker.user, "")), penalised, near_names)
    return Answer(added, request, RulesUsed(kind, ruleset, house.origins(kind, request.rules), False), repeatable=False)


def _dated(game: Finished, typed: str) -> Finished:
    days_ago = DAYS_AGO.get(typed or "today")
    if days_ago is not None:
        return game._replace(at=game.at - timedelta(days=days_ago))
    meanings = set(dates_in(typed).values())
    if len(meanings) != 1:
        raise RefusalError(LeagueCause.NOT_A_DATE, place=typed)
    [at] = meanings
    check_date(at)
    return game._replace(at=at, local_date=True)


def _penalties(
    request: Add, players: Sequence[Player], kind: Game, ruleset: Ruleset[Any], user_names: Mapping[int, str]
) -> list[Fraction]:
    """What comes off each player's result."""
    penalties = [Fraction(0)] * len(players)
    if request.chombo:
        if kind == "hk" or ruleset.rules.chombo == "mangan":
            raise RefusalError(LeagueCause.CHOMBO_IS_PAID)
        is_one_name = any(same_player(Player(request.chombo), player) for player in players)
        for name in [request.chombo] if is_one_name else typed_names(request.chombo, 2):
            penalties[_seat_of(name, players, user_names)] += ruleset.rules.chombo
    if request.penalty:
        try:
            stated = names_and_scores(request.penalty)
        except RefusalError:
            raise RefusalError(LeagueCause.PENALTY_NEEDS_AMOUNT) from None
        for name, amount in stated:
            penalties[_seat_of(name, players, user_names)] += _penalty_in(amount, kind, ruleset)
    return penalties


def _penalty_in(typed: str, kind: Game, ruleset: Ruleset[Any]) -> Fraction:
    """`8` and `-8` mean the same. In riichi so does `8000`, since results are in thousands."""
    amount = abs(score_in(typed, kind))
    if kind == "hk":
        is_possible = amount <= most_points(kind, ruleset)
    else:
        if amount >= 1000:
            amount /= 1000
        is_possible = amount.denominator == 1 and amount <= _MOST_RIICHI_PENALTY
    if not is_possible:
        raise RefusalError(LeagueCause.NOT_A_PENALTY, place=typed)
    return amount


def _seat_of(typed: str, players: Sequence[Player], user_names: Mapping[int, str]) -> int:
    named = player_named(typed, user_names)
    for seat, player in enumerate(players):
        if same_player(named, player):
            return seat
    raise RefusalError(LeagueCause.DID_NOT_PLAY, name=named.name)


def _same_or_new(
    pairs: Sequence[tuple[str, str]], players: Sequence[Player], near_names: Mapping[str, str]
) -> QuestionError:
    """Asks about the first of the names. Any other is asked about next."""
    new, member = next(iter(near_names.items()))
    written = [f"<@{player.user}>" if player.user else f'"{player.name}"' for player in players]
    written[[player.name for player in players].index(new)] = f'"{member}"'
    corrected = " ".join(f"{name} {score}" for name, (_, score) in zip(written, pairs, strict=True))
    choices = [Choice(tr("The same player"), {"scores": corrected}), Choice(tr("A new player"), {"new": True})]
    return QuestionError(LeagueCause.SAME_OR_NEW, choices, name=new, other=member)
