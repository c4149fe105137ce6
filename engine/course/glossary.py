"""Every term and symbol of the course: what it means, and which step teaches it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

import resources

_AS_SYMBOLS = {
    r"\varepsilon": "ε",
    r"\epsilon": "ε",
    r"\delta": "δ",
    r"\gamma": "γ",
    r"\beta": "β",
    r"\eta": "η",
    r"\omega": "ω",
    r"\Pi": "Π",
    r"\Phi": "Φ",
    r"\sum": "Σ",
    r"\ell": "ℓ",
    r"\ln": "ln",
    r"\log": "log₂",
    r"\binom": "C(m, i)",
    r"\hat\ell": "ℓ̂",
    r"\bar\ell": "ℓ̄",
    r"\hat L": "L̂",
    r"\|": "‖w‖",
    "L^*": "L*",
    "w^*": "w*",
}
_WORDS_IN_LATEX = re.compile(r"\\text\{([^{}]*)\}")
_LATEX_SYMBOL = re.compile(r"\\(?:hat|bar)(?:\\ell| L)|[Lw]\^\*|\|H\||\\\||\\[A-Za-z]+|[A-Za-z]")


class Term(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    meaning: str
    example: str
    lesson: int  # of the course, from 1
    step: str  # its title
    forms: tuple[str, ...] | None = None  # as texts write it, with or without a last s; usually, just its name
    symbols: tuple[str, ...] = ()

    @property
    def heading(self) -> str:
        return f"{self.name} ({', '.join(self.symbols)})" if self.symbols else self.name

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name,) if self.forms is None else self.forms


class Mention(NamedTuple):
    start: int
    end: int
    key: str  # for `meanings_of`


class _GlossaryFile(Struct):
    term: tuple[Term, ...]


@cache
def glossary() -> tuple[Term, ...]:
    """In the order of the course."""
    return msgspec.toml.decode((resources.FOLDER / "lessons" / "glossary.toml").read_bytes(), type=_GlossaryFile).term


def meanings_of(*keys: str) -> list[Term]:
    """A letter may have several."""
    return list(dict.fromkeys(term for key in keys for term in _by_key().get(key, ())))


def mentions_in(words: str) -> Iterator[Mention]:
    """A single Latin letter is left out, since it may as well name a point."""
    for found in _any_mention().finditer(words):
        key = found["symbol"] or found["term"].casefold()
        yield Mention(found.start(), found.end(), key)


def keys_in_formula(latex: str) -> list[str]:
    """Its words and symbols. A letter is there even if the glossary lacks it."""
    words = " ".join(_WORDS_IN_LATEX.findall(latex))
    tokens = _LATEX_SYMBOL.findall(_WORDS_IN_LATEX.sub(" ", latex))
    symbols = [_AS_SYMBOLS.get(token, token) for token in tokens if token in _AS_SYMBOLS or token[0] != "\\"]
    return list(dict.fromkeys([*symbols, *(mention.key for mention in mentions_in(words))]))


def search(query: str) -> list[Term]:
    """The closest first. A symbol may be typed by its name, as in “epsilon”. An empty query finds all."""
    typed = query.strip()
    wanted = typed.casefold().replace("'", "’").replace("iz", "is").replace("labell", "label")
    symbol = (
        _AS_SYMBOLS.get(f"\\{typed}") or _AS_SYMBOLS.get(f"\\{typed.capitalize()}") or _AS_SYMBOLS.get(f"\\{wanted}")
    )
    by_name = sorted(glossary(), key=lambda term: term.name.casefold())
    exact = meanings_of(typed, symbol or "", wanted, *(mention.key for mention in mentions_in(wanted)))
    if len(typed) == 1 and exact:
        return exact
    named = [term for term in by_name if wanted in " ".join([term.heading, *term.spellings]).casefold()]
    explained = [term for term in by_name if wanted in term.meaning.casefold()]
    return list(dict.fromkeys([*exact, *named, *explained]))


@cache
def _by_key() -> dict[str, list[Term]]:
    terms = defaultdict(list)
    for term in glossary():
        for key in (*map(str.casefold, term.spellings), *term.symbols):
            terms[key].append(term)
    return dict(terms)


@cache
def _any_mention() -> re.Pattern[str]:
    def longest_first(keys: set[str]) -> str:
        return "|".join(map(re.escape, sorted(keys, key=lambda key: (-len(key), key))))

    spellings = {spelling for term in glossary() for spelling in term.spellings}
    symbols = {symbol for term in glossary() for symbol in term.symbols if not (len(symbol) == 1 and symbol.isascii())}
    words = {symbol for symbol in symbols if symbol.isalpha() and symbol.isascii()}  # such as ln
    as_symbol = rf"{longest_first(symbols - words)}|\b(?:{longest_first(words)})\b"
    return re.compile(rf"(?P<symbol>{as_symbol})|\b(?i:(?P<term>{longest_first(spellings)})(?:s|es)?)\b")
