"""What is loaded, and the way from a typed name to its page."""

from contextlib import suppress
from functools import lru_cache

from flask import Blueprint, redirect, render_template, url_for
from werkzeug import Response

from cli.web.addresses import graph, or_not_found, text
from kb.curation.readers import needs_rematch
from kb.errors import InputError
from kb.questions.names import article_id, entity_id
from kb.store.graph import Graph, Row

pages = Blueprint("overview", __name__)


@pages.get("/")
def overview() -> str:
    loaded = _loaded(graph(), graph().revision())
    return render_template("overview.html", loaded=loaded, waiting=needs_rematch(graph()))


@lru_cache(maxsize=1)
def _loaded(graph: Graph, revision: frozenset[str]) -> Row:
    """It reads every article, so it is kept until the graph changes."""
    return graph.read("pages/overview", top=10)[0]


@pages.get("/go")
def go() -> Response:
    name = text("name")
    with suppress(InputError):
        return redirect(url_for("articles.article", id=article_id(graph(), name)))
    if graph().read("store/result", id=name):
        return redirect(url_for("results.result", id=name))
    if graph().read("store/rules", ids=[name]):
        return redirect(url_for("rules.rule", id=name))
    with or_not_found():
        if name.upper().removeprefix("PMID").strip(": ").isdecimal():
            raise InputError(f"The graph has no article {name}.")
        return redirect(url_for("genes.gene", id=entity_id(graph(), name)))
