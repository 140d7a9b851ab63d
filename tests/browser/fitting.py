"""Play never scrolls: everything on its screens must be wholly in view."""

SIZES = [(1024, 768), (768, 1024), (390, 844), (1920, 1080)]

# Words, pictures and controls that reach outside the window, their control or a box that clips.
# Only a name, and the news under a story, may be cut short with an ellipsis.
CUT_OFF = """() => {
  const found = new Set();
  const shows = (part) => part.checkVisibility({ visibilityProperty: true, opacityProperty: true })
    && !part.closest(".hidden-text, .art, .lining, svg *");
  const check = (box, holder, what, slack) => {
    const outside = (frame) => Math.max(frame.left - box.left, box.right - frame.right) > 1
      || Math.max(frame.top - box.top, box.bottom - frame.bottom) > slack;
    if (outside(new DOMRect(0, 0, innerWidth, innerHeight))) found.add(`${what} in the window`);
    for (let frame = holder; frame !== document.body; frame = frame.parentElement) {
      const holds = getComputedStyle(frame).overflow !== "visible"
        || frame.matches("button, .chip, .task, .feeling, .call, .legend");
      if (holds && outside(frame.getBoundingClientRect())) found.add(`${what} in .${frame.className}`);
    }
  };
  const screen = document.getElementById("screen");
  for (const part of screen.querySelectorAll("button, input, img, summary, .name, .face")) {
    if (shows(part)) check(part.getBoundingClientRect(), part.parentElement, part.outerHTML.slice(0, 60), 1);
  }
  const texts = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const holder = text.parentElement;
    if (!text.data.trim() || !shows(holder) || holder.closest(".name, .tale .news")) continue;
    const range = document.createRange();
    range.selectNode(text);
    // A line's box is taller than its letters.
    const slack = 0.35 * parseFloat(getComputedStyle(holder).fontSize);
    check(range.getBoundingClientRect(), holder, text.data.trim().slice(0, 40), slack);
  }
  return [...found];
}"""  # noqa: E501
TOGGLE_LARGER_TEXT = """() => !!document.querySelector(".tablet.own, .tablet.teams")
  && (document.documentElement.classList.toggle("large-text"), true)"""


def at_every_size(page, sizes=SIZES):
    """Yields each size while the page has it."""
    before = page.viewport_size
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        yield width, height
    page.set_viewport_size(before)


def cut_off(page):
    """On a pupil's tablet, with larger text too."""
    found = page.evaluate(CUT_OFF)
    if page.evaluate(TOGGLE_LARGER_TEXT):
        found += [f"larger text: {each}" for each in page.evaluate(CUT_OFF)]
        page.evaluate(TOGGLE_LARGER_TEXT)
    return found
