"""/can: whether a move is allowed, with every reason that forbids it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Literal, get_args

from bot.core.refusal import RefusalError
from bot.core.request import RuledRequest
from bot.core.variants import SELF_DRAW_OPTIONS
from bot.features.play.causes import PlayCause
from bot.features.play.options import HongKongPlay, RiichiPlay
from bot.features.play.position import WHOLE_HAND, Position, position_of
from bot.features.score.options import DEALER_WORDS, unsaid_in
from bot.locales import N_
from bot.reading.causes import ReadingCause
from bot.reading.cursor import Cursor
from bot.reading.kinds import Choice, Count, Flag
from bot.reading.tiles import HandTiles, LooseTiles
from bot.reading.winds import Round
from scoring import MoveRuling, ScoringError, Turn, Wind, hongkong, riichi
from scoring.analysis import Case, Change, Trials
from scoring.hongkong import moves as hk_moves
from scoring.moves import MOST_IN_WALL, MOST_KANS, Side
from scoring.notation import Notated
from scoring.progress import copies_unseen
from scoring.riichi import moves as riichi_moves
from scoring.tiles import Tile

Move = Literal["ron", "tsumo", "riichi", "chi", "pon", "kan", "abort", "win", "kita"]
WINS: tuple[Move, ...] = ("ron", "tsumo", "win")
#: The riichi switches that bear on whether a move is allowed.
_SWITCHES: dict[Move, tuple[str, ...]] = {
    "riichi": ("riichi_points", "riichi_wall", "fifth_tile_wait"),
    "kan": ("riichi_kan",),
    "chi": ("kuikae_ban",),
    "pon": ("kuikae_ban",),
    "ron": ("rob_concealed_kan",),
    "win": ("rob_concealed_kan",),
    "abort": ("abortive_draws",),
}
_TILE_IS_DRAWN: dict[Move, bool] = {"tsumo": True, "ron": False, "chi": False, "pon": False}
_SIDES = {"left": "from the left", "across": "from across", "right": "from the right"}
_ROBBING_A_CONCEALED_KAN = "robbing a concealed kan, robbing a concealed kong, robbing an ankan, 搶暗槓"


class _MoveOption(Choice):
    """The reader finds the move among the line's words, where it may stand beside its tile."""

    def read(self, cursor: Cursor) -> None:
        return None


Do = Annotated[
    Move | None,
    _MoveOption(
        N_("The move, then the hand: kan 111m 456p 23789s 99m +1m riichi"),
        choices={move: move for move in get_args(Move)},
        bare=False,
    ),
]
Tiles = Annotated[Notated | None, HandTiles(N_("The hand, with the tile in question after +"))]


class Can(RuledRequest):
    NAME = "can"
    DESCRIPTION = N_("Whether a ron, tsumo, riichi, chi, pon, kan or abort is allowed")
    EXAMPLES = {
        "kan 1112m 456p 789s 333z +1m riichi": N_("a kan after riichi"),
        "ron 123m 456p 23789s 99m +4s discards:1s": N_("is it furiten?"),
        "riichi 123m 456p 23789s 99m +1z points:900 wall:6": N_("with the points held and the tiles left to draw"),
        "chi 3456m 456p 789s 115z +3m from:left": N_("and what may not be discarded next"),
        "ron 456p 23789s 99m (123m) +4s hk": N_("a Hong Kong hand"),
    }
    SUBJECTS = ("do", "hand")
    TOPICS: ClassVar[tuple[str, ...]] = ("play", "can")

    do: Do = None
    hand: Tiles = None
    points: Annotated[
        int | None,
        Count(
            N_("The player's points, for a riichi"),
            units="points, point, pts, 点, 點, 持ち点",
            least=-999_999,
            most=999_999,
            likely=range(-999_999, 1_000_000),
            usual=(900, 1000),
        ),
    ] = None
    wall: Annotated[
        int | None,
        Count(
            N_("Tiles left to draw"),
            units="wall, tiles left, tile left, tiles left in the wall, left in the wall, 残り",
            phrases={0: "empty wall, wall is empty, no tiles left"},
            most=MOST_IN_WALL,
            likely=range(100),
        ),
    ] = None
    kans: Annotated[
        int | None, Count(N_("Kans already made, by everyone"), units="kans", most=MOST_KANS, usual=range(5))
    ] = None
    passed: Annotated[
        tuple[Tile, ...],
        LooseTiles(
            N_("Discards let go by since the player's last turn, or since riichi"),
            leads="passed, passed on, passed up, let go, 見逃し",
            most=60,
        ),
    ] = ()
    side: Annotated[Side | None, Choice(choices=_SIDES)] = None
    concealed_kan: Annotated[bool, Flag(choices={True: _ROBBING_A_CONCEALED_KAN, False: ""})] = False
    furiten: Annotated[bool, Flag(choices={True: "in furiten", False: ""})] = False
    then_discard: Annotated[
        tuple[Tile, ...],
        LooseTiles(N_("The discard to follow a chi or a pon"), leads="then discard, and discard", most=1),
    ] = ()

    def line(self) -> str:
        """Unlabelled, a lone first tile would read back as the one in question."""
        line = super().line().replace("do:", "", 1)
        return (
            line.replace(f" {self.hand}", f" hand:{self.hand}", 1) if self.hand and self.hand.winning is None else line
        )


