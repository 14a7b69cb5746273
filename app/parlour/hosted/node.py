"""A node that does all of its work inside a request."""

import time
from collections.abc import Iterable, Sequence

from parlour.db.content import lending
from parlour.db.trips import Script
from parlour.hosted import mail
from parlour.hosted.arrival import Arrival, Visitor
from parlour.hosted.clock import RequestClock
from parlour.hosted.connections import HostedDatabase
from parlour.hosted.samples import CallSampler
from parlour.identity.sessions import Caller, unauthenticated
from parlour.node import Node
from parlour.registry import AnyGame
from parlour.rooms.commit import Committer, plan_for
from parlour.rooms.directory import Pick
from parlour.rooms.jobs import Callback, Job
from parlour.rooms.rules.codes import read_code
from parlour.rooms.rules.commands import Away, ClientCommand
from parlour.rooms.rules.plan import Order, Plan
from parlour.rooms.rules.views import Snapshot
from parlour.rooms.service import order_from
from parlour.settings import Settings


class AtOnce:
    """Commits each order in its sender's thread. The room's row lock is the queue."""

    def __init__(self, committer: Committer) -> None:
        self._committer = committer

    def submit(self, code: str, order: Order, then: Callback | None = None) -> Job:
        job = Job(order, then)
        self._committer.commit_apart(code, [job])
        return job


class HostedNode(Node):
    clock: RequestClock
    usual_database_megabytes = 500

    def __init__(self, url: str, settings: Settings, games: Iterable[AnyGame]) -> None:
        db = HostedDatabase(url, settings.database_connections)
        super().__init__(settings, games, RequestClock(db), db, db)
        self.feed = "realtime" if settings.supabase_url else "polling"
        self.committer.with_locked_write = self._mail
        self._sampler = CallSampler(self.clock)
        self.committer.after_locked_write = self._sampler.script

    def caller(self, token: str | None, address: str) -> Caller:
        visitor = self._visitor(token, address)
        with self.db.connection() as connection:
            return visitor.identify(connection)

    def visit(
        self, token: str | None, address: str, room: str | Pick, command: ClientCommand | None
    ) -> tuple[Snapshot, Caller]:
        """A command locks its room with one round trip and writes with the next, so none is retried."""
        visitor, began = self._visitor(token, address), time.monotonic()
        code, mark = (None, room.mark) if isinstance(room, Pick) else (read_code(room), "")
        with self._sampler.counting_failure(command), self.committer.blaming(code):
            with self.db.connection() as connection, lending(connection):
                found = (
                    visitor.lock(connection, room, command.id) if command else visitor.look(connection, room)
                )
                order = order_from(found.caller, command, mark)
                plan, jobs = self._decide(found, order)
                if command is None and plan.steps:
                    # A mere read has found something due, so it needs the lock after all.
                    plan, jobs = self._decide(visitor.lock(connection, room, None), order)
                jobs[-1].began = began
                self.committer.write_locked(connection, plan, jobs)
            self.committer.answer([(plan, jobs)])
        return jobs[-1].wait(), found.caller

    def farewell(self, closed: Snapshot, /) -> Script:
        if self.feed != "realtime":
            return Script()
        return mail.farewell(closed, self.clock.now(), self.clock.to_unix)

    def _visitor(self, sent: str | None, address: str) -> Visitor:
        if not (token := self.sessions.read(sent)):
            raise unauthenticated()
        # By the token and before the read, so that a flood holds no lock.
        self.limits.request_by(token.session.hex())
        return Visitor(token, address, self.sessions, self.settings, self.clock, self.cache)

    def _decide(self, found: Arrival, order: Order) -> tuple[Plan, list[Job]]:
        """The caller's job is the last."""
        jobs = [
            *(Job(Order(who, Away(), lag=self.settings.away_seconds * 1000)) for who in found.lapsed),
            Job(order),
        ]
        journalled = {order.key: found.fingerprint} if order.key and found.fingerprint else {}
        return plan_for(
            found.snapshot, jobs, journalled, self.clock.now(), lambda _: found.newest_edition, found.ratings
        ), jobs

    def _open_intake(self) -> AtOnce:
        return AtOnce(self.committer)

    def _mail(self, plan: Plan, orders: Sequence[Order]) -> Script:
        if self.feed != "realtime" or not plan.steps:
            return Script()
        return mail.post(plan, orders, self.clock.now(), self.clock.to_unix)
