"""A real PostgreSQL server in a temporary folder, on a free port of loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
from pydantic import SecretStr

from shopper.tools.storage.database import Database

_FOUND = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), *filter(None, [shutil.which("initdb")])]
PROGRAMS = Path(_FOUND[-1]).resolve().parent if _FOUND else None
USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # the server refuses to run as root
QUICK = "-c fsync=off -c full_page_writes=off"  # the server may be killed, but its host keeps running


class Cluster:
    def __init__(self, folder: Path, options: str) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._folder, self._password = folder, secrets.token_hex(8)
        self._options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= {options}"
        (folder / "password").write_text(self._password)
        (folder / "password").chmod(0o644)
        hand_over(folder)
        english = ["--locale=C", "--locale-provider=icu", "--icu-locale=en-US"]  # sorts as most servers do
        self._run("initdb", "-U", "shopper", "-E", "UTF8", "-A", "md5", "--pwfile=password", "--no-sync", *english)

    def start(self) -> None:
        self._run("pg_ctl", "start", "-w", "-t", "300", "-l", "log", "-o", self._options)

    def stop(self) -> None:
        """With no clean shutdown, so that the next start is a recovery from a crash."""
        self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    @contextmanager
    def stopped(self) -> Iterator[None]:
        self.stop()
        try:
            yield
        finally:
            self.start()

    def url(self, name: str) -> str:
        return f"postgresql://shopper:{self._password}@127.0.0.1:{self.port}/{name}"

    def execute(self, statement: str) -> None:
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    @contextmanager
    def database(self, template: str = "migrated", options: str = "") -> Iterator[str]:
        """The URL of a new database. `template0` has no tables at all."""
        name = f"shop_{secrets.token_hex(4)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template} {options}")
        try:
            yield self.url(name)
        finally:
            self.execute(f"DROP DATABASE {name} WITH (FORCE)")

    def _run(self, program: str, *arguments: str) -> None:
        assert PROGRAMS, "Install PostgreSQL's server"
        command = [PROGRAMS / program, "-D", "data", *arguments]
        done = subprocess.run(command, cwd=self._folder, user=USER, env={}, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr


def hand_over(folder: Path) -> None:
    if USER:
        shutil.chown(folder, USER)


@contextmanager
def cluster(options: str = QUICK) -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory(prefix="shopper-postgres-") as folder:
        started = Cluster(Path(folder), options)
        started.start()
        try:
            started.execute("CREATE DATABASE migrated")
            with closing(Database(Path(folder), SecretStr(started.url("migrated")))) as template:
                template.conversations.set_up_saver()
            yield started
        finally:
            started.stop()
