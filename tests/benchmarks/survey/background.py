"""What a server does unasked, run by a node in this process."""

from contextlib import closing

from parlour.db.retention import prune
from tests.benchmarks import queues
from tests.benchmarks.archive import fill_with_history
from tests.benchmarks.scenes import stage
from tests.support.database import sql
from tests.support.local import Local, ManualClock


def matchmaking(databases, site):
    players = site.accounts // 4
    with site.timing("a pass over a rated queue", job=players) as sample:
        sample.ms, _ = queues.one_pass(
            databases, players, *queues.CROWDS["rated, spread out"], site.chance.random()
        )


def deadlines(databases, site):
    rooms = site.accounts // 40
    with databases.fresh() as url, closing((local := Local(url, ManualClock())).node):
        stage(url, "word-pairs", [local.clock.time] * rooms, site.chance.random())
        with site.timing("renewing presence, by rooms", job=rooms):
            local.check_presence()
        with site.timing("deadlines that fall due together", job=rooms):
            while local.node.ticker.next_due() <= local.clock.time:
                local.wait(0)


def retention(databases, site):
    rooms = site.accounts // 40
    with databases.fresh() as url, closing((local := Local(url, ManualClock())).node):
        fill_with_history(databases, url, rooms)
        sql(url, "UPDATE parlour.rooms SET ended_at = ended_at - interval '1 year'")
        with site.timing("deleting expired rooms", job=rooms):
            assert prune(local.node.db, local.clock.time)["rooms"] >= rooms
