"""The servers and their database, and the harm that is done to them."""
