"""A load is stopped by force. It leaves whole articles, and the same command finishes the job."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from kb.server.access import find_database, managed_server
from loaders.loading import load
from tests.loaders.invented import pubmed, record

COUNT = 1800  # more batches than can be under way
FILLER = f"<!--{' ' * 800}-->"  # so that several batches fit between two reads of the pipe
XML = pubmed(
    *(
        record(n, "IL-4 induces CD23 expression." if n % 20 == 0 else "No.") + FILLER
        for n in range(1, COUNT + 1)
    )
).encode()
HALF_WRITTEN = """MATCH (a:Article) WHERE a.title STARTS WITH 'IL-4'
    AND NOT (a)-[:HAS_SENTENCE]->()<-[:STATED_IN]-(:Mention) RETURN a.id"""


@pytest.fixture(scope="module")
def unbroken():
    """The graph of a run that nothing disturbed, once a test has made it."""
    return []


@pytest.fixture
def finish(stored, save, unbroken, monkeypatch):
    monkeypatch.setattr("loaders.batches.BATCH_RECORDS", 2 * COUNT)  # spares starting workers
    monkeypatch.setattr("loaders.workers.WORTH_WORKERS", 2 * len(XML))
    path = save("all.xml", XML)
    if not unbroken:
        load(path)
        unbroken.append(stored.snapshot())
        stored.clear()

    def finish():
        assert stored.rows(HALF_WRITTEN) == []
        assert load(path).records == COUNT
        assert stored.snapshot() == unbroken[0]

    return finish


def wait_until(condition, seconds=240):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@contextmanager
def midway(stored):
    """A load that has written some articles. It cannot end, since its input's end is held back."""
    # A test run in the background passes on that it ignores Ctrl-C; a terminal would not.
    heeding = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    command = [sys.executable, "-c", f"{heeding}; from cli.main import main; main()", "load", "-"]
    loader = psutil.Popen(
        [*command, "--workers", "1"],
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )
    try:
        loader.stdin.write(XML[:-100_000])
        loader.stdin.flush()
        wait_until(lambda: stored.titles() or loader.poll() is not None)
        children = loader.children(recursive=True)
        assert children
        yield loader
        wait_until(lambda: not any(map(running, children)), 20)
    finally:
        if loader.poll() is None:
            loader.kill()
        with suppress(OSError):
            loader.stdin.close()
        loader.stderr.close()
        loader.wait()


def rest(loader):
    """Give it the rest of its input, and return its exit status and messages."""
    _, messages = loader.communicate(XML[-100_000:], timeout=120)
    assert b"Traceback" not in messages
    return loader.returncode, messages.decode()


def test_the_loader_is_killed(stored, finish):
    with midway(stored) as loader:
        loader.kill()
    finish()


@pytest.mark.skipif(sys.platform == "win32", reason="no process groups")
def test_ctrl_c_says_how_to_go_on(stored, finish):
    with midway(stored) as loader:
        os.killpg(loader.pid, signal.SIGINT)
        loader.wait(20)
        messages = loader.stderr.read().decode()
    assert messages == "Stopped. What was loaded is safe. Run the same command again to go on.\n"
    assert loader.returncode == 130
    finish()


def test_a_worker_dies(stored, finish):
    with midway(stored) as loader:
        max(loader.children(recursive=True), key=lambda child: child.memory_info().rss).kill()
        status, messages = rest(loader)
    assert (status, "A worker process died" in messages) == (1, True)
    finish()


def test_a_second_load_waits_for_the_first(stored, finish, caplog):
    caplog.set_level("INFO")
    with midway(stored) as loader:
        outcome = []
        second = threading.Thread(target=lambda: outcome.append(finish()))
        second.start()
        wait_until(lambda: "Waiting for another load" in caplog.text)
        assert rest(loader)[0] == 0
        second.join()
    assert outcome == [None]


def test_the_server_is_killed(stored, finish):
    if not stored.access.managed:
        pytest.skip("only the managed server can be killed and started again")
    with midway(stored) as loader:
        psutil.Process(managed_server().running().pid).kill()
        status, messages = rest(loader)
    assert (status, "Cannot reach Neo4j" in messages, "go on" in messages) == (1, True, True)
    stored.access = find_database()
    finish()
