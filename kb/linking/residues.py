"""Mentions of amino-acid residues and point mutations: "Ser-727", "R175H", "serines 32 and 36"."""

import re

from kb.document import Mention, Residue

_AMINO_ACIDS = (
    ("A", "Ala", "alanine"),
    ("C", "Cys", "cysteine"),
    ("D", "Asp", "aspartate", "aspartic acid"),
    ("E", "Glu", "glutamate", "glutamic acid"),
    ("F", "Phe", "phenylalanine"),
    ("G", "Gly", "glycine"),
    ("H", "His", "histidine"),
    ("I", "Ile", "isoleucine"),
    ("K", "Lys", "lysine"),
    ("L", "Leu", "leucine"),
    ("M", "Met", "methionine"),
    ("N", "Asn", "asparagine"),
    ("P", "Pro", "proline"),
    ("Q", "Gln", "glutamine"),
    ("R", "Arg", "arginine"),
    ("S", "Ser", "serine"),
    ("T", "Thr", "threonine"),
    ("V", "Val", "valine"),
    ("W", "Trp", "tryptophan", "tryptophane"),
    ("Y", "Tyr", "tyrosine"),
)
ONE_LETTER = {three: one for one, three, *_ in _AMINO_ACIDS}
_CODES = {name.lower(): names[1] for names in _AMINO_ACIDS for name in names}
_ONE = "[ACDEFGHIKLMNPQRSTVWY]"
_THREE = "|".join(names[1] for names in _AMINO_ACIDS)
_FULL = "|".join(
    f"[{name[0].upper()}{name[0]}]{re.escape(name[1:])}"
    for names in _AMINO_ACIDS
    for name in reversed(names[2:])
)
_DASH = "[-‐‑–]"
_ARROW = r"\s?(?:-*>|→|-{2,}|[- ]to[- ])\s?"
_NUMBER = r"[1-9]\d{0,3}(?!\d|\.\d|,\d(?!\d))"
# "glycine 10 mM" and "Ser-32 and 2 other sites" count something else.
_NO_UNIT = (
    r"(?!\s?(?:%|[mµμnupk]?(?:M|g|l|L|mol|Da)\b|(?:h|hr|min|s|A|Å|other|more|amino)\b"
    r"|(?:hour|day|week|month|year|time|patient|degree)s?\b|-?fold|-?(?:mono|di|tri)?oxygen"
    r"|-[a-z]*(?:ase|phosphate|sulfate)\b))"
)
_MORE = rf"(?:(?:,\s?|,?\s(?:and|or|and/or)\s|/){_DASH}?{_NUMBER}(?![A-Za-z]){_NO_UNIT}){{0,20}}"
# In other cases, "met", "his" and "pro" are words, and "gly1" is a yeast gene.
_ANY_CASE = rf"{_THREE}|(?!(?i:met|his|pro))(?:{_THREE.upper()}|(?:{_THREE.lower()})(?!\d\b))"
_SPELLED = rf"""
    (?P<name>{_FULL}|{_ANY_CASE})s?
    (?:\sresidues?)?(?:,?\s(?:at|in)\s(?:position|residue|codon)s?)?
    (?:\s?(?P<bracket>\()|{_DASH}|\s{{1,2}}(?=\d+(?!\d){_NO_UNIT}))?
    (?P<first>{_NUMBER})(?(bracket)\)|(?!(?<!\d\d){_DASH}\s?[a-z]{{4}}))['′]?
    (?:(?:{_ARROW})?(?P<mutant>{_FULL}|{_ANY_CASE})
       (?:[-\s]?(?P=first)|\((?P=first)\)|(?![a-z]|[-\s]?\(?\d))
      |(?P<more>{_MORE}))
"""
_LETTERS = rf"(?P<one>{_ONE})(?P<open>\()?(?P<position>{_NUMBER})(?(open)\))(?P<letter>{_ONE})?"
_RESIDUE = re.compile(
    rf"(?:(?<![^\W_])|(?<=\bp)|(?<=phospho))(?:{_SPELLED}|{_LETTERS})(?![^\W_])", re.VERBOSE
)
_DIGITS = re.compile("[0-9][0-9]*")
_REACH = 45  # characters: the longest wording before a position
_LEAD = re.compile(
    rf"(?:{_FULL}|(?i:{_THREE}))(?:s?(?:\sresidues?)?(?:,?\s(?:at|in)\s\w+)?)[-‐‑–\s(]{{0,2}}$"
)
_LAST_LETTERS = frozenset(
    word[-3:]
    for name in (*_CODES, "residue", "position", "codon")
    for word in (name, f"{name}s")
    if len(word) > 2
)

