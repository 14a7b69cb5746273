"""A match of Three Kingdoms, and what a player taps in it."""

import os
from pathlib import Path

import msgspec
from playwright.sync_api import Locator, expect

from parlour.games.three_kingdoms.bots import simple
from parlour.games.three_kingdoms.deck import NAMES
from parlour.games.three_kingdoms.wire.view import KingdomsView
from tests.browser.support.audit import audit
from tests.browser.support.party import Party
from tests.browser.support.phones import words
from tests.support import ROOT
from tests.support.waiting import eventually
from tests.three_kingdoms.support import staged

SERVE_KINGDOMS = ("--no-rate-limits", "--game", str(Path(__file__).with_name("kingdoms_game.py")))
IMPORT_PATH = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(ROOT)]))
"""For such a server, since that file builds on another in `tests`."""
SHORT_PHONE = {"width": 360, "height": 640}


class Council(Party):
    """A match under way, from a position if seats are given. Whoever has no browser plays through the API."""

    def __init__(self, server, *seats, players=5, aliases=None, **position):
        options = staged(*seats, players=players, **position) if seats else {}
        super().__init__(server, players, aliases, game="three-kingdoms", options=options)
        self.ready()

    @property
    def decision(self):
        return self.game()["decision"]

    def answer(self, seat, type, **fields):
        self.send(seat, "act", action={"type": type, "decision": self.decision["id"]} | fields)
        return self

    def held(self, seat, name):
        return next(card for card in self.game(seat)["you"]["hand"] if NAMES[card] == name)

    def hand(self, seat):
        return [NAMES[card] for card in self.game(seat)["you"]["hand"]]

    def use(self, seat, name, *targets):
        return self.answer(seat, "use", option=name, cards=[self.held(seat, name)], targets=targets)

    def respond(self, seat, name):
        return self.answer(seat, "respond", responses=[{"option": name, "cards": [self.held(seat, name)]}])

    def decline(self, *seats):
        for seat in seats:
            self.answer(seat, "pass")
        return self

    def advice(self, seat):
        """What the simple bot would send from a seat, if it is asked."""
        return msgspec.to_builtins(simple.act(msgspec.convert(self.game(seat), KingdomsView, str_keys=True)))

    def phone(self, phones, seat=0, language="en", **options):
        url = f"{self.server.url}/r/{self.code}?lang={language}"
        page = phones.open(url, self.guests[seat], **{"viewport": SHORT_PHONE} | options)
        expect(page.locator(".tk-table, .tk-pick, .tk-result")).to_be_visible()
        return page


def prompt(page):
    return page.locator(".tk-prompt")


def says(page, text):
    expect(prompt(page)).to_contain_text(words(text))


def tells(page, text):
    expect(page.locator(".tk-feed")).to_contain_text(words(text))


def press(page, name):
    prompt(page).get_by_role("button", name=words(name)).click()


def confirm(page):
    prompt(page).locator(".button.primary").click()


def tile(page, seat):
    return page.locator(f'.tk-tile[data-seat="{seat}"]')


def card(within, name):
    """By its id or its name."""
    if name in NAMES:
        return within.locator(f'[data-card-id="{name}"]')
    return within.locator(f'.tk-card:has([data-card="{name}"])').first


def hand_card(page, name):
    return card(page.locator(".tk-hand"), name)


def skill(page, name):
    return page.locator(".tk-skills").get_by_role("button", name=name)


def audit_short(page, screen, *more_sizes):
    audit(page, f"kingdoms-{screen}", [*more_sizes, SHORT_PHONE])


def give(page, action, use=Locator.click):
    """Gives an answer through the screens. It knows those of the simple bot."""
    if action["type"] == "pick_general":
        use(page.locator(".tk-pick-bar .button").first)
        return
    expect(prompt(page)).to_have_attribute("data-decision", str(action["decision"]))
    match action["type"]:
        case "pass":
            use(prompt(page).locator(".tk-pass").first)
            return
        case "use" | "respond":
            for each in action.get("responses", [action]):
                for held in each["cards"]:
                    use(hand_card(page, held))
            for seat in action.get("targets", []):
                if tile(page, seat).get_attribute("aria-pressed") == "false":
                    use(tile(page, seat))
        case "pick_card":
            use(prompt(page).locator(".tk-card").first)
    use(prompt(page).locator(".button.primary"))


def play_out(council, page, own):
    """One seat plays by taps, and the others through the API. Returns how often that seat answered."""
    answers = 0
    while decision := council.decision:
        for seat in decision["seats"]:
            action = council.advice(seat)
            if not action or action["decision"] != decision["id"]:
                continue
            if seat == own:
                give(page, action)
                eventually(lambda: council.advice(own) != action)  # noqa: B023
                answers += 1
            else:
                council.send(seat, "act", action=action)
    return answers
