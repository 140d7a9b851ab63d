import io
from datetime import timedelta

import pytest
from django.utils import timezone
from PIL import Image

from classrooms.files.refusal import MAX_BYTES, FileRefused
from games.practice.models import Attempt
from games.questions.editing import add_question, save_question
from games.questions.models import Picture
from games.questions.pictures import upload_picture
from games.questions.redrawing import redrawn
from tests.factories import GameSessionFactory
from tests.games.questions.examples import NUMBER, TEXT, at, picture_file, posted

ORIENTATION, CAMERA = 0x0112, 0x0110


def reopened(file):
    return Image.open(io.BytesIO(redrawn(file.read())[0]))


def test_a_photo_is_turned_upright_made_smaller_and_loses_its_metadata():
    exif = Image.Exif()
    exif.update({ORIENTATION: 6, CAMERA: "Private camera"})
    image = reopened(picture_file((3000, 1500), "JPEG", exif=exif, comment="Private"))
    assert (image.size, dict(image.getexif()), image.info) == ((500, 1000), {}, {})


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "shown"),
    [
        ("PNG", "RGBA", (0, 0, 0, 0), (255, 255, 255)),
        ("PNG", "I;16", 32768, (128, 128, 128)),
        ("GIF", "P", "red", (255, 0, 0)),
        ("JPEG", "CMYK", (0, 0, 0, 255), (0, 0, 0)),
    ],
)
def test_any_way_of_storing_colour_keeps_its_look(kind, mode, colour, shown):
    assert reopened(picture_file(kind=kind, mode=mode, colour=colour)).getpixel((1, 1)) == shown


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "cannot be read"),
        (lambda: b"", "cannot be read"),
        (lambda: picture_file((400, 400)).read()[:200], "cannot be read"),
        (lambda: picture_file((8000, 8000), mode="1", colour=0).read(), "50 megapixels"),
        (lambda: bytes(MAX_BYTES + 1), "20 MB"),
    ],
)
def test_a_bad_picture_is_refused_with_its_cause(make, words):
    with pytest.raises(FileRefused, match=words):
        redrawn(make())


def test_a_picture_needs_a_description_and_is_for_its_teacher_alone(owner, outsider, teacher):
    owner.post(at("change-picture"), {"upload": picture_file()})
    picture = Picture.objects.get()
    page = owner.post(at("add"), posted(NUMBER, picture=picture.pk)).text
    assert "Describe the picture" in page
    assert f'name="picture" value="{picture.pk}"' in page
    form = posted(NUMBER, picture=picture.pk, description="A rope")
    owner.post(at("add"), form)
    assert teacher.questions.get().picture.description == "A rope"
    assert owner.get(at("picture", picture.pk))["Content-Type"] == "image/png"
    assert outsider.get(at("picture", picture.pk)).status_code == 404
    outsider.post(at("add"), form)
    assert teacher.questions.model.objects.exclude(teacher=teacher).get().picture is None


def test_a_picture_goes_when_nothing_shows_it(teacher, classroom):
    asked, removed, abandoned = (upload_picture(teacher, picture_file().read()) for _ in range(3))
    Attempt.objects.create(session=GameSessionFactory(classroom=classroom), asked={}, picture=asked)
    for question, picture in ((NUMBER, asked), (TEXT, removed)):
        save_question(teacher, add_question(teacher, question, picture), question, None)
    assert set(Picture.objects.all()) == {asked, abandoned}
    Picture.objects.update(uploaded_at=timezone.now() - timedelta(days=8))
    fresh = upload_picture(teacher, picture_file().read())
    assert set(Picture.objects.all()) == {asked, fresh}
