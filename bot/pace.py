"""Answering a burst of commands."""

import asyncio


async def next_step() -> None:
    """Lets the other commands in hand finish this step first.

    Reading them all, then scoring them all, and so on, keeps each step's code in the processor's caches.
    """
    await asyncio.sleep(0)
