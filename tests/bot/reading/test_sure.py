"""No word is passed over: put into a line, any word that is not neutral changes the request or makes the bot ask."""

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.app import COMMANDS
from bot.reading.grammar import grammar_of
from bot.reading.lexer import tokens_of
from bot.reading.text import normalise, one_script
from bot.reading.tokens import LINKS, Setting
from scoring import ScoringError

LINES = [
    "/riichi 3 han 40 fu",
    "/riichi tanyao, pinfu, dora 2",
    "/riichi 満貫 2本場",
    "/riichi-hand 234m 567p 345s 78s 22p +6s",
    "/hk 6 faan",
    "/hk half flush, all pongs",
    "/hk 清一色 對對糊",
    "/hk-hand 123m 456m 789m (777z) 2m +2m",
    "/waits 345m 11678p 23456s",
    "/can ron 123m 456p 23789s 99m +4s",
    "/need 7700",
    "/draw 1",
]
#: Words that say nothing of a hand: they hold a sentence together, or name the game or the question.
NEUTRAL = {*LINKS, "neutral", "asks", "game"}
#: A rule accounts for these only where they cannot change the answer, as in `it was 40 fu` and `what if I tsumo`.
IN_THEIR_PLACE = {"was", "correction", "counter", "if", "each", "everyone", "pays", "gets", "may", "times", "on_table"}
#: These can say what the line shows anyway: that somebody won, or that a hand with no called set is closed.
SHOWN_ANYWAY = {
    "wins_off",
    "and_or_wins",
    "beaten",
    "closed",
    "open",
    "call",
    "set_of",
    "other_flower",
    "state",
    "shape",
    "waiting_on",
}
#: The round bears on neither of these, and of the rival only the gap and the deal matter.
BESIDE_THE_POINT = {
    "need": {"round", "rank", "rival", "person", "behind", "ahead", "versus"},
    "draw": {"round", "unit"},
}
SOMEBODY = ("me", "they", Setting("players", 4))  # the winner, and the usual table
STRANGERS = ["zoetrope", "yesterday", "kim", "かも", "昨晚", "❌", "~~", "https://example.com/log"]


@st.composite
def with_a_word_put_in(draw):
    line = draw(st.sampled_from(LINES))
    grammar = grammar_of(type(COMMANDS.parse(line)))
    word = draw(st.one_of(st.sampled_from(STRANGERS), st.sampled_from(grammar.words.phrases)))
    words = line.split()
    place = draw(st.integers(1, len(words)))
    return line, word, " ".join([*words[:place], word, *words[place:]])


def is_neutral(word, request):
    grammar = grammar_of(type(request))
    harmless = NEUTRAL | IN_THEIR_PLACE | SHOWN_ANYWAY | BESIDE_THE_POINT.get(request.NAME, set())
    meanings = [] if word in STRANGERS else grammar.meanings_of(one_script(word.lower()))
    return bool(meanings) and all(kind in harmless or value in SOMEBODY for kind, value in meanings)


@settings(derandomize=True, database=None, deadline=None, max_examples=1500)
@given(with_a_word_put_in())
def test_a_word_that_is_not_neutral_changes_the_request_or_is_asked_about(case):
    line, word, longer = case
    before = COMMANDS.parse(line)
    assume(not is_neutral(word, before))
    try:
        after = COMMANDS.parse(longer)
    except ScoringError:
        return
    assert (after, after.said) != (before, before.said) or says_it_again(word, before), longer


def says_it_again(word, request):
    """`tanyao` twice is still one tanyao."""
    grammar = grammar_of(type(request))
    meanings = {meaning for meaning in grammar.meanings_of(one_script(word.lower())) if meaning.kind not in NEUTRAL}
    line = next(line for line in LINES if COMMANDS.parse(line) == request)
    return bool(meanings) and meanings <= {
        (token.kind, token.value) for token in tokens_of(normalise(line).partition(" ")[2], grammar)
    }
