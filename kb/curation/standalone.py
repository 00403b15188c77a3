"""The curation functions for scripts and commands: each opens the user's graph by itself."""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import Concatenate

from kb.curation import catalogue, editing, marks, search, training_data
from kb.store.graph import Graph
from kb.store.schema import open_graph


def on_own_graph[**P, T](function: Callable[Concatenate[Graph, P], T]) -> Callable[P, T]:
    @wraps(function)
    def opening(*arguments: P.args, **options: P.kwargs) -> T:
        with open_graph() as graph:
            return function(graph, *arguments, **options)

    whole = signature(function)  # `help` should not ask for the graph
    vars(opening)["__signature__"] = whole.replace(parameters=[*whole.parameters.values()][1:])
    return opening


list_rules = on_own_graph(catalogue.list_rules)
show_rule = on_own_graph(catalogue.show_rule)
disable_rule = on_own_graph(editing.disable_rule)
enable_rule = on_own_graph(editing.enable_rule)
add_rule = on_own_graph(editing.add_rule)
remove_rule = on_own_graph(editing.remove_rule)
import_rules = on_own_graph(editing.import_rules)
export_rules = on_own_graph(editing.export_rules)
mark = on_own_graph(marks.mark)
list_marks = on_own_graph(marks.list_marks)
export_marks = on_own_graph(training_data.export_marks)
find = on_own_graph(search.find)
