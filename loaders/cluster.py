"""The workers of a Dask cluster. They get documents and settings, and never a database login."""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from functools import lru_cache, partial
from typing import Self

from kb.errors import InputError, ModelError, NetworkError
from loaders.analysis import Analyst
from loaders.workers import WorkerError, collect_seldom, in_order

BATCHES_UNDER_WAY = 32  # more workers than this would only wait for the one reader
CONNECT_SECONDS = 15

log = logging.getLogger("evigraph")

_one_thread = threading.Lock()  # a process's threads would share one extractor


class Cluster:
    """Dask runs the batches of a worker that dies on another."""

    def __init__(self, address: str, analyst: Analyst) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise InputError('--scheduler needs Dask: pip install "evigraph[dask]"') from None
        if not address.strip():
            raise InputError("Give the scheduler's address, such as tcp://HOST:8786.")
        self._address, self._analyst = address, analyst
        try:
            self._client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise NetworkError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
        threads = self._client.nthreads()
        if not threads:
            log.info("The scheduler has no workers yet. The load waits for them.")
        elif max(threads.values()) > 1:
            log.info(
                "A Dask worker uses one thread here. Start more with --nthreads 1 --nworkers N."
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    def map[Job, Item, Result](
        self, work: Callable[[list[Item]], list[Result]], jobs: Iterable[tuple[Job, list[Item]]]
    ) -> Iterator[tuple[Job, list[Result]]]:
        from distributed import KilledWorker
        from distributed.client import ClosedClientError

        executor = self._client.get_executor(pure=False)
        task = partial(analyse_batch, self._analyst, work)
        try:
            yield from in_order(executor, task, jobs, BATCHES_UNDER_WAY)
        except KilledWorker:
            raise WorkerError(
                "One batch ended several Dask workers, perhaps for want of memory. "
                "Give each at least 1 GB, and run the same command again."
            ) from None
        except CancelledError, ClosedClientError:
            raise WorkerError(
                f"The Dask scheduler at {self._address} is gone. Start it and run the load again."
            ) from None
        except (ImportError, RuntimeError) as error:
            raise WorkerError(
                f"The cluster cannot run a batch: {error}\n"
                "Its scheduler and workers need the same Python and Evigraph as this machine."
            ) from error


def analyse_batch[Item, Result](
    analyst: Analyst, work: Callable[[list[Item]], list[Result]], items: list[Item]
) -> list[Result]:
    with _one_thread:
        _begin(analyst)
        return work(items)


@lru_cache(maxsize=1)
def _begin(analyst: Analyst) -> None:
    if analyst.settings.fingerprint() != analyst.fingerprint:
        raise ModelError(
            "A Dask worker has other models than this machine. Each needs the same release of "
            "Evigraph, and the files of --model, --hgnc and --names at the same paths."
        )
    analyst.warm_up()
    collect_seldom()
