"""The real bot process under load, beside a discord.py bot that does no work.

python -m tools.benchmarks.replies [--quick] [SECTION ...]
"""

import argparse
import asyncio
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from sqlalchemy import create_engine

from bot.app import COMMANDS
from bot.storage.database import now
from bot.storage.migrate import migrate
from bot.storage.schema import house_rules, servers
from tests.support.client import ClientRejectsError
from tests.support.model import GUILD, MANAGE_SERVER, Upload, Who
from tests.support.payloads import CHANNELS_IN_A_GUILD, ROLES_IN_A_GUILD
from tests.support.process import isolated
from tests.support.standin import StandIn
from tools.benchmarks import asks
from tools.benchmarks.asks import Ask
from tools.benchmarks.load import IN_FLIGHT, Tally, children_mib, drive, rss_mib, stand_in
from tools.benchmarks.watched_bot import Stall, stalls

Maker = Callable[[random.Random], Ask]

_ROUNDS = 5  # the two bots take turns, so that a busy moment on the machine falls on both
_WORST_LINES = (
    "/riichi-hand 1112345678999m +5m riichi tsumo dora:1p ura:2p claim:8000 show:compare",
    "/riichi-hand 11122233344455m riichi dora:1p claim:3900 show:compare",
    "/riichi-hand 22223333444455p riichi claim:1300/2600 show:compare",
    "/riichi-hand 2223334445556p +6p riichi discards:19m7p claim:8000 show:compare",
    "/hk-hand 11122233344455s flowers:3f rules:min=8 full_flush=4 claim:96 show:compare",
    "/hk-hand 1112345678999m +5m self-draw claim:7 faan show:compare",
    "/hk-hand 11122233344455s flowers:125f claim:96 show:compare",
    "/waits 1112345678999m riichi",
    "/waits 1112345678999m hk",
    "/waits 2223334445556p riichi discards:19m",
    "/waits 1345m 2468p 3579s 15z",
    "/can riichi 11123456789999m",
    "/table riichi",
    "/table riichi dealer rules:wrc",
    "/table hk rules:cap=13",
    "/rule pinfu",
    "/rule thirteen orfans and some other words",
    "/points 7700",
    "/need 31900 2 honba",
    "/houserules show",
    "/riichi " + "riichi pinfu tsumoo dora " * 36 + "tanyaoo ippatsuu",
    "/hk " + "all pongs, half flush, " * 43,
    "/riichi-hand " + "123m " * 197,
    "/rule " + "nine gates " * 90,
    "/ask " + "can i wait need table 123m pointz 8000 " * 10,
)


_SOAK_STAGES, _SOAK_STAGE = 10, 4_000
_SOAK_IN_FLIGHT = 8  # some of its requests are slow, and none may miss Discord's deadline


async def throughput(make: Maker, idle_command: str, count: int, scale: float, *, typing: bool = False) -> None:
    rng, batch = random.Random(1), max(2 * IN_FLIGHT, int(count * scale / _ROUNDS))
    async with stand_in() as real, stand_in() as idle:
        _seed(real.folder, [GUILD])
        await asyncio.gather(real.start(), idle.start(["-m", "tools.benchmarks.idle_bot"]))
        ours, theirs = Tally(), Tally()
        for counted in [False] + [True] * _ROUNDS:  # the first round warms both up
            asked = _asked(make, rng, [GUILD] * batch)
            await drive(real, asked, ours if counted else None, typing=typing)
            asked = [(Ask(idle_command, "text", ask.text), who) for ask, who in asked]
            await drive(idle, asked, theirs if counted else None, typing=typing)
        rows = [
            [tally.rate, tally.percentile_ms(50), tally.percentile_ms(99), tally.cpu_ms, rss_mib(discord)]
            for tally, discord in ((ours, real), (theirs, idle))
        ]
    print(f"  {batch * _ROUNDS:,} each, {IN_FLIGHT} in flight")
    _row("", ["replies/s", "p50 ms", "p99 ms", "CPU ms each", "RSS MiB"])
    _row("referee", [f"{figure:,.2f}" for figure in rows[0]])
    _row("idle", [f"{figure:,.2f}" for figure in rows[1]])
    _row("ratio", [f"{one / other:.2f}" for one, other in zip(*rows, strict=True)])


async def first_use(scale: float) -> None:
    """How long the event loop is held when each command is first used in each language, after a start."""
    async with stand_in() as discord:
        _seed(discord.folder, [GUILD])
        bot = await discord.start(["-m", "tools.benchmarks.watched_bot"])
        await asyncio.sleep(3)  # the commands and emoji are still being uploaded
        held = []
        for line, who in [*_everything(1), ("/read", Who())]:
            seen = len(stalls(bot.log))
            with suppress(ClientRejectsError):  # it needs a file
                await discord.paste(line, who, _photo() if line == "/read" else None)
            await asyncio.sleep(0.02)  # for the watcher to wake and print
            held.append((max(stalls(bot.log)[seen:], default=Stall(0, 0)), f"{line} ({who.locale})"))
    _row("", ["longest ms", "its CPU ms"], f"the five longest of {len(held)}")
    for longest, line in sorted(held, reverse=True)[:5]:
        _row("", [f"{1000 * figure:.1f}" for figure in longest], line)


