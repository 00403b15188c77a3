"""Summary edges as GraphML and SIF, which Cytoscape opens, and as a networkx graph."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TextIO
from xml.sax.saxutils import escape, quoteattr

from kb.export.cells import printable
from kb.store.graph import Row

if TYPE_CHECKING:
    import networkx as nx

_KINDS = ("Gene", "Family", "Complex")
_KEYS = {
    "node": dict.fromkeys(("name", "kind", "ncbi_gene", "uniprot"), "string"),
    "edge": dict.fromkeys(("interaction", "mechanism", "direction"), "string")
    | dict.fromkeys(("papers", "negated", "speculated", "retracted"), "int")
    | {"confidence": "double"},
}


def write_graphml(rows: Iterable[Row], out: TextIO) -> None:
    """Each node comes just before its first edge, so nothing waits in memory."""
    out.write('<?xml version="1.0" encoding="UTF-8"?>\n')
    out.write('<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n')
    for owner, keys in _KEYS.items():
        for key, kind in keys.items():
            out.write(f'<key id="{key}" for="{owner}" attr.name="{key}" attr.type="{kind}"/>\n')
    out.write('<graph id="evigraph" edgedefault="directed">\n')
    seen = set()
    for row in rows:
        for node in (row["source"], row["target"]):
            if node["id"] not in seen:
                seen.add(node["id"])
                out.write(_element("node", _node(node), id=node["id"]))
        ends = {end: row[end]["id"] for end in ("source", "target")}
        data = row["edge"] | {"interaction": row["edge"]["type"]}  # Cytoscape's word for the type
        out.write(_element("edge", data, id=data["id"], **ends))
    out.write("</graph>\n</graphml>\n")


def write_sif(rows: Iterable[Row], out: TextIO) -> None:
    """SIF has no attributes, so edges that differ only in mechanism are one line."""
    seen = set()
    for row in rows:
        cells = (row["source"]["name"], row["edge"]["type"], row["target"]["name"])
        if cells not in seen:
            seen.add(cells)
            out.write("\t".join(map(printable, cells)) + "\n")


def to_networkx(rows: Iterable[Row]) -> nx.MultiDiGraph:
    import networkx as nx

    network = nx.MultiDiGraph()
    for row in rows:
        for node in (row["source"], row["target"]):
            network.add_node(node["name"], **_node(node))
        network.add_edge(row["source"]["name"], row["target"]["name"], **row["edge"])
    return network


def _node(node: Row) -> Row:
    kind = next((label.lower() for label in _KINDS if label in node["labels"]), "unlinked")
    return {name: value for name, value in node.items() if name != "labels"} | {"kind": kind}


def _element(tag: str, data: dict[str, Any], **attributes: str) -> str:
    opening = "".join(f" {name}={quoteattr(printable(text))}" for name, text in attributes.items())
    content = "".join(
        f'<data key="{key}">{escape(printable(str(data[key])))}</data>'
        for key in _KEYS[tag]
        if data.get(key) is not None
    )
    return f"<{tag}{opening}>{content}</{tag}>\n"
