"""The page at /docs."""

from playwright.sync_api import expect

from tests.browser.support.audit import audit, audit_phone
from tests.browser.support.phones import DESKTOP
from tests.openapi.test_document import values_of


def test_a_reader_finds_a_route_and_follows_it_to_a_type(server, phones):
    page = phones.blank()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{server.url}/docs")
    assert all(url.startswith(server.url) for url in asked)

    page.get_by_role("navigation").get_by_role("link", name="Rooms").click()
    page.get_by_text("Open a room, and take its first seat", exact=True).click()
    opened = page.locator("#roomsCreate")
    expect(opened.get_by_text("Needs a session")).to_be_visible()
    expect(opened.get_by_role("link", name="401 UNAUTHENTICATED")).to_be_visible()
    opened.get_by_role("link", name="PlayerCard").click()
    expect(page.locator("#type-PlayerCard").get_by_text("wantsRematch")).to_be_in_viewport()
    audit_phone(page, "api-reference")
    audit(page, "api-reference", [DESKTOP])


def test_the_page_has_every_route_and_no_dead_link(server, phones):
    page = phones.blank()
    page.goto(f"{server.url}/docs")
    ids = page.eval_on_selector_all("[id]", "all => all.map((each) => each.id)")
    links = page.eval_on_selector_all("[href^='#']", "all => all.map((each) => each.hash.slice(1))")
    assert len(ids) == len(set(ids))
    assert {*links, *values_of("operationId", server.api.get("/openapi.json").ok)} <= set(ids)


def test_the_documents_patterns_are_those_of_javascript(server, phones):
    patterns = values_of("pattern", server.api.get("/openapi.json").ok)
    assert "^[a-z0-9-]{1,40}$" in patterns
    # The `u` flag makes an error of any escape that JavaScript does not know.
    phones.blank().evaluate("(all) => all.forEach((pattern) => new RegExp(pattern, 'u'))", patterns)
