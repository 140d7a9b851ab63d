"""An uploaded picture, checked and made small enough for a tablet."""

import io

from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from classrooms.files.refusal import MAX_BYTES, MEGABYTE, FileRefused

FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
MAX_MEGAPIXELS = 50
LONGEST_SIDE = 1000
LARGEST_PNG = 200_000


def redrawn(upload: bytes) -> tuple[bytes, str]:
    """A picture's pixels in a new file, with its type. Its place, date and camera stay behind."""
    if len(upload) > MAX_BYTES:
        limit = {"limit": MAX_BYTES // MEGABYTE}
        raise FileRefused(_("A picture may be up to %(limit)s MB.") % limit)
    try:
        pixels = _pixels(upload)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        limit = {"limit": MAX_MEGAPIXELS}
        raise FileRefused(_("A picture may have up to %(limit)s megapixels.") % limit) from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise FileRefused(
            _("That file cannot be read as a picture. Save it as PNG or JPEG, then try again.")
        ) from error
    sharp, small = io.BytesIO(), io.BytesIO()
    pixels.save(sharp, "PNG")
    if sharp.tell() <= LARGEST_PNG:
        return sharp.getvalue(), "image/png"
    pixels.save(small, "JPEG", quality=82)
    return small.getvalue(), "image/jpeg"


def _pixels(upload: bytes) -> Image.Image:
    with Image.open(io.BytesIO(upload), formats=FORMATS) as image:
        if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
            raise Image.DecompressionBombError
        image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
        upright = ImageOps.exif_transpose(image)
    if upright.mode == "I;16":
        upright = upright.point(lambda shade: shade / 256)
    upright = upright.convert("RGBA")
    upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    pixels = Image.new("RGB", upright.size, "white")
    pixels.paste(upright, mask=upright)
    return pixels
