"""An invitation to a relay room, and the relay in the console, on a phone."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.support.audit import audit_phone
from tests.browser.support.console import confirm, go_to, open_console
from tests.browser.support.languages import Reader
from tests.browser.support.phones import button, heading, shows
from tests.support.database import sql
from tests.support.relay import RelayNode, create, pretend_node, resume
from tests.support.staff import owner


def test_an_invitation_shows_its_code_even_from_a_relay_node(database_url, phones):
    with RelayNode(database_url) as node:
        seat = create(node.api).ok
        page = phones.open(seat["invite_url"])
        assert page.get_by_label("Room code").input_value().replace("-", "") == seat["code"]
        audit_phone(page, "relay-invitation")
        button(page, "Copy code").click()
        shows(page, "Code copied!")
        page.goto(seat["invite_url"][:-1])
        expect(heading(page)).to_have_text("This link is incomplete")
        page.close()


@pytest.mark.parametrize("language", ["uk", "th"])
def test_an_invitation_is_in_its_readers_language(server, phones, language):
    reader = Reader(phones.open(f"{server.url}/relay/7km-9qx", locale=language), language)
    reader.sees("relay/how")
    expect(reader.page.get_by_role("textbox")).to_have_value("7KM-9QX")
    reader.audit("relay-invitation")


def test_the_owner_sees_nodes_and_closes_a_room(start_server, phones):
    server = start_server(PARLOUR_RELAY_HOST_SECONDS="3600", PARLOUR_RELAY_LEASE_SECONDS="600")
    stranded = create(server.api, name="W" * 48, build="B" * 64).ok
    stopped = pretend_node(
        server.database_url, "wss://relay-two.games.example", int(time.time() * 1000) - 2000
    )
    sql(server.database_url, "UPDATE parlour.relay_rooms SET node = %s", [stopped])
    seat = create(server.api, name="<b>Friday</b>", map="Two Rivers", public=True).ok

    page = open_console(phones, server, owner(server.api, server.database_url))
    go_to(page, "Relay")
    expect(page.get_by_role("list", name="nodes").get_by_role("listitem")).to_contain_text(
        ["Live", "Stopped"]
    )
    shows(page, "<b>Friday</b>")
    shows(page, "skirmish, build 1.4.0")
    shows(page, "Its node has stopped")
    audit_phone(page, "console-relay")
    button(page, "Close relay room 2").click()
    confirm(page, "Close room", "A rude name")
    shows(page, "1 relay room")
    assert (resume(server.api, seat).status, resume(server.api, stranded).status) == (404, 200)
    go_to(page, "Audit")
    shows(page, "closed relay room 2")
