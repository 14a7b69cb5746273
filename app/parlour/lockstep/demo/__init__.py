"""Banners, a small lockstep game for the terminal, which shows the whole library at work."""
