"""What several of the league's replies show."""

from collections.abc import Mapping, Sequence

from bot.core.markup import day_in_text
from bot.core.reply import Button, Offer, Reply, Section
from bot.core.request import Request
from bot.features.club.records import Finished
from bot.features.club.result_view import places_grid
from bot.features.league.questions import Choice
from bot.features.league.standings import Board, Season, board_of
from bot.locales import current_language, tr
from bot.reading.language import with_language
from bot.wording.player_names import name_of

_MOST_NEAR_NAMES = 3


def board_name(board: Board) -> str:
    if board.game == "hk":
        return tr("Hong Kong")
    return tr("Three-player riichi") if board.size == 3 else tr("Riichi")


def season_name(season: Season | None) -> str:
    return tr("Season {number}", number=season.number) if season else tr("All seasons")


def season_heading(season: Season | None) -> str:
    return f"{season_name(season)} · {name_of(season.name)}" if season and season.name else season_name(season)


def date_of(game: Finished) -> str:
    """A date that someone wrote down stays as written. Any other shows in the reader's time zone."""
    return f"{game.at:%Y-%m-%d}" if game.local_date else day_in_text(game.at)


def game_section(game: Finished) -> Section:
    # Discord shows a date in the reader's time zone only in running text, and not in a heading.
    grid = places_grid([player.name for player in game.players], game.results, game.kind)
    return Section(f"#{game.number} · {board_name(board_of(game))}", [date_of(game)], grid)


def nothing_yet() -> str:
    return tr("No games yet. Finish one with `/game`, or enter one with `/league add`.")


def page_buttons(page: int, has_more: bool) -> list[Button]:
    buttons = []
    if page > 1:
        buttons.append(Button(f"page {page - 1}", tr("Previous")))
    if has_more:
        buttons.append(Button(f"page {page + 1}", tr("Next")))
    return buttons


def question_reply(lead: list[str], choices: Sequence[Choice], request: Request) -> Reply:
    offers = [
        Offer(with_language(request.with_values(choice.options).line(), current_language()), choice.label)
        for choice in choices
    ]
    return Reply(tr("Just to be sure"), lead=lead, offers=offers, tone="question", private=True)


def range_text(numbers: Sequence[int]) -> str:
    return f"{numbers[0]}-{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def near_name_notes(near_names: Mapping[str, str]) -> list[str]:
    return [
        tr(
            "{new} is a new name. If that is {member}, `/league join` makes them one player.",
            new=name_of(new),
            member=name_of(member),
        )
        for new, member in list(near_names.items())[:_MOST_NEAR_NAMES]
    ]
