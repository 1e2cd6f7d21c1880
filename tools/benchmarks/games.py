"""`python -m tools.benchmarks.games [EMPTY_URL OTHER_EMPTY_URL]`: games and leagues in a large database.

Each time is from a line to its reply, with the commit and without Discord. Unless given two empty databases, it makes
two SQLite files.
"""

import asyncio
import sys
import tempfile
import time
from collections.abc import Awaitable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import count
from random import Random
from statistics import median

from sqlalchemy import func, select, text, true

from bot import app
from bot.core.context import Attachment, Context
from bot.core.house import Asker
from bot.core.reply import Reply
from bot.storage.schema import entries, games
from bot.storage.storage import Storage

SERVERS, GAMES_EACH, PLAYERS, ROUNDS = 10, 10_000, 200, 20
START = "/game start Ann Bo Cy Di"
HANDS = ["/game win Bo 3 30 from:Cy riichi:Bo", "/game draw all", "/game win Di 2 40 tsumo", "/game draw Bo"] * 2
_interactions = count(1)


def club_sheet(seed: int) -> bytes:
    rng = Random(seed)

    def rows() -> Iterator[str]:
        for game in range(GAMES_EACH):
            cuts = sorted(rng.choices(range(0, 100_001, 100), k=3))
            scores = (high - low for low, high in zip([0, *cuts], [*cuts, 100_000], strict=True))
            seats = (f"Player {n},{score}" for n, score in zip(rng.sample(range(PLAYERS), 4), scores, strict=True))
            yield ",".join([str(date(2020, 1, 1) + timedelta(days=game // 5)), *seats])

    return "\n".join(rows()).encode()


async def ask(line: str, context: Context, file: bytes = b"") -> Reply:
    async def read() -> bytes:
        return file

    attachment = Attachment("club.csv", len(file), read) if file else None
    reply = await app.answer(line, replace(context, attachment=attachment, interaction=next(_interactions)))
    if reply.tone != "answer":
        sys.exit(f"{line}: {reply.text()}")
    return reply


async def milliseconds(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - began)


async def beside_others(work: Awaitable[object], other: Context) -> str:
    """How long it takes, and the longest that another server waits meanwhile."""
    task = asyncio.ensure_future(milliseconds(work))

    async def longest(*lines: str) -> float:
        waits = []
        while not task.done():
            waits += [await milliseconds(ask(line, other)) for line in lines]
            await asyncio.sleep(0.1)
        return max(waits)

    reading, changing = await asyncio.gather(longest("/game show"), longest("/game draw all", "/game undo"))
    return f"{task.result() / 1000:.1f} s; another server's slowest read {reading:.0f} ms, and change {changing:.0f} ms"


def on_server(store: Storage, server: int) -> Context:
    return Context(Asker(1, server, 1, manages_server=True, bot_in_server=True), store, names={1: "Ann"})


async def fill(store: Storage) -> None:
    """Imports the leagues, and then gives every game a copy of the hands of one that was really entered."""
    playing = on_server(store, SERVERS + 1)
    for line in (START, *HANDS):
        await ask(line, playing)
    for server in range(1, SERVERS):
        await ask("/league import confirm", on_server(store, server), club_sheet(server))
    last = on_server(store, SERVERS)
    importing = ask("/league import confirm", last, club_sheet(0))
    print(f"Importing {GAMES_EACH:,} games: {await beside_others(importing, playing)}")
    print(f"Exporting them: {await beside_others(ask('/league export', last), playing)}")
    copied = select(games.c.id, *list(entries.c)[1:]).join_from(games, entries, true())
    async with store.database.transaction() as connection:
        await connection.execute(entries.insert().from_select(list(entries.c), copied.where(games.c.number > 0)))
        if connection.dialect.name == "postgresql":  # as it would have done by itself, in a database that grew
            await connection.execute(text("ANALYZE"))
        stored = [await connection.scalar(select(func.count()).select_from(table)) for table in (games, entries)]
    print("Stored: {:,} games, {:,} hands".format(*stored))


async def measure(empty: Context, full: Context) -> None:
    times: tuple[list[float], list[float]] = ([], [])
    for _ in range(ROUNDS):
        for line in (START, *HANDS, "/game cancel"):
            for context, taken in zip((empty, full), times, strict=True):
                took = await milliseconds(ask(line, context))
                taken += [took] * (line in HANDS)
    few, many = map(median, times)
    print(f"Recording a hand: {few:.1f} ms when empty, {many:.1f} ms when full; ratio {many / few:.2f}")
    for line in ("/league show", "/league show Player 7", "/league games"):
        taken = [await milliseconds(ask(line, full)) for _ in range(ROUNDS)]
        print(f"{line}, over {GAMES_EACH:,} games: median {median(taken):.0f} ms, slowest {max(taken):.0f} ms")


async def main(urls: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        empty, full = map(Storage, urls or [f"sqlite:///{folder}/{name}.db" for name in ("empty", "full")])
        try:
            for store in (empty, full):
                await store.database.open()
            await fill(full)
            await measure(on_server(empty, 1), on_server(full, 1))
        finally:
            await empty.close()
            await full.close()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
