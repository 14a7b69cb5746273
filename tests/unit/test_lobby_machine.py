"""Random lives of a room, held to a model of its rules."""

import sys
from collections import Counter
from functools import partial

import msgspec
import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from parlour.games.word_pairs.game import WordPairs
from parlour.registry import load_games
from parlour.sdk import Lobby
from tests.support import FILL
from tests.support.games import Secrets
from tests.unit.lobby_model import EMPTY_KEPT_MS, SEAT_KEPT_MS
from tests.unit.lobby_trial import Trial


class Solo(Secrets):
    lobby = Lobby(min_seats=1, max_seats=3, countdown=3_000, max_observers=2)


class Trio(Secrets):
    """Its prompt and its warning fall due together."""

    lobby = Lobby(min_seats=3, max_seats=4, prompt_after=5_000, observers_follow=True)


PHASES = {"countdown", "playing", "finished", "abandoned", "closed"}
TIMERS = {"prompt", "warning", "removal", "countdown ends", "game", "absence", "empty"}
SHAPES = {
    "word-pairs": (WordPairs(), PHASES | TIMERS),
    "fill": (load_games([FILL])[-1], (PHASES | TIMERS) - {"countdown", "countdown ends", "removal"}),
    "one-seat-minimum": (Solo(), PHASES | TIMERS),
    "three-seat-minimum": (Trio(), PHASES | TIMERS),
}
"""Each game, with what its rooms must be seen to reach."""

HEAD_STARTS = {
    "arrival": {},
    "warning": {"but": 0, "wait": 0},
    "removal": {"but": 0, "wait": 5_000, "spare": 2},
    "warning among too few": {"but": 0, "wait": 5_000, "spare": 0},
    "countdown": {"wait": 0},
    "match": {"wait": 10_000},
    "silent match": {"wait": 400_000},
    "standings": {"wait": 10_000, "moves": 200},
}
"""Where random play takes over. From the creation alone, few lives would get past the lobby."""

NAMES = "abcdefg"
names = st.sampled_from(NAMES)
picks = st.sampled_from(range(12))
"""Which of the things now on offer."""


def pick(things, number):
    return things[number % len(things)]


def during(*phases):
    return precondition(lambda self: self.model.phase in phases)


