"""One room run three ways at once, which must agree: by the model, promptly, and lazily.

The prompt room takes each order in a plan of its own, and each timer on time. The lazy room has no ticker,
and folds all the orders of one instant into one plan.
"""

from uuid import UUID

from parlour.identity.profiles import Profile
from parlour.rooms.rules.commands import Away, Back, ClientCommand, Rename
from parlour.rooms.rules.decide import replay
from parlour.rooms.rules.plan import Order, Plan
from parlour.wire import typed
from tests.support.table import Table
from tests.unit.lobby_model import FORGED, Model, Refused

RAISED = {"away": Away(), "back": Back(), "rename": Rename(), "read": None}
REACTION_SHOWN_MS = 5_000


class JournalledTable(Table):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.fingerprints = {}

    def plan(self, *orders):
        return Plan(self.snapshot, orders, self.fingerprints, self.now, edition=1)

    def commit(self, *orders):
        """The error code of each order, or None for a success."""
        plan = self.plan(*orders)
        assert not plan.faults and not plan.timer_fault
        self.snapshot = plan.latest
        for step in plan.steps:
            self.journal.append(step.entry)
            if step.fingerprint:
                self.fingerprints[step.entry.actor, step.entry.command.id.int] = step.fingerprint
        return [refusal and refusal.code for refusal in plan.refusals]


