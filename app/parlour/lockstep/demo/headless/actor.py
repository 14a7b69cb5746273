"""What each line of a script does."""

from collections.abc import Callable, Sequence
from typing import Final, TypeVar

from msgspec.structs import asdict

from parlour.lockstep import FORWARDING_NOTE, Host, Joiner, Lobby, LockstepError, Session, Speed
from parlour.lockstep.demo import maps
from parlour.lockstep.demo.game import orders
from parlour.lockstep.demo.game.battle import Battle
from parlour.lockstep.demo.game.state import TROOPS
from parlour.lockstep.demo.game.terrain import BadMap
from parlour.lockstep.demo.headless import report
from parlour.lockstep.demo.player import Player
from parlour.lockstep.demo.simulation import Banners

T = TypeVar("T")
_TROOPS: Final = [troop.name.lower() for troop in TROOPS]
_SLOTS: Final = range(8)
_MANY: Final = range(10**6)


class Actor:
    def __init__(self, player: Player) -> None:
        self.session: Session[Banners] | None = None
        self._player = player
        self._reported: Lobby | None = None

    def obey(self, line: str) -> None:
        match line.split():
            case ["browse"]:
                report.emit("rooms", rooms=[asdict(room) for room in self._player.browse()])
            case ["lan", count]:
                self._listen(_number(count, _MANY))
            case ["host" | "join" | "connect", _] if self.session:
                raise LockstepError("Leave this game first.")
            case ["host", "public" | "private" as how]:
                self.session = room = self._player.host_room(public=how == "public")
                report.emit("hosting", code=room.seat.code)
            case ["host", "direct"]:
                self.session = host = self._player.host_direct()
                report.emit("hosting", port=host.port, note=FORWARDING_NOTE)
            case ["join", code]:
                self.session = self._player.join_room(code)
            case ["connect", address]:
                self.session = self._player.join_direct(address)
            case _ if not self.session:
                raise LockstepError("Begin with browse, lan, host, join or connect.")
            case words if self.session:
                self._obey_in_game(self.session, words, line)

    def poll(self) -> None:
        if session := self.session:
            try:
                events = session.poll()
            except BadMap as error:
                report.emit("bad_map", text=str(error))
                session.leave()
                events = session.poll()
            for event in events:
                report.happened(event)
            if session.lobby and session.lobby != self._reported:
                self._reported = session.lobby
                report.lobby(session.lobby, session.slot)

    def pass_time(self) -> None:
        if self.session:
            self.session.wait()
            self.poll()

    def close(self) -> None:
        if self.session:
            self.session.close()
            self.poll()
            self.session = self._reported = None

    def _obey_in_game(self, session: Session[Banners], words: list[str], line: str) -> None:
        match words:
            case ["wait", *what]:
                self._wait(session, _condition(session, what))
            case ["ready"] if isinstance(session, Joiner):
                session.set_ready()
            case ["colour", colour]:
                session.set_colour(_number(colour, _SLOTS))
            case ["say", "everyone" | "team" as to, _, *_]:
                session.say(line.split(maxsplit=2)[2], "team" if to == "team" else "everyone")
            case ["say", slots, _, *_]:
                session.say(line.split(maxsplit=2)[2], [_number(slot, _SLOTS) for slot in slots.split(",")])
            case ["mute" | "unmute" as how, slot]:
                session.mute(_number(slot, _SLOTS), how == "mute")
            case ["march", troop, x, y]:
                terrain = _battle(session).terrain
                cell = _number(y, range(terrain.height)) * terrain.width + _number(x, range(terrain.width))
                session.command(orders.march(_TROOPS.index(_choice(troop, _TROOPS)), cell))
            case ["recruit", troop]:
                choices = [*_TROOPS, "mixed"]
                session.command(orders.recruit(choices.index(_choice(troop, choices))))
            case ["tamper"]:
                _battle(session).state.roll(2)
                report.emit("tampered", cycle=session.cycle)
            case ["leave"]:
                self.close()
            case _ if not (isinstance(session, Host) and _obey_as_host(session, words)):
                raise LockstepError("That is not a line that this player can obey.")

    def _wait(self, session: Session[Banners], condition: Callable[[], object]) -> None:
        while not condition():
            if session.ended:
                raise LockstepError(session.ended.text)
            self.pass_time()

    def _listen(self, count: int) -> None:
        with self._player.listen() as lan:
            report.emit("listening", port=lan.port)
            while len(games := lan.games()) < count:
                lan.wait(0.05)
                self.poll()
        report.emit("lan", games=[game._asdict() | {"label": game.label} for game in games])


def _obey_as_host(host: Host[Banners], words: list[str]) -> bool:
    match words:
        case ["slot", slot, kind]:
            host.set_slot(_number(slot, _SLOTS), _choice(kind, ("open", "closed", "computer")))
        case ["team", slot, team]:
            host.set_slot(_number(slot, _SLOTS), team=_number(team, range(1, 9)))
        case ["type", game_type]:
            host.set_game_type(_choice(game_type, ("ffa", "teams")))
        case ["speed", speed]:
            host.set_speed(Speed[_choice(speed, [each.name.lower() for each in Speed]).upper()])
        case ["map", name]:
            host.set_map(maps.load(name))
        case ["start"]:
            host.start()
        case _:
            return False
    return True


def _condition(session: Session[Banners], words: list[str]) -> Callable[[], object]:
    match words:
        case ["players", count]:
            return lambda: session.lobby and len(session.lobby.players) >= _number(count, range(9))
        case ["ready"]:
            return lambda: session.lobby and not session.lobby.obstacle
        case ["cycle", cycle]:
            return lambda: session.setup and session.cycle >= _number(cycle, _MANY)
        case ["end"]:
            return lambda: session.ended
    raise LockstepError("Wait for players N, ready, cycle N or end.")


def _battle(session: Session[Banners]) -> Battle:
    if not session.simulation:
        raise LockstepError("The match has not started.")
    return session.simulation.battle


def _number(word: str, allowed: range) -> int:
    if not (word.isdecimal() and len(word) < 10 and int(word) in allowed):
        raise LockstepError(f"{word!r} is not a number from {allowed[0]} to {allowed[-1]}.")
    return int(word)


def _choice(word: str, choices: Sequence[T]) -> T:
    for choice in choices:
        if choice == word:
            return choice
    raise LockstepError(f"{word!r} is not one of {', '.join(map(str, choices))}.")
