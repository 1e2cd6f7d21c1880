"""/rule in words: an entry, a list of them, or a choice among them."""

from collections.abc import Iterable, Sequence

from bot.core.reply import Button, Menu, MenuItem, Reply, Section, quoted
from bot.core.variants import GAME_NAMES, Game
from bot.features.rule.answer import DIFFERENCES, GO_TO, LOOKUPS, Choices, Example, Listing, Opened
from bot.features.rule.entry_view import difference_sections, entry_sections, headline, lead_lines, list_title
from bot.locales import all_of, tr
from bot.reference.entry import Entry, entries
from bot.reference.values import ListName, Worth, lists, replaced_by, worth
from bot.wording.replies import reply_for
from bot.wording.rules import worth_words

_MENU_SIZE = 25


def reply(content: Opened | Listing | Choices) -> Reply:
    if isinstance(content, Listing):
        return _listing(content)
    return _opened(content) if isinstance(content, Opened) else _choices(content)


def _opened(opened: Opened) -> Reply:
    entry, ruleset = opened.found.entry, opened.ruleset
    jyutping = [entry.romanised] if entry.game == "hk" and entry.romanised and entry.glosses else []
    reply = Reply(" · ".join([entry.title, *jyutping]), headline(entry, ruleset), tone="reference")
    differences = difference_sections(entry, ruleset)
    if opened.shows_differences and differences:
        reply.sections = differences
        reply.buttons = [Button(f"{GO_TO} {entry.game} {entry.id}", tr("Back to the entry"))]
    else:
        reply.lead = lead_lines(entry, ruleset)
        reply.sections = entry_sections(entry, ruleset)
        reply.buttons = [Button(DIFFERENCES, tr("Rules that differ"))] if differences else []
    if opened.example and opened.example.answers:
        _add_example(reply, entry, opened.example)
    if twin := opened.found.twin:
        line = f"/rule {twin.id} game:{twin.game}"
        reply.lead += ["", tr("{game} mahjong has its own entry: `{line}`", game=tr(GAME_NAMES[twin.game]), line=line)]
        reply.buttons.append(Button(f"{GO_TO} {twin.game} {twin.id}", _with_game(twin)))
    reply.menus = _entry_menus(tr("Related…"), _related(opened))
    if entry.lists_items:
        reply.menus.append(_lists_menu(entry.game, lists(entry.game, ruleset.rules)))
    reply.result = {"entry": entry.id, "game": entry.game}
    return reply


def _related(opened: Opened) -> list[Entry]:
    """The next likeliest answers to the question come first."""
    entry = opened.found.entry
    ids = (*entry.related, *replaced_by(entry, opened.ruleset.rules), *entry.goes_with, *entry.never_with)
    related = [entries(entry.game)[id_] for id_ in ids]
    return list(dict.fromkeys([*opened.found.others, *related]))


def _add_example(reply: Reply, entry: Entry, example: Example) -> None:
    lines = [f"`{example.line}`"]
    for value, answer in example.answers.items():
        shown = reply_for(LOOKUPS.command_of(answer.request), answer)
        reply.picture = reply.picture or shown.picture
        under = f"`{entry.id}={value}` " if value else ""
        lines.append(f"↳ {under}" + tr("{count}: {price}", count=shown.title, price=f"**{shown.headline}**"))
    reply.sections.append(Section(tr("Example"), lines))


def _listing(listing: Listing) -> Reply:
    game, name, rules = listing
    others = lists(game, rules)
    listed = others.pop(name)

    def line(entry: Entry) -> str:
        named = " · ".join((f"**{entry.name}**", *entry.glosses))
        if entry.kind != "items" or name.unit in ("limit hands", "not played"):
            return named
        its = worth(entry, rules)
        return (
            named
            if its == Worth(name.unit, name.amount or 1)
            else tr("{name} ({worth})", name=named, worth=worth_words(its))
        )

    title = tr("{game}: {name}", game=tr(GAME_NAMES[game]), name=list_title(name))
    menus = [*_entry_menus(tr("Open one…"), listed), _lists_menu(game, others)]
    return Reply(title, sections=[Section("", [*map(line, listed)])], menus=menus, tone="reference")


def _lists_menu(game: Game, names: Iterable[ListName]) -> Menu:
    items = [MenuItem(f"{game} {name}", list_title(name)) for name in names]
    return Menu(f"{GO_TO}-list", tr("Other lists…"), items[-_MENU_SIZE:])


def _choices(choices: Choices) -> Reply:
    (why, found), topic, rulesets = choices
    titles = {
        "both_games": tr("{name}, in both games", name=found[-1].title),
        "several": all_of(entry.name for entry in found),
        "other_game": tr("Only in {game} mahjong", game=tr(GAME_NAMES[found[0].game])),
        "nearest": tr("The nearest entries"),
    }
    both_games = len({entry.game for entry in found}) > 1
    reply = Reply(titles[why], tone="reference")
    if why == "nearest":
        reply.lead = [tr("No entry clearly answers {topic}.", topic=quoted(topic))]
    for entry in found:
        name = _with_game(entry) if both_games or why != "nearest" else entry.name
        answer = headline(entry, rulesets[entry.game])
        lines = [f"**{answer}**"] if answer else []
        if why != "nearest":
            lines.append(entry.prose.text)
        elif not answer:
            lines.append(entry.prose.text.partition("\n")[0])
        reply.sections.append(Section(name, lines))
        reply.buttons.append(
            Button(f"{GO_TO} {entry.game} {entry.id}", _with_game(entry) if both_games else entry.name)
        )
    reply.result = {"entries": [{"entry": entry.id, "game": entry.game} for entry in found]}
    return reply


def _with_game(entry: Entry) -> str:
    return tr("{game}: {name}", game=tr(GAME_NAMES[entry.game]), name=entry.name)


def _entry_menus(prompt: str, listed: Sequence[Entry]) -> list[Menu]:
    both_games = len({entry.game for entry in listed}) > 1
    items = [
        MenuItem(f"{e.game} {e.id}", _with_game(e) if both_games else e.name, " · ".join(e.glosses)) for e in listed
    ]
    first, rest = items[:_MENU_SIZE], items[_MENU_SIZE:]
    return (
        [Menu(GO_TO, prompt, first), Menu(f"{GO_TO}-more", tr("More…"), rest)] if rest else [Menu(GO_TO, prompt, first)]
    )
