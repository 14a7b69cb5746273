"""The outbox and the audience, with the order of events in the test's hands."""

import json

from prometheus_client import REGISTRY

from parlour.db.pool import connect
from parlour.realtime.audience import Audience, Client
from parlour.realtime.outbox import Outbox
from parlour.rooms.rules.plan import Order
from tests.support.ballot import Ballot
from tests.support.staff import owner


class Line:
    """Stands where a socket does."""

    def __init__(self):
        self.backed_up = False
        self._sent = []
        self.send = self._sent.append

    def read(self):
        events = [json.loads(message[2:]) for message in self._sent]
        self._sent.clear()
        return events


class Watcher:
    def __init__(self, local):
        self.rooms, self.sessions = local.node.rooms, local.node.sessions
        self.audience = Audience(self.rooms.view)
        self.outbox = Outbox(local.node.db, local.node.cache, self.audience)
        local.node.cache.listeners.append(self.audience.publish)

    def watch(self, guest, code, client=None):
        client = client or Client(self.sessions.require(guest.token, "here"), Line())
        watch = self.audience.expect_answer(client, code)
        self.audience.answer(watch, self.rooms.submit(code, Order(client.caller.id)).wait())
        return client


def test_a_private_move_reaches_only_the_sockets_of_whoever_made_it(start_local):
    local = start_local(games=[Ballot()])
    code, (ann, bob, _) = local.api.room(3, game="ballot", ready=True)
    observer, watcher = local.api.guest(), Watcher(local)
    version = observer.send(code, "observe").ok["version"]
    lines = [watcher.watch(guest, code).line for guest in (ann, bob, observer)]

    def pushed():
        return [[view["version"] - version for _, view in line.read()] for line in lines]

    assert ann.act(code, "mark").ok
    assert pushed() == [[1], [], []]
    assert bob.act(code, "mark", veto=True).ok
    assert pushed() == [[2], [1], [1]]


def test_a_socket_that_stops_reading_is_owed_only_the_newest_view(local):
    code, guests = local.api.room(game="fill", ready=True)
    watcher = Watcher(local)
    client = watcher.watch(guests[0], code)
    client.line.backed_up = True
    for cell in range(20):
        local.clock.time += 1000
        assert guests[cell % 2].act(code, "claim", cell=cell).ok
        assert guests[cell % 2].send(code, "react", emoji="👀").ok
    assert client.line.read() == []
    client.line.backed_up = False
    watcher.audience.resume(client)
    assert [(name, view["game"]["moves"]) for name, view in client.line.read()] == [("view", 20)]


def test_a_transaction_that_commits_after_a_later_one_is_still_delivered(start_local):
    writer, reader = start_local(), start_local()
    (slow, (ann, _)), (quick, (cat, _)) = (writer.api.room(game="fill", ready=True) for _ in range(2))
    watcher = Watcher(reader)
    clients = watcher.watch(ann, slow), watcher.watch(cat, quick)
    assert ann.act(slow, "claim", cell=0).ok
    [(seq,)] = writer.sql("SELECT seq FROM parlour.rooms WHERE code = %s", slow)
    watcher.outbox.deliver()
    clients[0].line.read()

    with connect(writer.url) as late, late.transaction():
        late.execute("INSERT INTO parlour.outbox (rooms, seqs) VALUES (%s, %s)", [[slow], [seq + 1]])
        late.execute(
            """UPDATE parlour.rooms SET state = state::jsonb || jsonb_build_object('seq', %s, 'version', 99)
               WHERE code = %s""",
            [seq + 1, slow],
        )
        assert cat.act(quick, "claim", cell=0).ok
        watcher.outbox.deliver()
        assert [len(client.line.read()) for client in clients] == [0, 1]
    watcher.outbox.deliver()
    assert [view["version"] for _, view in clients[0].line.read()] == [99]


def test_a_change_that_the_outbox_no_longer_tells_of_is_found_by_comparing(start_local):
    writer, reader = start_local(), start_local()
    code, (ann, _) = writer.api.room(game="fill", ready=True)
    watcher = Watcher(reader)
    client = watcher.watch(ann, code)
    watcher.outbox.deliver()
    assert ann.act(code, "claim", cell=0).ok
    writer.sql("DELETE FROM parlour.outbox")
    watcher.outbox.deliver()
    assert client.line.read() == []
    watcher.outbox.compare_all()
    assert [view["game"]["moves"] for _, view in client.line.read()] == [1]


def test_a_socket_watches_at_most_16_rooms_and_leaves_nothing_behind(local):
    watcher, guest, client = Watcher(local), local.api.guest(), None
    for _ in range(20):
        client = watcher.watch(guest, guest.create().ok["code"], client)
    assert len(watcher.audience.channels) == 16
    watcher.audience.dismiss(client)
    assert watcher.audience.channels == {}


def test_a_room_that_staff_close_on_another_node_sends_a_last_view_even_if_damaged(local, start_local):
    code, (ann, _) = local.api.room(game="fill", ready=True)
    watcher = Watcher(local)
    client = watcher.watch(ann, code)
    watcher.outbox.deliver()
    local.sql("UPDATE parlour.rooms SET state = '[]'")
    lags = REGISTRY.get_sample_value("parlour_outbox_lag_seconds_count")
    assert owner(start_local().api, local.url).post("/api/admin/rooms/1/close", {}).status == 204
    watcher.outbox.deliver()
    assert [(name, view["phase"]) for name, view in client.line.read()] == [("view", "closed")]
    assert REGISTRY.get_sample_value("parlour_outbox_lag_seconds_count") == lags + 1
