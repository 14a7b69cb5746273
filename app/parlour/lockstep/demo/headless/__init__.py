"""The demo without a screen: lines of a script in, JSON lines out."""