# Cell lines, proteins and reagents with the shape of a mutation or a site.
_LOOK_ALIKE = re.compile(
    r"T47D|T98G|C57L|C3H|[HCN]\d[A-Z]|E[1-4][ABFK]|[ST][126][DKPR]|S1[AC]|A2[AMR]|[DV][12][AR]"
    r"|P[23][AXY]|F2[AR]|M[12][AR]|[LG]1[CS]|I3C|R2R|A1C|S100[A-Z]?|P450[A-Z]?|K562|A549|A431|A375"
    r"|H1299|H460|H292|T24|T84|L929|L1210|P388|P815|G418|Y27632|K252A|S180|S9|S6|T[1-4]"
)
_NAMED_THING = re.compile(
    rf"(?:{_DASH}|\s)(?:[a-z]+\s|and\s\w+\s)?(?:cell|strain|xenograft|gene|domain|ORF)s?\b"
)
# "Y705" and "A8V" could be the name of anything, unless the sentence speaks of residues.
_CUE = re.compile(
    r"phospho|[rR]esidue|acetylat|methylat|ubiquit|sumoylat|SUMO|[mM]uta[nt]|substitut|variant"
)
_SITE_LETTERS = "STYKRDEHWQN"  # C17 is more often a carbon atom, and P53 or G12 a protein
_KERATIN_REACH = 2000  # characters; K18 is a keratin in an abstract that speaks of one


def find_residues(text: str, start: int, end: int) -> list[Mention]:
    """The mentions in the sentence `text[start:end]`, in order."""
    mentions: list[Mention] = []
    done = start
    for number in _DIGITS.finditer(text, start, end):
        if number.start() >= done and (match := _around(text, done, number.start(), end)):
            done = match.end()
            residues = _lettered(match, start, end) if match["one"] else _spelled(match)
            if residues:
                mentions.append(Mention(*match.span(), match[0], "residue", residues=residues))
    return mentions


def _around(text: str, start: int, number: int, end: int) -> re.Match[str] | None:
    """The mention whose position starts at `number`. Most numbers fail the first cheap tests."""
    before = text[max(start, number - 6) : number].rstrip("-‐‑–( \xa0\u2009")
    if before[-3:].lower() in _LAST_LETTERS:
        lead = _LEAD.search(text, max(start, number - _REACH), number)
        return _RESIDUE.match(text, lead.start(), end) if lead else None
    if before[-1:].isupper() and not before[-2:-1].isupper():
        return _RESIDUE.match(text, max(start, number - 1 - (text[number - 1] == "(")), end)
    return None


def _spelled(match: re.Match[str]) -> tuple[Residue, ...]:
    amino_acid = _CODES[match["name"].lower()]
    mutant = match["mutant"] and _CODES[match["mutant"].lower()]
    positions = [match["first"], *_DIGITS.findall(match["more"] or "")]
    return tuple(Residue(amino_acid, int(position), mutant) for position in positions)


def _lettered(match: re.Match[str], start: int, end: int) -> tuple[Residue, ...]:
    text, one, letter, position = match.string, match["one"], match["letter"], match["position"]
    if _LOOK_ALIKE.fullmatch(match[0]):
        return ()
    is_named_thing = _NAMED_THING.match(text, match.end(), end)
    if letter:
        is_residue = len(position) > 2 or (
            not is_named_thing and one != letter and (position[1:] or _CUE.search(text, start, end))
        )
    else:
        is_keratin = one == "K" and "keratin" in text[max(0, start - _KERATIN_REACH) : end]
        is_likely = one in _SITE_LETTERS and position[1:] and not (is_named_thing or is_keratin)
        is_residue = is_likely and _CUE.search(text, start, end)
    if not is_residue:
        return ()
    mutant = letter and _CODES[letter.lower()]
    return (Residue(_CODES[one.lower()], int(position), mutant),)
