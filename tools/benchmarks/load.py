"""Keeps a bot busy through the stand-in, and measures it."""

import asyncio
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from tests.support.model import GUILD, Who
from tests.support.standin import StandIn
from tools.benchmarks.asks import Ask

IN_FLIGHT = 50
_LONGEST_DRIVE_SECONDS = 600


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    seconds: float = 0.0
    cpu_seconds: float = 0.0  # the bot's

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    @property
    def cpu_ms(self) -> float:
        return 1000 * self.cpu_seconds / len(self.latencies)

    def percentile_ms(self, percent: int) -> float:
        return 1000 * statistics.quantiles(self.latencies, n=100)[percent - 1]


@asynccontextmanager
async def stand_in(guilds: Iterable[int] = (GUILD,)) -> AsyncIterator[StandIn]:
    """Checking limits is left to the tests: here it would slow the driver, and so flatter the slower bot."""
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(Path(folder), guilds=guilds, checks_messages=False) as discord:
            yield discord


async def drive(
    discord: StandIn,
    asks: Sequence[tuple[Ask, Who]],
    tally: Tally | None = None,
    *,
    typing: bool = False,
    in_flight: int = IN_FLIGHT,
) -> None:
    """Sends them all, as commands or as autocomplete, and adds to the tally."""
    tally, waiting = tally or Tally(), iter(asks)

    async def one_after_another() -> None:
        for ask, who in waiting:
            began = time.perf_counter()
            if typing:
                await discord.autocomplete(ask.command, {ask.box: ask.text}, who)
            elif (reply := await discord.slash(ask.command, {ask.box: ask.text}, who)).private:
                raise RuntimeError(f"{ask} was refused: {reply.text}")
            tally.latencies.append(time.perf_counter() - began)

    began, cpu = time.perf_counter(), _cpu_seconds(discord)
    async with asyncio.timeout(_LONGEST_DRIVE_SECONDS), asyncio.TaskGroup() as group:
        for _ in range(in_flight):
            group.create_task(one_after_another())
    tally.seconds += time.perf_counter() - began
    tally.cpu_seconds += _cpu_seconds(discord) - cpu


def rss_mib(discord: StandIn) -> float:
    return psutil.Process(discord.bots[-1].pid).memory_info().rss / 2**20


def children_mib(discord: StandIn) -> float:
    children = psutil.Process(discord.bots[-1].pid).children(recursive=True)
    return sum(child.memory_info().rss for child in children) / 2**20


def _cpu_seconds(discord: StandIn) -> float:
    times = psutil.Process(discord.bots[-1].pid).cpu_times()
    return times.user + times.system
