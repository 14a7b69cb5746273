"""Who plays what."""

from tests.faults.bots.bot import Party


def mixed_parties():
    return [
        *(Party("bids", seats, bots) for seats, bots in [(2, 3), (3, 4), (4, 5)]),
        *(Party("fill", 2, bots) for bots in (2, 3)),
        Party("word-pairs", 2, 3),
        Party("word-pairs", 4, 4, computers=1),
        Party("chess", 2, 3, {"minutes": 0.5}),
        Party("chess", 2, 1, computers=1),
        # Those who walk out of a match are replaced by stand-ins, and come back to watch.
        Party("three-kingdoms", 5, 5, computers=1, fickleness=0.005),
        Party("three-kingdoms", 3, 3, {"mode": "bare"}, fickleness=0.0005),
        Party("three-kingdoms", 3, 3, rated=True),
        Party("tactics", 2, 3, {"mode": "draft"}, fickleness=0.0005),
        Party("tactics", 2, 1, computers=1, fickleness=0.001),
        Party("tactics-sandbox", 1, 1),
        Party("bids", 2, 5, strangers=True),
        # Each of these accounts is in several rated matches at once, and D also tries to queue.
        *(Party("bids", len(who), len(who), rated=True, accounts=who) for who in ("AB", "BC", "ABC", "AD")),
        Party("bids", 2, 6, queue="standard", rated=True, accounts="D"),
        Party("bids", 2, 3, queue="standard"),
        Party("bids", 3, 4, queue="trio"),
        Party("tactics", 2, 2, queue="standard", rated=True),
    ]
