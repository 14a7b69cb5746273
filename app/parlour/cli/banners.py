"""`parlour banners`."""

from parlour.lockstep.demo.command import banners

__all__ = ["banners"]
