"""Words with two meanings, settled by their neighbours before any other rule sees them."""

from bot.reading.causes import ReadingCause
from bot.reading.cursor import HAN_DIGITS
from bot.reading.line import Findings, Line, rule
from bot.reading.tokens import PAUSES, Meaning, Token, doubt, flatten, join, leave_out, read_as, understood
from scoring.tiles import RED

_HIT = ("ippatsu", "dora", "ura_dora", "aka_dora", "seat_flower", "tsumo")


def read(line: Line) -> None:
    _name_of_the_game(line)
    _what_belongs_elsewhere(line)
    _and_or_wins(line)
    _points_or_deals_into(line)
    _drawn_against(line)
    _ura_or_inside(line)
    _double_or_with(line)
    _kong_or_closed_wait(line)
    _on_the_table(line)
    _red_dragon_or_verb(line)
    _in_east(line)
    _on_an_east(line)
    _last_tile(line)
    _right(line)
    _asked_whether(line)
    _three_or_four(line)


@rule("in? item:riichi colon?")
def _name_of_the_game(line: Line, word: Token | None, riichi: Token, colon: Token | None) -> Findings:
    """At the head of a line, and in `toitoi in riichi`, the word may name the game, and not the yaku."""
    is_first = all(token.kind == "label" for token in line.tokens[: line.tokens.index(word or riichi)])
    is_a_heading = word or (colon and line.after(colon).kind not in ("yes", "not", "not_after", "number", "person"))
    is_a_tail = word and line.before(word).kind in ("item", "price") and not line.grammar.hand
    if ((is_first and is_a_heading) or is_a_tail) and not line.is_about("can"):
        ways = leave_out(word, riichi), read_as(flatten([word, riichi, colon]), Meaning("item", "riichi"))
        yield doubt(ReadingCause.TWO_MEANINGS, riichi, *ways)
        yield from [understood(word)] if word else []
    elif word:
        yield join("item", "riichi", word, riichi)


@rule("refuse")
def _what_belongs_elsewhere(line: Line, word: Token) -> Findings:
    """The vocabulary names the cause, whose sentence says where to ask."""
    names_our_game_too = word.value == "other_mahjong" and line.has("game")
    yield doubt(ReadingCause[word.value.upper()], word, *([leave_out(word)] if names_our_game_too else []))


@rule("and_or_wins")
def _and_or_wins(line: Line, word: Token) -> Findings:
    """和 is `and` between two items, sets or players, and otherwise the verb to win."""
    beside = {line.before(word).kind, line.after(word).kind}
    joins_sets = beside == {"notation"} and len(line.after(word).text) > len("4s")
    is_and = beside == {"item"} or joins_sets or beside <= {"person", "seat"}
    yield join("and" if is_and else "wins_off", None, word)


@rule("points person|seat|wind_tile")
def _points_or_deals_into(line: Line, word: Token, player: Token) -> Findings:
    """点 is `points`, and before a player, to deal into them: 庄家点我."""
    if word.text == "点" and word.touches(player) and line.before(word).kind not in ("number", "scale"):
        yield join("dealt_in", None, word)
        yield join("to", None, word)


@rule("how:tsumo on")
def _drawn_against(line: Line, _: Token, word: Token) -> Findings:
    """With no tile after it, `tsumo'd on` is said of a player who pays."""
    if line.after(word).kind in ("sits", "for", *PAUSES):
        yield join("beaten", None, word)


@rule("item:ura_dora")
def _ura_or_inside(line: Line, word: Token) -> Findings:
    """In simplified characters, 裏 is also the everyday word for `in`."""
    if word.text == "里" and line.after(word).kind != "number":
        yield doubt(
            ReadingCause.TWO_MEANINGS, word, leave_out(word), read_as(word, Meaning("counted", ("ura_dora", 1)))
        )


@rule("item:double_riichi")
def _double_or_with(line: Line, word: Token) -> Findings:
    """`w riichi` is a double riichi, or short for `with riichi`."""
    if word.text.startswith("w "):
        ways = read_as(word, Meaning("item", "riichi")), read_as(word, Meaning("counted", ("double_riichi", 1)))
        yield doubt(ReadingCause.TWO_MEANINGS, word, *ways)


