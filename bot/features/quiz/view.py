"""/quiz in words: the question, and the marking."""

from bot.core.markup import tiles_in_text
from bot.core.reply import Button, Menu, MenuItem, Reply, opening, stepping
from bot.core.variants import Game
from bot.drawing.face import Face
from bot.features.quiz.answer import ANSWERED, NEXT, Marked, Quiz
from bot.features.quiz.mistakes import VAGUE_STEPS, Mistake, Step
from bot.features.quiz.question import Choice, Question, Topic
from bot.features.score.commands import WINS
from bot.features.score.riichi_hand import RiichiHand
from bot.features.score.views.results import count_of, price_of
from bot.locales import N_, current_language, tr, trp, use_terms_of
from bot.reading.language import with_language
from bot.reference.entry import item
from bot.wording.hand_picture import play_picture
from bot.wording.items import item_name
from bot.wording.replies import reply_for
from bot.wording.rules import rules_footer
from bot.wording.winds import wind_name
from scoring.notation import Notated

_MOST_MISTAKES = 3
_MISTAKES: dict[Step, str] = {
    "missed_item": N_("You may have missed {item}."),
    "counted_item": N_("You may have counted {item}, which this hand does not earn."),
    "counted_inside": N_("You may have added {item}, which a larger pattern here already includes."),
    "concealed_value": N_("In an open hand, {item} is worth one han less."),
    "indicator_as_dora": N_("The dora is the tile after the indicator, and not the indicator itself."),
    "every_flower": N_("Only the flower and the season of the winner's own seat earn faan."),
    "missed_concealed_ron": N_("A concealed hand won by ron earns 10 fu."),
    "missed_tsumo": N_("A tsumo earns 2 fu."),
    "missed_wait": N_("A closed, edge or pair wait earns 2 fu."),
    "missed_pair": N_("A pair of dragons, of the seat wind or of the round wind earns fu."),
    "missed_triplet": N_("Every triplet and kong earns fu."),
    "missed_open_minimum": N_("An open hand always has at least 30 fu."),
    "triplet_as_open": N_("A concealed triplet or kong earns twice the fu of a called one."),
    "triplet_as_concealed": N_("A triplet finished by ron counts as open."),
    "not_doubled": N_("Sets of 1s, 9s and honours count double."),
    "extra_ten": N_("Only a concealed hand won by ron earns the extra 10 fu."),
    "pinfu_tsumo": N_("With pinfu, a tsumo earns no fu."),
    "extra_wait": N_("A two-sided wait, or a wait on two pairs, earns no fu."),
    "rounded_down": N_("Fu are always rounded up to the next ten."),
    "seven_pairs_rounded": N_("Seven pairs is always 25 fu, and is not rounded."),
    "dealer": N_("The winner sits East, and so is the dealer, who wins half as much again."),
    "non_dealer": N_("That is what the dealer would win. Only East is the dealer."),
    "no_honba": N_("You may have left out the honba."),
    "kiriage": N_("Tables differ on whether this count is rounded up to a mangan. Yours is the other way."),
    "kept_doubling": N_("Past 4 faan, this table doubles only at every second faan."),
    "who_pays": N_("That is how another table shares out a discard. These rules do it the other way."),
    "miscounted": N_("That is the answer for a different count. Go through the working below."),
    "wrong_fu": N_("That is the answer for different fu. Go through the working below."),
}


def reply(content: Question | Marked) -> Reply:
    question = content.question if isinstance(content, Marked) else content
    with use_terms_of(question.request.GAME):
        return _marking(content) if isinstance(content, Marked) else _asking(content)


