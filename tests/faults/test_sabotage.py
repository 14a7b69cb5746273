"""The checker can fail: each sabotage of the real server is caught by the check that is meant for it."""

from pathlib import Path

import pytest

from tests.faults import memory
from tests.faults.bots.bot import Party
from tests.faults.nemesis import faults
from tests.faults.nemesis.cluster import Build
from tests.faults.run import Setup, conduct
from tests.faults.sabotage import OF_QUEUES, OF_RATINGS
from tests.faults.soak import soak, soak_setup

SABOTAGE = Path(__file__).with_name("sabotage")
ROUNDS = 30

# By the label of the rooms that it is done to: the check that must object, and words from its objection.
CAUGHT_BY = {
    "lose_write": ("commands", "Lost"),
    "forget_id": ("commands", "Applied twice"),
    "apply_refused": ("commands", "Refused but applied"),
    "refuse_repeat": ("commands", "A repeat was refused"),
    "invent_command": ("commands", "Never sent"),
    "unjournalled_change": ("replay", "Stored state"),
    "wrong_seat": ("views", "'hand'"),
    "leave_gaps": ("views", "got and right"),
    "announce_private": ("privacy", "is not private"),
    "push_again": ("privacy", "again"),
    "send_old_view": ("freshness", "Socket"),
    "answer_from_cache": ("freshness", "answered with"),
    "drop_fan_out": ("fan-out", "stays at version"),
    "lose_timer": ("deadlines", "Overdue"),
    "fire_twice": ("deadlines", "Not due"),
    "fire_early": ("deadlines", "Early"),
    "count_twice": ("results", "is credited"),
    "match-twice": ("queues", "Matched twice"),
    "lose-room": ("queues", "which is no matchmade room"),
    "lose-entry": ("queues", "Lost from the queue"),
    "reset-wait": ("queues", "waiting time was not kept"),
    "ignore-cancel": ("queues", "Cancelled, and still queued"),
    "wrong-formula": ("ratings", "Wrong change"),
    "nudge-rating": ("ratings", "Wrong rating"),
    "lose-change": ("ratings", "Not counted once"),
    "break_down": ("service", "INTERNAL_ERROR"),
}
# Their tricks run out before most bids are made.
HURRIED = {"fire_twice", "fire_early", "count_twice", *OF_RATINGS}
# One who waits alone is never matched, and so has time to cancel.
ALONE = {"lose-entry", "reset-wait", "ignore-cancel"}


def party_for(label):
    if label in OF_QUEUES:
        return Party("bids", 2, 1 if label in ALONE else 2, queue=label)
    options = {"label": label, "trickMs": 60 if label in HURRIED else 400}
    return Party("bids", 2, 2, options, rated=label in OF_RATINGS)


def objections(verdict, label):
    stories = verdict.history.stories
    rooms = {code for code, story in stories.items() if story.states[0].options.get("label") == label}
    return [violation for violation in verdict.violations if violation.room in {*rooms, f"queue {label}"}]


def caught(violations, check, words):
    return any(each.check == check and words in each.problem for each in violations)


def uncaught(verdict):
    return [label for label, how in CAUGHT_BY.items() if not caught(objections(verdict, label), *how)]


def test_each_sabotage_is_caught_and_honest_rooms_beside_them_pass():
    parties = [*map(party_for, [*CAUGHT_BY, "honest"]), Party("bids", 3, 3, queue="trio", rated=True)]
    setup = Setup(
        seed=1,
        parties=parties,
        builds=(Build(), Build()),
        game_file=SABOTAGE / "patches.py",
        scripts=[SABOTAGE / "triggers.sql"],
        echoes_per_second=40,
        patience=1.5,
    )

    async def play_until_all_are_caught(run):
        for _ in range(ROUNDS):
            await run.play(600)
            if not uncaught(verdict := await run.judge()):
                break
        return verdict

    verdict = conduct(setup, play_until_all_are_caught)

    assert not uncaught(verdict), verdict.keep("sabotage")
    # With so little patience, a busy machine alone can make a lull object.
    honest = objections(verdict, "honest") + objections(verdict, "trio")
    honest = [each for each in honest if each not in verdict.record.violations]
    assert not honest, verdict.keep("sabotage")


@pytest.mark.full
@pytest.mark.parametrize(
    ("script", "fault", "check", "words"),
    [
        ("commit_without_waiting", faults.crash_postgres, "commands", "Lost"),
        ("charge_outages", faults.long_outage, "outages", "was charged"),
        ("charge_outages", faults.freeze_all, "outages", "was charged"),
    ],
)
def test_a_sabotage_that_only_a_fault_reveals_is_caught(script, fault, check, words):
    async def suffer_until_caught(run):
        for _ in range(ROUNDS):
            await run.suffer([fault], faults=1, commands=0)
            if caught((verdict := await run.judge()).violations, check, words):
                break
            run.record.violations.clear()
        return verdict

    setup = Setup(seed=1, builds=(Build(), Build()), scripts=[SABOTAGE / f"{script}.sql"], patience=1.5)
    verdict = conduct(setup, suffer_until_caught)

    assert caught(verdict.violations, check, words), verdict.keep(script)


@pytest.mark.full
def test_a_soak_catches_a_leak():
    verdict = soak(soak_setup(seed=1, game_file=SABOTAGE / "leak.py"), seconds=60, kinds=[])
    print(verdict.summary())

    assert caught(verdict.violations, "memory", "node a grew")
    # So short a run is still warming up, but by far less than this.
    assert max(map(memory.growth, memory.survivors(verdict.record.readings))) > 5 * memory.MOST_GROWTH_MB
