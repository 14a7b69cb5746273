"""The relay beside a bare forwarder."""
