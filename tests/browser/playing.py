"""Playing in a browser as children do: by what is on the screen."""

from playwright.sync_api import expect

from config.templating import url
from games.maths import Kind, shown_answer
from games.practice.models import Attempt
from tests.sessions import table_of

MOST_STEPS = 3000
MOST_TABS = 40
PROJECTOR = (1920, 1080)


class Finger:
    def press(self, control):
        control.click()

    def write(self, box, text):
        box.fill(text)


class Keyboard:
    def reach(self, control):
        for _ in range(MOST_TABS):
            if control.evaluate("it => it === document.activeElement"):
                return
            control.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def press(self, control):
        self.reach(control)
        control.page.keyboard.press("Enter")

    def write(self, box, text):
        self.reach(box)
        box.page.keyboard.type(text)


FINGER, KEYBOARD = Finger(), Keyboard()


def join(page, session, name, by=FINGER):
    page.goto("/")
    by.write(page.locator("[name=answer]"), session.code)
    by.press(page.locator("[data-check]"))
    by.press(page.locator(".names button").filter(has=page.get_by_text(name, exact=True)))
    page.wait_for_url("**/play/")
    return page


def tap(page, control, by=FINGER):
    """Tap, and wait until the screen shows the server's reply."""
    with page.expect_response(lambda reply: reply.request.method == "POST") as reply:
        by.press(control)
    assert reply.value.ok
    reply.value.finished()


def caught_up(page, live):
    page.wait_for_function(
        "version => Number(document.getElementById('screen').dataset.version) >= version",
        arg=live.table.version,
    )


def now(page, session):
    caught_up(page, table_of(session))
    return page


def throw(page, session, dice, *faces):
    dice.next_faces += faces
    tap(page, now(page, session).locator("[data-roll]"))
    return now(page, session)


def open_projector(device, session):
    page = device(PROJECTOR)
    page.goto(url("play:projector", session.projector_key))
    return page


def open_desk(device, session):
    page = device(teacher=session.teacher)
    page.goto(url("dashboard:session", session.pk))
    return page


def follow_to_new_window(page, control):
    with page.expect_popup() as opened:
        control.click()
    opened.value.locator("#screen").wait_for()
    return opened.value


def pick_counter(page, session, table=1, by=FINGER):
    caught_up(page, table_of(session, table))
    tap(page, page.locator(".counter-choices button:enabled").first, by)


def seat_everyone(device, session, names, sizes=(), table=1):
    """A tablet for each name, each with a counter."""
    pages = []
    for name, size in zip(names, [*sizes, *[(1024, 768)] * len(names)], strict=False):
        pages.append(join(device(size), session, name))
        pick_counter(pages[-1], session, table)
    return pages


def start(page, session, table=1, by=FINGER):
    caught_up(page, table_of(session, table))
    tap(page, page.locator("#task button[type=submit]").first, by)


def attempt_on(page):
    return Attempt.objects.get(pk=page.locator("#task [name=attempt]").input_value())


def answer(page, typed=None, by=FINGER):
    """Answer the question on the screen: rightly, unless something else is given to type."""
    asked = attempt_on(page).question
    if asked.kind in (Kind.CHOICE, Kind.TRUEFALSE):
        place = asked.options.index(typed or asked.answers[0])
        return tap(page, page.locator(f"#task [name=option][value='{place}']"), by)
    return check(page, typed or shown_answer(asked), by)


def check(page, typed, by=FINGER):
    by.write(page.locator("#task [name=answer]"), typed)
    tap(page, page.locator("#task [data-check]"), by)


def step(page, live, by=FINGER, reply=answer):
    """Do the next thing that this screen offers. False if it offers nothing."""
    caught_up(page, live)
    offered, state = page.evaluate(OFFERED), live.state
    if offered == "cover":
        by.press(page.locator("[data-uncover]").first)
    elif offered == "question":
        reply(page, by=by)
    elif offered == "count":
        check(page, str(state.counter.square + state.steps), by)
    elif offered == "claim":
        fits = page.locator(f".claimable [value='{state.surfaces[state.held]}']")
        tap(page, fits if fits.count() else page.locator("[hx-post$='put-back/']"), by)
    elif offered == "feel":
        wanted = state.surfaces.index(state.claimable(state.current)[0])
        tap(page, page.locator(f"button.spot[value='{wanted}']"), by)
    elif offered:
        tap(page, page.locator(offered).first, by)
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


def play_to_the_end(pages, session, table=1, watch=lambda page, live: None, **how):
    """`watch` sees each screen before it acts. `how` is passed to `step`."""
    for _ in range(MOST_STEPS):
        live = table_of(session, table)
        if live.state.over:
            break
        for page in pages:
            caught_up(page, live)
            watch(page, live)
            if step(page, live, **how):
                pages = [page, *(other for other in pages if other is not page)]
                break
        else:
            raise AssertionError(f"No screen offers anything to do in {live.state}")
    assert live.state.over
    for page in pages:
        caught_up(page, live)
        while step(page, live, **how):
            live = table_of(session, table)
        expect(page.locator(".places")).to_be_visible()
    return live