class RoomLife(RuleBasedStateMachine):
    def __init__(self, game, head_start, reached):
        super().__init__()
        self.game, self.head_start, self.reached = game, head_start, reached
        self.trial = None
        self.steps = 0

    @initialize(spare=st.sampled_from([2, 1, 0]), arrivals=st.permutations(NAMES), absent=picks)
    def open(self, spare, arrivals, absent):
        numbers, start = self.game.lobby, HEAD_STARTS[self.head_start]
        capacity = max(2, numbers.min_seats + start.get("spare", spare))
        self.trial = Trial(self.game, min(capacity, numbers.max_seats), self.reached)
        self.model, self.send = self.trial.model, self.trial.send
        for name in arrivals[absent // 2 :]:
            self.send(name, "join")
            self.send(name, "observe")
        if start:
            self.get_ready_together(start.get("but"), fill_up=False, wait=start["wait"])
        if self.model.phase == "playing":
            self.play(start.get("moves", 0))

    def member(self, number):
        return pick([stay.name for stay in self.model.members] or NAMES, number)

    @rule(name=names, type=st.sampled_from(["join", "observe"]), invite=st.none() | picks)
    def arrive(self, name, type, invite):
        """With an invitation that is good, forged, or from someone who has gone."""
        self.send(name, type, **{} if invite is None else {"invite": pick([*self.trial.invitations], invite)})

    @rule(name=names, seat=st.sampled_from(range(5)))
    def follow(self, name, seat):
        self.send(name, "observe", follow=seat)

    @rule(who=picks, ready=st.booleans())
    def set_ready(self, who, ready):
        self.send(self.member(who), "ready", ready=ready)

    @during("lobby")
    @rule(but=st.none() | picks, fill_up=st.booleans(), wait=st.sampled_from([0, 5_000, 15_000]))
    def get_ready_together(self, but, fill_up, wait):
        for name in NAMES if fill_up else ():
            self.send(name, "join")
        present = self.model.present
        for stay in present:
            self.send(stay.name, "ready", ready=but is None or stay is not pick(present, but))
        self.let_time_pass(wait)

    @rule(who=picks, type=st.sampled_from(["leave", "away"]))
    def go(self, who, type):
        self.send(self.member(who), type)

    @rule(type=st.sampled_from(["away", "leave"]), but=picks)
    def go_together(self, type, but):
        for stay in self.model.seats[but % 3 :]:
            self.send(stay.name, type)

    @rule(name=names, type=st.sampled_from(["back", "read", "rematch", "leave"]))
    def ask(self, name, type):
        self.send(name, type)

    @rule(who=picks, alias=st.sampled_from(["Ada", "Ben"]))
    def rename(self, who, alias):
        self.send(self.member(who), "rename", alias=alias)

    @rule(who=picks, gap=st.sampled_from([0, 1_999, 2_000, 5_000]))
    def react_twice(self, who, gap):
        name = self.member(who)
        self.send(name, "react", emoji="👍")
        self.let_time_pass(gap)
        self.send(name, "react", emoji="🎉")

    @precondition(lambda self: self.trial.accepted)
    @rule(which=picks, use=st.sampled_from(["repeat", "other body", "other sender"]), name=names)
    def use_an_id_again(self, which, use, name):
        order = pick(self.trial.accepted[::-1], which)
        id = order.command.id
        if use == "repeat":
            self.trial.resend(order, None)
        elif use == "other body":
            self.trial.resend(self.trial.order(order.actor, "react", id, emoji="👀"), "COMMAND_ID_REUSED")
        elif (name, id.int) not in [each.key for each in self.trial.accepted]:
            self.send(name, "join", id)

    @rule(ms=st.sampled_from([1, 1_000, 20_000, SEAT_KEPT_MS]))
    def let_time_pass(self, ms):
        self.trial.wait_until(self.model.now + ms)

    @precondition(lambda self: self.model.timers())
    @rule(which=picks, offset=st.sampled_from([0, -1, 1]))
    def wait_for_a_timer(self, which, offset):
        at, kind, _ = pick(self.model.timers(), which)
        # Nothing more happens in a closed room, and every life ends that way anyhow.
        self.trial.wait_until(max(self.model.now, at + offset - 2 * (kind == "empty")))

    @during("lobby")
    @rule(who=picks, but=st.none() | picks, offset=st.sampled_from([0, -1, 1]))
    def start_as_an_absence_runs_out(self, who, but, offset):
        last_timer = self.game.lobby.countdown if but is None else self.game.lobby.warning
        self.send(self.member(who), "away")
        self.let_time_pass(SEAT_KEPT_MS - last_timer + offset)
        self.get_ready_together(but, fill_up=False, wait=last_timer)

    @during("playing")
    @rule(moves=st.sampled_from([200, 1, 5]))
    def play(self, moves):
        table = self.trial.prompt
        for _ in range(moves):
            if self.model.phase != "playing":
                return
            if offers := [(stay, move) for stay in self.model.present for move in self.moves_of(stay)]:
                self.send(offers[0][0].name, "act", action=offers[0][1])
            elif deadline := table.room.match.deadline:
                self.trial.wait_until(deadline)

    def moves_of(self, stay):
        table = self.trial.prompt
        state = table.referee._state(table.room.match)
        moves = msgspec.to_builtins(self.game.actions(state, self.model.seats.index(stay))[:1])
        if moves and moves[0]["type"] == "pass":
            return [moves[0] | {"type": "guess", "text": state.pair.answer}]
        return moves

    @during("finished")
    @rule(who=picks, type=st.sampled_from(["rematch", "join"]))
    def go_again(self, who, type):
        self.send(self.member(who), type)

    @rule()
    def commit_the_batch(self):
        self.trial.fold()

    @invariant()
    def a_member_can_do_what_their_view_offers_and_nothing_else(self):
        self.steps += 1
        stay = self.model.find(self.member(self.steps))
        if not stay or not stay.present:
            return
        table, model = self.trial.prompt, self.model
        can = table.view(stay.name)["you"]["can"]
        moves = self.moves_of(stay) if model.phase == "playing" and stay in model.seats else []
        played = next((seat for seat, each in enumerate(model.seats) if not each.gone), 0)
        attempts = {
            "join": ("join", {}),
            "ready": ("ready", {"ready": False}),
            "react": ("react", {"emoji": "👍"}),
            "rematch": ("rematch", {}),
            "follow": ("observe", {"follow": played}),
            "act": ("act", {"action": moves[0] if moves else {"type": "none"}}),
        }
        for ability, (type, fields) in attempts.items():
            plan = table.plan(self.trial.order(stay.name, type, **fields))
            [refusal] = plan.refusals
            if ability in can:
                assert not refusal or refusal.code == "RATE_LIMITED" or (ability == "act" and not moves)
            elif not (ability == "join" and "rematch" in can):  # Which reopens a deserted room too.
                assert refusal or plan.latest.room.version == table.room.version, ability

    def teardown(self):
        if self.trial and not sys.exception():
            self.let_time_pass(self.game.lobby.prompt_after)
            for stay in self.model.members:
                self.send(stay.name, "away")
            self.let_time_pass(SEAT_KEPT_MS + EMPTY_KEPT_MS)
            assert self.trial.prompt.room.phase == "closed"
            self.send("a", "join")
            self.trial.check_journals()


@pytest.mark.parametrize("lives", [5, pytest.param(100, marks=pytest.mark.full)])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_room_does_what_its_model_does_however_it_is_batched_and_closes_when_left_alone(shape, lives):
    game, expected = SHAPES[shape]
    reached = Counter()
    budget = settings(max_examples=lives, stateful_step_count=40, suppress_health_check=list(HealthCheck))
    for head_start in HEAD_STARTS:
        life = seed(f"{shape} {head_start}")(partial(RoomLife, game, head_start, reached))
        run_state_machine_as_test(life, settings=budget)
    print(reached)
    assert expected - set(reached) == set()
