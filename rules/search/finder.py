"""From a query to the documents that answer it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from rules.engine import GAMES, AnyGame
from rules.search.data import all_words, own_words
from rules.search.documents import Document, in_all_languages, registered
from rules.search.lexicon import ELSEWHERE, Lexicon, Token, terms_of
from rules.search.ranking import Ranking
from rules.search.spelling import Reading, Speller
from rules.search.stems import without_article
from rules.search.text import words_of

LONGEST_QUERY = 500
MOST_RESULTS = 10
DIFFERENT_RULES = 3
PASSAGE_SHARE = 0.4
OTHER_GAME = 0.6
TRUST_IN_A_GUESS = 0.8
FAR_BEHIND = 0.45
GAME_NAMES = {f"={game.id}": game for game in GAMES.values()}


@dataclass(frozen=True)
class Found:
    documents: tuple[Document, ...] = ()
    meanings: frozenset[str] = frozenset()
    """What the query's words were taken to mean, for highlighting."""


class Finder:
    def __init__(self, documents: Iterable[Document]) -> None:
        self.documents = tuple(documents)
        self.lexicon = Lexicon(all_words())
        self._own = {f"={name}" for game in GAMES.values() for name in own_words(game)}
        rules: dict[tuple[str, str], int] = {}
        self._rule_of = [rules.setdefault((each.game.id, each.rule), len(rules)) for each in self.documents]
        self._document_of: list[int] = []
        self._named: dict[str, list[int]] = defaultdict(list)
        passages, counts = [], Counter[str]()
        words_in = cache(words_of)  # The content says the same words over and over.
        for number, document in enumerate(self.documents):
            for name in document.names:
                self._named[_name_key(words_of(name))].append(number)
            for passage in _passages(document):
                words = [word for piece in passage.split() for word in words_in(piece)]
                counts.update(words)
                self.lexicon.remember(words)
                passages.append((self._rule_of[number], terms_of(self.lexicon.tokens(words))))
                self._document_of.append(number)
        self._ranking = Ranking(passages)
        self._speller = Speller(self.lexicon, counts)

    def find(self, query: str, prefer: AnyGame | None = None, *, only: bool = False) -> Found:
        """The preferred game comes first, unless the query names another; with `only`, it comes alone."""
        words = words_of(query)
        if not words:
            return Found()
        readings = self._speller.read(words)
        tokens = self.lexicon.tokens([reading.word for reading in readings])
        named = self._named.get(_name_key(words)) or self._named.get(_name_key([each.word for each in readings]), [])
        if not (named or self._is_on_topic(tokens, readings)):
            return Found()
        meanings = frozenset(token.meaning for token in tokens)
        favoured = prefer if only else next((GAME_NAMES[name] for name in GAME_NAMES if name in meanings), prefer)
        shares = {game: 1 if favoured in (None, game) else 0 if only else OTHER_GAME for game in GAMES.values()}
        # A game's name has done its work by now, and says nothing of which rule is meant.
        asking = [token for token in tokens if token.meaning not in GAME_NAMES] or tokens
        scores = self._scores(_trusted_terms(asking, readings), shares)
        first = sorted(named, key=lambda number: -shares[self.documents[number].game])
        ranked = [number for number in (*first, *_near_the_best(scores)) if shares[self.documents[number].game]]
        return Found(self._varied(ranked), meanings)

    def _scores(self, terms: Mapping[str, float], shares: Mapping[AnyGame, float]) -> dict[int, float]:
        passages, rules = self._ranking.scores(terms)
        closest: dict[int, float] = {}
        for passage, score in passages.items():
            number = self._document_of[passage]
            if score > closest.get(number, 0):
                closest[number] = score
        scores = {}
        for number, likeness in closest.items():
            document, use = self.documents[number], rules[self._rule_of[number]]
            mixed = PASSAGE_SHARE * likeness * document.kind.weight + (1 - PASSAGE_SHARE) * use
            scores[number] = mixed * shares[document.game]
        return scores

    def _is_on_topic(self, tokens: list[Token], readings: list[Reading]) -> bool:
        """Weigh the words that speak of our games against those that we have never met."""
        if any(token.meaning in GAME_NAMES for token in tokens):
            return True
        sure = [token for token in tokens if not readings[token.start].guessed and readings[token.start].known]
        own = sum(token.meaning in self._own for token in sure)
        if any(token.meaning == ELSEWHERE for token in sure):
            return own > 1
        unknown = sum(not reading.known for reading in readings)
        return unknown * 2 < len(sure) + 2 * own or not unknown

    def _varied(self, ranked: list[int]) -> tuple[Document, ...]:
        """The best of each of the first three rules, then the rest in order."""
        leaders: dict[str, int] = {}
        for number in ranked:
            if len(leaders) < DIFFERENT_RULES:
                leaders.setdefault(self.documents[number].rule, number)
        rest = ranked if len(leaders) == DIFFERENT_RULES else []
        return tuple(
            self.documents[number] for number in list(dict.fromkeys([*leaders.values(), *rest]))[:MOST_RESULTS]
        )


@cache
def finder() -> Finder:
    return Finder(registered())


def _passages(document: Document) -> Iterable[str]:
    shown = in_all_languages(document.title, *(line.text for line in document.lines))
    return dict.fromkeys(shown + document.names + document.asks)


def _name_key(words: list[str]) -> str:
    return "".join(without_article(word) for word in words if word != "the")


def _trusted_terms(tokens: list[Token], readings: list[Reading]) -> dict[str, float]:
    guessed = set(terms_of([token for token in tokens if readings[token.start].guessed]))
    return {term: TRUST_IN_A_GUESS if term in guessed else 1 for term in terms_of(tokens)}


def _near_the_best(scores: Mapping[int, float]) -> list[int]:
    floor = FAR_BEHIND * max(scores.values(), default=0)
    return sorted((number for number in scores if scores[number] >= floor), key=lambda number: -scores[number])
