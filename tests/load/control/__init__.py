"""Directing a run, and judging it. None of this makes load."""
