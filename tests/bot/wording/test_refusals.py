"""Every reason that `scoring` can give has its words."""

from typing import get_args

from bot.features.score.views.near_misses import REASONS
from bot.reading.causes import ReadingCause
from bot.reading.vocabulary import SECTIONS, vocabulary
from bot.wording.scoring_errors import CLASHES, SENTENCES
from scoring.errors import ErrorCode
from scoring.hongkong import faan
from scoring.hongkong import names as hk_names
from scoring.riichi import compatibility
from scoring.riichi.yaku import YAKU


def test_every_error_of_scoring_has_a_sentence():
    assert set(get_args(ErrorCode)) == set(SENTENCES)


def test_every_word_that_refuses_a_line_names_a_cause():
    named = {said[0].value for _, said in vocabulary(" ".join(SECTIONS).split()) if said[0].kind == "refuse"}
    assert named
    assert {name.upper() for name in named} <= set(ReadingCause.__members__)


def test_every_clash_and_proviso_has_words():
    demands = [*compatibility.DEMANDS.values(), *hk_names.DEMANDS.values()]
    assert {aspect for demand in demands for aspect in demand} <= set(CLASHES)
    assert {proviso.__name__ for item in (*YAKU.values(), *faan.ITEMS.values()) for proviso in item.provisos} == set(
        REASONS
    )
