"""Chat and notices, the line being typed, and the list in which players are chosen and muted."""

from collections import deque

from rich.console import Console
from rich.text import Text

from parlour.lockstep import MAX_TEXT_BYTES, Chat, LockstepError, Session, Simulation, Slot
from parlour.lockstep.demo.terminal import widgets
from parlour.lockstep.demo.terminal.screen import BOLD, DIM, PLAIN, REVERSE, Screen, fitted, inert

_REMEMBERED_LINES = 50
_MEASURER = Console(quiet=True)


class Talk:
    def __init__(self, screen: Screen, session: Session[Simulation]) -> None:
        self._screen, self._session = screen, session
        self._log: deque[tuple[str, int]] = deque(maxlen=_REMEMBERED_LINES)
        self._draft: str | None = None
        self._to = "Everyone"
        self._chosen: dict[int, str] = {}
        self._selected: int | None = None
        """The row in the list of players, while that is open."""

    @property
    def has_keys(self) -> bool:
        return self._draft is not None or self._selected is not None

    def put_away(self) -> None:
        self._draft = self._selected = None

    def note(self, text: str) -> None:
        self._log.append((f"* {text}", PLAIN))

    def hear(self, chat: Chat) -> None:
        lobby, others = self._session.lobby, chat.recipients - {chat.sender}
        assert lobby
        everyone = {self._session.slot, *self._others()} - {chat.sender}
        names = ", ".join(
            "you" if slot == self._session.slot else lobby.slots[slot].name for slot in sorted(others)
        )
        whom = "" if others >= everyone else f" to {names or 'nobody'}"
        colour = self._screen.colour(lobby.slots[chat.sender].colour)
        self._log.append((f"{chat.sender + 1} {chat.name}{whom}: {chat.text}", colour))
        if chat.sender != self._session.slot:
            self._screen.beep()

    def press(self, key: str) -> bool:
        """Whether the key was for this."""
        if self._selected is not None:
            self._press_in_list(key, self._selected)
        elif self._draft is not None:
            self._press_in_draft(key, self._draft)
        elif key == "enter":
            self._draft = ""
        elif key == "p":
            self._selected = 0
        else:
            return False
        return True

    def draw(self, rows: int) -> None:
        """The log, above the last two rows of the screen, which it also takes while it has the keys."""
        screen, lines = self._screen, []
        for text, style in list(self._log)[-rows:]:
            # Indented, so that the rest of a long line cannot pass for a notice or for someone else's.
            pieces = Text(inert(text)).wrap(_MEASURER, max(2, screen.columns - 4), overflow="fold")
            lines += [("  " * bool(number) + piece.plain, style) for number, piece in enumerate(pieces)]
        for row, line in enumerate(lines[-rows:], -2 - rows):
            screen.write(row, 1, line)
        if self._selected is not None:
            self._draw_list(self._selected)
            widgets.hints(
                screen, -1, ("Up/Down", "player"), ("Space", "talk to"), ("m", "mute"), ("Enter", "done")
            )
        elif self._draft is not None:
            widgets.entry(screen, -2, f"To {self._recipients()}: ", self._draft)
            widgets.hints(
                screen,
                -1,
                ("Enter", "send"),
                ("Esc", "cancel"),
                ("Tab", "Everyone/Team"),
                ("Up", "choose players"),
            )

    def _others(self) -> dict[int, Slot]:
        lobby = self._session.lobby
        return {
            slot: lobby.slots[slot] for slot in sorted(self._session.present - {self._session.slot}) if lobby
        }

    def _still_chosen(self) -> list[int]:
        """Someone who takes a chosen player's slot is not thereby chosen."""
        return [slot for slot, player in self._others().items() if self._chosen.get(slot) == player.name]

    def _recipients(self) -> str:
        if self._to != "Chosen":
            return self._to
        return ", ".join(fitted(self._chosen[slot], 7).rstrip() for slot in self._still_chosen()) or "nobody"

    def _press_in_draft(self, key: str, draft: str) -> None:
        if key == "escape" or (key == "enter" and not draft.strip()):
            self._draft = None
        elif key == "enter":
            self._send(draft)
        elif key == "tab":
            choices = ["Everyone", "Team", *(["Chosen"] if self._still_chosen() else [])]
            self._to = choices[(choices.index(self._to) + 1) % len(choices) if self._to in choices else 0]
        elif key == "up":
            self._selected = 0
        else:
            self._draft = widgets.edited(draft, key, MAX_TEXT_BYTES)

    def _send(self, text: str) -> None:
        try:
            if self._to == "Chosen":
                self._session.say(text, self._still_chosen())
            else:
                self._session.say(text, "team" if self._to == "Team" else "everyone")
            self._draft = None
        except LockstepError as error:
            self.note(str(error))

    def _press_in_list(self, key: str, selected: int) -> None:
        others = list(self._others().items())
        self._selected = selected = widgets.moved(selected, key, len(others))
        if key in ("enter", "escape", "p"):
            self._selected = None
        elif key == "m" and others:
            slot = others[selected][0]
            self._session.mute(slot, slot not in self._session.muted)
        elif key == " " and others:
            slot, player = others[selected]
            if self._chosen.pop(slot, None) != player.name:
                self._chosen[slot] = player.name
            self._to = "Chosen" if self._still_chosen() else "Everyone"

    def _draw_list(self, selected: int) -> None:
        others, chosen = self._others(), self._still_chosen()
        lines = [(f"  {'Other players':<28}Talk to   Muted", BOLD)]
        for row, (slot, player) in enumerate(others.items()):
            talk, mute = ("x" if slot in group else " " for group in (chosen, self._session.muted))
            name = f"{'>' if row == selected else ' '} {slot + 1} {fitted(player.name, 25)}"
            text = f"{name} [{talk}]       [{mute}]"
            lines.append((text, REVERSE if row == selected else PLAIN))
        if not others:
            lines.append(("  Nobody else is here.", DIM))
        edge = f"+{'-' * 48}+"
        self._screen.write(3, 14, edge)
        for row, (text, style) in enumerate(lines, 4):
            self._screen.write(row, 14, "|", (fitted(text, 48), style), "|")
        self._screen.write(4 + len(lines), 14, edge)
