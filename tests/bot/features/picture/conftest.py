import asyncio
from dataclasses import replace

import pytest

from bot.core.context import Attachment
from bot.features.picture import read
from bot.features.picture.vision import Sighting
from scoring.notation import parse_notation
from tests.bot.asking import CONTEXT, once
from tests.bot.features.picture.tapping import nothing


@pytest.fixture
def seeing(monkeypatch):
    """Asks /read about a picture in which these things are seen."""

    def ask(tiles, words="", context=CONTEXT, *, sure=True, tile_set="japanese", **also):
        seen = parse_notation(tiles)
        sighting = Sighting(seen.concealed, seen.winning, seen.declared, sure=sure, tile_set=tile_set, **also)
        monkeypatch.setattr(read, "read_picture", lambda _: sighting)
        return asyncio.run(once(f"/read {words}", replace(context, attachment=Attachment("", 0, nothing))))

    return ask
