"""Socket.IO, against real server processes."""

import json
import select
import socket
import struct
from functools import partial

import pytest
import socketio
import websocket

from parlour.db.pool import connect
from tests.support import games
from tests.support.api import new_id
from tests.support.database import sql, stored_room
from tests.support.local import together
from tests.support.server import Server
from tests.support.sockets import Socket
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def nodes(databases):
    """Two servers on one database, shared by this module's tests."""
    with (
        databases.fresh() as url,
        Server(url, "--no-rate-limits") as one,
        Server(url, "--no-rate-limits") as two,
    ):
        yield one, two


@pytest.fixture
def server(nodes):
    yield nodes[0]
    assert nodes[0].errors + nodes[1].errors == []


def moves(count):
    return lambda view: view["game"]["moves"] == count


def test_a_standard_client_can_watch_and_command(server):
    code, (ann, bob) = server.api.room(game="fill", ready=True)
    with socketio.SimpleClient() as client:
        client.connect(server.url, auth={"token": ann.token}, transports=["websocket"], wait_timeout=20)
        assert client.call("watch", {"room": code})["game"]["moves"] == 0
        move = {"room": code, "id": new_id(), "type": "act", "action": {"type": "claim", "cell": 0}}
        assert client.call("command", move)["game"]["moves"] == 1
        assert bob.act(code, "claim", cell=1).ok
        event, view = client.receive(timeout=20)
    assert (event, view["game"]["moves"]) == ("view", 2)


def test_a_command_is_the_same_command_over_the_socket_and_over_http(server):
    code, (ann, _) = server.api.room(game="fill", ready=True)
    same = new_id()
    first = Socket(server, ann).send(code, "act", id=same, action={"cell": 0, "type": "claim"})
    assert ann.act(code, "claim", id=same, cell=0).ok["version"] == first["version"]


def test_a_socket_needs_a_session_and_an_allowed_origin(server):
    guest = server.api.guest()
    assert Socket(server).refusal["error"]["code"] == "UNAUTHENTICATED"
    assert Socket(server, cookie=f"parlour_session={guest.token}").refusal is None
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        Socket(server, cookie=f"parlour_session={guest.token}", origin="https://elsewhere.example")


def test_bad_messages_get_the_error_shape_and_the_socket_lives_on(server):
    code, (ann, _) = server.api.room()
    client = Socket(server, ann)
    for event, payload, expected in [
        ("command", {"room": code, "id": new_id(), "type": "tick"}, "INVALID_REQUEST"),
        ("command", {"id": new_id(), "type": "leave"}, "INVALID_REQUEST"),
        ("command", "{oops", "INVALID_REQUEST"),
        ("command", "[" * 8000, "INVALID_REQUEST"),
        ("command", {"room": "x" * 17_000}, "TOO_LARGE"),
        ("watch", {"room": 5}, "INVALID_REQUEST"),
        ("watch", {"room": "ZZZZZZZZ"}, "ROOM_NOT_FOUND"),
        ("connect", {}, "INVALID_REQUEST"),
    ]:
        assert client.ask(event, payload)["error"]["code"] == expected
    assert client.watch(code)["code"] == code


@pytest.mark.parametrize(
    "frame", [b"\x00binary", "x" * 200_000, "", "nonsense", "49", "4" + "[" * 9000, '42{"a":1}'], ids=len
)
def test_a_frame_that_is_not_the_protocol_ends_the_connection(server, frame):
    code, (ann, _) = server.api.room()
    client = Socket(server, ann)
    with pytest.raises((ConnectionError, websocket.WebSocketConnectionClosedException)):
        client.raw.send(frame, websocket.ABNF.OPCODE_BINARY if isinstance(frame, bytes) else 1)
        client.watch(code)


def test_a_request_that_wants_no_acknowledgement_gets_its_view_as_an_event(server):
    code, (ann, _) = server.api.room()
    client = Socket(server, ann)
    client.raw.send(f'42["watch",{{"room":"{code}"}}]')
    assert client.wait_for(lambda view: view["code"] == code) and client.acks == {}


def test_a_flood_of_frames_from_a_socket_with_no_session_waits_its_turn_and_is_cut_off(server):
    stranger = Socket(server)
    pong, event = (websocket.ABNF.create_frame(text, 1).format() for text in ("3", "421[]"))
    stranger.raw.sock.sendall((pong + event) * 2000 + websocket.ABNF.create_frame("40", 1).format())
    assert server.api.get("/health").ok
    assert select.select([stranger.raw.sock], [], [], 0)[0] == []
    with pytest.raises((ConnectionError, websocket.WebSocketConnectionClosedException)):
        stranger.read_until(lambda: False)
    assert "not connected" not in server.log


