"""Analysis and extraction as registered spaCy components. spaCy imports this at its own start."""

from collections.abc import Callable
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import DummyTokenizer, filter_spans, registry
from spacy.vocab import Vocab

from kb.corpus.entities import kind_of
from kb.document import GENE_KINDS, Document, Mention
from kb.errors import InputError
from kb.text.morphology import lemma
from kb.text.segment import WORD
from kb.text.sentence import Parse

TOKENIZER, ANALYSER, EXTRACTOR = "evigraph.Tokenizer.v1", "evigraph_analyser", "evigraph_extractor"
_FROM_UD1 = {"dobj": "obj", "nsubjpass": "nsubj:pass", "auxpass": "aux:pass", "neg": "advmod"}
_FROM_UD1 |= {"mwe": "fixed", "ROOT": "root"}

Component = Callable[[Doc], Doc]

for _name in ("events", "relations", "mentions"):
    Doc.set_extension(_name, default=(), force=True)


class Tokenizer(DummyTokenizer):
    def __init__(self, vocab: Vocab) -> None:
        self.vocab = vocab

    def __call__(self, text: str) -> Doc:
        before, *parts = WORD.split(text)  # then word, gap, word, gap
        tokens = [(before, False)] if before else []
        for word, gap in zip(parts[::2], parts[1::2], strict=True):
            tokens.append((word, gap.startswith(" ")))
            tokens += [(rest, False)] if (rest := gap.removeprefix(" ")) else []
        return Doc(self.vocab, [word for word, _ in tokens], [space for _, space in tokens])


def make_tokenizer() -> Callable[[Language], Tokenizer]:
    return lambda nlp: Tokenizer(nlp.vocab)


registry.tokenizers.register(TOKENIZER, func=make_tokenizer)


@Language.factory(ANALYSER, assigns=["token.tag", "token.lemma", "token.dep", "doc.ents"])
def make_analyser(nlp: Language, name: str) -> Component:
    """Returns a new Doc, with Evigraph's own tokens: they split at every hyphen."""
    from kb.text.analyser import Analyser

    analyser, tokenise = Analyser(), Tokenizer(nlp.vocab)

    def analyse(source: Doc) -> Doc:
        plain = tokenise(source.text)
        analysis = analyser.analyse(Document("", source.text), every_sentence=True)
        at = {token.idx: token.i for token in plain}
        tags, labels = ["_SP"] * len(plain), ["dep"] * len(plain)
        heads = [abs(token.i - 1) % len(plain) for token in plain]  # spaces hang on a neighbour
        for parse in (sentence.parse for sentence in analysis.sentences):
            for start, tag, head, label in zip(*parse[1:], strict=True):
                i, governor = at[start], at[parse.starts[head]]
                tags[i], heads[i], labels[i] = tag, governor, "ROOT" if i == governor else label
        words, spaces = [token.text for token in plain], [bool(t.whitespace_) for t in plain]
        lemmas = list(map(lemma, words, tags, strict=True))
        doc = Doc(nlp.vocab, words, spaces, tags=tags, lemmas=lemmas, heads=heads, deps=labels)
        doc.user_data = source.user_data
        spans = (
            doc.char_span(m.start, m.end, m.kind, m.links[0].entity.id, alignment_mode="expand")
            for m in analysis.mentions
            if m.links
        )
        doc.set_ents(filter_spans(filter(None, spans)))
        return doc

    return analyse


@Language.factory(
    EXTRACTOR,
    default_config={"mode": "scored", "models": []},
    requires=["token.tag", "token.dep", "doc.ents"],
)
def make_extractor(nlp: Language, name: str, mode: str, models: list[str]) -> Component:
    """Works on any pipeline's Penn tags, Universal Dependencies parse and entities."""
    from kb.extractor import Extractor
    from kb.settings import Settings

    extractor = Extractor(Settings(models=tuple(map(Path, models)), mode=mode))

    def is_known(kind: str) -> bool:
        return kind in GENE_KINDS or f"<{kind}>" in extractor.rulebook.number

    def extract(doc: Doc) -> Doc:
        if not (doc.has_annotation("DEP") and doc.has_annotation("TAG")):
            raise InputError(f"{name} needs tags and a parse. Put it after a tagger and a parser.")
        if any(token.dep_ == "pobj" for token in doc):
            raise InputError(
                f"{name} needs Universal Dependencies, and this parser uses ClearNLP's labels. "
                f"Use {ANALYSER} or another parser."
            )
        mentions = tuple(
            Mention(entity.start_char, entity.end_char, entity.text, kind)
            for entity in doc.ents
            if is_known(kind := kind_of(entity.label_))
        )
        parses = [parse for sentence in doc.sents if (parse := _parse(sentence)).words]
        analysis = extractor.analyser.adopt(Document("", doc.text, mentions=mentions), parses)
        [found] = extractor.interpret([analysis])
        doc._.events, doc._.relations, doc._.mentions = (
            found.events,
            found.relations,
            found.mentions,
        )
        return doc

    return extract


def _parse(sentence: Span) -> Parse:
    tokens = [token for token in sentence if not token.is_space]
    number = {token.i: i for i, token in enumerate(tokens)}
    return Parse(
        [token.text for token in tokens],
        [token.idx for token in tokens],
        [token.tag_ for token in tokens],
        [number.get(token.head.i, i) for i, token in enumerate(tokens)],
        [_FROM_UD1.get(token.dep_, token.dep_) for token in tokens],
    )
