"""A picture's own colours, as its ICC profile gives them, in the sRGB that layouts use."""

import io
from functools import lru_cache

from PIL import Image, ImageCms

_MODES = {"RGB": "RGB", "GRAY": "L", "CMYK": "CMYK"}  # a profile's colour space, in Pillow's words


def in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """`image` as RGB or RGBA. Without a profile that suits it, it is taken to be sRGB already."""
    transform = _to_srgb(profile) if profile else None
    if not transform or transform.input_mode != image.mode.removesuffix("A"):
        return image.convert("RGBA" if image.has_transparency_data else "RGB")
    converted = transform.apply(image.convert(transform.input_mode))
    if image.has_transparency_data:
        converted.putalpha(image.getchannel("A"))
    return converted


@lru_cache(maxsize=16)
def _to_srgb(profile: bytes) -> ImageCms.ImageCmsTransform | None:
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        return ImageCms.buildTransform(
            source,
            ImageCms.createProfile("sRGB"),
            _MODES[source.profile.xcolor_space.strip()],
            "RGB",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            # Without its cache, several threads may share one transform.
            ImageCms.Flags.BLACKPOINTCOMPENSATION | ImageCms.Flags.NOCACHE,
        )
    except (OSError, KeyError, ImageCms.PyCMSError):  # browsers pass over a damaged profile too
        return None
