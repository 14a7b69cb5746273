"""Tactics' sandbox on a phone."""

import codecs
import json

import pytest
from playwright.sync_api import expect

from tests.browser.support.audit import audit
from tests.browser.support.battlefield import SHORT_PHONE, cell, confirm, hero, holds, says, status
from tests.browser.support.phones import button, shows, upload, words
from tests.support.server import Server


@pytest.fixture(scope="module")
def workshop(databases):
    with databases.fresh() as url, Server(url, "--no-rate-limits", PARLOUR_SANDBOXES="true") as running:
        yield running


@pytest.fixture
def page(workshop, phones):
    page = phones.open(workshop.url, viewport=SHORT_PHONE)
    button(page, "Tactics sandbox").tap()
    holds(page, "E2", "Champion")
    return page


def tool(page, *names):
    for name in names:
        page.get_by_role("region", name="Sandbox tools").get_by_role("button", name=name).first.tap()


def look(page, name):
    page.get_by_role("region", name="Sandbox tools").scroll_into_view_if_needed()
    audit(page, f"tactics-sandbox-{name}", [SHORT_PHONE])


def load(page, content):
    upload(button(page, "Import"), {"name": "state.json", "mimeType": "application/json", "buffer": content})


def test_a_unit_is_spawned_changed_and_hit_with_queued_dice(page):
    page.get_by_label("New unit").select_option("archer")
    look(page, "add")
    games_hint = page.locator(".tac-status-text span")
    tool(page, "Add to Red")
    expect(games_hint).to_be_hidden()
    audit(page, "tactics-sandbox-armed", [SHORT_PHONE])
    expect(cell(page, "E3")).to_be_in_viewport()
    cell(page, "E3").tap()
    holds(page, "E3", "5/5 HP")
    expect(games_hint).to_be_visible()

    tool(page, "Units")
    button(page.locator(".sandbox-units"), "Archer").last.tap()
    page.get_by_role("combobox", name="HP").select_option("4")
    holds(page, "E3", "4/5 HP")
    look(page, "units")

    tool(page, "Dice", *[f"Queue a {face}" for face in (5, 3, 4, 2)])
    says(page, "Sandbox tools", "5, 3, 4, 2")
    look(page, "dice")
    cell(page, "E3").tap()
    confirm(page)
    says(page, "Latest roll", "Attack 8 beats defence 6.")
    holds(page, "E3", "2/5 HP")
    button(page, "End turn").tap()
    status(page, "Skyguard")


def test_an_example_is_exported_at_its_prompt_and_imported_as_windows_would_save_it(page):
    tool(page, "Examples")
    tool(page, "6. Dodge")
    says(page, "Worked example", "Attack the Berserker")
    cell(page, "E5").tap()
    confirm(page)
    says(page, "Decision", "Knight rolled 8.")
    with page.expect_download() as download:
        tool(page, "File", "Export")
    exported = download.value.path().read_bytes()
    tool(page, "Clear the prompt")
    status(page, "Your turn: Knight")

    load(page, exported[:-9])
    expect(page.get_by_role("alert")).to_contain_text("one JSON object")
    spoilt = json.loads(exported)
    spoilt["state"]["units"][1]["hp"] = 9
    load(page, json.dumps(spoilt).encode())
    expect(page.get_by_role("alert")).to_contain_text("its HP must be from 1 to 8, not 9")

    load(page, codecs.BOM_UTF8 + exported.replace(b"\n", b"\r\n"))
    says(page, "Decision", "Knight rolled 8.")
    page.get_by_text("Inspect the prompt").tap()
    says(page, "Sandbox tools", "Defend")
    look(page, "prompt")
    confirm(page)
    says(page, "Latest roll", "It was dodged.")


def test_both_sides_are_played_before_the_battle_too(page):
    tool(page, "Match", "Draft")
    hero(page, "farseer").tap()
    button(page, words("Ban Farseer")).tap()
    expect(hero(page, "farseer")).to_have_accessible_name(words("Banned by Blue"))
    tool(page, "Armies")
    shows(page, "Choose your army")
    tool(page, "Initiative")
    shows(page, "Chooses the rule")
    look(page, "match")
    tool(page, "Placement")
    status(page, "Place your")
    tool(page, "Result")
    shows(page, "Change anything below to play on.")
