"""A picture cannot exhaust the host, and reading one reports to nobody."""

import sys

import pytest
from PIL import Image

from tests.bot.features.picture.vision import costly
from tests.bot.features.picture.vision.scenes import FELT, alone, saved, scaled
from tests.live.reading import refused, score
from tests.support.model import Upload

pytestmark = pytest.mark.asyncio(loop_scope="session")

HAND = alone("12399m456p23789s 4s")
only_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems do not enforce these limits")


@pytest.mark.parametrize(
    "data",
    [
        costly.webp_claiming(8320, 6240),
        costly.avif_claiming(8320, 6240),
        costly.png_claiming(1, 52_000_000),
        costly.png_claiming(1, 20_000),
        costly.png_claiming(7000, 7000),
    ],
    ids=["WebP", "AVIF", "thin PNG", "long PNG", "large PNG"],
)
async def test_a_costly_picture_is_refused_from_its_header(discord, data):
    assert refused(await discord.paste("/read", attachment=Upload("hand.png", data)), "picture_too_large")


@only_linux
async def test_a_picture_that_takes_too_long_is_stopped(discord):
    upload = Upload("hand.jpg", costly.jpeg_with_endless_scans())
    assert refused(await discord.paste("/read", attachment=upload), "picture_too_large")


async def test_a_48_megapixel_photo_is_scored(discord):
    photo = Image.new("RGB", (8064, 6048), FELT)
    photo.paste(scaled(HAND, 7), (500, 3000))
    assert score(await discord.paste("/read", attachment=Upload("hand.jpg", saved(photo, "JPEG")))) == [1000]


async def test_reading_a_picture_leaves_no_device_id_or_report(discord):
    """With its telemetry on, ONNX Runtime keeps both under a folder named Microsoft, in the home folder."""
    assert score(await discord.paste("/read", attachment=Upload("hand.png", saved(HAND)))) == [1000]
    assert list(discord.folder.rglob("Microsoft")) == []
