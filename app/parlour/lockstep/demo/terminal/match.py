"""The field, with the player's army above it and everyone's towers below."""

from parlour.lockstep import LockstepError, Session
from parlour.lockstep.demo.game.battle import LANDLESS_CYCLES
from parlour.lockstep.demo.game.state import MIXED, TROOPS
from parlour.lockstep.demo.game.towers import army_limit
from parlour.lockstep.demo.simulation import Banners
from parlour.lockstep.demo.terminal import widgets
from parlour.lockstep.demo.terminal.field import Field
from parlour.lockstep.demo.terminal.screen import BOLD, DIM, REVERSE, Screen, Span, fitted


class MatchView:
    log_rows = 4

    def __init__(self, screen: Screen, session: Session[Banners]) -> None:
        assert session.setup and session.simulation
        self._screen, self._session, self._setup, self._slot = screen, session, session.setup, session.slot
        self._battle = session.simulation.battle
        self._state = self._battle.state
        colours = {slot: player.colour for slot, player in self._setup.players.items()}
        self._field = Field(self._battle, self._slot, colours)

    def press(self, key: str) -> None:
        if order := self._field.press(key):
            if self._field.on_rock and key != "r":
                raise LockstepError("Soldiers cannot march onto rock.")
            self._session.command(order)

    def hints(self) -> list[tuple[str, str]]:
        return [
            ("Arrows", "pick a tower"),
            ("wasd", "aim"),
            ("Space", "send all"),
            ("1 2 3", "send S R A"),
            ("r", "raise"),
        ]

    def draw(self) -> None:
        screen, state = self._screen, self._state
        own = [soldier.troop for soldier in state.soldiers_of(self._slot)]
        army = "  ".join(f"{troop.name} {own.count(kind)}" for kind, troop in enumerate(TROOPS))
        raising = "a mix" if self._field.recruiting == MIXED else TROOPS[self._field.recruiting].name
        minutes, seconds = divmod(self._seconds(self._battle.terrain.last_cycle - state.cycle), 60)
        widgets.title(
            screen,
            f"{army}  ({len(own)} of {army_limit(state, self._slot)})  Raising {raising}",
            f"{minutes}:{seconds:02} left",
        )
        rows = min(self._battle.terrain.height, max(1, screen.rows - 9))
        self._field.draw(screen, 1, rows)
        screen.write(1 + rows, 1, ("Towers  ", DIM), *self._scores())
        screen.write(2 + rows, 1, (self._headline(), BOLD))

    def _seconds(self, cycles: int) -> int:
        return -(-cycles // self._setup.speed)

    def _scores(self) -> list[Span]:
        spans: list[Span] = []
        for slot, player in self._setup.players.items():
            colour = self._screen.colour(player.colour)
            held = "-" if self._state.armies[slot].out else len(self._state.towers_of(slot))
            spans += [
                (f"T{slot + 1}", colour | REVERSE),
                (f" {self._label(slot)}".rstrip() + f": {held} ", colour),
            ]
        return spans

    def _label(self, slot: int) -> str:
        """In a crowd there is no room for names."""
        if slot == self._slot:
            return "you"
        room = (self._screen.columns - 9) // len(self._setup.players) - 8
        ally = self._state.allied(self._slot, slot)
        if room < 6:
            return "+" if ally else ""
        return fitted(("ally " if ally else "") + self._setup.slots[slot].name, room)

    def _headline(self) -> str:
        state, army, ended = self._state, self._state.armies[self._slot], self._session.ended
        if ended and ended.reason != "finished":
            return "The match has stopped."
        if state.winners is not None:
            if len(state.winners) != 1:
                return "It is a draw."
            names = [self._setup.slots[slot].name for slot in sorted(self._setup.allies(state.winners[0]))]
            return "You win!" if army.side in state.winners else f"Victory for {' and '.join(names)}."
        if not self._session.transport.up:
            return "Reconnecting to the relay..."
        if self._session.waiting_for:
            names = [self._setup.slots[slot].name for slot in self._session.waiting_for]
            return f"Waiting for {', '.join(names)}..."
        if army.out:
            return "You are out. You can watch and chat."
        if army.landless:
            return f"You have no tower! Take one within {self._seconds(LANDLESS_CYCLES - army.landless)} s."
        if any(tower.besieger is not None for tower in state.towers_of(self._slot)):
            return "A tower of yours is being taken!"
        return ""
