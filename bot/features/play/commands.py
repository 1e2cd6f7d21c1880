"""/can and /waits. Each has a request for either game."""

from bot.core.command import Command
from bot.features.play import can, waits
from bot.features.play.options import in_its_game, request_by_game
from bot.features.play.views import can as can_view
from bot.features.play.views import waits as waits_view

RIICHI_CAN = Command(
    can.RiichiCan,
    in_its_game(can.rule_on_move),
    can_view.reply,
    choose_request=request_by_game(can.RiichiCan, can.HongKongCan),
)
HK_CAN = Command(can.HongKongCan, in_its_game(can.rule_on_move), can_view.reply)
RIICHI_WAITS = Command(
    waits.RiichiWaits,
    in_its_game(waits.analyse),
    waits_view.reply,
    press=waits.press,
    offers=waits.offers,
    choose_request=request_by_game(waits.RiichiWaits, waits.HongKongWaits),
)
HK_WAITS = Command(
    waits.HongKongWaits, in_its_game(waits.analyse), waits_view.reply, press=waits.press, offers=waits.offers
)

COMMANDS = (RIICHI_CAN, HK_CAN, RIICHI_WAITS, HK_WAITS)
