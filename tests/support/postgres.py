"""A throwaway PostgreSQL cluster on loopback, with TLS, which a test may stop, start, or put behind PgBouncer."""

import itertools
import os
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self
from urllib.parse import quote

from tests.support.folders import fast_folder

_HOST = "127.0.0.1"
#: A user who must give this password, and only over TLS, as with a hosted database.
GUARDED, PASSWORD = "guarded", "x@y:Sekr3t/%"
PGBOUNCER = shutil.which("pgbouncer", path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"]))


def programs() -> Path | None:
    """The folder with `initdb` in it. Debian keeps it off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).resolve().parent if found else None


def guarded(url: str, password: str = PASSWORD) -> str:
    """The same database, as the guarded user."""
    return url.replace("postgresql://referee", f"postgres://{GUARDED}:{quote(password, safe='')}")


def _free_port() -> int:
    with socket.create_server((_HOST, 0)) as free:
        return int(free.getsockname()[1])


class Cluster:
    def __init__(self, folder_of_programs: Path) -> None:
        self._programs = folder_of_programs
        self._owner = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self._numbers = itertools.count(1)

    def __enter__(self) -> Self:
        # Not under pytest's temporary folder, which only its owner may enter.
        self._temporary = fast_folder()
        self._folder = Path(self._temporary.name)
        self._port, self.certificate = _free_port(), self._folder / "data" / "server.crt"
        try:
            if self._owner:
                shutil.chown(self._folder, self._owner)
            self._run("initdb", "--auth=trust", "--username=referee", "--encoding=UTF8", "--no-locale", "--no-sync")
            self._set_up_tls()
            self._start()
            self._run(
                "psql",
                *self._connection(),
                f"--command=CREATE USER {GUARDED} SUPERUSER PASSWORD '{PASSWORD}'",
                "postgres",
            )
        except BaseException:
            self._temporary.cleanup()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self._run("pg_ctl", "stop", "--mode=immediate")
        finally:
            self._temporary.cleanup()

    def new_database(self, copy_of: str = "template1") -> str:
        """The URL of an empty database, or of a copy of the one at that URL."""
        name, template = f"test{next(self._numbers)}", copy_of.rpartition("/")[2]
        self._run("createdb", *self._connection(), f"--template={template}", name)
        return f"postgresql://referee@{_HOST}:{self._port}/{name}"

    @contextmanager
    def stopped(self) -> Iterator[None]:
        self._run("pg_ctl", "stop", "--mode=fast")
        try:
            yield
        finally:
            self._start()

    @contextmanager
    def pooled(self, url: str) -> Iterator[str]:
        """The same database, through a PgBouncer that shares two connections out by the transaction."""
        port, settings = _free_port(), self._folder / "pgbouncer.ini"
        settings.write_text(
            f"[databases]\n* = host={_HOST} port={self._port} user=referee\n"
            f"[pgbouncer]\nlisten_addr = {_HOST}\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 2\nserver_round_robin = 1\n"
            "log_connections = 0\nlog_disconnections = 0\n"
        )
        assert PGBOUNCER
        with subprocess.Popen([PGBOUNCER, settings], user=self._owner, stderr=subprocess.PIPE, text=True) as pooler:
            try:
                assert any("process up" in line for line in pooler.stderr or ()), "PgBouncer did not start"
                yield url.replace(f":{self._port}/", f":{port}/")
            finally:
                pooler.kill()

    def _connection(self) -> list[str]:
        return [f"--host={_HOST}", f"--port={self._port}", "--username=referee"]

    def _set_up_tls(self) -> None:
        key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout data/server.key"
        subject = f"-subj /CN={_HOST} -addext subjectAltName=IP:{_HOST}"
        self._run("openssl", *f"req -x509 {key} {subject} -out data/server.crt".split())
        rules = [f"hostssl all {GUARDED} all scram-sha-256", "host all referee all trust"]
        (self._folder / "data" / "pg_hba.conf").write_text("\n".join(rules))

    def _start(self) -> None:
        options = f"-h {_HOST} -p {self._port} -c unix_socket_directories= -c fsync=off -c ssl=on"
        self._run("pg_ctl", "start", f"--log={self._folder / 'log'}", f"--options={options}")

    def _run(self, program: str, *arguments: str) -> None:
        done = subprocess.run(
            [program, *arguments],
            cwd=self._folder,
            env={
                "PATH": f"{self._programs}{os.pathsep}{os.environ.get('PATH', os.defpath)}",
                "LC_ALL": "C",
                "PGDATA": str(self._folder / "data"),
            },
            user=self._owner,
            capture_output=True,
            text=True,
            timeout=120,
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stdout}{done.stderr}")
