"""A player who has only a keyboard."""

from playwright.sync_api import expect

from tests.browser.support.languages import Reader
from tests.support.waiting import eventually

MOST_KEYS = 40

_WAY_TO = """(control) => {
    const stop = control.closest("[role=grid], .grid")?.querySelector('[tabindex="0"]') ?? control;
    if (stop === document.activeElement) return null;
    const behind = document.activeElement.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_PRECEDING;
    return behind ? "Shift+Tab" : "Tab";
}"""
_ARROW_TO = """(cell) => {
    const [from, to] = [document.activeElement, cell].map((each) => each.getBoundingClientRect());
    if (Math.abs(to.x - from.x) > 5) return to.x > from.x ? "ArrowRight" : "ArrowLeft";
    if (Math.abs(to.y - from.y) > 5) return to.y > from.y ? "ArrowDown" : "ArrowUp";
}"""


_IS_UNCOVERED = """(control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return !!top && (control.contains(top) || !!top.closest(".toast"));
}"""


def reach(control):
    """By Tab, and within a grid by the arrows. It must then be in sight, and show that it has the focus."""
    expect(control).to_be_enabled()
    for way in (_WAY_TO, _ARROW_TO):
        for _ in range(MOST_KEYS):
            if not (key := control.evaluate(way)):
                break
            control.page.keyboard.press(key)
    expect(control).to_be_focused()
    expect(control).to_be_in_viewport()
    expect(control).to_have_css("outline-style", "solid")
    eventually(lambda: control.evaluate(_IS_UNCOVERED))


class Typist(Reader):
    def press(self, *controls):
        """Each is a locator, or the key of a button's message."""
        for control in controls:
            reach(self.button(control).last if isinstance(control, str) else control)
            self.page.keyboard.press("Enter")

    def write(self, field, text):
        reach(field)
        self.page.keyboard.type(text)
        self.page.keyboard.press("Enter")

    def look(self, screen):
        """Audits the screen at the size that it has."""
        self.audit(f"keys-{screen}", [self.page.viewport_size])
