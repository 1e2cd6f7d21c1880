"""Properties of any line at all."""

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.app import COMMANDS
from bot.autocomplete import suggest
from bot.core.house import House
from bot.reading.grammar import grammar_of
from tests.bot.asking import ask, press

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=600)
LOOKUPS = [COMMANDS.listed(name)[name] for name in COMMANDS.names if name in COMMANDS.listed(name)]
ODDMENTS = [*"0123457,/+-:=()[]x.", "30", "8000", "123m", "5z", "(777z)", "+1p", "2f", "\n", "東", "ﷺ", "²", "٣"]


@st.composite
def typed(draw):
    """One of a command's examples, cut short and added to from its own words."""
    listed = draw(st.sampled_from(LOOKUPS))
    example = draw(st.sampled_from(list(listed.command.EXAMPLES)))
    labelled = [f"{name}:{value}" for name, option in listed.options.items() for value in ("", *option.suggestions())]
    pieces = [grammar_of(listed.command).words.phrases, labelled, ODDMENTS]
    more = draw(st.lists(st.one_of(*map(st.sampled_from, pieces), st.text(max_size=3)), max_size=4))
    start = example[: draw(st.sampled_from([None, None, None, -2, 5, 0]))]
    return listed, draw(st.sampled_from([" ", " ", ", ", ""])).join([start, *more])


@seeded
@given(typed())
def test_any_line_is_answered_or_refused_and_its_footer_and_buttons_work(line):
    listed, text = line
    reply = ask(f"/{listed.command.NAME} {text}")
    assert "went wrong" not in reply.text()
    if reply.tone not in ("refusal", "question") and reply.result:
        assert ask(reply.footer.rpartition("\n")[2]).result == reply.result
        for button in reply.buttons:
            assert getattr(press(reply, button.action), "tone", "a form") not in ("refusal", "question")


@settings(seeded, max_examples=300)
@given(typed())
def test_any_suggestion_fits_and_its_label_means_what_its_value_does(line):
    listed, text = line
    first = next(iter(listed.options))
    for label, value in suggest(listed, {first: text}, first, House())[:3]:
        assert 0 < len(label) <= 100
        assert len(value) <= 100
        assert ask(f"/{listed.command.NAME} {label}").result == ask(f"/{listed.command.NAME} {value}").result
