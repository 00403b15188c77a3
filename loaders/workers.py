"""Worker processes, and the bounded queue that feeds them."""

import gc
import os
import signal
import threading
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from itertools import chain, islice
from math import inf
from typing import Protocol, Self

import psutil

from kb.errors import EvigraphError, InputError
from kb.server.capacity import memory
from loaders.batches import BATCH_RECORDS
from loaders.sources import Source

WORKER_MEMORY = 500 * 2**20
FEW_BATCHES = 2
WORTH_WORKERS = 500_000  # bytes of input
_AHEAD = 4  # more batches, so that no worker idles while a new server is still slow

_THREAD_LIMITS = ("OMP", "OPENBLAS", "MKL", "NUMBA")


class WorkerError(EvigraphError):
    """A worker process ended before its work did."""


class Pool(Protocol):
    def map[Job, Item, Result](
        self, work: Callable[[list[Item]], list[Result]], jobs: Iterable[tuple[Job, list[Item]]]
    ) -> Iterator[tuple[Job, list[Result]]]:
        """Each job with the results of its items, in order."""
        ...


class Workers:
    """Input that fills no more than FEW_BATCHES is analysed in this process, with no start-up."""

    def __init__(
        self,
        count: int | None,
        warm_up: Callable[[], object],
        *,
        sources: Iterable[Source],
        limit: int | None,
        useful: int | None = None,
    ) -> None:
        """Without a `count`, as many as the cores and the memory allow, and as are `useful`."""
        if count is not None and count < 1:
            raise InputError("There must be at least 1 worker.")
        self._count, self._useful = count or 0, useful
        self._warm_up = warm_up
        # Started now, they load their models while the database starts and the first file is read.
        large = sum(s.size for s in sources) > WORTH_WORKERS and (limit or inf) > BATCH_RECORDS
        self._executor = self._start() if large else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._executor:
            self._executor.shutdown(kill_workers=True)  # type: ignore[call-arg]
            # Its queue's thread frees semaphores last. Cut short by our exit, it reports a leak.
            for thread in threading.enumerate():
                if thread.name == "QueueFeederThread":
                    thread.join(0.2)

    def map[Job, Item, Result](
        self, work: Callable[[list[Item]], list[Result]], jobs: Iterable[tuple[Job, list[Item]]]
    ) -> Iterator[tuple[Job, list[Result]]]:
        jobs = iter(jobs)
        first = [] if self._executor else list(islice(jobs, FEW_BATCHES + 1))
        if not self._executor and len(first) <= FEW_BATCHES:
            yield from ((job, work(items) if items else []) for job, items in first)
            return
        self._executor = self._executor or self._start()
        try:
            yield from in_order(self._executor, work, chain(first, jobs), 2 * self._count + _AHEAD)
        except BrokenExecutor:
            raise WorkerError(
                "A worker process died, perhaps for want of memory. "
                "Run the same command again, if need be with fewer --workers."
            ) from None

    def _start(self) -> Executor:
        # Unlike multiprocessing's, loky's fresh processes do not run the caller's script again.
        import loky

        # It replaces a worker that has grown by 300 MB, as one monstrous sentence can make it.
        warnings.filterwarnings("ignore", "A worker was restarted", module="loky")
        # Half of the memory is left to the database and the rest of the machine.
        room = min(self._useful or inf, loky.cpu_count(), memory() // 2 // WORKER_MEMORY)
        self._count = self._count or max(1, int(room))
        executor: Executor = loky.ProcessPoolExecutor(
            self._count,
            initializer=_begin,
            initargs=(os.getpid(), self._warm_up),
            env={f"{library}_NUM_THREADS": "1" for library in _THREAD_LIMITS},
        )
        executor.submit(int)  # the processes start with the first task
        return executor


def in_order[Item, Result, Job](
    executor: Executor,
    work: Callable[[list[Item]], list[Result]],
    jobs: Iterable[tuple[Job, list[Item]]],
    depth: int,
) -> Iterator[tuple[Job, list[Result]]]:
    """No more than `depth` jobs are under way, so memory does not grow with the input."""
    queue: deque[tuple[Job, Future[list[Result]] | None]] = deque()

    def is_done(future: Future[list[Result]] | None) -> bool:
        return future is None or future.done()

    def oldest() -> tuple[Job, list[Result]]:
        job, future = queue.popleft()
        return job, future.result() if future else []

    for job, items in jobs:
        queue.append((job, executor.submit(work, items) if items else None))
        # Two for each new job: a backlog shrinks, and the workers are fed while it does.
        for _ in range(2):
            if len(queue) >= depth or (queue and is_done(queue[0][1])):
                yield oldest()
    while queue:
        yield oldest()


def collect_seldom() -> None:
    """For a process of our own: the collector need not search models and batches over and over."""
    gc.freeze()
    gc.set_threshold(100_000)


def _begin(parent: int, warm_up: Callable[[], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    with suppress(EvigraphError):  # the first batch raises it again, where the user sees it
        warm_up()
    collect_seldom()
    # With the writer first in line, no backlog is left to write while the other cores idle.
    with suppress(psutil.AccessDenied):
        process = psutil.Process()
        process.nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", None) or process.nice() + 4)


def _end_with(parent: int) -> None:
    """A parent that is killed cannot stop its workers."""
    with suppress(psutil.NoSuchProcess):
        process, pause = psutil.Process(parent), threading.Event()
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            pause.wait(0.5)
    os._exit(1)