async def stall(scale: float) -> None:
    """How long the costliest lines hold the event loop."""
    _row("", ["longest ms", "its CPU ms", "median ms"])
    async with stand_in() as discord:
        _seed(discord.folder, [GUILD])
        bot = await discord.start(["-m", "tools.benchmarks.watched_bot"])
        longest = []
        for line in _WORST_LINES:
            each = []
            for _ in range(3):
                seen = len(stalls(bot.log))
                reply = await discord.paste(line)
                await asyncio.sleep(0.02)  # for the watcher to wake and print
                each.append(max(stalls(bot.log)[seen:], default=Stall(0, 0)))
            longest.append(max(each))
            figures = [*max(each), statistics.median(one.seconds for one in each)]
            shown = line if len(line) < 90 else f"{line[:40]}… ({len(line)} characters)"
            _row("", [f"{1000 * figure:.1f}" for figure in figures], f"{shown} (refused)" if reply.private else shown)
    _row("worst", [f"{1000 * figure:.1f}" for figure in max(longest)])


async def flood(scale: float) -> None:
    """Each flood is sent at once, within the usual rate limit, while others ask one thing after another."""
    rng, photo = random.Random(5), _photo()
    _row("", ["others' ms", "sent", "in time", "RSS MiB"], "the longest that anyone else waited")
    async with stand_in() as discord:
        await discord.start(RATE_LIMIT="60")
        floods: dict[str, tuple[int, Callable[[Who], Coroutine[None, None, object]]]] = {
            "each command in each language, for the first time": (1, lambda _: _ask_everything(discord, 100)),
            "keystrokes of /points": (
                600,
                lambda who: discord.autocomplete("points", {"amount": asks.huge_amount(rng)}, who),
            ),
            "drawn tables": (60, lambda who: discord.paste(asks.drawn_table(rng), who)),
            "the costliest hand": (60, lambda who: discord.paste(_WORST_LINES[0], who)),
            "the costliest question": (60, lambda who: discord.paste(_WORST_LINES[-1], who)),
            "48-megapixel photos, the first of which loads the model": (
                60,
                lambda who: discord.paste("/read", who, photo),
            ),
        }
        for user, (name, (count, send)) in enumerate(floods.items(), 1):
            flooding = asyncio.gather(*(send(Who(user=user)) for _ in range(count)), return_exceptions=True)
            others = Tally()
            while not flooding.done():
                await drive(discord, _asked(_number_hand_or_table, rng, [GUILD]), others)
            answered = sum(not isinstance(result, BaseException) for result in flooding.result())
            waited = f"{1000 * max(others.latencies):.0f}"
            _row("", [waited, str(count), str(answered), f"{rss_mib(discord):.0f}"], name)


async def memory(scale: float) -> None:
    """One process, which is asked more and more. One reply in five is a pictured hand, and all have buttons."""
    rng, guilds = random.Random(3), [GUILD + (place << 22) for place in range(int(2_500 * scale))]
    print(f"  {len(guilds):,} with house rules, each of {CHANNELS_IN_A_GUILD} channels and {ROLES_IN_A_GUILD} roles")
    _row("", ["RSS MiB"])
    async with stand_in(guilds) as discord:

        def measured(stage: str) -> None:
            _row("", [f"{rss_mib(discord):.1f}"], stage)

        _seed(discord.folder, guilds)
        await discord.start()
        await asyncio.sleep(3 * scale)  # the bot is still reading its servers off the socket
        measured("connected")
        await drive(discord, _asked(_number_or_hand, rng, guilds), first := Tally())
        measured(f"after a reply in each server, at {first.rate:,.0f} a second, since each reads the database")
        await drive(discord, _asked(_number_or_hand, rng, guilds * 3))
        measured("after three more in each")
        await _ask_everything(discord, 1)
        measured("after each command in each language")
        await discord.paste("/read", attachment=_photo())
        measured("after reading a 48-megapixel photo")


