"""Rooms and a WebSocket relay for lockstep games that run on the players' own machines."""
