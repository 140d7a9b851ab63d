from axe_playwright_python.sync_playwright import Axe

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

# A tick box's target is its label; a link inside a sentence is exempt.
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, textarea, summary")]
  .map(control => control.matches("[type=checkbox], [type=radio]") && control.closest("label") || control)
  .filter(control => control.checkVisibility() && !control.closest("[inert]"))
  .filter(control => !(control.matches("a") && getComputedStyle(control).display === "inline"))
  .filter(control => {
    const box = control.getBoundingClientRect();
    return Math.min(box.width, box.height) < 43.5;
  })
  .map(control => control.outerHTML.slice(0, 120))"""  # noqa: E501


def assert_accessible(page):
    """No WCAG 2.2 AA violation, no touch target under 44 px and no sideways scrolling."""
    options = {"runOnly": WCAG_22_AA, "resultTypes": ["violations"]}
    violations = Axe().run(page, options=options).response["violations"]
    assert [(v["id"], [node["html"][:160] for node in v["nodes"]]) for v in violations] == []
    assert page.evaluate(SMALL_TARGETS) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
