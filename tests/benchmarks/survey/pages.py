"""First visits in Chromium, as a slow phone on a slow network makes them."""

import os
import shutil
from contextlib import closing, contextmanager

from playwright.sync_api import sync_playwright

from parlour.http.peers import SESSION_COOKIE
from parlour.http.site import PAGES
from tests.benchmarks.league import BUSIEST
from tests.benchmarks.survey.sittings import GAMES
from tests.browser.support.phones import PHONE
from tests.support import ROOT

SECTIONS = ROOT / "app" / "web" / "src" / "admin" / "sections"
PROCESSOR_SLOWED = 4
NETWORK = {"latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8, "offline": False}

_NOTE_WHEN_DRAWN = """
    new MutationObserver((changes) => {
        if (changes.some((change) => [...change.addedNodes].some((node) => node instanceof Element))) {
            requestAnimationFrame(() => { window.drawnAt = performance.now(); });
        }
    }).observe(document, { subtree: true, childList: true });
"""
_DRAWN_AT_ONCE_IDLE = """new Promise((resolve) => {
    setTimeout(() => requestIdleCallback(() => resolve(window.drawnAt), { timeout: 5000 }), 150);
})"""


@contextmanager
def chromium():
    program = (
        os.environ.get("PARLOUR_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--no-proxy-server"])


def visits():
    """Each gives a site's `(name, path, visitor)`."""
    sections = sorted(file.name.partition(".")[0] for file in SECTIONS.iterdir())
    yield lambda site: ("/", "/", None)
    paths = [*PAGES, f"u/{BUSIEST}", "chess", "docs", *(f"admin/{name}" for name in sections)]
    for path in paths:
        yield lambda site, path=path: (f"/{path}", f"/{path}", _visitor(site, path))
    for game in GAMES:
        yield lambda site, game=game: _room(game, site.sitting(game, "long"))
        yield lambda site, game=game: _replay(game, site.sitting(game, "finished"))


def _visitor(site, path):
    return None if path in ("login", "register", "reset") else site.signed_in(BUSIEST)


def _room(game, sitting):
    return f"{game}: a room, by the match's length", f"/r/{sitting.code}", sitting.players[0]


def _replay(game, sitting):
    return f"{game}: a replay", f"/matches/{sitting.match_id}/replay", None


def load(browser, visit, site):
    """With an empty cache, until the last element is drawn."""
    name, path, visitor = visit(site)
    with closing(browser.new_context(viewport=PHONE, has_touch=True, service_workers="block")) as phone:
        cookies = [
            site.owner.headers["Cookie"].split("="),
            *([(SESSION_COOKIE, visitor.token)] if visitor else []),
        ]
        phone.add_cookies([{"name": key, "value": value, "url": site.server.url} for key, value in cookies])
        page, faults = phone.new_page(), []
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("response", lambda reply: reply.status >= 400 and faults.append(reply.url))
        page.add_init_script(_NOTE_WHEN_DRAWN)
        tools = phone.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", NETWORK)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": PROCESSOR_SLOWED})
        with site.timing(name) as sample:
            sample.ms = _until_drawn(page, site.server.url + path)
        assert not faults, (path, faults)


def _until_drawn(page, url):
    asked, done = [], []
    page.on("request", lambda request: asked.append(request))
    for event in ("requestfinished", "requestfailed"):
        page.on(event, lambda request: done.append(request))
    page.goto(url, timeout=120_000)
    before = None
    while (now := (page.evaluate(_DRAWN_AT_ONCE_IDLE), len(asked), len(done))) != before or now[1] > now[2]:
        before = now
    return now[0]