async def soak(scale: float) -> None:
    """Whether memory levels off, under varied requests from new users in 500 servers."""
    rng, guilds = random.Random(6), [GUILD + (place << 22) for place in range(500)]
    size = int(_SOAK_STAGE * scale)
    _row("", ["requests", "RSS MiB", "child MiB"], "the child process reads pictures")
    async with stand_in(guilds) as discord:
        _seed(discord.folder, guilds)
        await discord.start()
        for stage in range(1, _SOAK_STAGES + 1):
            await _ask_everything(discord, 10 * stage)
            await discord.paste("/read", attachment=_photo())
            keystrokes = _asked(asks.keystroke, rng, rng.choices(guilds, k=size // 5))
            lookups = _asked(asks.any_lookup, rng, rng.choices(guilds, k=size - len(keystrokes)))
            await drive(discord, keystrokes, typing=True, in_flight=_SOAK_IN_FLIGHT)
            await drive(discord, lookups, in_flight=_SOAK_IN_FLIGHT)
            _row("", [f"{stage * size:,}", f"{rss_mib(discord):.1f}", f"{children_mib(discord):.1f}"])


async def one_shot(scale: float) -> None:
    _row("", ["median ms", "least ms"])
    lookup, hand = "/riichi 3 40 dealer tsumo", "/riichi-hand 234m 40p 11z (789s) [7777z] +6p tsumo"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        # Bytecode is cached, as in any installation; the median leaves out the run that writes it.
        environment = isolated(folder) | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}

        def timed(arguments: list[str], label: str) -> None:
            seconds = []
            for _ in range(max(3, int(5 * scale))):
                began = time.perf_counter()
                command = [sys.executable, *arguments]
                subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True, timeout=60)
                seconds.append(time.perf_counter() - began)
            _row("", [f"{1000 * figure:.0f}" for figure in (statistics.median(seconds), min(seconds))], label)

        timed(["-c", "pass"], "python -c pass")
        timed(["-m", "bot", lookup], lookup)
        timed(["-m", "bot", hand], hand)
        _seed(folder, [0])
        timed(["-m", "bot", lookup], f"{lookup}, once there is a database")


def _everything(first_user: int) -> list[tuple[str, Who]]:
    """Each command's first example, in each language."""
    lines = [
        f"/{name} {next(iter(listed.command.EXAMPLES))}"
        for group in COMMANDS.names
        for name, listed in COMMANDS.listed(group).items()
    ]
    lines += ["/rule 振聴とは", "/table riichi", "/hk 对对胡 自摸", "/riichi pinfuu tanyao"]
    askers = [
        Who(user=first_user + place, permissions=MANAGE_SERVER, locale=locale)
        for place, locale in enumerate(("en-US", "ja", "zh-TW", "zh-CN"))
    ]
    return [(line, who) for who in askers for line in lines]


async def _ask_everything(discord: StandIn, first_user: int) -> None:
    for line, who in _everything(first_user):
        with suppress(ClientRejectsError):  # it needs a file
            await discord.paste(line, who)


@cache
def _photo() -> Upload:
    return Upload("photo.jpg", asks.photo(), "image/jpeg")


def _number_or_hand(rng: random.Random) -> Ask:
    return asks.hand(rng) if rng.random() < 0.2 else asks.number(rng)


def _number_hand_or_table(rng: random.Random) -> Ask:
    return Ask("table", "game", "riichi") if rng.random() < 0.1 else _number_or_hand(rng)


def _asked(make: Maker, rng: random.Random, guilds: Sequence[int]) -> list[tuple[Ask, Who]]:
    """One ask in each of those servers, each by a new user."""
    return [(make(rng), Who(user=rng.getrandbits(60), guild=guild)) for guild in guilds]


def _seed(folder: Path, guilds: Sequence[int]) -> None:
    """Gives each server house rules for both games."""
    rng = random.Random(4)
    rules = [
        {"server_id": guild, "channel_id": 0, "game": game, "rule_set": name, "switches": switches}
        | {"changed_by": rng.getrandbits(60), "changed_at": now()}
        for guild in guilds
        for game, name, switches in (
            ("riichi", rng.choice(["wrc", "ema", "tenhou", "majsoul"]), {"kiriage": rng.choice(["on", "off"])}),
            ("hk", None, {"cap": rng.choice(["8", "10", "13"]), "discard": rng.choice(["half", "all"])}),
        )
    ]
    engine = create_engine(isolated(folder)["DATABASE_URL"])
    with engine.begin() as connection:
        migrate(connection)
        connection.execute(servers.insert(), [{"id": guild} for guild in guilds])
        connection.execute(house_rules.insert(), rules)
    engine.dispose()


def _row(label: str, cells: Sequence[str], note: str = "") -> None:
    print(f"  {label:<9}{''.join(f'{cell:>13}' for cell in cells)}  {note}".rstrip(), flush=True)


SECTIONS: dict[str, Callable[[float], Coroutine[None, None, None]]] = {
    "numbers": partial(throughput, asks.number, "number", 4_000),
    "hands": partial(throughput, asks.hand, "hand", 2_500),
    "autocomplete": partial(throughput, asks.keystroke, "number", 2_000, typing=True),
    "first-use": first_use,
    "stall": stall,
    "flood": flood,
    "memory": memory,
    "soak": soak,
    "one-shot": one_shot,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)} (default: all)")
    parser.add_argument("--quick", action="store_true", help="a tenth of the size")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"no section {', '.join(sorted(unknown))}")
    for name in arguments.sections or SECTIONS:
        print(name, flush=True)
        asyncio.run(SECTIONS[name](0.1 if arguments.quick else 1.0))


if __name__ == "__main__":
    main()
