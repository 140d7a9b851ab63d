"""A question's picture: stored, served and forgotten."""

from datetime import timedelta

from django.db.models import ForeignObjectRel, QuerySet
from django.http import HttpResponse
from django.utils import timezone

from classrooms.models import Teacher
from games.questions.models import Picture

LONGEST_DESCRIPTION = 200
# An editor left open this long may still save the picture that it uploaded.
GRACE = timedelta(days=7)


def picture_response(picture: Picture) -> HttpResponse:
    """The caller decides who may see it. A picture never changes, so a browser may keep it."""
    headers = {"Cache-Control": "private, max-age=86400"}
    return HttpResponse(bytes(picture.content), content_type=picture.content_type, headers=headers)


def upload_picture(teacher: Teacher, upload: bytes) -> Picture:
    from games.questions.redrawing import redrawn  # Large, and no lesson needs it.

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
