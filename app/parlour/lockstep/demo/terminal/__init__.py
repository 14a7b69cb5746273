"""The demo's screens, for a terminal of 80 by 24 or more."""
