"""One player's choices from the command line, and the ways into a game that they lead to."""

from dataclasses import dataclass

from parlour import lockstep
from parlour.lockstep import DirectHost, Game, Joiner, LanBrowser, Listing, Map, MapCache, RoomHost
from parlour.lockstep.demo.simulation import Banners


@dataclass
class Player:
    game: Game[Banners]
    name: str
    service: str
    map: Map
    maps: MapCache
    port: int
    bind: str
    lan: tuple[str, int]

    def host_room(self, *, public: bool) -> RoomHost[Banners]:
        return lockstep.host_room(self.game, self.service, player=self.name, map=self.map, public=public)

    def host_direct(self) -> DirectHost[Banners]:
        return lockstep.host_direct(
            self.game, player=self.name, map=self.map, port=self.port, bind=self.bind, announce=self.lan
        )

    def join_room(self, code: str) -> Joiner[Banners]:
        return lockstep.join_room(self.game, self.service, code, player=self.name, maps=self.maps)

    def join_direct(self, address: str) -> Joiner[Banners]:
        return lockstep.join_direct(self.game, address, player=self.name, maps=self.maps)

    def browse(self) -> list[Listing]:
        return lockstep.Directory(self.service, self.game).browse()

    def listen(self) -> LanBrowser:
        return LanBrowser(self.game, port=self.lan[1], bind=self.bind)