def _asking(question: Question) -> Reply:
    request, topic, game = question.request, question.topic, question.request.GAME
    choices = sorted([question.right, *question.wrong], key=lambda choice: sum(choice.amounts))
    buttons = [Button(opening(Quiz.NAME, f"{ANSWERED} {topic} {c.key}"), _label(c, question)) for c in choices]
    flowers = () if isinstance(request, RiichiHand) else sorted(request.flowers or ())
    flower_row = [tuple(Face(f"{number}f") for number in flowers)] if flowers else []
    return Reply(
        tr("Quiz"),
        _asked(topic, game),
        lead=_facts(question),
        picture=play_picture(request.hand or Notated(), flower_row),
        footer="\n".join([rules_footer(game, request.ruleset, []), with_language(request.line(), current_language())]),
        buttons=buttons,
        menus=[_topics_menu(game)],
        tone="reference",
        private=request.private,
        shared=not request.private,
    )


def _asked(topic: Topic, game: Game) -> str:
    if topic == "fu":
        return tr("How many fu?")
    if topic == "count":
        return tr("How many faan?") if game == "hk" else tr("How many han?")
    return tr("What is paid?")


def _facts(question: Question) -> list[str]:
    """All that the picture does not show."""
    request, situation = question.request, question.result.case.situation
    winds = tr("{seat} seat, {round} round", seat=wind_name(situation.seat), round=wind_name(situation.round))
    lines = [f"**{count_of(question.result)}**"] if question.topic == "payments" else []
    if not isinstance(request, RiichiHand):
        how = tr("Self-draw") if situation.self_draw else trp("how a hand is won", "Discard")
        no_flowers = [tr("No flowers")] if request.flowers == frozenset() else []
        return [*lines, " · ".join([how, *no_flowers]), winds]
    events = [item("riichi", name).name for name, _ in request.with_]
    honba = [tr("{n} honba", n=situation.honba)] if situation.honba else []
    lines += [" · ".join([tr("Tsumo") if situation.tsumo else tr("Ron"), *events, *honba]), winds]
    if question.topic in ("all", "count"):
        lines.append(tr("Dora indicator: {tiles}", tiles=tiles_in_text(situation.dora)))
        if situation.ura:
            lines.append(tr("Ura dora indicator: {tiles}", tiles=tiles_in_text(situation.ura)))
    return lines


def _label(choice: Choice, question: Question) -> str:
    if not isinstance(choice.value, int):
        return price_of(choice.value)
    if question.topic == "fu":
        return tr("{n} fu", n=choice.value)
    return tr("{n} faan", n=choice.value) if question.request.GAME == "hk" else tr("{n} han", n=choice.value)


def _topics_menu(game: Game) -> Menu:
    topics: dict[Topic, str] = {
        "all": tr("From the tiles to the payment"),
        "count": tr("Only the faan") if game == "hk" else tr("Only the han"),
        "fu": tr("Only the fu"),
        "payments": tr("Only the payment"),
    }
    items = [MenuItem(topic, label) for topic, label in topics.items() if topic != "fu" or game == "riichi"]
    return Menu(opening(Quiz.NAME, NEXT), tr("Another hand…"), items)


def _marking(marked: Marked) -> Reply:
    """The hand's own reply, with the verdict on top."""
    question = marked.question
    reply = reply_for(WINS.command_of(marked.working.request), marked.working)
    right = _label(question.right, question)
    if marked.is_right:
        reply.headline = tr("✅ Right: {answer}", answer=right)
    else:
        reply.headline = tr("❌ It is {answer}", answer=right)
        reply.lead = [*_likely_steps(marked.mistakes, question.request.GAME), *reply.lead]
        reply.tone = "no_win"
    reply.buttons = [Button(stepping(Quiz.NAME, f"{NEXT} {question.topic}"), tr("Next hand"), leads=True)]
    reply.private = True
    return reply


def _likely_steps(mistakes: list[Mistake], game: Game) -> list[str]:
    telling = [mistake for mistake in mistakes if mistake.step not in VAGUE_STEPS] or mistakes[:1]
    sentences = []
    for mistake in dict.fromkeys(telling):
        sentences.append(tr(_MISTAKES[mistake.step], item=item_name(game, mistake.item) if mistake.item else ""))
    if len(sentences) <= 1:
        return sentences
    return [tr("One of these probably went wrong:"), *(f"• {each}" for each in sentences[:_MOST_MISTAKES])]
