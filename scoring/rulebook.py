"""Rule sets and the layers that change them: a name starts afresh, and switches add to what is below."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import ClassVar, Generic, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from scoring.errors import InvalidError, ScoringError

STANDARD = "standard"
_ON = {"on", "true", "yes", "ari", "有", "あり"}
_OFF = {"off", "false", "no", "none", "nashi", "無", "なし"}


class Switches(BaseModel):
    """A flat record of rules. A field's description says it in words; its examples are its usual values."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    #: What each named rule set changes from the standard one.
    SETS: ClassVar[Mapping[str, Mapping[str, str]]]
    #: Names that set one part of a switch and keep the rest of it, each with its values. See `assigned`.
    PARTS: ClassVar[Mapping[str, tuple[str, ...]]] = {}

    @classmethod
    @cache
    def usual_values(cls) -> dict[str, tuple[str, ...]]:
        """Every switch, by the name that is typed, with the values that tables commonly play."""
        return {field.alias or name: tuple(field.examples or ("on", "off")) for name, field in cls.model_fields.items()}

    @classmethod
    def switch_names(cls) -> tuple[str, ...]:
        """Every name that a layer can set."""
        return (*cls.usual_values(), *cls.PARTS)

    @classmethod
    def assigned(cls, values: Mapping[str, str], name: str, value: str) -> dict[str, str]:
        """The switches that `name=value` sets, given the `values` set so far. A game with PARTS overrides it."""
        return {name: value}

    @classmethod
    def meaning(cls, switch: str) -> str:
        return next(f.description or "" for name, f in cls.model_fields.items() if (f.alias or name) == switch)

    @classmethod
    def named(cls, name: str) -> Self:
        return Ruleset.of(cls, [Layer(name)]).rules

    def spelled(self) -> dict[str, str]:
        """Every switch with its value, as it would be typed."""
        return {switch: _spell(value) for switch, value in self.model_dump(by_alias=True).items()}


def _spell(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


@dataclass(frozen=True, slots=True)
class Layer:
    """What one place says about the rules: a rule set's name, switches, or both."""

    name: str | None = None
    switches: tuple[tuple[str, str], ...] = ()

    def __bool__(self) -> bool:
        return bool(self.name or self.switches)

    def __str__(self) -> str:
        return " ".join(filter(None, [self.name, *(f"{switch}={value}" for switch, value in self.switches)]))

    def over(self, below: "Layer") -> "Layer":
        """Both layers as one. This one's switches come last, since a later switch overrides an earlier one."""
        if self.name:
            return self
        own = dict(self.switches)
        kept = [(switch, value) for switch, value in below.switches if switch not in own]
        return Layer(below.name, (*kept, *own.items()))


R = TypeVar("R", bound=Switches)


@dataclass(frozen=True, slots=True)
class Ruleset(Generic[R]):
    """Rules in force, and the one layer that spells them: a name and what differs from it."""

    rules: R
    name: str
    changes: tuple[tuple[str, str], ...]

    @property
    def layer(self) -> Layer:
        return Layer(self.name, self.changes)

    def changed(self, switch: str, value: str) -> "Ruleset[R]":
        return Ruleset.of(type(self.rules), [self.layer, Layer(None, ((switch, value),))])

    @staticmethod
    def of(game: type[R], layers: Iterable[Layer]) -> "Ruleset[R]":
        """Layers lowest first. They are checked together, since one may rest on another."""
        merged = Layer(STANDARD)
        for layer in layers:
            merged = layer.over(merged)
        return _resolve(game, merged)


@lru_cache(maxsize=512)
def _resolve(game: type[R], layer: Layer) -> Ruleset[R]:
    name = layer.name or STANDARD
    if name not in game.SETS:
        raise InvalidError("unknown_rule_set", name=name, known=tuple(game.SETS))
    given: dict[str, str] = {}
    for switch, typed in layer.switches:
        value = _on_or_off(typed)
        if switch not in game.switch_names():
            raise InvalidError("unknown_switch", switch=switch, known=game.switch_names())
        if switch in game.PARTS and value not in game.PARTS[switch]:
            raise InvalidError("bad_switch_value", switch=switch, value=value, usual=game.PARTS[switch])
        given |= game.assigned({**game.SETS[name], **given}, switch, value)
    try:
        rules = game.model_validate({**game.SETS[name], **given})
    except ValidationError as failure:
        fault = failure.errors()[0]
        if isinstance(cause := fault.get("ctx", {}).get("error"), ScoringError):
            raise cause from None
        switch = str(fault["loc"][0])
        raise InvalidError(
            "bad_switch_value", switch=switch, value=given[switch], usual=game.usual_values()[switch]
        ) from None
    unchanged = _spelled_set(game, name) if given else {}
    spelled = rules.spelled().items()
    changes = tuple((switch, value) for switch, value in spelled if switch in given and value != unchanged[switch])
    return Ruleset(rules, name, changes)


@cache
def _spelled_set(game: type[Switches], name: str) -> dict[str, str]:
    return game.named(name).spelled()


def _on_or_off(value: str) -> str:
    if value in _ON:
        return "on"
    return "off" if value in _OFF else value