def test_a_message_may_come_in_fragments(server):
    code, (ann, _) = server.api.room()
    client = Socket(server, ann)
    client.raw.send_frame(websocket.ABNF.create_frame('429["watch",', websocket.ABNF.OPCODE_TEXT, fin=0))
    client.raw.ping()
    client.raw.send_frame(websocket.ABNF.create_frame(f'{{"room":"{code}"}}]', websocket.ABNF.OPCODE_CONT))
    assert client.ack(9)["code"] == code


def test_requests_that_arrive_together_with_the_close_are_all_carried_out(server):
    code, (ann, bob) = server.api.room()
    commands = [{"type": "ready", "ready": True}, {"type": "leave"}]
    texts = ["42" + json.dumps(["command", {"room": code, "id": new_id()} | each]) for each in commands]
    frames = [websocket.ABNF.create_frame(text, websocket.ABNF.OPCODE_TEXT) for text in texts]
    frames.append(websocket.ABNF.create_frame(b"", websocket.ABNF.OPCODE_CLOSE))
    client = Socket(server, bob)
    client.raw.sock.sendall(b"".join(frame.format() for frame in frames))
    eventually(lambda: len(ann.view(code)["players"]) == 1)


@pytest.mark.full
def test_a_request_that_waits_for_a_stalled_database_is_told_to_try_again(start_server):
    server = start_server()
    code, _ = server.api.room()
    client = Socket(server, server.api.guest())
    with connect(server.database_url) as holder, holder.transaction():
        holder.execute("LOCK parlour.rooms")
        assert client.send(code, "observe")["error"]["code"] == "SERVICE_LIMIT"
    assert client.send(code, "observe")["you"]["role"] == "observer"


def test_a_stranger_is_sent_nothing_and_a_leaver_only_a_last_view(server):
    code, (ann, bob, cat) = server.api.room(3)
    stranger, leaver, stayer = Socket(server, server.api.guest()), Socket(server, bob), Socket(server, cat)
    assert stranger.watch(code)["error"]["code"] == "FORBIDDEN"
    assert leaver.watch(code) and stayer.watch(code) and bob.send(code, "leave").ok
    leaver.wait_for(lambda view: view["you"]["role"] == "none")
    assert ann.send(code, "react", emoji="👍").ok and ann.send(code, "ready", ready=True).ok
    stayer.wait_for(lambda view: view["players"][0]["ready"])
    for client, views in [(stranger, 0), (leaver, 2)]:
        assert client.watch(code)["error"]
        assert (len(client.views), client.reactions) == (views, [])


def test_views_and_reactions_reach_players_and_observers_on_another_node(nodes):
    one, two = nodes
    code, (ann, bob) = one.api.room(game="fill", ready=True)
    player, observer = Socket(two, bob), Socket(two, two.api.guest())
    assert player.watch(code) and observer.send(code, "observe")
    assert ann.send(code, "react", emoji="❤️").ok and ann.act(code, "claim", cell=0).ok
    for client in (player, observer):
        client.wait_for(moves(1))
        assert client.watch(code)
        assert client.reactions == [{"room": code, "seat": 0, "emoji": "❤️"}]


