"""What a game's result screen prints below the winner's hand."""

import re
from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from bot.features.picture.vision.layout import Reading
from bot.features.picture.vision.pieces import Box, Outline
from bot.features.picture.vision.sighting import ResultScreen
from bot.features.picture.vision.text import Text, find_lines, read_lines
from scoring.claims import PointsClaim

_ROOM_BELOW = 4  # in tile sizes: in play, the hand is at the very bottom
_TEXT_SIZE = 42  # of a tile, in the pixels in which text is sought
_NARROWING, _SLOPING = 0.7, 0.05
_SMALLEST_TILE = 13  # in pixels: beside smaller tiles, the print is too small for its digits to be trusted
_DIM = 45  # the table shows through the screen, no brighter than this

_UNIT = r"(?:点|點|점|pts|pt|points)"
_PAYMENTS = re.compile(rf"(?<!\d)([1-9]\d*00)[-/・]([1-9]\d*00){_UNIT}")
_EACH = re.compile(rf"(?<!\d)([1-9]\d*00){_UNIT}?(?:[∀av]$|all|オール)")
_TOTAL = re.compile(rf"(?<!\d)([1-9]\d{{1,3}}00){_UNIT}|(?:合計|合计|total)([1-9]\d{{1,3}}00)$")
_BLURRED_POINTS = re.compile(rf"\d00{_UNIT}|[満满滿貫贯]\d+00")  # enough to tell a result, though not its total
_FU = re.compile(r"(?<!\d)(25|[2-9]0|1[0-4]0)(?:符|fu)")
_HAN = re.compile(r"(?:符|fu)(1[0-3](?!\d)|[1-9])")
# The fu and han before the points. The 翻 is often missed, which joins them to the points, and 符 may be misread.
_COUNT = re.compile(r".*符\d|^\d{2,3}[^\x00-\x7f点點・]\d")
_HAN_OF_A_YAKU = re.compile(r"(1?\d)(?:han|[^\x00-\x7f符点點])")  # 翻 is read as any of several characters
_DORA = re.compile(r"ドラ|[宝寶]牌|dora")
_URA = re.compile(r"裏ドラ|[里裏裡][宝寶]牌|ura-?dora")
_LOSS = re.compile(r"\d+00-\d+00")
_OF_A_RESULT = re.compile(
    r"[役跳倍][満满滿]|[満满滿][貫贯]|mangan|haneman|baiman|yakuman|\d0(?:符|fu)|^[里裏裡]?(?:[宝寶]牌|ドラ)$|^(?:ura)?dora$"
)

# Only what the tiles cannot show, as the clients print it in Japanese, Chinese and English.
_YAKU_NAMES = {
    "double_riichi": r"[両两兩双雙w]立直|ダブル(立直|リーチ)|doubleriichi",
    "riichi": r"立直|リーチ|riichi",
    "ippatsu": r"一[発发發]|ippatsu",
    "chankan": r"[槍枪抢搶][槓杠横]|robbing|chankan",
    "rinshan": r"[嶺岭]上[開开]花|afterakan|rinshan",
    "haitei": r"海底[摸撈捞]月|underthesea|haitei",
    "houtei": r"河底[撈捞摸][魚鱼]|undertheriver|houtei",
    "tenhou": r"天和|blessingofheaven",
    "chiihou": r"地和|blessingofearth",
    "renhou": r"人和",
    "seat_wind": r"(役牌:?)?(自[風风]|[門门][風风]牌)|seatwind",
    "round_wind": r"(役牌:?)?[場场][風风]|prevalentwind|roundwind",
    "kita": r"拔北|北[宝寶]牌|[北抜]き?ドラ|kita",
}
_TSUMO = re.compile(r"([門门]前清)?自摸和?|ツモ|tsumo|fullyconcealed|menzen")
_RON = re.compile(r"和$|[荣榮]和|.{0,2}ロン$|ron$")


def has_room_for_a_result(picture: Image.Image, hand: Reading) -> bool:
    row = hand.rows[0]
    return not hand.askew and picture.height - row.middle.imag > _ROOM_BELOW * row.size


def _slopes(hand: Reading) -> bool:
    """As Mahjong Soul's screen does."""
    longest = max(hand.rows, key=len)
    return abs(longest.direction.imag) > _SLOPING


def screen_area(hand: Reading) -> Box:
    size, top = hand.rows[0].size, hand.rows[0].middle.imag
    xs = [piece.middle.real for row in hand.rows for piece in row.pieces]
    return Box(min(xs) - size, top - (2.6 if _slopes(hand) else 1.8) * size, max(xs) + 3 * size, top + 13 * size)


