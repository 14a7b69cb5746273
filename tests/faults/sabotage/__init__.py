"""Ways to break the real server on purpose, to show that the checker notices."""
