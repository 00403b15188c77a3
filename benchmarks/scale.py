"""Load N abstracts, made of one file's records under new ids, and time the questions on them."""

import re
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, islice, pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from isal import igzip
from measuring import EVIGRAPH, new_database, server_process, store_bytes, watch

from kb.questions.ask import QUESTIONS, answer
from kb.questions.filters import Filters
from kb.server.access import find_database
from kb.store.graph import Graph
from kb.store.query import fetch

PUBMED = 40_000_000  # records, roughly
ARTICLES = "MATCH (a:Article) RETURN count(a) AS n"
HUBS = """MATCH (e:Gene) RETURN e.id AS id
ORDER BY COUNT { (e)<-[:SOURCE|TARGET]-()<--() } DESC LIMIT 2"""
RICH = "MATCH (:Event)-[:STATED_IN]->()<-[:HAS_SENTENCE]-(a) RETURN a.id AS id LIMIT 1"


def write_copies(source: Path, total: int, file: Path) -> None:
    records = re.findall(rb"(?s)<PubmedArticle>.*?</PubmedArticle>", igzip.open(source).read())
    numbers = count(10**9)
    copies = (
        re.sub(rb"(<PMID[^>]*>)\d+", rb"\g<1>%d" % next(numbers), record, count=1)
        for _ in count()
        for record in records
    )
    with igzip.open(file, "wb") as stream:
        stream.write(b"<PubmedArticleSet>\n")
        for record in islice(copies, total):
            stream.write(record + b"\n")
        stream.write(b"</PubmedArticleSet>\n")


@contextmanager
def route(arguments: Namespace, folder: Path) -> Iterator[list[str]]:
    options = [f"--import-dir={folder}"] if arguments.offline else []
    if not arguments.dask:
        yield options
        return
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=arguments.dask,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
    ) as cluster:
        yield [*options, f"--scheduler={cluster.scheduler_address}"]


def load(file: Path, total: int, options: list[str], *, offline: bool) -> float:
    stored = {}  # when each number of articles was first seen, and the server's memory then
    with Graph(find_database()) as graph:

        def sample() -> None:
            if not offline:
                [row] = fetch(graph, ARTICLES, {})
                stored.setdefault(row["n"], (time.monotonic(), server.memory_info().rss))

        server = server_process()
        usage = watch([*EVIGRAPH, "load", file, *options], sample)
        sample()
    print(f"{total:,} abstracts in {usage.seconds:.1f} s: {total / usage.seconds:.0f} a second")
    tenths = np.array_split(usage.memory, 10)
    print("peak MB of the load's Python processes:", *(max(t, default=0) // 10**6 for t in tenths))
    stored.pop(0, None)  # start-up would flatter the later tenths
    if len(stored) > 1:
        marks = np.linspace(min(stored), max(stored), 11)
        times, memory = (np.interp(marks, [*stored], c) for c in zip(*stored.values(), strict=True))
        rates = [(marks[1] - marks[0]) / (end - start) for start, end in pairwise(times)]
        print("MB of the server:", *(f"{size / 1e6:.0f}" for size in memory[1:]))
        print("abstracts a second, by tenth:", *(f"{rate:.0f}" for rate in rates))
        print(f"last tenth: {rates[-1] / rates[0]:.0%} of the first")
    return usage.seconds


def questions(graph: Graph) -> None:
    first, second = (row["id"] for row in fetch(graph, HUBS, {}))
    [article] = fetch(graph, RICH, {})
    values = {"gene": first, "other": second, "article": article["id"]}
    asked = [(question, [values[slot] for slot in slots]) for question, slots in QUESTIONS.items()]
    for question, names in [*asked, ("contradictions", [])]:
        for name, filters in (("all", Filters()), ("humans", Filters(mesh=["Humans"]))):
            times = []
            for _ in range(4):
                began = time.perf_counter()
                answer(graph, question, names, filters, limit=50)
                times.append(1000 * (time.perf_counter() - began))
            print(
                f"{question} {names}, {name}: first {times[0]:.0f} ms, then {median(times[1:]):.0f}"
            )


def measure(arguments: Namespace, folder: Path) -> None:
    file, total = folder / "copies.xml.gz", arguments.abstracts
    write_copies(arguments.file, total, file)
    with new_database(arguments.home):
        with route(arguments, folder) as options:
            seconds = load(file, total, options, offline=arguments.offline)
        with Graph(find_database()) as graph:
            questions(graph)
        disk = store_bytes() / total
    print(f"disk, rules included: {disk / 1e3:.1f} kB an abstract")
    hours = seconds / total * PUBMED / 3600
    print(f"{PUBMED:,} such records at this rate: {hours:.0f} h, {disk * PUBMED / 1e9:,.0f} GB")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="gzipped PubMed XML")
    parser.add_argument("abstracts", type=int, metavar="N")
    parser.add_argument("--dask", type=int, metavar="WORKERS", help="analyse on a local cluster")
    parser.add_argument("--offline", action="store_true", help="load through the offline importer")
    parser.add_argument("--home", type=Path, help="keep the graph in this new EVIGRAPH_HOME")
    with TemporaryDirectory() as scratch:
        measure(parser.parse_args(), Path(scratch))
