"""What a column's heading says that it holds."""

import re
import unicodedata
from enum import Enum, auto
from typing import NamedTuple


class Role(Enum):
    """Where a heading has words of several roles, as `Player 1 score` has, the earliest here decides."""

    UNUSED = auto()
    SCORE = auto()  # points or results: the numbers show which
    PLACE = auto()
    TIMESTAMP = auto()  # when a form was sent, which stands in for a missing date
    DATE = auto()
    SEAT = auto()
    NAME = auto()
    GAME = auto()  # it tells one game's rows from another's


_WORDS_OF_ROLES = {
    Role.UNUSED: "uma oka bonus penalty penalties chombo chip chips stick sticks honba riichi leftover deposit check "
    "checksum diff difference cumulative running average avg rating elo team note notes comment comments remarks "
    "season week month year length type rules email games matches 対局数 半荘数 試合数 "
    "ウマ オカ 順位点 チップ 祝儀 供託 本場 チョンボ 累計 累计 平均 備考 備註 备注 チーム 確認 検算 チェック 誤差",
    Role.SCORE: "score scores point points pt pts result results total sum net final raw amount money winnings "
    "punkte puntos 点数 點數 得点 得點 素点 素點 持ち点 持点 点棒 ポイント スコア 収支 收支 精算 成績 成绩 結果 结果 "
    "合計 合计 總計 总计 分數 分数 得分 積分 积分 輸贏 输赢 金額 金额 점수 点 點 分 計",
    Role.PLACE: "place placement placing rank ranking position pos 順位 着順 名次 排名 顺位",
    Role.TIMESTAMP: "timestamp time created submitted タイムスタンプ 時間戳記 时间戳记 時間 时间 時刻",
    Role.DATE: "date datetime day played when datum fecha 日付 日期 対局日 開催日 年月日 日時 날짜 日",
    Role.SEAT: "seat wind 座席 座位 方位 席順 席 風 风",
    Role.NAME: "name names player players p nickname member user username spieler joueur jugador nom "
    "名前 氏名 プレイヤー プレーヤー 選手 选手 対局者 参加者 メンバー 玩家 姓名 名字 名稱 名称 昵称 暱稱 이름 名",
    Role.GAME: "game match hanchan hand kyoku round session table tbl no nr num number id # № "
    "半荘 半莊 半庄 回戦 試合 対局 對局 对局 ゲーム 番号 場次 场次 局數 局数 編號 编号 序号 卓 桌 局 回 場 场",
}
_ROLE_OF_WORD = {word: role for role, words in _WORDS_OF_ROLES.items() for word in words.split()}
_WINDS = ("east e 東家 东家 起家 東 东", "south s 南家 南", "west w 西家 西", "north n 北家 北")
_RANKS = (
    "1st first winner 1位 1着 一位 トップ 第一名",
    "2nd second 2位 2着 二位 第二名",
    "3rd third 3位 3着 三位 第三名",
    "4th fourth last loser 4位 4着 四位 ラス 第四名",
)
_SEAT_OF_WIND = {word: seat for seat, words in enumerate(_WINDS) for word in words.split()}
_SEAT_OF_RANK = {word: seat for seat, words in enumerate(_RANKS) for word in words.split()}
_SEAT_OF_NUMBER = {str(number): number - 1 for number in range(1, 9)}
_SEAT_OF_LETTER = {letter: seat for seat, letter in enumerate("abcd")}
_SEAT_OF_WORD = _SEAT_OF_WIND | _SEAT_OF_RANK | _SEAT_OF_NUMBER | _SEAT_OF_LETTER

# Chinese and Japanese have no spaces, so their known words are looked for by name, the longest first.
_UNSPACED = sorted((word for word in (*_ROLE_OF_WORD, *_SEAT_OF_WORD) if not word.isascii()), key=len, reverse=True)
_WORD = re.compile(
    "|".join([*_UNSPACED, "[1-4](?i:st|nd|rd|th)", "[A-Z]?[a-z]+", "[A-Z]+(?![a-z])", "[0-9]+", r"[^\W_]|#"])
)
_POSSESSIVE = re.compile(r"['’]s\b|の(?=[点得素名順])")
_LONGEST = 100


class Heading(NamedTuple):
    text: str
    role: Role | None
    seat: int | None  # from 0, for `East`, `Player 1` or `1st`
    by_rank: bool  # the seat is a finishing place
    kind: tuple[str, ...]  # its words but for the seat, which `East score` and `South score` share
    owner: str  # its text without the words of any role: `Ann`, for `Ann` and for `Ann score`
    is_known: bool  # every word of it is a role or a seat


def read_heading(text: str) -> Heading:
    plain = _POSSESSIVE.sub(" ", unicodedata.normalize("NFKC", text[:_LONGEST]))
    found = list(_WORD.finditer(plain))
    words = [word[0].lower() for word in found]
    is_known = all(word in _ROLE_OF_WORD or word in _SEAT_OF_WORD for word in words)
    # Beside unknown words, a single character is more likely part of a name, as in 卓也 or `Ann P`.
    of_a_role = [word for word in found if word[0].lower() in _ROLE_OF_WORD and (is_known or len(word[0]) > 1)]
    role = min((_ROLE_OF_WORD[word[0].lower()] for word in of_a_role), key=lambda role: role.value, default=None)

    owner = plain if role else text
    for word in reversed(of_a_role):
        owner = owner[: word.start()] + owner[word.end() :]
    seat_word = next((word for word in words if word in _SEAT_OF_WORD), "")
    if not role and (not is_known or seat_word in _SEAT_OF_LETTER):
        seat_word = ""
    return Heading(
        text,
        role,
        _SEAT_OF_WORD.get(seat_word),
        seat_word in _SEAT_OF_RANK,
        tuple(word for word in words if word not in _SEAT_OF_WORD),
        owner.strip(" _-:/()[]") if role else owner,
        is_known,
    )


def seat_in(cell: str) -> int | None:
    """For a cell of a `Seat` or a `Place` column."""
    return _SEAT_OF_WORD.get(unicodedata.normalize("NFKC", cell).lower())
