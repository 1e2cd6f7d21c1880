"""A reply, before it is laid out for Discord or the terminal.

Its text knows two marks: `code`, and **strong**. What a user typed enters only through `quoted`.
Tiles and commands enter through `bot/core/markup.py`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from bot.core.grid import Grid
from bot.drawing.face import Cluster
from bot.locales import Language, current_language

Tone = Literal["answer", "no_win", "question", "refusal", "reference"]
#: How a form's field is drawn. A "box" is typed in, or is a dropdown if the field has items.
Control = Literal["box", "radio", "checkboxes", "users"]
OPEN_ENTRY = "entry"  # the action that opens a reference entry beside the reply
OPEN = "open:"  # begins the action of a control that leads to another command; see `opening`
STEP = "step:"  # the same, on that command's own screen; see `stepping`
CHART_MARKS = "🟥🟦🟩🟨🟪🟧🟫⬛"  # the colours of a chart's lines, in order
_LONGEST_QUOTE = 40


class Section(NamedTuple):
    heading: str = ""
    lines: Sequence[str] = ()
    grid: Grid | None = None  # comes before the lines


class Picture(NamedTuple):
    rows: Sequence[Sequence[Cluster]]
    words: str  # its alt text


class Chart(NamedTuple):
    """Scores, hand by hand. Name its lines in the text with `CHART_MARKS`, since the picture has only numbers."""

    lines: Sequence[Sequence[float]]  # one for each player, beginning with the starting score
    words: str  # its alt text


class File(NamedTuple):
    name: str
    content: bytes


class Button(NamedTuple):
    action: str  # at most 90 characters; it may hold state, as a game's buttons do
    label: str
    leads: bool = False  # the likely next step, drawn in colour
    tile: str = ""  # such as `3m`, drawn before the label where there are emoji
    starts_row: bool = False
    disabled: bool = False


class MenuItem(NamedTuple):
    value: str
    label: str
    detail: str = ""
    tile: str = ""  # as a button's


class Menu(NamedTuple):
    action: str
    prompt: str
    items: Sequence[MenuItem]


class Field(NamedTuple):
    """One question of a form. A dropdown holds 25 items, a radio group 2 to 10, and a checkbox group 1 to 10.

    The values of a "users" field are user ids, and `Context.names` has the names of those who were picked.
    """

    name: str
    label: str
    filled: Sequence[str] = ()  # its text, or the values that start chosen
    items: Sequence[MenuItem] = ()
    least: int = 1  # 0 lets it stay empty
    most: int = 1  # how many items or users may be chosen
    hint: str = ""
    control: Control = "box"


class Form(NamedTuple):
    """What a click may open in place of a reply. Sending it is another click, with this action."""

    action: str
    title: str
    fields: Sequence[Field]  # at most five, or four with a note
    note: str = ""  # shown above the fields


class Offer(NamedTuple):
    """What a line may have meant. Its button answers `line`."""

    line: str
    label: str = ""


@dataclass(slots=True)
class Reply:
    title: str
    headline: str = ""
    lead: list[str] = field(default_factory=list)  # what must be read with the headline
    picture: Picture | None = None
    chart: Chart | None = None
    file: File | None = None
    sections: list[Section] = field(default_factory=list)
    footer: str = ""  # its last line reproduces the reply
    buttons: list[Button] = field(default_factory=list)
    menus: list[Menu] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    form: Form | None = None  # a click opens this, and the rest is not shown
    result: dict[str, Any] = field(default_factory=dict)  # for --json
    tone: Tone = "answer"
    language: Language = field(default_factory=current_language)
    private: bool = False
    stands_apart: bool = False  # from a button, it is a new message and never an edit
    shared: bool = False  # from a button, it is the whole table's: anyone's click edits the message, or posts in public

    @property
    def is_unanswered(self) -> bool:
        return self.tone in ("refusal", "question")

    def text(self) -> str:
        """All of it, with its marks."""
        blocks = [[self.title, self.headline, *self.lead], [self.picture.words] if self.picture else []]
        blocks += [[part.heading, *(part.grid.lines if part.grid else ()), *part.lines] for part in self.sections]
        paragraphs = ("\n".join(filter(None, block)) for block in [*blocks, [self.footer]])
        return "\n\n".join(filter(None, paragraphs))


def opening(command: str, detail: str = "") -> str:
    """The action of a button, menu or form that leads to another command: `Button(opening("build", "hk"), label)`.

    That command's `open` is given the click, with `detail` as its action. The reply is a new message, and is private
    unless it is `shared`.
    """
    return f"{OPEN}{command}:{detail}"


def stepping(command: str, detail: str) -> str:
    """As `opening`, but the reply takes the place of the message that was clicked."""
    return f"{STEP}{command}:{detail}"


def quoted(typed: object) -> str:
    """A user's text as code, where no Markdown, link or mention is live."""
    text = "".join(c if c.isprintable() and c != "`" else " " for c in str(typed)).strip()
    return f"`{text[:_LONGEST_QUOTE]}…`" if len(text) > _LONGEST_QUOTE else f"`{text or '␣'}`"


def capitalised(text: str) -> str:
    """For a phrase that also stands inside sentences. Scripts without capitals are left as they are."""
    return text[:1].upper() + text[1:]
