"""The real bot, beside a task that prints each time its event loop was held up."""

import asyncio
import re
import time
from typing import NamedTuple

_TICK_SECONDS = 0.001


class Stall(NamedTuple):
    seconds: float
    cpu_seconds: float  # far less than `seconds` means that the machine was busy, and not the bot


def stalls(log: str) -> list[Stall]:
    return [Stall(float(wall), float(cpu)) for wall, cpu in re.findall(r"^stall (\S+) (\S+)\n", log, re.MULTILINE)]


async def _watch() -> None:
    while True:
        began, cpu = time.perf_counter(), time.process_time()
        await asyncio.sleep(_TICK_SECONDS)
        if (late := time.perf_counter() - began - _TICK_SECONDS) > _TICK_SECONDS:
            print("stall", late, time.process_time() - cpu, flush=True)


async def _main() -> None:
    from bot.gateway.serve import serve
    from bot.settings import Settings

    watching = asyncio.create_task(_watch())
    await serve(Settings())
    watching.cancel()


if __name__ == "__main__":
    asyncio.run(_main())
