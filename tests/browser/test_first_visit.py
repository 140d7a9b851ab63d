"""What a new tablet downloads, from the short address to its first question."""

import pytest

from tests.browser.playing import join, now, pick_counter, start, step
from tests.games.play.screens import ready
from tests.sessions import make_session, table_of

MOST_BYTES = 150_000


@pytest.mark.parametrize("game", ["puss-in-boots", "moliceiro", "hats"])
def test_a_first_visit_is_light_and_asks_nobody_else(device, site, dice, game):
    session = make_session(game, (2,), "practice", easy_hats=game == "hats")
    session.classroom.students.filter(name="Ben").update(name="Łucja")
    ready(session, "Łucja")
    page, received, addresses = device(), [], []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda got: received.append(got["encodedDataLength"]))
    page.on("request", lambda request: addresses.append(request.url))

    pick_counter(join(page, session, "Ana"), session)
    start(page, session)
    dice.next_faces += [1, 1]
    while not now(page, session).locator(".question").count():
        assert step(page, table_of(session))
    page.wait_for_function("() => [...document.images].every(image => image.complete)")
    page.evaluate("document.fonts.ready")

    assert MOST_BYTES / 3 < sum(received) <= MOST_BYTES
    assert [address for address in addresses if not address.startswith(site)] == []
