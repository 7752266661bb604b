"""axe-core on every screen."""

from tools.files import NODE_MODULES
from tour import every_area, tour

# The theme changes only colours, so the dark one needs only the rules about them.
RULES = {
    "light": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
    "dark": ["color-contrast", "link-in-text-block"],
}
AUDIT = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id} ${nodes[0].target} ${nodes[0].failureSummary}`);
}"""


@every_area
def test_no_screen_has_a_violation_light_or_dark_or_a_target_too_small(tablet, area):
    tablet.paint(True)
    tablet.page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
    found = []
    for stop in tour(tablet, area):
        found += [f"{stop}: {problem}" for problem in tablet.layout_problems()]
        for theme, rules in RULES.items():
            tablet.page.emulate_media(color_scheme=theme)
            found += [f"{stop}, {theme}: {each}" for each in tablet.page.evaluate(AUDIT, rules)]
    assert not found, "\n".join(found)
