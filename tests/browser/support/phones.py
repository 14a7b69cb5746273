"""Browsers as players hold them, and what players do with them."""

import re

from playwright.sync_api import expect

from parlour.http.peers import SESSION_COOKIE
from tests.support.waiting import eventually

PATIENCE_MS = 20_000
INSECURE_HOST = "parlour.test"

SMALL_PHONE = {"width": 320, "height": 568}
NARROW_PHONE = {"width": 360, "height": 740}
PHONE = {"width": 390, "height": 844}
PHONE_ON_ITS_SIDE = {"width": 844, "height": 390}
DESKTOP = {"width": 1280, "height": 800}


class Phones:
    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self.faults = []
        """Uncaught exceptions and breaches of the content security policy. Any of them fails the test."""
        self.on_page = lambda page: None
        """Is given each new page before it loads anything."""

    def blank(self, script=None, **options):
        """A browser of its own, with no cookie and no page loaded yet."""
        defaults = {"viewport": PHONE, "has_touch": True, "reduced_motion": "reduce"}
        context = self._browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        self._contexts.append(context)
        page = context.new_page()
        if script:
            page.add_init_script(script)
        page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        page.on("console", lambda line: "Security Policy" in line.text and self.faults.append(line.text))
        self.on_page(page)
        return page

    def load(self, page, url, guest=None):
        if guest:
            origin = "/".join(url.split("/")[:3])
            page.context.add_cookies([{"name": SESSION_COOKIE, "value": guest.token, "url": origin}])
        page.goto(url)
        return page

    def open(self, url, guest=None, **options):
        return self.load(self.blank(**options), url, guest)

    def seat(self, party, seat=0, through=None, **options):
        """The room as one of a party sees it, from the server or `through` another address."""
        page = self.open(f"{through or party.server.url}/r/{party.code}", party.guests[seat], **options)
        expect(button(page, "Leave")).to_be_visible()
        return page

    def seat_live(self, party, seat=0, through=None, **options):
        """The same once its socket is watching the room, with the list of frames that the socket receives."""
        page, frames = self.blank(**options), []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
        self.load(page, f"{through or party.server.url}/r/{party.code}", party.guests[seat])
        until(page, lambda: any(party.code in frame for frame in frames))
        return page, frames

    def close(self):
        while self._contexts:
            self._contexts.pop().close()


def words(text):
    """Matches a text however the page has isolated its parts for bidi."""
    return re.compile("[\u2068\u2069]*".join(re.escape(character) for character in text))


def button(page, name):
    return page.get_by_role("button", name=name)


def heading(page):
    return page.get_by_role("heading", level=1)


def answer_box(page):
    return page.get_by_role("textbox", name="Your answer")


def shows(page, text):
    expect(page.get_by_role("main")).to_contain_text(words(text))


def announces(page, text):
    expect(page.get_by_role("log")).to_contain_text(words(text))


def guess(page, text):
    answer_box(page).fill(text)
    answer_box(page).press("Enter")


def upload(control, file):
    with control.page.expect_file_chooser() as chooser:
        control.press("Enter")
    chooser.value.set_files(file)


def room_code(page):
    expect(page).to_have_url(re.compile(r"/r/\w{8}$"))
    return page.url[-8:]


def invite_link(page):
    button(page, "Invite friends").click()
    link = page.get_by_role("textbox", name="Invite link").input_value()
    button(page, "Close").click()
    return link


def until(page, check):
    """Waits for something that the page's event handlers record. They run only during a call to it."""
    eventually(lambda: page.evaluate("true") and check())


def notice(page, text):
    """Watches for a text, however briefly it shows. The function returned gives the Unix time when it did."""
    seen = page.evaluate_handle(
        """(text) => {
            const seen = { at: null };
            new MutationObserver(() => {
                if (document.body.textContent.replace(/[\\u2068\\u2069]/g, "").includes(text)) {
                    seen.at ??= Date.now() / 1000;
                }
            }).observe(document.body, { subtree: true, childList: true, characterData: true });
            return seen;
        }""",
        text,
    )
    return lambda: seen.evaluate("(seen) => seen.at")
