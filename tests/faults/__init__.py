"""Bots play on real servers while faults are injected; a checker then holds their record to the database."""