class RiichiCan(RiichiPlay, Can):
    do: Do = None
    hand: Tiles = None
    # Discord lists at most 25 options, so these have no box. They can still be typed.
    dealer: Annotated[bool | None, Flag(choices=DEALER_WORDS)] = None
    round: Annotated[Wind | None, Round()] = None


class HongKongCan(HongKongPlay, Can):
    do: Do = None
    hand: Tiles = None
    round: Annotated[Wind | None, Round()] = None


@dataclass(frozen=True, slots=True)
class CanAnswer:
    move: Move
    position: Position
    turn: Turn
    ruling: Any  # the move's own kind of MoveRuling, or a plain one for a move that the game does not have
    drawn: bool | None  # as the line has it
    other_rules: list[Change]  # the switches that would each turn the answer round
    in_riichi: MoveRuling | None  # for a kan on a concealed hand that was not said to be in riichi
    trials: Trials | None  # for a win


def rule_on_move(request: RiichiCan | HongKongCan) -> CanAnswer:
    move = request.do
    if move is None:
        raise RefusalError(PlayCause.NO_MOVE)
    if request.hand is None:
        raise RefusalError(PlayCause.MOVE_NEEDS_TILES)
    request = _with_the_way(request, move)
    if move == "kita" and isinstance(request, RiichiCan):
        request = replace(request, players=3)  # only three players set Norths aside
    position = position_of(request.hand, request)
    copies_unseen(position.hand, position.shapes, position.seen)
    _check_size(move, position.hand)
    drawn = vars(request)[SELF_DRAW_OPTIONS[request.GAME]]
    turn = Turn(
        points=request.points,
        wall=request.wall,
        kans=request.kans,
        side=request.side,
        discarded=drawn is False,
        passed=request.passed,
        furiten=request.furiten,
        concealed_kan=request.concealed_kan,
        then_discard=request.then_discard[0] if request.then_discard else None,
    ).given(position.situation.events)
    rules = position.ruleset.rules
    if isinstance(position.situation, hongkong.Situation):
        ruling = _hong_kong(move, position.hand, position.situation, rules, turn)
        return CanAnswer(move, position, turn, ruling, drawn, [], None, _trials(move, position, turn))
    ruling = _riichi(move, position.hand, position.situation, rules, turn)
    others = _rules_that_turn_it(move, position, position.situation, turn, allowed=ruling.allowed)
    locked = _in_riichi(position.hand, position.situation, rules, turn) if move == "kan" else None
    return CanAnswer(move, position, turn, ruling, drawn, others, locked, _trials(move, position, turn))