def test_watchers_who_arrive_during_rapid_play_end_on_the_newest_version_and_never_go_back(nodes):
    code, guests = nodes[0].api.room(game="fill", ready=True)
    players = [Socket(node, guest) for node, guest in zip(nodes, guests, strict=True)]
    watchers = [Socket(nodes[number % 2], guests[number // 25]) for number in range(50)]
    for cell in range(60):
        if cell < 50:
            watchers[cell].emit("watch", {"room": code})
        last = players[cell % 2].send(code, "act", action={"type": "claim", "cell": cell})
    for client in watchers + players:
        assert client.wait_for(moves(60))["version"] == last["version"]
        versions = [view["version"] for view in client.views]
        assert versions == sorted(versions)


def test_reconnecting_while_the_old_socket_is_open_gives_the_same_seat_answer_and_deadline(start_server):
    server = start_server()
    code, (ann, _, _) = server.api.room(3, ready=True)
    old = Socket(server, ann)
    assert old.watch(code)
    server.skip(30)
    old.wait_for(lambda view: view["game"] and view["game"]["step"] == "answering")
    before = old.send(code, "act", action={"type": "guess", "round": 1, "stage": 0, "text": "wrong"})
    after = Socket(server, ann).watch(code)
    assert after["game"]["scorecard"][0]["status"] == "missed"
    assert after | {"now": 0} == before | {"now": 0}


def test_no_byte_sent_to_a_rival_holds_the_answer_a_later_hint_a_guess_or_the_seed(server):
    code, (ann, bob, rival) = server.api.room(3, ready=True)
    feed = Socket(server, rival)
    assert feed.watch(code)
    server.skip(10)
    chooser = feed.wait_for(lambda view: view["phase"] == "playing")["game"]["chooser"]
    assert (ann, bob, rival)[chooser].act(code, "choose", category="director-movie").ok
    pair, guess = server.pair(code), {"type": "guess", "round": 1, "stage": 0}
    assert ann.send(code, "act", action=guess | {"text": pair["answer"]}).ok
    assert bob.send(code, "act", action=guess | {"text": "bobs-own-guess"}).ok
    feed.send(code, "act", action=guess | {"text": "no"})
    assert feed.send(code, "act", action=guess | {"text": "late"})["error"]

    paths = [f"/api/rooms/{code}", "/api/me", "/api/site", "/api/lobbies", "/api/leaderboard"]
    sent = "".join(feed.frames + [rival.get(path).content.decode() for path in paths])
    assert json.dumps(pair["hints"][0], ensure_ascii=False) in sent
    secret = stored_room(server.database_url, code)["secret"]
    for hidden in (
        pair["answer"],
        *pair["hints"][1:],
        pair["id"],
        "bobs-own-guess",
        secret,
        ann.id,
        ann.token,
    ):
        assert json.dumps(hidden, ensure_ascii=False)[1:-1] not in sent


def test_a_socket_that_falls_behind_skips_views_and_ends_on_the_newest(start_server):
    server = start_server("--no-rate-limits", "--game", games.__file__)
    code, (ann, bob) = server.api.room(game="secrets", ready=True)
    slow = Socket(server, bob, skip_utf8_validation=True)
    assert slow.watch(code)
    # Each view repeats all the text so far, so together they overflow any socket buffer.
    for _ in range(60):
        last = ann.act(code, "do", what="x" * 10_000).ok
    slow.wait_for(lambda view: view["version"] == last["version"])
    assert len(slow.views) < 60


def test_a_client_that_floods_without_reading_is_dropped_and_the_others_play_on(server):
    code, (ann, bob) = server.api.room(game="fill", ready=True)
    deaf = Socket(server, ann)
    assert deaf.watch(code)

    def flood():
        with pytest.raises(ConnectionError):
            for _ in range(50_000):
                deaf.emit("watch", {"room": code, "x" * 4000: 1})

    def play():
        return [(ann, bob)[cell % 2].act(code, "claim", cell=cell).status for cell in range(40)]

    assert together([flood, play])[1] == [200] * 40


def test_a_phone_that_vanishes_is_marked_away_within_30_seconds_and_the_others_can_start(server):
    code, guests = server.api.room(3)
    ann, bob, vanished = clients = [Socket(server, guest) for guest in guests]
    began = min(client.watch(code)["now"] for client in clients)
    views = together(
        partial(client.wait_for, lambda view: view["players"][2]["away"]) for client in (ann, bob)
    )
    assert 15_000 <= views[0]["now"] - began <= 30_000
    assert [player["away"] for player in views[0]["players"]] == [False, False, True]
    assert ann.send(code, "ready", ready=True) and bob.send(code, "ready", ready=True)["phase"] == "countdown"
    vanished.close()


def test_a_socket_that_outlives_an_outage_is_sent_the_deadline_as_it_has_moved(start_server):
    server = start_server()
    code, (ann, _) = server.api.room(game="fill", ready=True)
    client = Socket(server, ann)
    before = client.watch(code)
    sql(server.database_url, "UPDATE parlour.clock SET heartbeat = heartbeat - 60000")
    after = client.wait_for(lambda view: view["deadline"] >= before["deadline"] + 60_000)
    assert after["version"] == before["version"]


def test_past_its_sockets_a_server_says_service_limit_and_recovers(start_server):
    server = start_server(PARLOUR_MAX_SOCKETS="2")
    guest = server.api.guest()
    first, _second = Socket(server, guest), Socket(server, guest)

    def admitted():
        try:
            return Socket(server, guest)
        except websocket.WebSocketBadStatusException as refusal:
            assert b"SERVICE_LIMIT" in refusal.resp_body

    assert not admitted()
    first.close()
    eventually(admitted).close()

    # However a handshake fails, it gives its place back.
    upgrade = "GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\n"
    upgrade += "Connection: Upgrade\r\nUpgrade: websocket\r\n"
    for rest in ("", "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"):
        with socket.create_connection(("127.0.0.1", server.port)) as failing:
            failing.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            failing.sendall(f"{upgrade}{rest}\r\n".encode())
            assert rest or failing.recv(100).startswith(b"HTTP/1.1 ")
        eventually(admitted).close()
    assert not server.errors


def test_play_and_fan_out_resume_after_every_database_connection_is_cut(nodes):
    one, two = nodes
    code, (ann, bob) = one.api.room(game="fill", ready=True)
    watcher = Socket(two, bob)
    assert watcher.watch(code)
    sql(
        one.database_url,
        """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
           WHERE datname = current_database() AND pid <> pg_backend_pid()""",
    )
    move = partial(ann.act, code, "claim", id=new_id(), cell=0)
    assert eventually(lambda: (reply := move()).status != 503 and reply).ok
    assert watcher.wait_for(moves(1))
