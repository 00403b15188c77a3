"""A document as the properties of its Article node, and back."""

import json
from collections.abc import Iterable
from typing import Any

from kb.document import Document, Mention, Section
from kb.store.graph import Graph, Row
from kb.store.schema import bounded

_GIVEN = ("start", "end", "text", "kind", "given_id", "given_type", "given_link", "fragments")


def article_properties(document: Document) -> dict[str, Any]:
    given = [{name: getattr(m, name) for name in _GIVEN} for m in document.mentions or ()]
    return {
        "id": bounded(document.id),
        "name": document.name or None,
        "pmid": document.pmid,
        "doi": document.doi,
        "title": document.title,
        "year": document.year,
        "journal": document.journal,
        "authors": list(document.authors),
        "mesh": list(document.mesh),
        "publication_types": list(document.publication_types),
        "retracted": document.retracted,
        "text": document.text,
        "section_labels": [section.label for section in document.sections],
        "section_starts": [section.start for section in document.sections],
        "section_ends": [section.end for section in document.sections],
        "given_mentions": None if document.mentions is None else json.dumps(given),
    }


def stored_documents(graph: Graph, ids: Iterable[str]) -> list[Document]:
    """The documents as they were loaded, so that they can be read again without their files."""
    rows = graph.read("store/documents", ids=list(map(bounded, ids)))
    return [_to_document(row["article"]) for row in rows]


def _to_document(row: Row) -> Document:
    mentions = None
    if "given_mentions" in row:
        mentions = tuple(
            Mention(**given | {"fragments": tuple(map(tuple, given["fragments"]))})
            for given in json.loads(row["given_mentions"])
        )
    sections = map(
        Section, row["section_labels"], row["section_starts"], row["section_ends"], strict=True
    )
    return Document(
        row["id"],
        row["text"],
        row["title"],
        tuple(sections),
        mentions,
        name=row.get("name", ""),
        pmid=row.get("pmid"),
        doi=row.get("doi"),
        year=row.get("year"),
        journal=row.get("journal"),
        authors=tuple(row["authors"]),
        mesh=tuple(row["mesh"]),
        publication_types=tuple(row["publication_types"]),
        retracted=row["retracted"],
    )
