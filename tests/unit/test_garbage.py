"""What a worker is done with does not pile up."""

import gc
import weakref
from unittest.mock import Mock

import pytest

from parlour import garbage
from tests.support.ballot import Ballot
from tests.support.table import Table


@pytest.mark.parametrize("sent", [{"type": "add_bot"}, {"type": "act", "action": {"type": "mark"}}])
def test_a_plan_with_a_refusal_is_freed_without_a_collection(sent):
    table = Table("ab", game=Ballot()).start()
    table.act("a", "mark")
    gc.disable()
    try:
        plan = table.plan(table.order("a", sent))
        [refusal], alive = plan.refusals, weakref.ref(plan)
        del plan
        assert refusal and alive() is None
    finally:
        gc.enable()


def test_a_full_pass_waits_for_growth_by_half_of_what_is_not_frozen(monkeypatch):
    blocks, collect = Mock(return_value=350_000), Mock()
    monkeypatch.setattr(garbage, "sys", Mock(getallocatedblocks=blocks))
    monkeypatch.setattr(garbage, "gc", Mock(collect=collect))
    collector, passes = garbage.Collector(), []
    for blocks.return_value in (400_000, 424_000, 426_000):
        collector.collect_all_if_grown()
        passes.append(collect.call_count)
    assert passes == [1, 1, 2]
