"""Leases, moves and stored timers, on real Postgres with a clock that the test moves."""

import pytest

from parlour.db.clock import OnlookersClock, unix_now
from parlour.errors import Refusal
from parlour.lockstep.frames import CLOSE, PEER_GONE, STARTED, Frame
from parlour.relay.addresses import Address
from parlour.relay.keeper import Keeper
from tests.relay.server.peers import Plug
from tests.support.relay import browse, create, join, resume
from tests.support.staff import owner, staff


class Site:
    """A node whose loops the test turns."""

    def __init__(self, local, name, place=None):
        self.local, self.api, self.url = local, local.api, f"wss://{name}.example"
        self.keeper = Keeper(local.node, Address(self.url, place or f"{name}:8100"))
        self.turn()

    def turn(self):
        self.keeper.lease.renew_if_due(0)
        self.keeper.catch_up()
        self.keeper.keep_time()
        self.keeper.store_changes()

    def wait(self, seconds):
        """With a turn every five, at the most."""
        for step in [5] * (seconds // 5) + [seconds % 5]:
            self.local.clock.time += step * 1000
            self.turn()

    def plug(self, seat):
        return Plug(self.keeper.switchboard, *self.keeper.admit(seat["code"], seat["ticket"]))

    def refusal(self, seat):
        with pytest.raises(Refusal) as refused:
            self.plug(seat)
        return refused.value.code

    def owns(self, seat):
        return seat["relay_url"].startswith(self.url)


@pytest.fixture
def start(start_local):
    return lambda name, place=None: Site(start_local(relay_url=f"wss://{name}.example"), name, place)


def test_a_room_belongs_to_the_node_that_opened_it(start):
    a, b = start("a"), start("b")
    hosts = [create(a.api).ok for _ in range(2)]
    guest = join(b.api, hosts[1]["code"]).ok
    assert all(map(a.owns, [*hosts, guest]))
    assert b.refusal(guest) == "WRONG_NODE"
    assert a.plug(guest).seat.endpoint == 1


def test_a_lease_is_renewed_every_five_seconds_for_fifteen(start):
    a = start("a")

    def left():
        [(until,)] = a.local.sql("SELECT lease_until FROM parlour.relay_nodes")
        return until - unix_now(a.local.clock)

    assert [a.wait(seconds) or left() for seconds in (0, 4, 1)] == [15_000, 11_000, 15_000]


def test_a_reservation_made_elsewhere_is_freed_before_the_host_hears_of_it(start):
    a, b = start("a"), start("b")
    first = create(a.api, capacity=2).ok
    host, second = a.plug(first), join(b.api, first["code"]).ok
    a.turn()
    a.wait(19)
    assert join(a.api, first["code"]).refusal == (409, "ROOM_FULL")
    a.local.clock.time += 1000
    a.keeper.keep_time()
    assert (host.taken(), a.refusal(second)) == ([], "UNAUTHENTICATED")
    a.turn()
    assert host.taken() == [Frame(PEER_GONE, 1, 0)]
    assert resume(a.api, second).status == 401
    assert join(a.api, first["code"]).ok["endpoint"] == 2


def test_a_room_whose_host_never_connects_expires(start):
    a = start("a")
    seat = create(a.api, public=True).ok
    a.turn()
    a.wait(89)
    assert browse(a.api).ok["items"]
    a.wait(1)
    assert resume(a.api, seat).refusal == (404, "ROOM_NOT_FOUND")


def test_a_lapsed_node_drops_its_sockets_and_the_timers_restart_on_the_next(start):
    a, b = start("a"), start("b")
    first = create(a.api).ok
    used, unused = (join(a.api, first["code"]).ok for _ in range(2))
    plugs = [a.plug(first), a.plug(used)]
    b.wait(14)
    a.keeper.lease.check()
    assert [each.closed for each in plugs] == [None, None] and a.owns(resume(b.api, first).ok)

    b.wait(1)
    a.keeper.lease.check()
    assert [each.closed for each in plugs] == [1012, 1012] and b.owns(resume(b.api, first).ok)
    a.turn()
    assert a.refusal(first) == "WRONG_NODE" and a.owns(create(a.api).ok)
    b.turn()
    statuses = [
        b.wait(seconds) or [resume(b.api, seat).status for seat in (used, unused)] for seconds in (19, 1, 10)
    ]
    assert statuses == [[200, 200], [200, 401], [401, 401]]


@pytest.mark.parametrize("frozen", [True, False])
def test_the_timers_of_a_node_that_was_cut_off_end_nothing_that_has_moved(start, frozen):
    a, b = start("a"), start("b")
    first = create(a.api).ok
    second = join(a.api, first["code"]).ok
    a.turn()
    b.wait(20)
    b.plug(resume(b.api, first).ok), b.plug(second)
    a.local.clock.time += 90_000
    a.keeper.keep_time() if frozen else a.keeper.switchboard.expire()
    a.keeper.store_changes()
    assert a.local.sql("SELECT endpoint FROM parlour.relay_seats ORDER BY 1") == [(0,), (1,)]


@pytest.mark.parametrize(("word", "status"), [(STARTED, 409), (CLOSE, 404)])
def test_what_the_host_said_is_stored_even_after_a_lapse(start, word, status):
    a = start("a")
    seat = create(a.api).ok
    a.plug(seat).say(word)
    a.local.clock.time += 15_000
    a.turn()
    assert join(a.api, seat["code"]).status == status


def test_a_restart_takes_over_at_once_and_a_process_that_still_lives_finds_out(start):
    old = start("old", place="den:8000")
    seat = create(old.api).ok
    host = old.plug(seat)
    new = start("new", place="den:8000")
    assert new.owns(resume(new.api, seat).ok)
    old.keeper.catch_up()
    assert host.closed == 1012
    old.wait(5)
    assert new.plug(seat) and old.owns(create(old.api).ok) and new.owns(resume(old.api, seat).ok)


def test_rooms_outlive_a_long_outage_and_then_their_hosts_have_the_usual_time(start):
    a = start("a")
    kept, left = create(a.api).ok, create(a.api).ok
    a.local.clock.time += 3_600_000
    b = start("b")
    b.wait(85)
    assert b.owns(resume(b.api, kept).ok)
    b.wait(5)
    assert [resume(b.api, seat).status for seat in (kept, left)] == [200, 404]
    assert b.local.sql("SELECT url FROM parlour.relay_nodes") == [(b.url,)]


def test_staff_see_rooms_without_codes_and_an_admin_closes_one_from_anywhere(start, start_local):
    a, other = start("a"), start_local()
    seat = create(a.api, name="Den", map="Two Rivers").ok
    host = a.plug(seat)
    moderator, boss = staff(other.api, other.url, "moderator"), owner(other.api, other.url)
    [node] = moderator.get("/api/admin/relay/nodes").ok["items"]
    assert (node["url"], node["live"], node["rooms"]) == (a.url, True, 1)
    listed = moderator.get("/api/admin/relay/rooms")
    [room] = listed.ok["items"]
    assert (room["name"], room["players"], room["nodeUrl"]) == ("Den", 1, a.url)
    assert seat["code"] not in listed.content.decode()

    path = f"/api/admin/relay/rooms/{room['number']}/close"
    assert [each.post(path, {"reason": "Spam"}).status for each in (moderator, boss, boss)] == [403, 204, 404]
    a.turn()
    assert host.closed == 4001
    [entry] = boss.get("/api/admin/audit?event=room_closed").ok["items"]
    assert (entry["target"]["name"], entry["reason"]) == ("relay room 1", "Spam")


def test_a_node_that_serves_no_games_does_not_hide_their_outage(local):
    [(stamped,)] = local.sql("UPDATE parlour.clock SET heartbeat = heartbeat - 60000 RETURNING heartbeat")
    assert unix_now(OnlookersClock(local.node.db)) >= stamped + 60_000
    assert local.sql("SELECT heartbeat FROM parlour.clock") == [(stamped,)]
