"""Writes `lines` that use every command, and the picture that one of them reads, to try an installed copy with."""

import sys
from pathlib import Path

from bot.app import COMMANDS
from tests.bot.features.picture.vision.scenes import alone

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
/ask 清一色自摸，幾多番
/points 7700
/need 11600
/draw 2
/final 42300 31000 28700 18000
/rule pinfu
/game start Ann Bo Cy Di
/game win Bo mangan from:Cy
/game end
/league export
/build hk
/quiz fu
/privacy
/help
"""

if __name__ == "__main__":
    assert {line.split()[0][1:] for line in LINES.splitlines()} == set(COMMANDS.names)
    folder = Path(sys.argv[1])
    (folder / "lines").write_text(LINES, "utf-8")
    alone("123m456p23789s99m 4s").save(folder / "hand.png")
