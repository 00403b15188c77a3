"""The server's process, known by its command line and never by a remembered pid alone."""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from threading import Thread

import psutil

from kb.errors import DatabaseError
from kb.server.configuration import LOG

MAIN_CLASS = "org.neo4j.server.Neo4jCommunity"
PATIENCE = 600  # seconds; a large graph takes minutes to recover, or to write its last checkpoint
POLL = 0.05

# Windows has no SIGTERM. Java shuts down in order on a Ctrl-C, which only a process attached to
# the server's own hidden console can send.
_CTRL_C = """\
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
if not kernel.AttachConsole(int(sys.argv[1])):
    sys.exit(1)
kernel.SetConsoleCtrlHandler(None, True)
sys.exit(not kernel.GenerateConsoleCtrlEvent(0, 0))
"""


def serves(pid: int, folder: Path) -> bool:
    try:
        command: list[str] = psutil.Process(pid).cmdline()
    except psutil.Error:
        return False
    return command[-3:] == [MAIN_CLASS, *_arguments(folder)]


def _arguments(folder: Path) -> list[str]:
    return [f"--home-dir={folder}", f"--config-dir={folder / 'conf'}"]


def launch(folder: Path) -> int:
    """Start a server that outlives this process and its terminal, and wait until it is ready."""
    # Finding a server that already runs must not pay for this import.
    from kb.server.java import java_command, java_environment, root_cause

    log, output = folder / LOG, folder / "logs/java.log"
    log.write_bytes(b"")
    with output.open("wb") as stream:
        server = subprocess.Popen(
            java_command(folder, MAIN_CLASS, *_arguments(folder)),
            cwd=folder,
            env=java_environment(folder),
            stdin=subprocess.DEVNULL,
            stdout=stream,
            stderr=stream,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    Thread(target=server.wait, daemon=True).start()  # leaves no zombie in a long-lived notebook
    deadline = time.monotonic() + PATIENCE
    while b" Started." not in log.read_bytes():
        if server.returncode is not None:
            cause = root_cause((log.read_bytes() + output.read_bytes()).decode(errors="replace"))
            raise DatabaseError(f"Neo4j did not start: {cause}\nIts logs are in {log.parent}.")
        if time.monotonic() > deadline:
            raise DatabaseError(f"Neo4j is not ready after {PATIENCE} s. See {log.parent}.")
        time.sleep(POLL)
    return server.pid


def shut_down(folder: Path, *, at_once: bool = False) -> bool:
    """End the folder's server, even one that is half started. Returns whether there was one."""
    pids = [pid for pid in psutil.pids() if serves(pid, folder)]
    for pid in pids:
        with suppress(psutil.NoSuchProcess):
            _end(psutil.Process(pid), at_once=at_once)
    return bool(pids)


def _end(server: psutil.Process, *, at_once: bool) -> None:
    if at_once:
        server.kill()
    elif sys.platform != "win32":
        server.terminate()
    elif subprocess.run([sys.executable, "-I", "-c", _CTRL_C, str(server.pid)]).returncode:
        server.kill()
    deadline = time.monotonic() + PATIENCE
    while server.is_running() and server.status() != psutil.STATUS_ZOMBIE:
        if time.monotonic() > deadline:
            server.kill()  # committed transactions are recovered at the next start
        time.sleep(POLL)
