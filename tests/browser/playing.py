"""Playing in a browser as children do: by what is on the screen."""

from playwright.sync_api import expect

from games.maths import Kind, shown_answer
from games.practice.models import Attempt
from tests.sessions import table_of

MOST_STEPS = 3000


def join(page, session, name):
    page.goto("/")
    page.keyboard.type(session.code)
    page.get_by_role("button", name="Join").click()
    page.locator(".names").get_by_text(name, exact=True).click()
    page.wait_for_url("**/play/")
    return page


def tap(page, control):
    """Tap, and wait until the screen shows the server's reply."""
    with page.expect_response(lambda reply: reply.request.method == "POST") as reply:
        control.click()
    assert reply.value.ok
    reply.value.finished()


def caught_up(page, live):
    page.wait_for_function(
        "version => Number(document.getElementById('screen').dataset.version) >= version",
        arg=live.table.version,
    )


def pick_counter(page, session, table=1):
    caught_up(page, table_of(session, table))
    tap(page, page.locator(".counter-choices button:enabled").first)


def seat_everyone(device, session, names, sizes=(), table=1):
    """A tablet for each name, each with a counter."""
    pages = []
    for name, size in zip(names, [*sizes, *[(1024, 768)] * len(names)], strict=False):
        pages.append(join(device(size), session, name))
        pick_counter(pages[-1], session, table)
    return pages


def start(page, session, table=1):
    caught_up(page, table_of(session, table))
    tap(page, page.locator("#task button[type=submit]").first)


def attempt_on(page):
    return Attempt.objects.get(pk=page.locator("#task [name=attempt]").input_value())


def answer(page, typed=None):
    """Answer the question on the screen: rightly, unless something else is given to type."""
    asked = attempt_on(page).question
    if asked.kind in (Kind.CHOICE, Kind.TRUEFALSE):
        place = asked.options.index(typed or asked.answers[0])
        return tap(page, page.locator(f"#task [name=option][value='{place}']"))
    page.locator("#task [name=answer]").fill(typed or shown_answer(asked))
    return tap(page, page.locator("#task [data-check]"))


def step(page, live):
    """Do the next thing that this screen offers. False if it offers nothing."""
    caught_up(page, live)
    offered = page.evaluate(OFFERED)
    if offered == "cover":
        page.locator("[data-uncover]").first.click()
    elif offered == "question":
        answer(page)
    elif offered == "count":
        page.locator("#task [name=answer]").fill(str(live.state.counter.square + live.state.steps))
        tap(page, page.locator("#task [data-check]"))
    elif offered == "claim":
        fits = page.locator(f".claimable [value='{live.state.surfaces[live.state.held]}']")
        tap(page, fits if fits.count() else page.locator("[hx-post$='put-back/']"))
    elif offered == "feel":
        wanted = live.state.surfaces.index(live.state.claimable(live.state.current)[0])
        tap(page, page.locator(f"button.spot[value='{wanted}']"))
    elif offered:
        tap(page, page.locator(offered).first)
    return bool(offered)


OFFERED = """() => {
  const has = (selector) => document.querySelector(selector);
  if (has("[data-uncover]")) return "cover";
  if (has("#task [hx-post$='answer/']")) return "question";
  const { action } = has("#turn").dataset;
  if (["count", "claim", "feel"].includes(action)) return action;
  return ["#turn [data-roll]", ".boot-choices .primary", "button.pixie", "[hx-post$='dismiss/'] [type=submit]"]
    .find(has);
}"""  # noqa: E501


def play_to_the_end(pages, session, table=1, watch=lambda page, live: None):
    """`watch` sees each screen before it acts."""
    for _ in range(MOST_STEPS):
        live = table_of(session, table)
        if live.state.over:
            break
        for page in pages:
            caught_up(page, live)
            watch(page, live)
            if step(page, live):
                pages = [page, *(other for other in pages if other is not page)]
                break
        else:
            raise AssertionError(f"No screen offers anything to do in {live.state}")
    assert live.state.over
    for page in pages:
        caught_up(page, live)
        while step(page, live):
            live = table_of(session, table)
        expect(page.locator(".places")).to_be_visible()
    return live
