"""The commands that score a win, and the tables behind them."""

from bot.core.command import Command, under_rules
from bot.core.command_list import CommandList
from bot.features.score import hk, hk_hand, points, riichi, riichi_hand, table
from bot.features.score.answer import WinAnswer
from bot.features.score.views import hk as hk_view
from bot.features.score.views import hk_hand as hk_hand_view
from bot.features.score.views import points as points_view
from bot.features.score.views import riichi as riichi_view
from bot.features.score.views import riichi_hand as riichi_hand_view
from bot.features.score.views import table as table_view
from bot.features.score.views.win import preview

RIICHI = Command(
    riichi.Riichi,
    under_rules(riichi.score),
    riichi_view.reply,
    press=riichi.press,
    offers=riichi.offers,
    choose_request=riichi.request_class,
    preview=preview,
    label=riichi_view.label,
    press_note=riichi_view.press_note,
)
RIICHI_HAND = Command(
    riichi_hand.RiichiHand,
    under_rules(riichi_hand.score),
    riichi_hand_view.reply,
    press=riichi_hand.press,
    offers=riichi_hand.offers,
    preview=preview,
)
HK = Command(
    hk.HongKong,
    under_rules(hk.score),
    hk_view.reply,
    press=hk.press,
    offers=hk.offers,
    choose_request=hk.request_class,
    preview=preview,
    press_note=hk_view.press_note,
)
HK_HAND = Command(
    hk_hand.HongKongHand,
    under_rules(hk_hand.score),
    hk_hand_view.reply,
    press=hk_hand.press,
    preview=preview,
)
POINTS = Command(points.Points, under_rules(points.search), points_view.reply, press=points.press)
TABLE = Command(table.Table, under_rules(table.choose), table_view.reply, press=table.press)

COMMANDS = (RIICHI, RIICHI_HAND, HK, HK_HAND, POINTS, TABLE)
#: For the features that score a win of their own.
WINS: CommandList[WinAnswer] = CommandList([RIICHI, RIICHI_HAND, HK, HK_HAND])
