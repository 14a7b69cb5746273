"""One game, from joining to leaving: the loop that serves the session, the screen and the keys."""

import time

from parlour.lockstep import Chat, Ended, Event, LockstepError, Notice, Session, Started
from parlour.lockstep.demo.player import Player
from parlour.lockstep.demo.simulation import Banners
from parlour.lockstep.demo.terminal import widgets
from parlour.lockstep.demo.terminal.lobby import LobbyView
from parlour.lockstep.demo.terminal.match import MatchView
from parlour.lockstep.demo.terminal.screen import BOLD, Screen
from parlour.lockstep.demo.terminal.talk import Talk

_KEY_SECONDS = 0.03
_FRAME_SECONDS = 0.08


def sit(screen: Screen, player: Player, session: Session[Banners], invitation: str = "") -> None:
    """Raises the reason if the game ends before its match has begun."""
    with session:
        sitting, draw_at = Sitting(screen, player, session, invitation), 0.0
        while not sitting.left:
            for event in session.poll():
                sitting.take(event)
            if key := screen.key(0):
                sitting.press(key)
            if key or time.monotonic() >= draw_at:
                with screen.page():
                    sitting.draw()
                draw_at = time.monotonic() + _FRAME_SECONDS
            if not key:
                session.wait(_KEY_SECONDS)


class Sitting:
    def __init__(self, screen: Screen, player: Player, session: Session[Banners], invitation: str) -> None:
        self.left = False
        self._screen, self._session = screen, session
        self._talk = Talk(screen, session)
        self._view: LobbyView | MatchView = LobbyView(screen, session, player.map, invitation)
        self._helping = self._leaving = False

    def take(self, event: Event) -> None:
        match event:
            case Chat():
                self._talk.hear(event)
            case Notice(kind="left") if self._session.setup:
                self._talk.note(f"{event.text} The computer takes over.")
            case Notice():
                self._talk.note(event.text)
            case Started():
                self._view = MatchView(self._screen, self._session)
                self._helping = False
                self._talk.note("Pick a free tower (T-) with the arrows, then press Space to march on it.")
            case Ended() if not self._session.setup:
                raise LockstepError(event.text)
            case Ended():
                self._talk.put_away()
                self._helping = self._leaving = False
                self._talk.note(event.text)

    def press(self, key: str) -> None:
        if self._session.ended or not self._session.lobby:
            self.left = key in ("q", "escape")
        elif self._leaving:
            self.left, self._leaving = key == "y", False
        elif self._helping:
            self._helping = False
        elif self._talk.press(key):
            pass
        elif key in ("q", "?"):
            self._leaving, self._helping = key == "q", key == "?"
        else:
            try:
                self._view.press(key)
            except LockstepError as error:
                self._talk.note(str(error))

    def draw(self) -> None:
        screen, session = self._screen, self._session
        if not session.lobby:
            widgets.title(screen, "Banners")
            screen.write(2, 1, "Waiting for the host to answer...")
            widgets.hints(screen, -1, ("Esc", "back"))
        elif self._helping:
            widgets.title(screen, "How to play", "The match goes on meanwhile" if session.setup else "")
            widgets.paragraphs(screen, 2, widgets.RULES)
            widgets.hints(screen, -1, ("Any key", "back"))
        else:
            self._view.draw()
            self._talk.draw(self._view.log_rows)
            self._draw_hints()

    def _draw_hints(self) -> None:
        screen = self._screen
        if self._session.ended:
            widgets.hints(screen, -1, ("q", "back to the menu"))
        elif self._leaving:
            question = (
                "Leave? You are the host, so it ends for everyone." if self._session.slot == 0 else "Leave?"
            )
            screen.write(-2, 1, (question, BOLD))
            widgets.hints(screen, -1, ("y", "leave"), ("Any other key", "stay"))
        elif not self._talk.has_keys:
            widgets.hints(screen, -2, *self._view.hints())
            widgets.hints(
                screen, -1, ("Enter", "chat"), ("p", "players and mute"), ("?", "how to play"), ("q", "leave")
            )
