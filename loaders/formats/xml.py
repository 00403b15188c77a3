"""Records in an XML file of any size. Each is parsed alone, so a broken one spoils no other."""

import io
import re
from collections.abc import Collection, Iterator
from html.entities import html5
from typing import NamedTuple

from lxml import etree

from kb.errors import InputError
from loaders.records import one_line

type Element = etree._Element

_CHUNK = 2**18
_LONGEST_MARK = 32
_CLOSERS = {b"<!--": b"-->", b"<![CDATA[": b"]]>"}
_PROLOGUE = re.compile(
    rb"""(?:\xef\xbb\xbf)?\s*+(?P<declaration><\?xml\s[^>]*+>)?
    (?: \s | <!--.*?--> | <\?.*?\?> | <!DOCTYPE[^\[>]*+(?:\[.*?\]\s*)?> )*+
    <(?P<root>[A-Za-z_][\w:.-]*+)(?P<attributes>\s[^<>]*?)?/?>""",
    re.DOTALL | re.VERBOSE,
)
_MATH = "{http://www.w3.org/1998/Math/MathML}"


class Fragment(NamedTuple):
    line: int
    tag: str
    data: bytes


class XmlFile:
    def __init__(self, stream: io.RawIOBase | io.BytesIO, head: bytes) -> None:
        found = _PROLOGUE.match(head)
        if not found:
            raise InputError("this is not well-formed XML.")
        self.root = found["root"].decode()
        self._stream = stream
        # The file's own DOCTYPE is left behind, and with it all entities that it defines.
        self._opening = b'%b<!DOCTYPE r SYSTEM ""><r%b>' % (
            (found["declaration"] or b"").replace(b"\n", b" "),
            (found["attributes"] or b"").replace(b"\n", b" "),
        )
        self._parser = etree.XMLParser(
            resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
        )

    def fragments(self, tags: Collection[str]) -> Iterator[Fragment]:
        """The unparsed elements with these tags. One that is never closed ends at the next."""
        opened: Fragment | None = None
        ended = False
        for line, mark, before in self._marks({*tags, self.root}):
            closing, tag = mark.startswith("/"), mark.lstrip("/")
            if opened:
                end = f"</{tag}>" if closing and tag == opened.tag else ""
                yield opened._replace(data=before + end.encode())
            opened = Fragment(line, tag, b"") if tag in tags and not closing else None
            ended = closing and tag == self.root
        if not ended:
            raise InputError(f"the file ends before </{self.root}>, so it is cut off or empty.")

    def parse(self, fragment: Fragment) -> Element:
        try:
            return etree.fromstring(self._opening + fragment.data + b"</r>", self._parser)[0]
        except etree.XMLSyntaxError as error:
            cause = re.sub(r"(,? line \d+|, column \d+|,? use XML_PARSE_HUGE.*)", "", error.msg)
            line = fragment.line + (error.lineno or 1) - 1
            raise InputError(f"the XML is broken at line {line} ({one_line(cause)}).") from None

    def _marks(self, tags: Collection[str]) -> Iterator[tuple[int, str, bytes]]:
        """Each start or end of these tags: its line, "tag" or "/tag", and all since the last."""
        names = "|".join(map(re.escape, sorted(tags))).encode()
        marks = re.compile(rb"<(?:(/?(?:%b))[\s>]|!--|!\[CDATA\[)" % names)
        buffer, start, at, line, closer = b"", 0, 0, 1, b""
        while chunk := self._stream.read(_CHUNK):
            buffer, start, at = buffer[start:] + chunk, 0, at - start
            while True:
                if closer and (end := buffer.find(closer, at)) >= 0:
                    at, closer = end, b""
                if closer or not (mark := marks.search(buffer, at)):
                    break
                at = mark.end()
                if mark[1]:
                    before, start = buffer[start : mark.start()], mark.start()
                    line += before.count(b"\n")
                    yield line, mark[1].decode(), before
                else:
                    closer = _CLOSERS[mark[0]]
            at = max(at, len(buffer) - _LONGEST_MARK)


def root_tag(head: bytes) -> str | None:
    found = _PROLOGUE.match(head)
    return found["root"].decode() if found else None


def flatten(element: Element | None) -> str:
    """All the text in an element, on one line, with no space added at tags."""
    if element is None:
        return ""
    return one_line("".join(_pieces(element)) if len(element) else element.text or "")


def _pieces(element: Element, *, formula: bool = False) -> Iterator[str]:
    if isinstance(element, etree._Entity):
        yield html5.get(f"{element.name};", element.text or "")
        return
    tag = str(element.tag)
    if tag.startswith(f"{_MATH}annotation"):  # the same formula again, as TeX
        return
    # White space between the parts of a formula is indentation.
    formula = formula or tag.startswith(_MATH) or tag == "math"
    yield _content(element.text, formula)
    for child in element:
        yield from _pieces(child, formula=formula)
        yield _content(child.tail, formula)


def _content(text: str | None, formula: bool) -> str:
    return (text or "").strip(" \t\r\n" if formula else "")
