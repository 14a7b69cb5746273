"""The first screen, and the ways from it into a game."""

from collections.abc import Callable
from typing import NamedTuple

import ifaddr

from parlour.lockstep import FORWARDING_NOTE, LockstepError, ServiceDown
from parlour.lockstep.demo.player import Player
from parlour.lockstep.demo.terminal import lists, widgets
from parlour.lockstep.demo.terminal.screen import BOLD, DIM, PLAIN, REVERSE, Screen
from parlour.lockstep.demo.terminal.sitting import sit

_NAME_BYTES = 48


class Item(NamedTuple):
    label: str
    note: str
    action: Callable[[Screen, Player], object] | None


def run(screen: Screen, player: Player) -> None:
    if not player.name and not _rename(screen, player):
        return
    selected, news = 0, ""
    while True:
        _draw(screen, player, selected, news)
        key = screen.key(widgets.IDLE_SECONDS)
        selected = widgets.moved(selected, key, len(_ITEMS))
        if chosen := [number for number in range(len(_ITEMS)) if key == _shortcut(number)]:
            selected = chosen[0]
        elif key != "enter":
            continue
        if not (action := _ITEMS[selected].action):
            return
        try:
            news = ""
            action(screen, player)
        except ServiceDown as error:
            news = f"{error} On one network you can play without it: one of you hosts a direct game (5), and "
            news += "the others find it on the LAN (6)."
        except LockstepError as error:
            news = str(error)


def _shortcut(number: int) -> str:
    return str(number + 1) if _ITEMS[number].action else "q"


def _draw(screen: Screen, player: Player, selected: int, news: str) -> None:
    with screen.page():
        widgets.title(screen, "Banners", f"build {player.game.build}")
        screen.write(2, 1, "Take towers, raise soldiers and outwit your friends, in five minutes.")
        for number, item in enumerate(_ITEMS):
            here = number == selected
            label = f"{'>' if here else ' '} {_shortcut(number)} {item.label:<22}"
            row = 4 + number + (number > 3) + (number > 6)
            screen.write(row, 1, (label, REVERSE if here else PLAIN), (f"  {item.note}", DIM))
        widgets.paragraphs(screen, 17, news, BOLD)
        screen.write(-2, 1, (f"You are {player.name}. The service is {player.service}.", DIM))
        widgets.hints(screen, -1, ("Up/Down", "choose"), ("Enter", "go on"))


def _host_room(screen: Screen, player: Player, *, public: bool) -> None:
    widgets.busy(screen, f"Asking {player.service} for a room...")
    host = player.host_room(public=public)
    code = host.seat.code
    way_in = "Friends find this game in the list, or join" if public else "Friends join this private game"
    sit(screen, player, host, f"{way_in} with the code {code[:3]}-{code[3:]}")


def _join_room(screen: Screen, player: Player, code: str | None) -> None:
    if code:
        widgets.busy(screen, "Joining...")
        sit(screen, player, player.join_room(code))


def _ask_code(screen: Screen, player: Player) -> None:
    note = "The host's screen shows a code of six letters and digits. An invitation's link works too."
    _join_room(screen, player, widgets.ask(screen, "Join with a code", note, "Code"))


def _host_direct(screen: Screen, player: Player) -> None:
    if widgets.tell(screen, "Host a direct game", FORWARDING_NOTE, enter=f"host on port {player.port}"):
        host = player.host_direct()
        address = f"{_own_address(player.bind)}:{host.port}"
        sit(screen, player, host, f"Friends find this game on the LAN, or join the address {address}")


def _own_address(bind: str) -> str:
    if bind:
        return f"[{bind}]" if ":" in bind else bind
    own = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str))
    return next((address for address in own if not address.startswith(("127.", "169.254."))), "127.0.0.1")


def _join_direct(screen: Screen, player: Player, address: str | None) -> None:
    if address:
        widgets.busy(screen, f"Looking for {address}...")
        sit(screen, player, player.join_direct(address))


def _ask_address(screen: Screen, player: Player) -> None:
    note = "A hostname, an IPv4 address or an IPv6 address in [brackets]. Add :PORT if the host chose one."
    _join_direct(screen, player, widgets.ask(screen, "Join an address", note, "Address"))


def _rename(screen: Screen, player: Player) -> bool:
    name = widgets.ask(
        screen, "Banners", "What should other players call you?", "Name", player.name, _NAME_BYTES
    )
    player.name = name or player.name
    return bool(name)


_ITEMS = (
    Item("Host a public game", "Anyone can find it", lambda s, p: _host_room(s, p, public=True)),
    Item("Host a private game", "Only for those with its code", lambda s, p: _host_room(s, p, public=False)),
    Item("Browse public games", "", lambda s, p: _join_room(s, p, lists.choose_room(s, p))),
    Item("Join with a code", "", _ask_code),
    Item("Host a direct game", "Needs no service, and suits a LAN", _host_direct),
    Item("Find games on the LAN", "", lambda s, p: _join_direct(s, p, lists.choose_lan_game(s, p))),
    Item("Join an address", "", _ask_address),
    Item("How to play", "", lambda s, _: widgets.tell(s, "How to play", widgets.RULES)),
    Item("Change your name", "", _rename),
    Item("Quit", "", None),
)
