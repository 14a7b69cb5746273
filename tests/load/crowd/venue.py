"""What everyone in one generator process shares."""

from locust import User

from tests.load.catalog import read_answers
from tests.load.client.address import Address
from tests.load.client.hosted import HostedConnection
from tests.load.client.meter import Meter
from tests.load.client.socketed import SocketConnection
from tests.load.client.web import Web


class Venue:
    def __init__(self, setup, stats):
        self.address = Address(setup.url)
        self.meter = Meter(stats)
        self.answers = read_answers(setup.catalog)
        self.game = setup.game
        self.pace = setup.pace
        self.flooders = []
        self._site = setup.site
        self._realtime = setup.site.realtime and Address(setup.site.realtime)

    def web(self):
        return Web(self.address, self.meter)

    def connect(self, web, first, transport, on_change, on_lost):
        polls_only = transport == "HTTP"
        if self._site.feed == "socket":
            return SocketConnection(web, first, on_change, on_lost, polls_only=polls_only)
        realtime, renew_seconds = None if polls_only else self._realtime, self._site.renew_ms / 1000
        return HostedConnection(
            web, first, on_change, on_lost, realtime=realtime, renew_seconds=renew_seconds
        )


class Newcomer(User):
    """A locust user that the director sends in: `arrival` is its part of the order."""

    abstract = True

    def __init__(self, environment, venue, arrival):
        super().__init__(environment)
        self.venue = venue
        self.arrival = arrival
        self._counted = False

    def count_as_arrived(self):
        if not self._counted:
            self._counted = True
            self.venue.meter.levels["arrived"] += self.arrival.size
