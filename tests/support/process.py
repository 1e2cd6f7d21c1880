"""A bot's process, kept from the network and from the developer's own settings and data."""

import asyncio
import os
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

SERVE = ("-m", "bot", "serve")
#: Warming up is most of a start. This leaves it out, for a test that starts a bot to ask it a few things.
SERVE_COLD = (
    "-c",
    "import bot.gateway.serve, bot.__main__; bot.gateway.serve.warm_up = lambda: None; exit(bot.__main__.main())",
    "serve",
)
_SITE = Path(__file__).resolve().with_name("site")
_PROJECT = _SITE.parents[2]
_INHERITED = ("PATH", "LANG", "LC_ALL", "LD_LIBRARY_PATH", "TMPDIR")
_EXIT_SECONDS = 20


def isolated(folder: Path) -> dict[str, str]:
    """The environment for a process whose home, working directory and database are all in `folder`."""
    return {name: os.environ[name] for name in _INHERITED if name in os.environ} | {
        "HOME": str(folder),
        "DATABASE_URL": f"sqlite:///{folder / 'house-rules.db'}",
        "PYTHONPATH": str(_PROJECT),
    }


class BotProcess:
    def __init__(self, process: asyncio.subprocess.Process, log: Path) -> None:
        self._process, self._log = process, log
        self.pid = process.pid

    @classmethod
    async def launch(
        cls, arguments: Sequence[str], folder: Path, port: int, settings: Mapping[str, str], python: Path | None
    ) -> Self:
        """Runs Python with discord.py pointed at the stand-in on `port`. Another `python` has a bot of its own."""
        if not (_SITE / "sitecustomize.py").is_file() or {"-I", "-E", "-S"} & set(arguments):
            raise RuntimeError("without the sitecustomize the bot would dial the real Discord")
        guard = {
            "PYTHONPATH": os.pathsep.join(map(str, [_SITE] if python else [_SITE, _PROJECT])),
            "STANDIN_PORT": str(port),
        }
        with tempfile.NamedTemporaryFile(dir=folder, suffix=".log", delete=False) as log:
            process = await asyncio.create_subprocess_exec(
                python or sys.executable,
                *arguments,
                cwd=folder,
                env={**isolated(folder), **settings, **guard},
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        return cls(process, Path(log.name))

    @property
    def log(self) -> str:
        return self._log.read_text("utf-8", errors="replace")

    @property
    def running(self) -> bool:
        return self._process.returncode is None

    async def exit_status(self) -> int:
        try:
            return await asyncio.wait_for(self._process.wait(), _EXIT_SECONDS)
        except TimeoutError:
            await self.kill()
            raise TimeoutError(f"the bot did not exit\n{self.log[-2000:]}") from None

    async def stop(self) -> int:
        """SIGTERM. Returns the exit status."""
        with suppress(ProcessLookupError):
            self._process.terminate()
        return await self.exit_status()

    async def kill(self) -> None:
        """SIGKILL."""
        with suppress(ProcessLookupError):
            self._process.kill()
        await self._process.wait()
