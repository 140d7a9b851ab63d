import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.conftest import signed_in

TABLET = (1024, 768)
PATIENCE_MS = 20_000
# The headless shell is the same browser without its windows, and much lighter.
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="module")
def browser():
    """For one module at a time: while Playwright runs, its event loop owns the main thread."""
    names = [os.environ.get("CARABAS_CHROMIUM", ""), *PROGRAMS]
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("browser tests need Chromium on PATH, or its path in CARABAS_CHROMIUM")
    expect.set_options(timeout=PATIENCE_MS)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        chromium = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        yield chromium
        chromium.close()


@pytest.fixture
def device(browser, site):
    """Opens a page with its own cookies. A script error or a CSP breach fails the test."""
    contexts, faults = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_device(size=TABLET, teacher=None, **options):
        options.setdefault("reduced_motion", "reduce")
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(base_url=site, viewport=viewport, **options)
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        if teacher:
            cookies = signed_in(teacher).cookies.items()
            context.add_cookies([{"name": n, "value": c.value, "url": site} for n, c in cookies])
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", note_breach)
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    yield open_device
    for context in contexts:
        context.close()
    assert faults == []
