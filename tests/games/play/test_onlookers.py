import re
from datetime import timedelta

import pytest
from django.utils import timezone

from tests.games.play.screens import HTMX, Desk
from tests.sessions import make_session


@pytest.mark.parametrize("screen", ["projector", "dashboard"])
def test_catching_up_leaves_out_only_fresh_tables_that_the_screen_has(screen):
    session = make_session(groups=(2, 2, 2))
    desk = Desk(session)
    page = desk.page if screen == "dashboard" else f"/projector/{session.projector_key}/"

    def sent(shown):
        html = desk.client.get(page, headers={**HTMX, "X-Shown": shown}).text
        return re.findall(r'data-source="(table-\d+)" data-version="(\d+)"', html)

    current, missed, held_up = everything = sent("not a version")
    session.tables.filter(number=3).update(turn_began_at=timezone.now() - timedelta(minutes=2))
    shown = " ".join(map("=".join, [current, (missed[0], "0"), held_up]))
    assert sent(shown) == everything[1:]
