"""/rule in words: an entry, a list of them, or a choice among them."""

from collections.abc import Iterable, Sequence

from bot.core.reply import Button, Menu, MenuItem, Reply, Section, quoted
from bot.core.variants import GAME_NAMES, Game
from bot.features.rule.answer import GO_TO, LOOKUPS, Choices, Example, Listing, Opened
from bot.features.rule.entry_view import entry_sections, headline, list_title, worth_words
from bot.locales import all_of, tr
from bot.reference.entry import Entry, entries
from bot.reference.values import ListName, Worth, lists, replaced_by, worth
from bot.wording.replies import reply_for

_MENU_SIZE = 25


def reply(content: Opened | Listing | Choices) -> Reply:
    if isinstance(content, Listing):
        return _listing(content)
    return _opened(content) if isinstance(content, Opened) else _choices(content)


def _opened(opened: Opened) -> Reply:
    found, entry = opened.found, opened.found.entry
    jyutping = [entry.romanised] if entry.game == "hk" and entry.romanised and entry.glosses else []
    reply = Reply(" · ".join([entry.title, *jyutping]), headline(entry, opened.ruleset), tone="reference")
    if found.only_near:
        reply.lead.append(tr("This is the nearest entry to {topic}.", topic=quoted(opened.topic)))
    reply.lead.append(entry.prose.text)
    if twin := found.twin:
        line = f"/rule {twin.id} game:{twin.game}"
        reply.lead += ["", tr("{game} mahjong has its own entry: `{line}`", game=tr(GAME_NAMES[twin.game]), line=line)]
        reply.buttons = [Button(f"{GO_TO} {twin.game} {twin.id}", _with_game(twin))]
    if opened.example and opened.example.answers:
        _add_example(reply, entry, opened.example)
    reply.sections += entry_sections(entry, opened.ruleset)
    related = (
        entries(entry.game)[id_]
        for id_ in (*entry.related, *replaced_by(entry, opened.ruleset.rules), *entry.goes_with, *entry.never_with)
    )
    reply.menus = _entry_menus(tr("Related…"), [*dict.fromkeys([*found.others, *related])])
    if entry.lists_items:
        reply.menus.append(_lists_menu(entry.game, lists(entry.game, opened.ruleset.rules)))
    reply.result = {"entry": entry.id, "game": entry.game}
    return reply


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
    reply = Reply(titles[why], menus=_entry_menus(tr("Open one…"), found), tone="reference")
    if why == "nearest":
        reply.lead = [tr("No entry clearly answers {topic}.", topic=quoted(topic))]
    for entry in found:
        answer = headline(entry, rulesets[entry.game])
        text = entry.prose.text.partition("\n")[0] if why == "nearest" else entry.prose.text
        reply.sections.append(Section(_with_game(entry), [f"**{answer}**", text] if answer else [text]))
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
