"""The overview, rooms and matches, on a phone."""

from playwright.sync_api import expect

from tests.browser.support.audit import audit_phone
from tests.browser.support.console import confirm, go_to, open_console, rows
from tests.browser.support.phones import button, heading, shows
from tests.support.database import sql
from tests.support.history import FOOLS_MATE, begin, chess_game
from tests.support.staff import owner, staff

# Two days of play that rises and falls, a day ago, with ten hours missing from the middle.
A_PAST = """
    INSERT INTO parlour.samples (minute, database_bytes, rooms, players, commands, deadlines)
    SELECT date_trunc('minute', now()) - ago * interval '1 minute', 90e6 - ago * 9000, busy, busy * 3,
           parlour.in_buckets(array_fill(0.002 * busy::float8, ARRAY[busy])), parlour.in_buckets('{0.06}')
    FROM generate_series(1500, 4400, 5) AS ago, CAST(12 + 10 * sin(ago / 229.0) AS integer) AS busy
    WHERE ago NOT BETWEEN 2600 AND 3200
"""


def test_the_charts_have_gaps_and_say_what_they_show(server, phones):
    sql(server.database_url, A_PAST)
    page = open_console(phones, server, staff(server.api, server.database_url, "moderator"))
    expect(heading(page)).to_have_text("Overview")
    shows(page, "No quota is set")
    page.get_by_label("Week").check()
    shows(page, "A point is 2 hr.")
    chart = page.get_by_role("region", name="Deadline lag")
    expect(chart).to_contain_text("95 in 100 deadlines were fired within this.")
    expect(chart.get_by_role("listitem").first).to_contain_text("98 ms")
    assert chart.locator(".chart-line").get_attribute("d").count("M") >= 2
    chart.locator("svg").tap(position={"x": 5, "y": 20})
    expect(chart.locator(".chart-reading")).to_contain_text("nothing measured")
    audit_phone(page, "console-overview")


def test_an_admin_retries_and_closes_a_room_and_its_player_is_told(own_server, phones):
    server = own_server
    guests = [server.api.guest(alias="Stranded"), server.api.guest()]
    code = begin(guests, game="chess")
    player = phones.open(f"{server.url}/r/{code}", guests[0])
    expect(button(player, "Leave")).to_be_visible()
    [(number,)] = sql(
        server.database_url,
        """UPDATE parlour.rooms SET failed_ticks = 3, set_aside = true, ended_at = now(), failed_in = 'game',
           failed_with = 'KeyError' WHERE code = %s RETURNING id""",
        [code],
    )
    page = open_console(phones, server, owner(server.api, server.database_url))
    page.get_by_role("link", name="set aside after an error").click()
    shows(page, "The game’s code failed (KeyError)")
    audit_phone(page, "console-rooms")
    button(page, f"Retry room {number}").click()
    confirm(page, "Retry")
    shows(page, "No such room is open.")

    page.get_by_label("State").select_option("Playing")
    page.get_by_role("button", name=f"Close room {number}", exact=True).click()
    confirm(page, "Close room", "Beyond repair")
    shows(player, "This room has closed")
    page.goto(f"{server.url}/admin/matches?user={guests[0].id}")
    shows(page, "Only those of Stranded")
    rows(page).get_by_role("link").click()
    expect(rows(page).last).to_contain_text("Staff closed the room")
    page.get_by_role("link", name="Who cancelled it").click()
    shows(page, f"cancelled the match in room {number}")


def test_a_moderator_reads_matches_and_can_change_nothing(server, phones):
    guests = [server.api.guest(alias="<b>A&B</b>"), server.api.guest()]
    chess_game(guests, FOOLS_MATE)
    moderator = staff(server.api, server.database_url, "moderator")
    page = open_console(phones, server, moderator, f"/matches?user={guests[0].id}")
    expect(rows(page)).to_contain_text(["<b>A&B</b>"])
    audit_phone(page, "console-matches")
    rows(page).get_by_role("link").click()
    shows(page, "4 public actions")
    audit_phone(page, "console-match")
    page.get_by_role("link", name="Journal").click()
    shows(page, "stays hidden until the room closes")
    expect(rows(page).filter(has_text="A move")).to_have_count(4)
    go_to(page, "Rooms")
    shows(page, "<b>A&B</b>")
    expect(button(page, "Close room")).to_have_count(0)
