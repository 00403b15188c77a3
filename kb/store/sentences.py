"""Sentences as arrays, and finding them again by their token labels."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from kb.store.graph import Graph, Row
from kb.text.sentence import Edge, Parse, Sentence, Token, token_tag


def sentence_properties(sentence: Sentence) -> dict[str, Any]:
    """The parse, and the token graph once more, packed: that reads far faster than Token nodes.

    Neo4j spends four bytes on each item of a list of texts, so those are joined.
    """
    parse, start, tokens = sentence.parse, sentence.start, sentence.tokens
    return {
        "text": sentence.text,
        "start": start,
        "word_starts": list(parse.starts),
        "word_lengths": list(map(len, parse.words)),
        "tags": "\t".join(parse.tags),
        "heads": list(parse.heads),
        "labels": "\t".join(parse.labels),
        "token_labels": "\t".join([token.label for token in tokens]),
        "edge_labels": "\t".join([edge.label for edge in sentence.edges]),
        "token_graph": [
            *(n for t in tokens for n in (t.start - start, t.end - start, t.word)),
            *(n for edge in sentence.edges for n in edge[:2]),
        ],
    }


def token_graph(row: Row) -> tuple[list[Token], list[Edge]]:
    """From a sentence's properties. The tokens come without their mentions."""
    text, offset, numbers = row["text"], row["start"], iter(row["token_graph"])
    tags, tokens = row["tags"].split("\t"), []
    for label in row["token_labels"].split("\t"):
        start, end, word = islice(numbers, 3)
        tag = token_tag(tags[word], is_mention=label[0] == "<")
        tokens.append(Token(offset + start, offset + end, text[start:end], tag, label, word, None))
    return tokens, list(map(Edge, numbers, numbers, row["edge_labels"].split("\t"), strict=False))


def to_sentence(row: Row) -> Sentence:
    text, start = row["text"], row["start"]
    lengths = zip(row["word_starts"], row["word_lengths"], strict=True)
    words = [text[at - start : at - start + length] for at, length in lengths]
    tags, labels = row["tags"].split("\t"), row["labels"].split("\t")
    parse = Parse(words, row["word_starts"], tags, row["heads"], labels)
    return Sentence(start, start + len(text), text, parse, *token_graph(row))


def index_sentences(graph: Graph) -> None:
    """Built at the first search, so that a graph that is never searched loads without its cost."""
    graph.write("store/index_sentences")
    graph.read("store/await_indexes", names=["evigraph_sentences"])


def label_search(graph: Graph, labels: Iterable[str]) -> str:
    """The search of that index for the sentences that have all of these token labels."""
    index_sentences(graph)
    quoted = (label.replace("\\", "\\\\").replace('"', '\\"') for label in sorted(set(labels)))
    return " ".join(f'+"{label}"' for label in quoted) or "*"
