"""One managed server: its folder, its password, its ports, and who may start or stop it."""

import json
import logging
import secrets
import shutil
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from kb.errors import DatabaseError
from kb.server import process
from kb.server.configuration import HOST, write_configuration

log = logging.getLogger("evigraph")


@dataclass(frozen=True, slots=True)
class Launch:
    """Where the server listened when it was last started."""

    pid: int = 0  # 0 from the moment that it is asked to stop
    bolt_port: int = 0
    http_port: int = 0


class Server:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.data = folder / "data"
        self.password_file = folder / "password"
        self._replaced_data = folder / "data.replaced"
        self._record = folder / "server.json"
        self._lock = FileLock(folder / "server.lock")

    def running(self) -> Launch | None:
        last = self._last_launch()
        ready = last.pid and process.serves(last.pid, self.folder) and self.password_file.exists()
        return last if ready else None

    def start(self) -> Launch:
        with self.reserved():
            return self.running() or self._launch()

    def stop(self) -> bool:
        """Returns whether it was running."""
        if not self.folder.exists():
            return process.shut_down(self.folder)  # it may have been deleted while running
        with self.reserved():
            last = self._last_launch()
            # Emptying a file works on a full disk too. From here on, others wait for the lock.
            self._record.write_bytes(b"")
            stopped = process.shut_down(self.folder)
            self._remember(Launch(0, last.bolt_port, last.http_port))
            return stopped

    @contextmanager
    def reserved(self) -> Iterator[None]:
        """While this lasts, no other command starts or stops the server."""
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                self._lock.acquire(timeout=1)
            except Timeout:
                log.info("Waiting for another command that is starting or copying the database.")
                self._lock.acquire()
            try:
                if self._replaced_data.exists() and not self.data.exists():
                    self._replaced_data.rename(self.data)  # `replace_data` was cut off half way
                yield
            finally:
                self._lock.release()
        except OSError as error:
            raise DatabaseError(f"The database in {self.folder} cannot be used: {error}") from error

    def prepare(self) -> Launch:
        """Make a stopped server's folder ready for a launch or for `run_admin`."""
        last = self._last_launch()
        bolt_port, http_port = _free_ports(last.bolt_port, last.http_port)
        write_configuration(self.folder, bolt_port=bolt_port, http_port=http_port)
        if not (self.password_file.exists() and self.data.exists()):
            self._create_login()
        return Launch(0, bolt_port, http_port)

    def replace_data(self, other: Server) -> None:
        """Take over the data of another server with the same password. Both are stopped."""
        shutil.rmtree(self._replaced_data, ignore_errors=True)
        self.data.mkdir(exist_ok=True)
        self.data.rename(self._replaced_data)
        other.data.rename(self.data)
        other.password_file.replace(self.password_file)  # new only if this one had none
        shutil.rmtree(self._replaced_data)

    def _launch(self) -> Launch:
        self.stop()  # a command that was killed may have left a server half started
        ports = self.prepare()
        try:
            launch = Launch(process.launch(self.folder), ports.bolt_port, ports.http_port)
            self._remember(launch)
        except BaseException:
            process.shut_down(self.folder)
            raise
        return launch

    def _create_login(self) -> None:
        from kb.server.java import run_admin  # slow, and not needed to find a running server

        # The system database holds the login and none of the graph. Neo4j makes it anew, so a
        # lost password costs nothing.
        for part in ("dbms", "databases/system", "transactions/system"):
            shutil.rmtree(self.data / part, ignore_errors=True)
        draft = self.password_file.with_suffix(".new")
        draft.touch(mode=0o600)
        if self.password_file.exists():
            self.password_file.replace(draft)  # it comes back once Neo4j knows it
        else:
            draft.write_text(secrets.token_hex(16), encoding="utf-8")
        # With @, the tool reads the password from the file; a command line is visible to all.
        run_admin(self.folder, "dbms", "set-initial-password", f"@{draft.name}")
        draft.replace(self.password_file)

    def _last_launch(self) -> Launch:
        try:
            return Launch(**json.loads(self._record.read_bytes()))
        except OSError, ValueError:  # never started, or being written just now
            return Launch()

    def _remember(self, launch: Launch) -> None:
        self._record.write_text(json.dumps(asdict(launch)), encoding="utf-8")


def _free_ports(*wanted: int) -> list[int]:
    """The ports of last time where they are still free, so that open clients can reconnect."""
    with ExitStack() as held:
        ports = []
        for port in wanted:
            try:
                listener = socket.create_server((HOST, port))
            except OSError:
                listener = socket.create_server((HOST, 0))
            ports.append(held.enter_context(listener).getsockname()[1])
        return ports
