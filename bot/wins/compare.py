"""The same win under every rule set, grouping those that agree and naming what separates the rest."""

from collections.abc import Callable
from typing import Any

from bot.games import RULES, Game
from bot.line.rules import NAMED_SWITCHES
from bot.replies.reply import Section
from bot.replies.rules import set_name
from bot.wins.outcome import Outcome
from scoring import ScoringError
from scoring.rulebook import STANDARD, Layer, Ruleset

_THESE = "These rules"


def comparison(game: Game, here: Ruleset[Any], judge: Callable[[Layer], Outcome]) -> Section:
    def verdict(layer: Layer) -> tuple[str, object]:
        """Two rule sets agree if the same players pay the same."""
        try:
            outcome = judge(layer)
        except ScoringError:
            return "Not possible", None
        return outcome.price, outcome.settlement or outcome.worth

    groups: dict[tuple[str, object], dict[str, Layer]] = {}
    for name, layer in {_THESE: here.layer, **_rivals(game)}.items():
        groups.setdefault(verdict(layer), {})[name] = layer
    lines = []
    ours = next(iter(groups))
    for (price, _), members in groups.items():
        lines.append(f"**{price}** · {', '.join(members)}")
        if _THESE not in members:
            differences = [set(Ruleset.of(RULES[game], [layer]).rules.spelled().items()) for layer in members.values()]
            differing = sorted(set.union(*differences) - set(here.rules.spelled().items()))
            telling = [f"`{s}={v}`" for s, v in differing if verdict(Layer(None, ((s, v),)).over(here.layer)) != ours]
            lines[-1] += f"\n↳ because of {', '.join(telling)}" if telling else ""
    if len(groups) == 1:
        lines.append("They all agree on this win.")
    return Section("Under each rule set", lines)


def _rivals(game: Game) -> dict[str, Layer]:
    """Hong Kong has one named rule set, so its best-known tables stand beside it."""
    named = {set_name(game, name): Layer(name) for name in RULES[game].SETS}
    if len(named) > 1:
        return named
    tables = {phrases.split(", ")[0]: layer.over(Layer(STANDARD)) for layer, phrases in NAMED_SWITCHES[game].items()}
    return named | {name: layer for name, layer in tables.items() if Ruleset.of(RULES[game], [layer]).changes}