class Trial:
    def __init__(self, game, capacity, reached):
        self.prompt, self.lazy = (JournalledTable("d", capacity, game) for _ in range(2))
        self.model = Model(game.lobby, capacity, "d", self.prompt.now)
        self.reached = reached
        """Counts the phases, timers and refusals that come up."""
        self.accepted = []
        self.invitations = {FORGED: "1.forged"}
        self._unfolded = []
        self._sent = 0
        self._seen = self._compare_with_model()

    def order(self, name, type, id=None, **fields):
        profile = Profile(name, fields.pop("alias", name), "otter")
        if type in RAISED:
            return Order(name, RAISED[type], profile=profile if type == "rename" else None)
        if "invite" in fields:
            fields["invite"] = self.invitations[fields["invite"]]
        self._sent += 1
        body = {"type": type} | fields
        command = typed({"id": str(id or UUID(int=self._sent))} | body, ClientCommand)
        return Order(name, command, repr(body), profile if type in ("join", "observe") else None)

    def send(self, name, type, id=None, **fields):
        sender = self.model.find(name)
        returns = sender and not sender.present
        try:
            expected = self.model.take(name, type, **fields)
        except Refused as refusal:
            [expected] = refusal.args
        order, before = self.order(name, type, id, **fields), self.prompt.room
        self._commit(order, expected)
        if expected and not returns:
            assert self.prompt.room == before
        if not expected and order.key:
            self.accepted.append(order)
        if self._game_ended_since(before):
            self.model.game_ended()
        # Versions also count what the room must remember though no view shows it yet.
        unseen = sender in self.model.observers or type == "rename"
        self._check(before, may_rise_unseen=unseen or (type == "act" and not expected))

    def resend(self, order, expected):
        before = self.prompt.room
        self._commit(order, expected)
        assert self.prompt.room == before

    def wait_until(self, end):
        self.fold()
        model, table = self.model, self.prompt
        while table.now < end:
            before = table.room
            game_due = before.match.deadline if before.phase == "playing" else None
            table.now = model.now = min(end, game_due or end, *(at for at, *_ in model.timers()))
            table.commit()
            if game_due == table.now:
                self.reached["game"] += 1
            if self._game_ended_since(before):
                model.game_ended()
            while (timers := model.timers()) and timers[0][0] == model.now:
                _, kind, stay = timers[0]
                self.reached["removal" if kind == "warning" and model.removal else kind] += 1
                model.fire(kind, stay)
            self._check(before, may_rise_unseen=game_due == table.now)
        self.lazy.now = end

    def fold(self):
        if self._unfolded:
            orders, expected = zip(*self._unfolded, strict=True)
            self._unfolded = []
            assert self.lazy.commit(*orders) == list(expected)
            assert self.lazy.room == self.prompt.room

    def check_journals(self):
        self.fold()
        self.lazy.commit()
        assert self.lazy.journal[1:] == self.prompt.journal[1:]
        assert replay(self.lazy.journal, self.lazy.referee) == self.lazy.room == self.prompt.room

    def _commit(self, order, expected):
        assert self.prompt.commit(order) == [expected], order
        self._unfolded.append((order, expected))
        self.reached[expected] += 1

    def _game_ended_since(self, before):
        room = self.prompt.room
        ended = before.phase == "playing" and room.phase == "finished"
        return ended and room.match.result.reason != "abandoned"

    def _check(self, before, may_rise_unseen):
        room, model = self.prompt.room, self.model
        names = [member.profile.id for member in room.members]
        assert len(set(names)) == len(names)
        assert len(room.players) <= room.capacity and len(room.observers) <= model.numbers.max_observers
        assert (room.match.number if room.match else 0) == model.matches
        if room.phase != "playing":
            assert self.prompt.snapshot.due_at == next((at for at, *_ in model.timers()), None)
        if before.phase in ("countdown", "playing"):
            assert _tickets(room.players) <= _tickets(before.players)

        seen, self._seen = self._seen, self._compare_with_model()
        if seen != self._seen:
            assert room.version > before.version
        else:
            assert room.version == before.version or (may_rise_unseen and room.version > before.version)
        if before.phase == "lobby" and _tickets(before.observers) & _tickets(room.players):
            self.reached["observer seated"] += 1
        if room.phase != before.phase:
            self.reached["abandoned" if room.phase == "finished" and model.abandoned else room.phase] += 1

    def _compare_with_model(self):
        """Returns the views of the members and of a stranger, less what changes without a version."""
        model = self.model
        views = {name: self.prompt.view(name) for name in ["stranger", *(s.name for s in model.members)]}
        in_match = model.phase in ("playing", "finished")
        aliases = model.aliases_at_start if in_match else [stay.alias for stay in model.seats]
        for name, view in views.items():
            stay, you = model.find(name), view["you"]
            assert view["phase"] == model.phase
            assert [(p["alias"], p["ready"], p["away"], p["left"]) for p in view["players"]] == [
                (alias, each.ready, not each.present, each.gone)
                for alias, each in zip(aliases, model.seats, strict=True)
            ]
            assert [(each["alias"], each["follow"]) for each in view["observers"]] == [
                (each.alias, model.followed(each)) for each in model.observers
            ]
            if stay in model.seats:
                assert (you["role"], you["seat"]) == ("player", model.seats.index(stay))
                self.invitations[stay] = you["invite"]
            elif stay:
                assert (you["role"], you["follow"]) == ("observer", model.followed(stay))
            else:
                assert (you["role"], view["game"], view["lobby"]) == ("none", None, None)
            if stay:
                self._compare_notes(view)
            del view["now"], view["version"], view["reactions"]
        return views

    def _compare_notes(self, view):
        model = self.model
        if model.phase != "playing":
            assert view["deadline"] == (model.start_at or model.warning_at)
        if model.phase == "lobby":
            warned = model.seats.index(model.warned) if model.warned else None
            notes = [view["lobby"][key] for key in ("prompted", "warned", "removal")]
            assert notes == [model.prompted, warned, model.removal]
        if model.phase == "finished":
            assert (view["result"]["reason"] == "abandoned") == model.abandoned
        assert [(each["seat"], each["at"]) for each in view["reactions"]] == [
            (seat, stay.reacted)
            for seat, stay in enumerate(model.seats)
            if stay.reacted and model.now - stay.reacted < REACTION_SHOWN_MS
        ]


def _tickets(members):
    return {member.ticket for member in members}
