"""Time `find` and `rematch` on the graph in EVIGRAPH_HOME. Each rule change is taken back.

python benchmarks/curation.py
"""

import time
from collections.abc import Callable
from functools import partial

import evigraph
from kb.curation.catalogue import list_rules, show_rule
from kb.curation.search import find
from kb.store.schema import open_graph

EXAMPLES = (
    "[IL-4] induces the expression of [CD23]",
    "[TRAF2] binds [CD40]",
    "[IL-4] activates NF-kappa B",
    "The expression of [CD23] expresses [IL-4]",  # common words and few exact matches: the worst
)
OWN = "[Theme: TRAF2] [Trigger: cooperates] with [Theme: CD40]"


def timed[T](name: str, work: Callable[[], T]) -> T:
    wall, cpu = time.monotonic(), time.process_time()
    result = work()
    print(f"{time.monotonic() - wall:7.2f} s {time.process_time() - cpu:7.2f} s CPU  {name}")
    return result


def change(name: str, do: Callable[[], object], undo: Callable[[], object]) -> None:
    try:
        timed(f"preview: {name}", do)
        print(" " * 25, timed(f"rematch: {name}", evigraph.rematch))
    finally:
        undo()
        evigraph.rematch()


def main() -> None:
    print("CPU is this process's, without the server's.")
    print(evigraph.query("MATCH (a:Article) RETURN count(a) AS articles")[0])
    with open_graph() as graph:
        timed("first search, with the models and the index", partial(find, graph, EXAMPLES[0]))
        for example in EXAMPLES:
            timed(f"find {example}", partial(find, graph, example))
        used = list_rules(graph, state="enabled", min_matches=1, limit=None).entries
        timed("list rules", partial(list_rules, graph))
        timed("show the busiest rule", partial(show_rule, graph, used[0].rule.id))
    for rank in (len(used) // 2, len(used) // 20, 0):
        id, name = used[rank].rule.id, f"disable a rule with {used[rank].matches} matches"
        change(name, partial(evigraph.disable_rule, id), partial(evigraph.enable_rule, id))
    own = evigraph.add_rule(OWN, "Binding", dry_run=True).rules[0].id
    if own not in {entry.rule.id for entry in evigraph.list_rules(state="own", limit=None).entries}:
        add = partial(evigraph.add_rule, OWN, "Binding")
        change("add a rule", add, partial(evigraph.remove_rule, own))


if __name__ == "__main__":
    main()
