"""How a socket's round trip is measured."""

from types import SimpleNamespace

from parlour.realtime import websocket


def test_lag_is_the_median_of_five_pings_and_at_most_500_ms(monkeypatch):
    socket, lags = websocket.WebSocket(None, None), []
    for seconds in (0.125, 2, 2, 2, 0.25, 0.25, 0.25):
        socket.line = SimpleNamespace(heard=True, send=lambda _: None)
        socket.ping(now=0)
        monkeypatch.setattr(websocket.time, "monotonic", lambda seconds=seconds: seconds)
        # A pong that nobody asked for counts for nothing.
        for _ in range(3):
            socket._sort(websocket.PONG)
        lags.append(socket.lag_ms)
    assert lags == [125, 125, 500, 500, 500, 500, 250]
