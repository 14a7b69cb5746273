"""The metrics that are read from the database at each scrape, and so are the same on every server."""

from collections.abc import Iterator
from typing import LiteralString

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from parlour.db.clock import Clock
from parlour.db.pool import Database
from parlour.errors import Refusal

# By way of the members, since finished rooms far outnumber the others.
_ROOMS = """
    SELECT game, CASE WHEN set_aside THEN 'set_aside' ELSE phase END, count(*) FROM parlour.rooms
    WHERE code = ANY (ARRAY(SELECT DISTINCT room FROM parlour.members))
    GROUP BY 1, 2
"""
_WAITING = """
    SELECT game, mode, rated::text, count(*) FROM parlour.queue WHERE state = 'queued' GROUP BY 1, 2, 3
"""
_RELAY_ROOMS = """
    SELECT CASE WHEN started THEN 'started' ELSE 'waiting' END, count(*) FROM parlour.relay_rooms GROUP BY 1
"""
_RELAY_NODES = "SELECT count(*) FROM parlour.relay_nodes WHERE lease_until > parlour.unix_ms(now())"
_STATE = """
    SELECT (SELECT min(due_at) FROM parlour.rooms WHERE NOT set_aside AND game = ANY (%s)),
           (SELECT skipped FROM parlour.clock),
           (SELECT sum(pg_total_relation_size(oid))::bigint FROM pg_class
            WHERE relnamespace = 'parlour'::regnamespace AND relkind = 'r')
"""


class Census(Collector):
    def __init__(self, db: Database, clock: Clock, games: list[str]) -> None:
        self._db = db
        self._clock = clock
        self._games = games

    def collect(self) -> Iterator[GaugeMetricFamily]:
        try:
            readings = list(self._read())
        except Refusal:
            readings = []
        yield GaugeMetricFamily("parlour_database_up", "Whether the database answered.", bool(readings))
        yield from readings

    def _read(self) -> Iterator[GaugeMetricFamily]:
        [(first_due, skipped, size)] = self._db.rows(_STATE, [self._games])
        overdue = 0 if first_due is None else max(0, self._clock.now() - first_due)
        yield GaugeMetricFamily("parlour_overdue_seconds", "Age of the oldest due deadline.", overdue / 1000)
        yield GaugeMetricFamily("parlour_outage_seconds", "All that the game clock left out.", skipped / 1000)
        yield GaugeMetricFamily("parlour_database_bytes", "Size of the tables and their indexes.", size)

        yield self._counts("parlour_rooms", "Rooms that have members.", ["game", "phase"], _ROOMS)
        yield self._counts(
            "parlour_queued_players", "Players in queues.", ["game", "mode", "rated"], _WAITING
        )
        yield self._counts("parlour_relay_open_rooms", "Rooms of the relay.", ["state"], _RELAY_ROOMS)
        yield self._counts("parlour_relay_nodes", "Relay nodes that hold a lease.", [], _RELAY_NODES)

    def _counts(self, name: str, meaning: str, labels: list[str], query: LiteralString) -> GaugeMetricFamily:
        family = GaugeMetricFamily(name, meaning, labels=labels)
        for *values, count in self._db.rows(query):
            family.add_metric(values, count)
        return family
