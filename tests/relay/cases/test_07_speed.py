from dataclasses import replace

import pytest

from parlour.lockstep import Directory, Joiner, RelayTransport
from parlour.lockstep.demo.simulation import GAME
from tests.relay.players import PATIENCE
from tests.support.waiting import eventually


def test_the_host_picks_fastest_and_the_joiner_runs_60_cycles_in_each_second_of_its_clock_untold(
    service, player, game, running
):
    ann, banners, now = player("Ann", service=service.url), replace(GAME, build=game["build"]), 0.0
    directory = Directory(service.url, banners)
    transport = RelayTransport(directory, directory.join(ann.host("public")))
    bo = running(Joiner(banners, transport, player="Bo", clock=lambda: now))
    bo.set_ready()
    ann.send("speed fastest", "wait players 2", "wait ready", "start")

    def has_started():
        nonlocal now
        now += 0.01
        bo.poll()
        return bo.setup

    def has_run_all_that_is_due():
        """It holds the next cycle's batch, so only its clock keeps it back."""
        bo.poll()
        return bo.next_cycle_at is not None and bo.next_cycle_at > now

    assert eventually(has_started, PATIENCE).speed == 60
    began = now
    for tenth in range(11):
        now = began + tenth / 10 + 0.001
        eventually(has_run_all_that_is_due, PATIENCE)
        assert (bo.cycle, bo.next_cycle_at) == (1 + 6 * tenth, pytest.approx(began + tenth / 10 + 1 / 60))
    assert ann.sees("state", cycle=60)
    assert not ann.seen("ended")
