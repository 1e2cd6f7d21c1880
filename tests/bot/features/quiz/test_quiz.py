"""Questions, and what is said of each answer. The expected counts are worked out from the rules."""

from collections import Counter

import pytest

from bot.core.reply import Reply, opening
from bot.core.variants import ruleset_of
from bot.features.quiz.question import new_question
from scoring.rulebook import Layer

# Riichi and one dora. 20 fu, 10 for the concealed ron, 8 for the nines and 2 for the closed wait make 40.
RIICHI = "/riichi-hand 999m 46p 234678s 55s +5p riichi ron dora:1s seat:west round:east honba:1 rules:standard"
# Half flush 3, the red dragons 1 and South's flower 1.
HONG_KONG = "/hk-hand 123m 789m 4m (555m) (777z) +4m discard seat:south round:east flowers:12f rules:standard"


async def marked(phone, hand, topic, choice):
    phone.reply = Reply("", footer=hand)
    return await phone.press(opening("quiz", f"answer {topic} {choice}"))


@pytest.mark.parametrize(
    ("hand", "topic", "choice"),
    [(RIICHI, "count", 2), (RIICHI, "fu", 40), (RIICHI, "all", 2900), (HONG_KONG, "count", 5), (HONG_KONG, "all", 36)],
)
async def test_the_right_answer_is_shown_its_working_in_private(phone, hand, topic, choice):
    reply = await marked(phone, hand, topic, choice)
    assert reply.headline.startswith("✅")
    assert reply.sections
    assert reply.private
    assert reply.stands_apart


@pytest.mark.parametrize(
    ("hand", "topic", "choice", "step"),
    [
        (RIICHI, "count", 1, "missed dora"),
        (RIICHI, "fu", 30, "concealed hand won by ron"),
        (RIICHI, "payments", 2600, "honba"),
        (RIICHI, "payments", 4200, "Only East is the dealer"),
        (RIICHI, "all", 2300, "concealed hand won by ron"),
        (HONG_KONG, "count", 2, "missed Half flush"),
        (HONG_KONG, "count", 6, "own seat"),
        (HONG_KONG, "payments", 48, "every second faan"),
    ],
)
async def test_a_wrong_answer_is_told_the_step_that_leads_to_it(phone, hand, topic, choice, step):
    reply = await marked(phone, hand, topic, choice)
    assert reply.headline.startswith("❌")
    assert step in "\n".join(reply.lead)


@pytest.mark.parametrize(
    "quiz",
    ["riichi", "riichi han", "fu", "riichi payments rules:wrc", "hk", "hk faan", "hk payments rules:old_style"],
)
async def test_of_four_choices_one_is_right_and_the_others_are_explained(phone, monkeypatch, quiz):
    for seed in range(12):
        monkeypatch.setattr("secrets.randbits", lambda _, seed=seed: seed)
        question = await phone.send(f"/quiz {quiz}")
        assert not question.private
        assert len(set(phone.labels)) == 4
        right = 0
        for label in phone.labels:
            phone.reply = question
            reply = await phone.tap(label)
            right += reply.headline.startswith("✅")
            assert reply.lead or reply.headline.endswith(label)
        assert right == 1


async def test_the_next_hand_keeps_the_game_the_topic_and_the_rules(phone):
    await phone.send("/quiz hk faan rules:cap=13")
    await phone.tap(phone.labels[0])
    question = await phone.tap("Next hand")
    assert (question.headline, question.private) == ("How many faan?", True)
    assert "cap=13" in phone.line


def test_a_seed_gives_its_own_hand_and_common_yaku_come_most():
    ruleset = ruleset_of("riichi", Layer("standard"))
    questions = [new_question(ruleset, "all", seed) for seed in range(200)]
    assert new_question(ruleset, "all", 7).request == questions[7].request
    yaku = Counter(name for question in questions for name in question.result.working.best.items)
    assert min(yaku["riichi"], yaku["tanyao"], yaku["pinfu"]) > 25 > max(yaku["toitoi"], yaku["chinitsu"])
