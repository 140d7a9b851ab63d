"""A question's picture: checked, made small enough for a tablet, and served."""

import io
from datetime import timedelta

from django.db.models import ForeignObjectRel, QuerySet
from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from classrooms.files.refusal import MAX_BYTES, MEGABYTE, FileRefused
from classrooms.models import Teacher
from games.questions.models import Picture

FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
MAX_MEGAPIXELS = 50
LONGEST_SIDE = 1000
LARGEST_PNG = 200_000
LONGEST_DESCRIPTION = 200
# An editor left open this long may still save the picture that it uploaded.
GRACE = timedelta(days=7)


def picture_response(picture: Picture) -> HttpResponse:
    """The caller decides who may see it. A picture never changes, so a browser may keep it."""
    headers = {"Cache-Control": "private, max-age=86400"}
    return HttpResponse(bytes(picture.content), content_type=picture.content_type, headers=headers)


def upload_picture(teacher: Teacher, upload: bytes) -> Picture:
    content, content_type = redrawn(upload)
    forget_unused(Picture.objects.filter(teacher=teacher, uploaded_at__lt=timezone.now() - GRACE))
    return Picture.objects.create(teacher=teacher, content=content, content_type=content_type)


def described(picture: Picture, description: str) -> Picture:
    """Other questions and past attempts may show this picture, so new words make a new one."""
    if picture.description != description:
        if picture.description:
            picture.pk = None
        picture.description = description
        picture.save()
    return picture


def forget_unused(pictures: QuerySet[Picture]) -> None:
    """Deletes those of the pictures that no question and no attempt shows."""
    for relation in Picture._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel):
            name, users = relation.field.name, relation.field.model._default_manager
            pictures = pictures.exclude(pk__in=users.exclude(**{name: None}).values(name))
    pictures.only("pk").delete()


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
