"""An annotated text: a stored article, or one that is pasted and not stored."""

from functools import lru_cache
from threading import Lock
from typing import TYPE_CHECKING

from flask import Blueprint, abort, render_template, request, url_for

from cli.web.addresses import Page, graph
from cli.web.arcs import overlay
from cli.web.marks import Mark
from kb.curation.changes import stored_changes
from kb.curation.marks import marks_on
from kb.curation.readers import models_in_use
from kb.document import Document, Section
from kb.errors import InputError
from kb.questions.findings import Span
from kb.questions.lookups import findings
from kb.questions.unstored import unstored_findings
from kb.settings import Settings
from kb.store.documents import stored_documents
from kb.store.graph import Row

if TYPE_CHECKING:
    from kb.extractor import Extractor

pages = Blueprint("articles", __name__)
MAX_TEXT = 10_000  # characters
MAX_SHOWN = 200  # results of a pasted text
_extracting = Lock()


@pages.get("/articles/<path:id>")
def article(id: str) -> str:
    documents = stored_documents(graph(), [id])
    if not documents:
        abort(404, f"The graph has no article {id}.")
    [held] = graph().read("pages/annotations", id=documents[0].id)
    marks = list(map(_mention_mark, held["mentions"])) + [
        Mark(r["start"], r["end"], "trigger", r["type"], url_for("results.result", id=r["id"]))
        for r in held["results"]
        if r["start"] is not None
    ]
    page, ids = Page.wanted(50), [result["id"] for result in held["results"]]
    return render_template(
        "article.html",
        document=documents[0],
        sections=_sections(documents[0]),
        marks=marks,
        findings=findings(graph(), ids[page.offset :][: page.size]),
        verdicts=marks_on(graph(), ids),
        total=len(ids),
        page=page,
    )


@pages.route("/try", methods=["GET", "POST"])
def try_text() -> str:
    text = request.form.get("text", "").replace("\r\n", "\n")
    if len(text) > MAX_TEXT:
        raise InputError(
            f"This page reads up to {MAX_TEXT:,} characters, and the text has {len(text):,}. "
            "Use `evigraph extract` for a longer one."
        )
    if not text.strip():
        return render_template("try.html", most=MAX_TEXT)
    loaded = next(iter(models_in_use(graph())))
    with _extracting:
        extractor = _extractor(stored_changes().replacing(loaded))
        [extraction] = extractor.extract([Document("pasted", text)])
    rules = {rule.id: rule for rule in extractor.rulebook.rules}
    sentences = {sentence.start: sentence for sentence in extraction.sentences}
    found = unstored_findings(extraction)
    marks = [
        Mark(m.start, m.end, m.kind, ", ".join(link.entity.name for link in m.links))
        for m in extraction.mentions
    ] + [Mark(*e.trigger[:2], "trigger", e.type, f"#{e.id}") for e in extraction.events]
    return render_template(
        "try.html",
        most=MAX_TEXT,
        text=text,
        sections=_sections(extraction.document),
        marks=marks,
        warnings=extraction.warnings,
        findings=[
            (f, [overlay(rules[m.rule], m, sentences[f.sentence.start]) for m in f.matches])
            for f in found[:MAX_SHOWN]
        ],
        total=len(found),
    )


@lru_cache(maxsize=1)
def _extractor(settings: Settings) -> Extractor:
    from kb.extractor import Extractor  # takes seconds, which the app's start is spared

    return Extractor(settings)


def _mention_mark(mention: Row) -> Mark:
    entities = mention["entities"]
    link = url_for("genes.gene", id=entities[0]["id"]) if entities else ""
    names = ", ".join(entity["name"] for entity in entities)
    return Mark(mention["start"], mention["end"], mention["kind"], names, link)


def _sections(document: Document) -> list[tuple[str, Span]]:
    sections = document.sections or [Section("", 0, len(document.text))]
    return [(s.label, Span(document.text[s.start : s.end], s.start, s.end)) for s in sections]
