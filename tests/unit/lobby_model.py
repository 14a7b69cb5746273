"""The rules of rooms as docs/playing.md states them, sharing no code with the real ones.

It knows nothing of games: it is told when one has reached its own end.
"""

from dataclasses import dataclass

SEAT_KEPT_MS = 120_000
EMPTY_KEPT_MS = 30 * 60_000
REACTION_GAP_MS = 2_000
FORGED = "forged"


class Refused(Exception):
    """Carries the error code that the real rules must give."""


@dataclass(eq=False)
class Stay:
    """One person's time in the room. Whoever leaves and returns begins another."""

    name: str
    alias: str
    arrived: int
    ready: bool = False
    away_since: int | None = None
    lapsed: bool = False
    left: bool = False
    follows: "Stay | None" = None
    reacted: int | None = None

    @property
    def gone(self):
        return self.lapsed or self.left

    @property
    def present(self):
        return self.away_since is None and not self.gone


class Model:
    def __init__(self, numbers, capacity, creator, now):
        self.numbers, self.capacity, self.now = numbers, capacity, now
        self.phase = "lobby"
        self.seats = [Stay(creator, creator, now)]
        self.observers = []
        self.matches = 0
        self.aliases_at_start = []
        self.prompt_at = self.warning_at = self.start_at = self.close_at = None
        self.prompted = self.abandoned = False
        self._line_up = None
        self._settle()

    @property
    def members(self):
        return [stay for stay in self.seats + self.observers if not stay.left]

    @property
    def present(self):
        return [stay for stay in self.seats if stay.present]

    @property
    def deserted(self):
        return all(stay.gone for stay in self.seats)

    @property
    def warned(self):
        return next(stay for stay in self.present if not stay.ready) if self.warning_at else None

    @property
    def removal(self):
        return bool(self.warning_at) and len(self.present) - 1 >= max(2, self.numbers.min_seats)

    def find(self, name):
        return next((stay for stay in self.members if stay.name == name), None)

    def followed(self, observer):
        played = [stay for stay in self.seats if not stay.gone]
        if not self.numbers.observers_follow or not played:
            return None
        return self.seats.index(observer.follows if observer.follows in played else played[0])

    def timers(self):
        """As `(time, kind, member)`, soonest first. Of those due together, the one on show goes first."""
        timers = [(self.start_at, "countdown ends", None), (self.warning_at, "warning", None)]
        timers += [(self.prompt_at, "prompt", None), (self.close_at, "empty", None)]
        for stay in self.members:
            if stay.away_since is not None and not stay.lapsed:
                timers.append((stay.away_since + SEAT_KEPT_MS, "absence", stay))
        running = [timer for timer in timers if timer[0] and self.phase != "closed"]
        return sorted(running, key=lambda timer: timer[0])

    def fire(self, kind, stay):
        if kind == "countdown ends":
            self._start()
        elif kind == "warning":
            if self.removal:
                self.seats.remove(self.warned)
            self.warning_at = None
        elif kind == "prompt":
            self.prompted, self.prompt_at = True, None
        elif kind == "absence":
            stay.lapsed = True
            self._vacate(stay)
        else:
            self.phase = "closed"
        self._settle()

    def game_ended(self):
        self.phase, self.abandoned = "finished", False

    def take(self, name, type, **fields):
        """Carry out a command, or raise `Refused`."""
        if self.phase == "closed":
            raise Refused("ROOM_NOT_FOUND")
        stay = self.find(name)
        if stay and type not in ("away", "rename"):
            stay.away_since, stay.lapsed = None, False
            self._settle()
        if type in ("join", "observe"):
            getattr(self, f"_{type}")(stay or Stay(name, name, self.now), **fields)
        elif stay and (stay in self.seats or type not in ("ready", "react", "act")):
            getattr(self, f"_{type}")(stay, **fields)
        elif type not in ("away", "back"):
            raise Refused("FORBIDDEN")
        self._settle()

    def _join(self, stay, invite=None):
        if stay in self.seats:
            return
        _require(invite != FORGED, "FORBIDDEN")
        if self.phase == "finished" and self.deserted:
            queue = self._queue()
            _require(len(queue) < self.capacity or stay in queue[: self.capacity], "ROOM_FULL")
            self._rematch(stay)
        if stay not in self.seats:
            _require(self.phase == "lobby", "ROOM_STARTED")
            _require(len(self.seats) < self.capacity, "ROOM_FULL")
            self._seat(stay)

    def _observe(self, stay, invite=None, follow=None):
        _require(stay not in self.seats, "ILLEGAL_ACTION")
        _require(invite != FORGED, "FORBIDDEN")
        if follow is not None:
            _require(follow < len(self.seats) and not self.seats[follow].gone, "ILLEGAL_ACTION")
        if stay not in self.observers:
            _require(len(self.observers) < self.numbers.max_observers, "ROOM_FULL")
            self.observers.append(stay)
        if follow is not None:
            stay.follows = self.seats[follow]
        elif invite:
            stay.follows = invite

    def _ready(self, stay, ready):
        _require(self.phase == "lobby" or (self.phase == "countdown" and ready), "ROOM_STARTED")
        stay.ready = ready

    def _react(self, stay, emoji):
        _require(stay.reacted is None or self.now - stay.reacted >= REACTION_GAP_MS, "RATE_LIMITED")
        stay.reacted = self.now

    def _act(self, stay, action):
        _require(self.phase == "playing", "ILLEGAL_ACTION")

    def _leave(self, stay):
        stay.left = True
        self._vacate(stay)

    def _rematch(self, stay):
        _require(stay in self.seats or self.deserted, "FORBIDDEN")
        if self.phase == "lobby" and self.matches:
            return
        _require(self.phase == "finished", "ILLEGAL_ACTION")
        self.phase = "lobby"
        self.seats = [each for each in self.seats if not each.gone]
        for each in self.seats:
            each.ready = False
        for observer in self._queue()[: self.capacity - len(self.seats)]:
            self._seat(observer)

    def _away(self, stay):
        if stay.present:
            stay.away_since = self.now

    def _rename(self, stay, alias):
        stay.alias = alias

    def _back(self, stay):
        pass

    _read = _back

    def _queue(self):
        return sorted(self.observers, key=lambda stay: (stay.arrived, stay.name))

    def _seat(self, stay):
        self.observers = [each for each in self.observers if each is not stay]
        self.seats.append(stay)

    def _vacate(self, stay):
        if stay in self.observers:
            self.observers.remove(stay)
        elif self.phase in ("lobby", "countdown"):
            self.seats.remove(stay)
            if self.phase == "lobby" and len(self.seats) == self.capacity - 1 and self.observers:
                self._seat(self._queue()[0])
        elif self.phase == "playing" and self.deserted:
            self.phase, self.abandoned = "finished", True

    def _start(self):
        self.start_at = None
        if len(self.seats) < self.numbers.min_seats:
            self.phase = "closed"
        else:
            self.phase = "playing"
            self.matches += 1
            self.aliases_at_start = [stay.alias for stay in self.seats]

    def _settle(self):
        empty = self.deserted and not self.observers
        self.close_at = (self.close_at or self.now + EMPTY_KEPT_MS) if empty else None
        line_up = [(stay, stay.present, stay.ready) for stay in self.seats]
        if self.phase != "lobby" or line_up == self._line_up:
            return
        present, unready = len(self.present), sum(not stay.ready for stay in self.present)
        self._line_up, self.prompted = line_up, False
        self.prompt_at = self.now + self.numbers.prompt_after if self.seats else None
        last_one = unready == 1 and present >= max(2, self.numbers.min_seats)
        self.warning_at = self.now + self.numbers.warning if last_one else None
        if unready == 0 and present >= self.numbers.min_seats:
            self.phase, self.start_at = "countdown", self.now + self.numbers.countdown
            self._line_up = self.prompt_at = None
            if self.start_at == self.now:
                self._start()


def _require(allowed, code):
    if not allowed:
        raise Refused(code)
