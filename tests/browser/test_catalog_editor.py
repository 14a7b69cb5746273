"""The catalogue's section of the console, on a phone."""

import re
import struct

import pytest
from playwright.sync_api import expect

from tests.browser.support.audit import audit_phone
from tests.browser.support.party import Party, hold_clock
from tests.browser.support.phones import button, heading, upload
from tests.support import ROOT
from tests.support.catalog import DRAFT, HEADER, Desk, jpeg, rows_for, segment, set_counts
from tests.support.server import Server
from tests.support.staff import owner

DRAWING = ROOT / "app/web/src/games/word-pairs/art/colors-landscape.svg"
# A phone that is held upright stores its photo on its side, and says so.
TURNED = segment(0xE1, b"Exif\0\0MM" + struct.pack(">HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, 6, 0, 0))


@pytest.fixture(scope="module")
def edited(databases):
    """A server of this module's own. Each test keeps to other records."""
    with databases.fresh() as url, Server(url, "--no-rate-limits") as running:
        hold_clock(url)
        yield running


@pytest.fixture
def desk(edited):
    return Desk(owner(edited.api, edited.database_url))


@pytest.fixture
def page(phones, edited, desk):
    opened = phones.blank()
    opened.context.add_cookies([desk.api.cookie()])
    opened.goto(f"{edited.url}/admin/catalog")
    return opened


def link(page, name):
    return page.get_by_role("link", name=name)


def field(page, label):
    return page.get_by_label(label, exact=True).and_(page.locator(":not([type=radio])"))


def file(name, content):
    return {"name": name, "mimeType": "", "buffer": content}


def test_a_pair_is_written_over_its_artwork_and_a_fault_is_shown_at_its_field(page, desk):
    link(page, "Add a pair").tap()
    field(page, "Category").select_option("Opposites")
    for label, text in {
        "Prompt": "Leeward",
        "Answer": "Windward",
        "Hint 1": "Not windward",
        "Hint 2": "Sails",
    }.items():
        field(page, label).fill(text)
    phone = page.frame_locator(".catalog-phone iframe")
    expect(phone.locator("h1")).to_have_text("Leeward")
    expect(phone.locator(".hint")).to_have_text("Hint 2 Sails")
    expect(field(page, "Hint 2")).to_be_focused()
    for shape in ("Landscape", "Portrait"):
        page.get_by_role("radio", name=shape).check()
        expect(phone.locator(".backdrop")).to_have_css(
            "background-image", re.compile(f"opposites-{shape.lower()}")
        )

    field(page, "Hint 3").fill("Where the breeze comes from")
    button(page, "Add pair").tap()
    expect(field(page, "Hint 1")).to_be_focused()
    expect(field(page, "Hint 1")).to_have_accessible_description("Hint 1 contains the answer 'Windward'.")
    audit_phone(page, "catalog-new-pair")
    field(page, "Hint 1").fill("At sea")
    button(page, "Add pair").tap()
    expect(link(page, "Leeward")).to_be_visible()
    expect(field(page, "Prompt")).to_be_empty()
    assert desk.search(q="leeward")[0]["hints"] == ["At sea", "Sails", "Where the breeze comes from"]


def test_a_bad_pair_is_found_by_its_solves_and_retired(page, edited, desk):
    _, hard, _ = set_counts(edited.database_url, (0, 0, 0, 0, 3), (5, 5, 10, 10, 70), (95, 3, 1, 1, 0))
    field(page, "Sort by").select_option("Most often unsolved")
    first = page.locator(".catalog-pair").first
    expect(first).to_contain_text(re.compile(f"{hard}.*Too hard.*Unsolved70%100 tries"))
    audit_phone(page, "catalog-list")
    link(first, hard).tap()
    button(page, "Retire").tap()
    button(page.get_by_role("dialog"), "Retire").tap()
    expect(first).to_contain_text("Too easy")
    assert [pair["prompt"] for pair in desk.search(show="retired")] == [hard]


def test_an_editor_sees_anothers_change_before_saving_over_it(page, desk):
    pair = desk.add().ok
    field(page, "Search").fill("madder")
    expect(page.locator(".catalog-pair")).to_have_count(1)
    link(page, DRAFT["prompt"]).tap()
    field(page, "Answer").fill("Mine")
    assert desk.change(pair, answer="Theirs").ok
    button(page, "Save").tap()
    expect(page.locator(".catalog-theirs dd")).to_have_text(["Theirs"])
    audit_phone(page, "catalog-conflict")
    button(page, "Save mine instead").tap()
    expect(link(page, "Zénith → Mine")).to_be_visible()


def test_a_new_category_goes_from_a_photo_and_a_file_to_a_players_round(page, phones, edited, desk):
    link(page, "Categories").tap()
    link(page, "Add a category").tap()
    field(page, "Name").fill("Fruit")
    field(page, "Question (optional)").fill("What colour is it?")
    upload(button(page, "Choose portrait picture"), file("notes.jpg", b"not a picture"))
    expect(page.get_by_role("alert")).to_contain_text("cannot read that file")
    upload(button(page, "Choose portrait picture"), file("photo.jpg", jpeg(1400, 700, TURNED)))
    expect(page.get_by_alt_text("The portrait one")).to_have_js_property("naturalWidth", 700)
    upload(button(page, "Choose landscape picture"), DRAWING)
    expect(page.get_by_alt_text("The landscape one")).to_have_js_property("naturalWidth", 1600)
    audit_phone(page, "catalog-new-category")
    button(page, "Add category").tap()
    expect(page.get_by_text("Needs 10 more pairs")).to_be_visible()
    link(page, "Back to categories").tap()
    expect(link(page, "Fruit")).to_be_visible()
    audit_phone(page, "catalog-categories")

    link(page, "Import").tap()
    good = HEADER + rows_for("Fruit")
    upload(button(page, "Check a file"), file("fruit.csv", (good + rows_for("Veg", 3)).encode()))
    expect(page.get_by_role("region", name="Problems")).to_contain_text("Rows 12–14: 'Veg' is not a category")
    audit_phone(page, "catalog-dry-run")
    upload(button(page, "Check a file"), file("fruit.csv", good.encode()))
    button(page, "Import 10 changes").tap()
    expect(page.get_by_text("Imported: 10 added.")).to_be_visible()
    with page.expect_download() as download:
        link(page, "Export all").tap()
    assert download.value.path().read_bytes() == desk.export()

    party = Party(edited).start()
    player = phones.seat(party, party.game()["chooser"])
    expect(button(player, "Fruit")).to_be_enabled()
    audit_phone(player, "catalog-picker")
    button(player, "Fruit").tap()
    expect(heading(player)).to_contain_text("Prompt")
    expect(player.get_by_text("What colour is it?", exact=True)).to_be_visible()
    portrait = desk.categories()["fruit"]["portrait"]
    expect(player.locator(".backdrop")).to_have_css(
        "background-image", f'url("{edited.url}/api/pictures/{portrait}")'
    )
