"""A throwaway PostgreSQL cluster on loopback, which a test may stop and start."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

_HOST = "127.0.0.1"


def programs() -> Path | None:
    """The folder with `initdb` in it. Debian keeps it off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).resolve().parent if found else None


class Cluster:
    def __init__(self, folder_of_programs: Path) -> None:
        self._programs = folder_of_programs
        self._owner = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self._numbers = itertools.count(1)

    def __enter__(self) -> Self:
        # Not under pytest's temporary folder, which only its owner may enter.
        self._folder = Path(tempfile.mkdtemp(prefix="referee-postgres-"))
        with socket.create_server((_HOST, 0)) as free:
            self._port = free.getsockname()[1]
        try:
            if self._owner:
                shutil.chown(self._folder, self._owner)
            self._run("initdb", "--auth=trust", "--username=referee", "--encoding=UTF8", "--no-locale", "--no-sync")
            self._start()
        except BaseException:
            shutil.rmtree(self._folder)
            raise
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self._run("pg_ctl", "stop", "--mode=immediate")
        finally:
            shutil.rmtree(self._folder)

    def new_database(self) -> str:
        """The URL of an empty database."""
        name = f"test{next(self._numbers)}"
        self._run("createdb", f"--host={_HOST}", f"--port={self._port}", "--username=referee", name)
        return f"postgresql://referee@{_HOST}:{self._port}/{name}"

    @contextmanager
    def stopped(self) -> Iterator[None]:
        self._run("pg_ctl", "stop", "--mode=fast")
        try:
            yield
        finally:
            self._start()

    def _start(self) -> None:
        options = f"-h {_HOST} -p {self._port} -c unix_socket_directories= -c fsync=off"
        self._run("pg_ctl", "start", f"--log={self._folder / 'log'}", f"--options={options}")

    def _run(self, program: str, *arguments: str) -> None:
        done = subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder,
            env={"PATH": os.defpath, "LC_ALL": "C", "PGDATA": str(self._folder / "data")},
            user=self._owner,
            capture_output=True,
            text=True,
            timeout=120,
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stdout}{done.stderr}")
