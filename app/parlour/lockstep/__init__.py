"""The client library for lockstep games. It imports nothing of the server."""
