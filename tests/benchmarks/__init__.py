"""Benchmarks of a real server on a scratch database. Run them with scripts/bench."""
