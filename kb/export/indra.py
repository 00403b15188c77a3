"""Evidence as INDRA statements (Gyori et al. 2017), one for each sentence and claim."""

import json
import logging
from collections.abc import Iterable, Iterator
from typing import TextIO
from uuid import NAMESPACE_OID, uuid5

from kb.linking.residues import ONE_LETTER
from kb.store.graph import Row
from kb.summary.claims import MODIFICATIONS, UNDIRECTED

log = logging.getLogger("evigraph")

_OF_ACTIVITY = {"ACTIVATES": "Activation", "INHIBITS": "Inhibition"}
_OF_AMOUNT = {"ACTIVATES": "IncreaseAmount", "INHIBITS": "DecreaseAmount"}
_MODIFICATIONS = {edge: event for event, edge in MODIFICATIONS.items() if "DNA" not in event}


def write_indra(rows: Iterable[Row], out: TextIO) -> None:
    separator, left_out = "", 0
    out.write("[")
    for row in rows:
        statements = list(_statements(row))
        left_out += not statements
        for statement in statements:
            statement |= {"belief": row["confidence"], "evidence": [_evidence(row)]}
            statement["id"] = str(uuid5(NAMESPACE_OID, json.dumps(statement)))
            out.write(f"{separator}\n{json.dumps(statement)}")
            separator = ","
    out.write("\n]\n")
    if left_out:
        log.info("Left out %d claims that no INDRA type states, such as REGULATES.", left_out)


def _statements(row: Row) -> Iterator[Row]:
    kind, source, target = row["type"], _agent(row, "source"), _agent(row, "target")
    if kind in UNDIRECTED:
        yield {"type": "Complex", "members": [source, target]}
    elif kind in _OF_ACTIVITY and row["mechanism"] == "activity":
        yield {
            "type": _OF_ACTIVITY[kind],
            "subj": source,
            "obj": target,
            "obj_activity": "activity",
        }
    elif kind in _OF_AMOUNT:
        yield {"type": _OF_AMOUNT[kind], "subj": source, "obj": target}
    elif kind in _MODIFICATIONS and row["mechanism"] != "DNA":
        for residue in row["residues"] or [""]:
            site = {"residue": ONE_LETTER.get(residue[:3]), "position": residue[3:]}
            yield {"type": _MODIFICATIONS[kind], "enz": source, "sub": target} | _present(site)


def _agent(row: Row, end: str) -> Row:
    namespace, _, identifier = row[f"{end}_id"].partition(":")
    references = {namespace: identifier} if namespace in ("HGNC", "FPLX") else {"TEXT": row[end]}
    return {"name": row[end], "db_refs": references | _present({"UP": row[f"{end}_uniprot"]})}


def _evidence(row: Row) -> Row:
    return _present(
        {
            "source_api": "evigraph",
            "source_id": row["id"],
            "pmid": row["pmid"],
            "text": row["sentence"],
            "text_refs": _present({"PMID": row["pmid"], "DOI": row["doi"]}),
            "annotations": {"found_by": row["rule"], "article": row["article"]},
        }
    )


def _present(values: Row) -> Row:
    return {name: value for name, value in values.items() if value}