@rule("call:kan notation using|object how|wins")
def _kong_or_closed_wait(line: Line, word: Token, tile: Token, *_: Token) -> Findings:
    """In カン6pでロン, it is short for the wait カンチャン."""
    if word.text == "カン" and len(tile.text) == len("6p"):
        yield join("waiting_on", "shape", word)


@rule("on_table")
def _on_the_table(line: Line, word: Token) -> Findings:
    """It may be said of sticks, of sets that were called, or of a whole hand."""
    before = line.before(line.before(word)) if line.before(word).kind == "points" else line.before(word)
    if before.kind == "number" and before.value % 1000 == 0:
        yield join("unit", "sticks", word)
    elif {before.kind, line.after(word).kind} & {"notation", "suit"}:
        yield doubt(ReadingCause.TWO_MEANINGS, word, read_as(word, Meaning("call", "any")), leave_out(word))
    elif any(unit.value in ("sticks", "honba") for unit in line.of_kind("unit")) or line.has("rods"):
        yield understood(word)


@rule("dragon:red")
def _red_dragon_or_verb(line: Line, word: Token) -> Findings:
    """中 is also `to hit`, as in 中一发, and `while in`, as in リーチ中."""
    before, after = line.before(word), line.after(word)
    is_chinese = not any("ぁ" <= char <= "ヶ" for char in after.text)
    hits = word.touches(after) and is_chinese and (after.kind == "number" or after.value in _HIT)
    if word.text == "中" and not line.grammar.hand and (hits or (before.value == "riichi" and before.touches(word))):
        yield doubt(ReadingCause.TWO_MEANINGS, word, leave_out(word), read_as(word, Meaning("tiles", (RED,) * 3)))


@rule("in wind")
def _in_east(line: Line, word: Token, wind: Token) -> Findings:
    if line.after(wind).kind in ("number", "round_word", "seat_word"):
        yield join("wind", wind.value, word, wind)
    else:
        ways = (read_as([word, wind], Meaning(kind, wind.value)) for kind in ("round", "seat"))
        yield doubt(ReadingCause.TWO_MEANINGS, [word, wind], *ways)


@rule("on wind")
def _on_an_east(line: Line, word: Token, wind: Token) -> Findings:
    """With an article between, it is more likely the winning tile than the player who threw it."""
    has_an_article = wind.place > word.place + 1
    following = line.after(wind)
    is_a_round_or_seat = following.kind in ("round_word", "seat_word") or following.value in (1, 2, 3, 4)
    if has_an_article and not line.grammar.hand and not is_a_round_or_seat:
        yield doubt(ReadingCause.TWO_MEANINGS, wind, leave_out(wind), read_as(word, Meaning("from")))


@rule("last_tile")
def _last_tile(line: Line, word: Token) -> Findings:
    """Of the hand, or of the wall; and if of the wall, drawn or discarded."""
    last_of_the_wall = [read_as(word, Meaning("item", item)) for item in ("haitei", "houtei")]
    yield doubt(ReadingCause.TWO_MEANINGS, word, read_as(word, Meaning("wins")), *last_of_the_wall)


@rule("really item:riichi")
def _asked_whether(line: Line, word: Token, item: Token) -> Findings:
    """`is it riichi` does not say that it was."""
    if word.text != "?":
        yield doubt(ReadingCause.HAD_IT_OR_NOT, item, leave_out(word, item), leave_out(word))


@rule("number unit:han|unit:faan")
def _three_or_four(line: Line, number: Token, _: Token) -> Findings:
    """三四番 is three or four faan, and not 34."""
    if len(number.text) == 2 and all(char in HAN_DIGITS for char in number.text):
        ways = (read_as(number, Meaning("number", digit)) for digit in divmod(number.value, 10))
        yield doubt(ReadingCause.TWO_READINGS, number, *ways)


@rule("really:right")
def _right(line: Line, word: Token) -> Findings:
    """It asks for agreement only at the end of a clause, and not in `right of the dealer`."""
    if line.after(word).kind not in ("really", *PAUSES):
        yield join("unknown", None, word)
