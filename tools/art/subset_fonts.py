"""Cut each language's font down to what its pictured tables say: uv run python -m tools.art.subset_fonts"""

from pathlib import Path
from string import printable

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from bot.locales import Language, use_language
from bot.wording import riichi_table
from scoring.riichi import Rules
from tools.art.fonts import find_font

FOLDER = Path(__file__).parents[2] / "bot" / "drawing" / "fonts"
FAMILIES: dict[Language, str] = {"ja": "Noto Sans CJK JP", "zh-TW": "Noto Sans CJK TC", "zh-CN": "Noto Sans CJK SC"}


def pictured_words(language: Language) -> str:
    with use_language(language):
        rules = Rules.named("standard")
        grids = [section.grid for dealer in (False, True) for section in riichi_table.whole_table(rules, dealer=dealer)]
        cells = [cell for grid in grids if grid for row in grid.rows for cell in row]
        return "".join(cells)


def main() -> None:
    for language, family in FAMILIES.items():
        found = find_font(family, "Regular")
        font = TTFont(found.path, fontNumber=found.index, recalcTimestamp=False)
        subsetter = Subsetter(Options(layout_features=[], name_IDs=["*"]))  # the names hold the licence
        subsetter.populate(text=printable + pictured_words(language))
        subsetter.subset(font)
        font.save(FOLDER / f"{language}.otf")


if __name__ == "__main__":
    main()
