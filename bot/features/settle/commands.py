"""/draw, /final and /need."""

from bot.core.command import Command, under_rules
from bot.features.settle import draw, final, need
from bot.features.settle.views import draw as draw_view
from bot.features.settle.views import final as final_view
from bot.features.settle.views import need as need_view

DRAW = Command(draw.Draw, under_rules(draw.pay_draw), draw_view.reply)
FINAL = Command(final.FinalScores, under_rules(final.rank), final_view.reply, offers=final.offers)
NEED = Command(need.Need, under_rules(need.overtake), need_view.reply)

COMMANDS = (DRAW, FINAL, NEED)
