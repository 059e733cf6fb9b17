"""A picture prints in the colours that its ICC profile gives it."""

import pytest
from PIL import Image, ImageCms

from gunbai.graphics.images import pixels, read_bitmap
from gunbai.press.separation import DEFAULT_PROFILE

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
# With its first two primaries swapped, what this profile calls red is sRGB's green.
SWAPPED = SRGB.replace(b"rXYZ", b"....").replace(b"gXYZ", b"rXYZ").replace(b"....", b"gXYZ")


def seen(path, mode, color, profile):
    Image.new(mode, (16, 16), color).save(path, icc_profile=profile)
    return pixels(read_bitmap(path), 8).getpixel((4, 4))


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.webp"])
def test_a_profile_is_honoured(tmp_path, name):
    assert seen(tmp_path / name, "RGB", "red", SWAPPED) == pytest.approx((0, 255, 0), abs=6)


def test_transparency_survives_the_conversion(tmp_path):
    color = seen(tmp_path / "a.png", "RGBA", (255, 0, 0, 128), SWAPPED)
    assert color == pytest.approx((0, 255, 0, 128), abs=3)


def test_a_cmyk_photograph_has_the_colours_of_ink(tmp_path):
    cyan = seen(tmp_path / "a.jpg", "CMYK", (255, 0, 0, 0), DEFAULT_PROFILE.read_bytes())
    assert cyan == pytest.approx(
        (0, 174, 239), abs=15
    )  # process cyan, not the screen's 0, 255, 255


@pytest.mark.parametrize("profile", [b"damaged", DEFAULT_PROFILE.read_bytes()], ids=["bad", "cmyk"])
def test_a_profile_that_does_not_suit_the_picture_is_passed_over(tmp_path, profile):
    assert seen(tmp_path / "a.png", "RGB", "red", profile) == (255, 0, 0)
