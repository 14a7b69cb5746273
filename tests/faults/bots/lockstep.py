"""Tables of lockstep players, who meet through the relay and play match after match with the real library."""

import asyncio
import threading
import time
from contextlib import ExitStack, suppress
from hashlib import sha256
from random import Random

from parlour.lockstep import Game, Map, ServiceDown, Speed, host_room, join_room
from tests.faults.record import LockstepMatch, LockstepPlayer

CYCLES = 300
JOINERS = 2
POLL_SECONDS = 0.05
COMMAND_EVERY = 5
MAP = Map("noise", Random(0).randbytes(5_000))


class Ledger:
    """A simulation whose state is all that it has been told."""

    def __init__(self, _setup):
        self.turns = []
        self._digest = sha256()

    def step(self, turn):
        self.turns.append(turn)
        self._digest.update(repr(turn).encode())

    def state_hash(self):
        return self._digest.digest()

    def is_over(self):
        return len(self.turns) >= CYCLES


GAME = Game("ledger", "1", Ledger)


async def keep_playing(service, record):
    """Until it is cancelled. The match that is then under way is not recorded."""
    stop = threading.Event()
    try:
        while True:
            with suppress(ServiceDown):
                if match := await asyncio.to_thread(_play, service, stop):
                    record.lockstep.append(match)
            await asyncio.sleep(1)
    finally:
        stop.set()


def _play(service, stop):
    with ExitStack() as stack:
        host = stack.enter_context(host_room(GAME, service, player="Host", map=MAP))
        host.set_speed(Speed.SLOWEST)
        sessions = [host]
        for number in range(JOINERS):
            joiner = join_room(GAME, service, host.seat.code, player=f"Joiner {number}")
            sessions.append(stack.enter_context(joiner))
            joiner.set_ready(True)

        sent = {session: [] for session in sessions}
        owner, moves, cycle, since, stall = host.seat.relay_url, 0, 0, time.monotonic(), 0
        while not all(session.ended for session in sessions):
            if stop.wait(POLL_SECONDS) or (host.phase == "lobby" and any(each.ended for each in sessions)):
                return None
            if host.phase == "lobby" and len(host.lobby.humans) == len(sessions) and not host.lobby.obstacle:
                host.start()
            for session in sessions:
                session.poll()
                if session.phase == "match" and session.cycle >= COMMAND_EVERY * len(sent[session]):
                    sent[session].append(command := f"{session.slot} {len(sent[session])}")
                    session.command(command.encode())
            moves, owner = moves + (host.seat.relay_url != owner), host.seat.relay_url
            if host.cycle > cycle or host.phase == "lobby":
                cycle, since = host.cycle, time.monotonic()
            stall = max(stall, time.monotonic() - since)
        players = [_account_of(session, sent[session]) for session in sessions]
        return LockstepMatch(host.seat.code, players, moves, stall) if host.setup else None


def _account_of(session, sent):
    turns = session.simulation.turns if session.simulation else []
    ran = [(turn.cycle, slot, command.decode()) for turn in turns for slot, command in turn.commands]
    return LockstepPlayer(session.slot, session.ended.reason, session.cycle, sent, ran)
