"""The entities that a source supplies."""

import re

from kb.corpus.annotations import TextSpan
from kb.document import Mention, position

_GENE_TYPE = re.compile(r"ggp|(gene|protein)([_ /-]?(or)?[_ ]?(gene_?product|protein|gene))?", re.I)


def kind_of(entity_type: str) -> str:
    """Protein, Gene, Gene_or_gene_product and the like are genes; other types name their kind."""
    return "gene" if _GENE_TYPE.fullmatch(entity_type) else entity_type


def covered_text(span: TextSpan, text: str) -> str:
    """What a span says, with a space between its fragments."""
    return " ".join(text[start:end] for start, end in span.fragments or [(span.start, span.end)])


def span_over(span_type: str, fragments: list[tuple[int, int]]) -> TextSpan:
    """The span from the first fragment to the last."""
    start, end = min(start for start, _ in fragments), max(end for _, end in fragments)
    return TextSpan(span_type, start, end, tuple(fragments) if len(fragments) > 1 else ())


def given_mentions(
    spans: dict[str, TextSpan], text: str, links: dict[str, str] | None = None
) -> tuple[Mention, ...]:
    """The spans as mentions, in the order of the text."""
    mentions = (
        Mention(
            span.start,
            span.end,
            text[span.start : span.end],
            kind_of(span.type),
            given_id=span_id,
            given_type=span.type,
            given_link=links.get(span_id) if links else None,
            fragments=span.fragments,
        )
        for span_id, span in spans.items()
    )
    return tuple(sorted(mentions, key=position))
