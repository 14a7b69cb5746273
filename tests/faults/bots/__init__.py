"""Players that behave as real clients do, and record all that they send and are told."""
