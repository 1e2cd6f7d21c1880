"""Writes `lines` that use every command and subcommand, and the files that they read, to try an installed copy."""

import sys
from pathlib import Path

from bot.app import COMMANDS
from tests.bot.features.picture.vision.scenes import alone, in_play

LINES = """\
/houserules set riichi rules:wrc
/riichi 4 30
/riichi-hand 234m 40p 11z (789s) [7777z] +6p tsumo language:ja
/hk all pongs, half flush language:zh-TW
/hk-hand 222p 55p 99p (111z) (777z) +9p language:zh-CN
/table riichi
/waits 3457m 11678p 2356s +9s
/can kan 1112m 456p 789s 333z +1m riichi
/read picture:hand.png
/read picture:table.png
/ask 清一色自摸，幾多番
/points 7700
/need 11600
/draw 2
/final 42300 31000 28700 18000
/rule pinfu
/houserules show
/houserules setup
/houserules reset riichi
/game start Ann Bo Cy Di rules:tenhou
/game seats Ann Cy Bo Di
/game win Bo mangan from:Cy
/game edit 1 win Bo 2 30 from:Cy
/game draw Ann
/game undo
/game abort nine terminals
/game chombo Cy
/game pay Cy to:Ann 500
/game penalty Cy 8
/game swap Di Eve
/game show
/game end
/game start Ann Bo Cy Di
/game cancel
/league add Annie 42300 Bo 31000 Cy 18700 Di 8000
/league import league.csv
/league join Ann Annie
/league split Annie
/league rename Di Diana
/league remove 2
/league restore
/league games
/league show
/league export
/league new-season Spring
/build hk
/quiz fu
/privacy
/help
"""
ONLY_IN_DISCORD = {"game new"}  # it opens a form
SHEET = "date,Ann,Bo,Cy,Di\n2026-03-14,40000,30000,20000,10000\n"

if __name__ == "__main__":
    for name in COMMANDS.names:
        for full_name in COMMANDS.listed(name).keys() - ONLY_IN_DISCORD:
            assert any(f"{line} ".startswith(f"/{full_name} ") for line in LINES.splitlines()), full_name
    folder = Path(sys.argv[1])
    (folder / "lines").write_text(LINES, "utf-8")
    (folder / "league.csv").write_text(SHEET, "utf-8")
    alone("123m456p23789s99m 4s").save(folder / "hand.png")
    in_play("12399m456p23789s").save(folder / "table.png")  # it has text, for which more is loaded
