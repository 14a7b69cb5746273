"""Drives sessions that are on real sockets, from one thread."""

import time

PATIENCE_SECONDS = 60


def play_until(sessions, condition):
    """Returns each session's events."""
    events = [[] for _ in sessions]
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, events
        for session, seen in zip(sessions, events, strict=True):
            seen += session.poll()
            session.wait(0.002)
    return events


def play_match(host, *joiners):
    sessions = [host, *joiners]
    for joiner in joiners:
        joiner.set_ready()
    play_until(sessions, lambda: len(host.lobby.players) == len(sessions) and not host.lobby.obstacle)
    host.set_speed(60)
    host.start()
    play_until(sessions, lambda: all(session.ended for session in sessions))
    assert {(session.ended.reason, session.simulation.state) for session in sessions} == {
        ("finished", host.simulation.state)
    }


def receive(transport, count=1):
    frames = []
    deadline = time.monotonic() + PATIENCE_SECONDS
    while len(frames := frames + transport.receive()) < count:
        assert time.monotonic() < deadline, frames
        transport.wait(0.1)
    return frames
