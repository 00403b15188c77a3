"""A whole `evigraph load` beside stock spaCy, one after the other on the same cores.

The baseline needs the model en_core_web_sm: python -m spacy download en_core_web_sm
"""

import os
import pickle
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path

from measuring import EVIGRAPH, new_database, server_cpu, store_bytes, watch

from kb.extractor import Extractor
from kb.questions.query import query
from kb.store.rows import Provenance, article_rows
from loaders.batches import batches
from loaders.records import Article
from loaders.sources import find_files
from loaders.workers import collect_seldom

BASELINE = Path(__file__).parents[2] / "shared/tools/spacy_baseline.py"
SAMPLE = 400  # records whose stages are timed one by one


def compare(file: Path, home: Path | None) -> None:
    baseline = watch([sys.executable, BASELINE, file])
    with new_database(home):
        before = server_cpu()
        load = watch([*EVIGRAPH, "load", file])
        server = server_cpu() - before
        [[articles]] = (row.values() for row in query("MATCH (a:Article) RETURN count(a)"))
        disk = store_bytes()
    print(f"{articles:,} articles on {len(os.sched_getaffinity(0))} cores")
    print(f"baseline {baseline.seconds:.1f} s, load {load.seconds:.1f} s")
    print(f"ratio {baseline.seconds / load.seconds:.2f}")
    print(f"peak memory of the load's Python processes: {max(load.memory) / 1e6:,.0f} MB")
    print(f"disk, rules included: {disk / articles / 1e3:.1f} kB an article")
    total = load.cpu + server.total()
    shares = {
        "load": total,
        "  reader and writer": load.own_cpu,
        "  workers": load.cpu - load.own_cpu,
        **{f"  server: {name}": seconds for name, seconds in server.items()},
        "cores idle, or taken by others": load.seconds * len(os.sched_getaffinity(0)) - total,
    }
    print("CPU, ms an article:")
    for name, seconds in shares.items():
        print(f"  {name:<34}{1000 * seconds / articles:7.2f}")


def stages(file: Path) -> None:
    seconds = {}

    def timed[T](stage: str, work: Callable[[], T]) -> T:
        began = time.process_time()
        result = work()
        seconds[stage] = time.process_time() - began
        return result

    entries = timed("read", lambda: [e for b in batches(find_files(file), SAMPLE) for e in b])
    documents = [record.document for _, record in entries if isinstance(record, Article)]
    extractor, provenance = Extractor(), Provenance("", "", "", 1, 0)
    extractor.extract(documents[:20])
    collect_seldom()
    analyses = timed("analyse and link", lambda: extractor.analyser.analyse_all(documents))
    extractions = timed("prune, match and decide", lambda: extractor.interpret(analyses))
    rows = timed("make rows", lambda: [article_rows(e, provenance) for e in extractions])
    timed("pass between processes", lambda: pickle.loads(pickle.dumps((documents, rows))))
    print(f"Python's stages on the first {len(documents)} articles, warm, ms an article:")
    for stage, spent in seconds.items():
        print(f"  {stage:<34}{1000 * spent / len(documents):7.2f}")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="gzipped PubMed XML")
    parser.add_argument("--home", type=Path, help="keep the graph in this new EVIGRAPH_HOME")
    arguments = parser.parse_args()
    compare(arguments.file, arguments.home)
    stages(arguments.file)
