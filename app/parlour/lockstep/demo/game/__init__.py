"""Banners: the rules, in whole numbers, with no I/O, clock or outside randomness."""
