"""The people who come to the server, and the floods."""