def _rules_that_turn_it(
    move: Move, position: Position, situation: riichi.Situation, turn: Turn, *, allowed: bool
) -> list[Change]:
    changes = []
    for switch in _SWITCHES.get(move, ()):
        for value in riichi.Rules.usual_values()[switch]:
            other_rules = position.ruleset.changed(switch, value).rules
            if _riichi(move, position.hand, situation, other_rules, turn).allowed != allowed:
                changes.append(Change(switch, value, is_switch=True))
    return changes


def _with_the_way(request: RiichiCan | HongKongCan, move: Move) -> RiichiCan | HongKongCan:
    """Most moves say whether the tile was drawn."""
    field = SELF_DRAW_OPTIONS[request.GAME]
    if request.concealed_kan and move in WINS:
        request = _robbing(request)
    said, implied = vars(request)[field], _TILE_IS_DRAWN.get(move)
    if implied is not None and said not in (None, implied):
        raise RefusalError(ReadingCause.CONTRADICTION, one=move, other="tsumo" if said else "ron")
    if request.side and (said or implied):
        raise RefusalError(ReadingCause.CONTRADICTION, one="tsumo", other=f"from:{request.side}")
    return request if implied is None else request.with_values({field: implied})


def _robbing(request: RiichiCan | HongKongCan) -> RiichiCan | HongKongCan:
    """A win on a concealed kan's tile is scored as robbing it, should the rules allow that."""
    event = "chankan" if request.GAME == "riichi" else "robbing_kong"
    return replace(request, with_=tuple({**dict(request.with_), event: 1}.items()))


def _check_size(move: Move, hand: Notated) -> None:
    if move in (*WINS, "chi", "pon") and hand.winning is None and hand.size == WHOLE_HAND:
        raise RefusalError(PlayCause.NO_TILE_IN_QUESTION)
    tiles_before = hand.size if move == "riichi" and hand.winning is None else hand.size - 1
    if move in (*WINS, "riichi") and tiles_before < WHOLE_HAND:
        raise RefusalError("whole_hand_needed", counted=hand.size)


def _riichi(move: Move, hand: Notated, situation: riichi.Situation, rules: riichi.Rules, turn: Turn) -> MoveRuling:
    match move:
        case "riichi":
            return riichi.can_riichi(hand, situation, rules, turn)
        case "chi":
            return riichi.can_chi(hand, situation, rules, turn)
        case "pon":
            return riichi.can_pon(hand, situation, rules, turn)
        case "kan":
            return riichi.can_kan(hand, situation, rules, turn)
        case "kita":
            return riichi.can_kita(hand, situation, rules, turn)
        case "abort":
            return riichi.can_abort(hand, situation, rules)
    return riichi.can_win(hand, situation, rules, turn)


def _hong_kong(
    move: Move, hand: Notated, situation: hongkong.Situation, rules: hongkong.Rules, turn: Turn
) -> MoveRuling:
    match move:
        case "riichi" | "abort" | "kita":
            return MoveRuling(("not_played",))
        case "chi":
            return hongkong.can_chow(hand, situation, rules, turn)
        case "pon":
            return hongkong.can_pong(hand, situation, rules, turn)
        case "kan":
            return hongkong.can_kong(hand, situation, rules, turn)
    return hongkong.can_win(hand, situation, rules, turn)


def _in_riichi(hand: Notated, situation: riichi.Situation, rules: riichi.Rules, turn: Turn) -> MoveRuling | None:
    if not riichi_moves.in_riichi(situation):
        with suppress(ScoringError):
            return riichi.can_kan(hand, replace(situation, events=situation.events | {"riichi"}), rules, turn)
    return None


def _trials(move: Move, position: Position, turn: Turn) -> Trials | None:
    if move not in WINS:
        return None
    situation, options = position.situation, position.options
    unsaid = unsaid_in(options, winning_tile=position.hand.winning is None)
    if isinstance(situation, riichi.Situation):
        return Trials(Case(position.hand.hand(), riichi_moves.at_the_wall(situation, turn), position.ruleset, unsaid))
    return Trials(Case(position.hand.hand(), hk_moves.at_the_wall(situation, turn), position.ruleset, unsaid))
