import asyncio
import time


async def until(check, seconds):
    """Whether `check` comes true in time."""
    give_up = time.monotonic() + seconds
    while not check():
        if time.monotonic() > give_up:
            return False
        await asyncio.sleep(0.02)
    return True
