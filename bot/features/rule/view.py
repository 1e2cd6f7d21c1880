"""/rule in words: an entry, a list of them, or a choice among them."""

from collections.abc import Iterable, Sequence
from typing import Any

from bot.core.reply import Button, Menu, MenuItem, Reply, Section
from bot.core.variants import GAME_NAMES, Game
from bot.features.rule.answer import GO_TO, Choices, Content, Listing, Opened
from bot.features.rule.differences_view import difference_sections
from bot.features.rule.entry_view import entry_sections, headline, lead_lines, list_title, with_tiles
from bot.features.rule.examples import Example
from bot.features.rule.request import DIFFERENCES
from bot.locales import all_of, series, tr
from bot.reference.entry import Entry, entries
from bot.reference.values import ListName, Worth, lists, replaced_by, worth
from bot.wording.replies import reply_for
from bot.wording.rules import switch_in_words, who_plays_line, worth_words
from scoring.rulebook import Ruleset

_MENU_SIZE = 25


def reply(content: Content) -> Reply:
    if isinstance(content, Opened):
        return _opened(content)
    return _listing(content) if isinstance(content, Listing) else _choices(content)


def _opened(opened: Opened) -> Reply:
    entry = opened.found.entry
    ruleset = opened.rulesets[entry.game]
    reply = Reply(_title(entry), headline(entry, ruleset), tone="reference")
    differences = difference_sections(entry, ruleset)
    if opened.shows_differences and differences:
        reply.sections = differences
        reply.buttons.append(_button_to(entry, tr("Back to the entry")))
    else:
        reply.lead = lead_lines(entry, ruleset)
        reply.sections = entry_sections(entry, ruleset)
        if differences:
            reply.buttons.append(Button(DIFFERENCES, tr("Rules that differ")))
    if twin := opened.found.twin:
        reply.lead += ["", _in_the_other_game(twin, opened.rulesets[twin.game])]
        reply.buttons.append(_button_to(twin, _with_game(twin)))
    if opened.example:
        _add_example(reply, entry, opened.example)
    if entry.lists_items:
        reply.menus = [_lists_menu(entry.game, lists(entry.game, ruleset.rules))]
    else:
        reply.menus = _entry_menus(tr("Related…"), _related(opened)[:_MENU_SIZE])
    reply.result = {"entry": entry.id, "game": entry.game}
    return reply


def _title(entry: Entry) -> str:
    """A reader of English is also told how to say a Cantonese name."""
    if entry.game == "hk" and entry.romanised and entry.glosses:
        return f"{entry.title} · {entry.romanised}"
    return entry.title


def _in_the_other_game(twin: Entry, ruleset: Ruleset[Any]) -> str:
    game = tr(GAME_NAMES[twin.game])
    if answer := headline(twin, ruleset):
        return who_plays_line(tr("In {game} mahjong", game=game), answer)
    return tr("{game} mahjong has its own entry: `{line}`", game=game, line=f"/rule {twin.id} game:{twin.game}")


def _related(opened: Opened) -> list[Entry]:
    """The next likeliest answers to the question come first."""
    entry = opened.found.entry
    rules = opened.rulesets[entry.game].rules
    ids = (*entry.related, *replaced_by(entry, rules), *entry.goes_with, *entry.never_with)
    related = [entries(entry.game)[id_] for id_ in ids]
    return list(dict.fromkeys([*opened.found.others, *related]))


def _add_example(reply: Reply, entry: Entry, example: Example) -> None:
    lines = [f"`{example.line}`"]
    for value, answer in example.answers.items():
        shown = reply_for(example.command, answer)
        reply.picture = reply.picture or shown.picture
        if value:
            lines.append(f"• {switch_in_words(entry.game, entry.id, value)}")
        lines.append("↳ " + tr("{count}: {price}", count=shown.title, price=f"**{shown.headline}**"))
    reply.sections.append(Section(tr("Example"), lines))


def _listing(listing: Listing) -> Reply:
    listed = listing.lists[listing.name]
    if listed[0].kind == "items":
        lines = [_item_line(item, listing) for item in listed]
    else:
        lines = [series(entry.plain_name for entry in listed)]
    other_lists = [name for name in listing.lists if name != listing.name]
    return Reply(
        tr("{game}: {name}", game=tr(GAME_NAMES[listing.game]), name=list_title(listing.name)),
        sections=[Section("", lines)],
        menus=[*_entry_menus(tr("Open one…"), listed), _lists_menu(listing.game, other_lists)],
        tone="reference",
    )


def _item_line(item: Entry, listing: Listing) -> str:
    """Its worth is given only where the list's title does not say all of it."""
    names = " · ".join((f"**{item.name}**", *item.glosses))
    unit, amount = listing.name
    its_worth = worth(item, listing.rules)
    if unit in ("limit hands", "not played") or its_worth == Worth(unit, amount or 1):
        return names
    return tr("{name} ({worth})", name=names, worth=worth_words(its_worth))


def _choices(choices: Choices) -> Reply:
    why, found = choices.found
    titles = {
        "both_games": tr("{name}, in both games", name=found[-1].title),
        "several": all_of(entry.name for entry in found),
        "other_game": tr("Only in {game} mahjong", game=tr(GAME_NAMES[found[0].game])),
        "nearest": tr("The nearest entries"),
    }
    reply = Reply(titles[why], tone="reference")
    if why == "nearest":
        reply.lead = [tr("I am not sure what you are asking. One of these may answer it.")]
    has_both_games = len({entry.game for entry in found}) > 1
    for entry in found:
        name = _with_game(entry) if has_both_games else entry.plain_name
        answer = headline(entry, choices.rulesets[entry.game])
        lines = [answer] if answer else []
        if not answer or entry.kind == "items":  # a number of han does not say what the yaku is
            lines.append(with_tiles(entry, entry.prose.text).partition("\n")[0])
        reply.sections.append(Section(name, lines))
        reply.buttons.append(_button_to(entry, name))
    reply.result = {"entries": [{"entry": entry.id, "game": entry.game} for entry in found]}
    return reply


def _with_game(entry: Entry) -> str:
    return tr("{game}: {name}", game=tr(GAME_NAMES[entry.game]), name=entry.plain_name)


def _button_to(entry: Entry, label: str) -> Button:
    return Button(f"{GO_TO} {entry.game} {entry.id}", label)


def _lists_menu(game: Game, names: Iterable[ListName]) -> Menu:
    items = [MenuItem(f"{game} {name}", list_title(name)) for name in names]
    return Menu(f"{GO_TO}-list", tr("Other lists…"), items[-_MENU_SIZE:])


def _entry_menus(prompt: str, listed: Sequence[Entry]) -> list[Menu]:
    """Two menus hold the longest list."""
    has_both_games = len({entry.game for entry in listed}) > 1
    items = []
    for entry in listed:
        label = _with_game(entry) if has_both_games else entry.name
        items.append(MenuItem(f"{entry.game} {entry.id}", label, " · ".join(entry.glosses)))
    menus = [Menu(GO_TO, prompt, items[:_MENU_SIZE])]
    if len(items) > _MENU_SIZE:
        menus.append(Menu(f"{GO_TO}-more", tr("More…"), items[_MENU_SIZE:]))
    return menus
