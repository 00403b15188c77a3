"""Which format is this? The beginning of the content decides, since extensions lie."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from kb.errors import InputError
from loaders.formats import bioc, jats, medline, pmid_lists, pubmed, pubtator, ris, table, text
from loaders.formats.xml import root_tag
from loaders.records import Record
from loaders.stream import Stream

Reader = Callable[[Stream, str], Iterator[Record]]

_FOREIGN = {
    rb"%PDF": "a PDF. Save its text as a .txt file, or get the JATS XML from PubMed Central",
    rb"PK\x03\x04": "a ZIP archive or an Office file. Unpack it, or save it as CSV or text",
    rb"\xd0\xcf\x11\xe0": "an Office file. Save it as CSV or text",
    rb"\{\\rtf": "rich text (RTF). Save it as plain text",
    rb"\xfd7zXZ|BZh\d|\x28\xb5\x2f\xfd|\x1f\x8b": "compressed, but not plain gzip. Unpack it",
    rb"(?s).{257}ustar[ \0]": "a tar archive. Unpack it, and give the folder",
    rb"\xff\xfe|\xfe\xff": "UTF-16 text. Save it again as UTF-8",
    rb"[^\0]*\0": "binary data, not text: it has a NUL byte",
}
_XML_READERS: dict[str, Reader] = {
    "PubmedArticleSet": pubmed.read,
    "PubmedBookArticleSet": pubmed.read,
    "PubmedArticle": pubmed.read,
    "MedlineCitationSet": pubmed.read,
    "article": jats.read,
    "pmc-articleset": jats.read,
    "collection": bioc.read_xml,
}
_INLINE_TAGS = {"i", "b", "sup", "sub", "em"}  # a text may well begin with an italic gene
_JSON = re.compile(r"""\s*(?:\[\s*)?\{\s*["'}]|\s*\[\s*(?:\[|"[^"]*"\s*[,\]](?!\.))""")
_PREAMBLE = re.compile(r"""\s*+(?:(?:```|//|#).*\n\s*+)++(?:\[\s*+)?(?:\{\s*+"|<\?xml)""")
_MEDLINE = re.compile(r"(?:^|\r)(?:PMID- |TI  - (?s:.*?)[\r\n](?:OWN |AB  |FAU )- )", re.MULTILINE)
_RIS = re.compile(r"(?:^|\r)TY {1,2}- ", re.MULTILINE)


def recognise(stream: Stream, suffix: str) -> Reader:
    """The suffix only tells a table of one column from a text that begins with "Abstract"."""
    for magic, what in _FOREIGN.items():
        if re.match(magic, stream.head):
            raise InputError(f"this is {what}.")
    head = stream.head.decode("utf-8-sig", "replace")
    root = root_tag(stream.head)
    if root not in _INLINE_TAGS and (root or head.lstrip().startswith(("<?xml", "<!"))):
        return _xml_reader(root)
    if _PREAMBLE.match(head):
        raise InputError("a comment or a code fence stands before the JSON or XML. Remove it.")
    if _JSON.match(head):
        return _json_reader(head)
    if pubtator.TEXT_LINE.search(head.replace("\r", "\n")):
        return pubtator.read
    if _RIS.search(head):
        return ris.read
    if _MEDLINE.search(head):
        return medline.read
    return _table_or_text(head, named_as_table=suffix in (".csv", ".tsv"))


def _xml_reader(root: str | None) -> Reader:
    if root in _XML_READERS:
        return _XML_READERS[root]
    what = f"XML with the root <{root}>" if root else "broken XML"
    what = "a web page (HTML)" if root and root.lower() == "html" else what
    raise InputError(f"this is {what}, not PubMed XML, JATS or BioC.")


def _json_reader(head: str) -> Reader:
    in_array = head.lstrip().startswith("[")
    outer = ["item"] if in_array else []
    if found := re.search(r'"(PubTator3|documents|passages)"\s*:\s*\[', head):
        path = ".".join(outer if found[1] == "passages" else [*outer, found[1], "item"])
        is_bioc = re.search(r'"passages"\s*:', head)
        return partial(bioc.read_json if is_bioc else table.read_json, path=path)
    if in_array or re.match(r"\s*\{\s*?[\r\n]", head):
        return partial(table.read_json, path=".".join(outer))
    return table.read_json_lines


def _table_or_text(head: str, *, named_as_table: bool) -> Reader:
    header = table.find_header(head)
    if pmid_lists.is_list(head, header):
        raise InputError(
            "this is a list of PMIDs, or a PubMed export that serves as one. Nothing was sent to "
            "NCBI. To fetch the articles from there, give the file after --pmids."
        )
    if header and header.places.keys() & {"title", "abstract", "text"}:
        labelled = header.places.keys() & {"id", "pmid"} or (
            len(header.places) > 1 and header.row == 0
        )
        if named_as_table or labelled or header.delimiter != ",":
            return partial(table.read_delimited, header=header)
    if named_as_table:
        first = head.strip().splitlines()[0][:80] if head.strip() else ""
        raise InputError(
            f"the table has no column named title, abstract or text. It begins with {first!r}."
        )
    return text.read
