"""Each game's moves and replays."""

from contextlib import ExitStack, closing

from tests.benchmarks.league import copy_match
from tests.support.sockets import Socket

KINDS = {"long": "by the match's length", "crowded": "by seats and observers"}


def by_http(game, kind, site):
    sitting = site.sitting(game, kind)
    player, action, _ = sitting.next_move()
    player, code = player.through(site.api), sitting.code
    with site.untimed():
        # The server has yet to hear of the moves that set the scene.
        player.view(code)
    with site.timing(f"{game}: a poll, {KINDS[kind]}"):
        player.view(code)
    with site.timing(f"{game}: a move, {KINDS[kind]}") as sample:
        player.send(code, "act", action=action)
    # Each seat's view is made, and on the hosted path each person's is sent.
    sample.job = sample.bytes * len(sitting.people if site.is_hosted else sitting.players)


def by_socket(game, kind, site):
    sitting = site.sitting(game, kind)
    player, action, versions = sitting.next_move()
    with ExitStack() as open_sockets:
        sockets = {}
        for person in sitting.people:
            with site.timing(f"{game}: connect and watch, {KINDS[kind]}") as sample:
                socket = sockets[person.id] = open_sockets.enter_context(closing(Socket(site.server, person)))
                socket.watch(sitting.code)
            sample.job = len(socket.frames[-1])
        with site.timing(f"{game}: a move to every screen, {KINDS[kind]}") as sample:
            assert "error" not in sockets[player.id].send(sitting.code, "act", action=action)
            for who, socket in sockets.items():
                socket.wait_for(lambda view, who=who: view["version"] >= versions[who])
        sample.job = sum(len(socket.frames[-1]) for socket in sockets.values())


def replays(game, site):
    """Of a new copy of the match each time, so that the server has nothing of it at hand."""
    sitting = site.sitting(game, "finished")
    match, last = f"/api/matches/{copy_match(site.url, sitting.match_id)}", sitting.room.running.revision
    with site.timing(f"{game}: a replay's position"):
        site.api.get(f"{match}/replay?revision={site.chance.randint(1, last)}")
    with site.timing(f"{game}: a page of positions"):
        site.api.get(f"{match}/positions?page={site.chance.randint(1, max(1, last // 20))}")
    # Every step is played again, on the whole state.
    with site.timing(
        f"{game}: a match's actions, the first time", job=last * len(sitting.room.running.state)
    ):
        site.api.get(f"{match}/actions")
    with site.timing(f"{game}: a page of its journal, in the console", job=last):
        site.owner.get(f"/api/admin/matches/{sitting.match_id}/journal")


def sandbox(site):
    guest = site.local.api.guest().through(site.api)
    with site.timing("tactics-sandbox: open one"):
        code = guest.create(game="tactics-sandbox").ok["code"]
        guest.send(code, "ready", ready=True)
    with site.timing("tactics-sandbox: load an example"):
        guest.act(code, "load_example", number=site.chance.randint(1, 5))
    with site.untimed():
        guest.send(code, "leave")
