"""The kinds of run: their phases, and what is judged in each."""

import math

import click

from tests.load.control.phase import percentile
from tests.load.shared import (
    ANSWER,
    CONNECT,
    FLOOD_FAILED,
    FLOOD_REFUSED,
    FLOOD_SERVED,
    HEALTH,
    POLLED_ANSWER,
    SIGN_IN,
)

# With fewer, what a server takes once and for all outweighs what it takes for each socket.
SOCKETS_TO_JUDGE_MEMORY = 900
LONGEST_WAIT_FOR_ANSWERS = 600
PROBES_PER_SECOND = 50


def steady(director, judge):
    options = director.options
    ramp = director.bring_in("ramp", **options.crowd())
    if _all_got_in(director, judge, ramp):
        _play(director, judge, ramp, "steady")
    else:
        director.settle()


def ramp_to_breaking_point(director, judge):
    options = director.options
    held, misses = 0, []
    for players in [*range(options.step, options.all_players, options.step), options.all_players]:
        judge.verdicts.clear()
        coming = {kind: count - director.sent[kind] for kind, count in options.crowd(players).items()}
        # Nobody can play alone, so one more player waits for the next step.
        coming = {kind: 0 if count == 1 and kind != "visitors" else count for kind, count in coming.items()}
        ramp = director.bring_in(f"ramp to {players:,}", **coming)
        if _all_got_in(director, judge, ramp):
            _play(director, judge, ramp, f"{players:,} players")
        else:
            director.settle()
        if misses := judge.misses():
            break
        held = director.players
        click.echo(f"{held:,} players held.", err=True)

    # To break is the purpose, so the last step's figures are shown and only `held` is judged.
    judge.verdicts[:] = [verdict._replace(judged=False) for verdict in judge.verdicts]
    judge.check("held", "all steps", held)
    if misses:
        judge.notes.append(f"It broke at {players:,} players, on {', '.join(each.name for each in misses)}.")
    else:
        judge.notes.append("Every step held. Raise --players to find the breaking point.")


def overload(director, judge):
    options = director.options
    ramp = director.bring_in("ramp", flooders=options.flooders, **options.crowd())
    if not _all_got_in(director, judge, ramp):
        director.settle()
        return
    for transport, rate in (("HTTP", options.flood_http), ("socket", options.flood_sockets)):
        if rate:
            _flood(director, judge, transport, rate)
    after = director.begin("afterwards")
    director.hold(options.calm_seconds)
    director.settle()
    _check_play(director, judge, after)


def _all_got_in(director, judge, ramp):
    judge.check("arrived", ramp.name, director.arrived)
    return not judge.misses()


def _play(director, judge, ramp, name):
    options = director.options
    phase = director.begin(name)
    director.hold(options.seconds)
    rows = _answer_rows(director).values()
    director.hold(
        LONGEST_WAIT_FOR_ANSWERS, until=lambda: all(phase.count(row) >= options.min_answers for row in rows)
    )
    director.settle()

    _check_play(director, judge, phase)
    if director.sent["players"]:
        if options.feed == "socket":
            judge.check("message-p99", name, percentile(phase.times("socket "), 0.99))
        judge.check("connect-p95", name, percentile(phase.times(CONNECT) + ramp.times(CONNECT), 0.95))
    if director.players:
        judge.check("sign-in-p95", name, percentile(phase.times(SIGN_IN) + ramp.times(SIGN_IN), 0.95))
    requests = phase.times("HTTP ") - phase.times(HEALTH)
    # Only players on sockets may go a whole phase without one.
    if requests or not director.sent["players"]:
        judge.check("http-p95", name, percentile(requests, 0.95))
        judge.check("http-p99", name, percentile(requests, 0.99))
    judge.check("health-p95", name, percentile(phase.times(HEALTH), 0.95))
    if sockets := phase.mean_level("sockets"):
        growth = phase.peak_memory() - director.idle.memory_bytes
        judged = director.knows_memory and sockets >= SOCKETS_TO_JUDGE_MEMORY
        judge.check("memory", name, growth / sockets / 1000, judged=judged)


def _answer_rows(director):
    kinds = (("players", "answer-p99", ANSWER), ("http_players", "polled-answer-p99", POLLED_ANSWER))
    return {target: row for kind, target, row in kinds if director.sent[kind]}


def _check_play(director, judge, phase):
    if director.players:
        judge.check("connected", phase.name, 100 * phase.mean_level("present") / director.players)
    for target, row in _answer_rows(director).items():
        judge.check(target, phase.name, percentile(phase.times(row), 0.99))
    judge.check("errors", phase.name, phase.errors().total())


def _flood(director, judge, transport, rate):
    options = director.options
    if not director.nearly_all_connected():
        # Or this flood would be judged by the wreckage of the last.
        director.begin(f"before the {transport} flood")
        director.hold(options.entry_seconds, until=director.nearly_all_connected)
    flood = director.begin(f"{transport} flood", flood_per_second=rate, flood_transport=transport)
    director.hold(options.seconds)
    # The same callers go on at a trickle, to show when they are served again.
    calm = director.begin(
        f"{transport} recovery", flood_per_second=PROBES_PER_SECOND, flood_transport=transport
    )
    director.hold(options.calm_seconds)
    director.settle()

    served, refused, failed = map(flood.count, (FLOOD_SERVED, FLOOD_REFUSED, FLOOD_FAILED))
    offered = served + refused + failed
    judge.check("refused", flood.name, refused)
    judge.check("refusal-p99", flood.name, percentile(flood.times(FLOOD_REFUSED), 0.99))
    judge.check("unanswered", flood.name, 100 * failed / offered if offered else math.nan)
    growth = flood.peak_memory(start=0.5) / flood.peak_memory(end=0.5) - 1
    judge.check("memory-growth", flood.name, 100 * growth, judged=director.knows_memory)
    # Trouble that lasts into the final quarter may not have ended at all.
    recovered = calm.count(FLOOD_SERVED) and calm.flood_trouble < 0.75 * calm.seconds
    judge.check("recovery", calm.name, calm.flood_trouble if recovered else math.nan)

    if offered < 0.9 * rate * options.seconds:
        judge.notes.append(
            f"The generator was the bottleneck in the {flood.name}: it sent {offered / flood.seconds:,.0f} "
            f"of the {rate:,} commands a second asked for. Add --processes, or use another machine."
        )
    if not refused and not failed and not calm.flood_trouble:
        judge.notes.append(
            f"The server kept up with the {flood.name}, so it was no overload. Raise its rate."
        )


SCENARIOS = {
    "steady": steady,
    "ramp": ramp_to_breaking_point,
    "overload": overload,
    "chess-http": steady,
    "chess-sockets": steady,
    "chess-stress": steady,
}
