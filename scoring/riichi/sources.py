"""Where a rule set's own book says what a switch is set to."""

from collections.abc import Mapping

#: By rule set and switch, the section of the 2025 book. Only sections that were looked up are listed.
SECTIONS: Mapping[str, Mapping[str, str]] = {
    "wrc": {
        "kan_dora": "8.7",
        "riichi_wall": "8.9",
        "riichi_kan": "8.9.1",
        "rob_concealed_kan": "8.11.1",
        "pao_tsumo_honba": "11.2.2",
    },
    "ema": {
        "kan_dora": "3.3.4",
        "riichi_wall": "3.3.10",
        "riichi_points": "3.3.10",
        "rob_concealed_kan": "3.3.13",
        "chombo": "3.4.6",
    },
}