def read_result_screen(picture: Image.Image, hand: Reading) -> ResultScreen | None:
    """None unless the points are found, or the print is plainly a result's."""
    bright = picture.point(lambda level: max(level - _DIM, 0) * 255 // (255 - _DIM))
    found = _text_on_screen(bright, hand, _TEXT_SIZE)
    lines = [line.words.lower() for line in found]
    signs = sum(bool(_OF_A_RESULT.search(line)) for line in lines)
    points = _points(found)
    if signs and not points:
        # Very large print is found better from further off.
        points = _points(_text_on_screen(bright, hand, _TEXT_SIZE / 2, most_lines=3))
    if not points and signs < 2 and not any(_BLURRED_POINTS.search(line) for line in lines):
        return None
    if hand.rows[0].size < _SMALLEST_TILE:
        return ResultScreen(None, is_mahjong_soul=_slopes(hand))
    yaku = frozenset(name for name, names in _YAKU_NAMES.items() if any(re.match(names, line) for line in lines))
    return ResultScreen(
        points,
        han=_number(_HAN, lines),
        fu=_number(_FU, lines),
        tsumo=_is_tsumo(points, lines),
        yaku=yaku,
        is_mahjong_soul=_slopes(hand),
        dora=_han_beside(_DORA, found, hand),
        ura=_han_beside(_URA, found, hand),
    )


def _text_on_screen(picture: Image.Image, hand: Reading, tile_size: float, most_lines: int | None = None) -> list[Text]:
    """With `most_lines`, only that many of the tallest are read."""
    # Tenhou's yaku are evenly spaced both ways.
    narrowing = 1 if _slopes(hand) else _NARROWING
    lines = find_lines(picture, screen_area(hand), tile_size / hand.rows[0].size, narrowing)
    tiles = [piece.box for row in hand.rows for piece in row.pieces]
    lines = [_widened(line) for line in lines if not any(tile.holds(line.middle) for tile in tiles)]
    lines.sort(key=lambda line: -line.box.height)
    return [text for text in read_lines(picture, lines[:most_lines]) if text.confidence > 0.5]


def _widened(line: Outline) -> Outline:
    """A thin first character, such as 一 or 1, is often left out of a short line."""
    if abs(line.across) > 3 * abs(line.down):
        return line
    more = 0.7 * abs(line.down) * line.across / abs(line.across)
    return replace(line, middle=line.middle - more, across=line.across + more)


def _han_beside(name: re.Pattern[str], found: Sequence[Text], hand: Reading) -> int | None:
    """The han that are printed to the right of that name. The lines slope as the hand does."""
    row = hand.rows[0]
    beside = []
    for label in (text for text in found if name.fullmatch(text.words.lower())):
        for text in found:
            way = (text.box.middle - label.box.middle) / row.direction / row.size
            count = _HAN_OF_A_YAKU.fullmatch(text.words.lower())
            if count and text.confidence > 0.7 and 0 < way.real < 7 and abs(way.imag) < 0.3:
                beside.append((way.real, int(count[1])))
    return min(beside)[1] if beside else None


def _points(found: Sequence[Text]) -> PointsClaim | None:
    """The largest print that gives points."""
    lines = sorted((line for line in found if line.confidence > 0.8), key=lambda line: -line.box.height)
    for line in lines:
        words = _COUNT.sub("", line.words.lower().replace(",", ""))
        if match := _PAYMENTS.search(words):
            return PointsClaim((int(match[1]), int(match[2])))
        if match := _EACH.search(words):
            return PointsClaim((int(match[1]),), each=True)
        if match := _TOTAL.search(words):
            return PointsClaim((int(match[1] or match[2]),))
    # The unit may be missed, or not printed. Then the total is the one number in large print.
    numbers = [line for line in lines if re.fullmatch(r"[1-9]\d{1,3}00", line.words)]
    is_a_result = any(_OF_A_RESULT.search(line.words.lower()) for line in found)
    if is_a_result and numbers and all(numbers[0].box.height > 1.4 * other.box.height for other in numbers[1:]):
        return PointsClaim((int(numbers[0].words),))
    return None


def _number(pattern: re.Pattern[str], lines: Sequence[str]) -> int | None:
    return next((int(match[1]) for line in lines if (match := pattern.search(line))), None)


def _is_tsumo(points: PointsClaim | None, lines: Sequence[str]) -> bool | None:
    """Tenhou does not say so, but lists each player's loss."""
    gives_shares = points and (points.each or len(points.amounts) > 1)
    several_lose = sum(bool(_LOSS.fullmatch(line)) for line in lines) > 1
    if gives_shares or several_lose or any(_TSUMO.match(line) for line in lines):
        return True
    return False if any(_RON.match(line) for line in lines) else None
