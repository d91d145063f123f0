"""From a query to the documents that answer it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from heapq import nlargest

from rules.content import per_edition
from rules.engine import AnyGame
from rules.parts import INSTALLED_GAMES
from rules.search.data import DEFAULT_LANGUAGE, as_written, everyday_words, languages, listed
from rules.search.documents import Document, registered
from rules.search.languages import language_of, page_language
from rules.search.lexicon import Lexicon, Token, terms_of
from rules.search.meant import Meant
from rules.search.names import ARTICLES, Names
from rules.search.on_topic import game_names, is_about_a_whole_game, is_on_topic
from rules.search.ranking import Ranking
from rules.search.spelling import Reading, Speller
from rules.search.text import words_of

LONGEST_QUERY = 500
MOST_RESULTS = 10
DIFFERENT_RULES = 3
LIKELY_RULES = 12
PASSAGE_SHARE = 0.3
WORD_FOR_WORD = 0.95
OTHER_GAME = 0.6
TRUST_IN_A_GUESS = 0.8
FAR_BEHIND = 0.45


@dataclass(frozen=True)
class Found:
    documents: tuple[Document, ...] = ()
    meanings: frozenset[str] = frozenset()
    """What the query's words were taken to mean, for highlighting."""


class Finder:
    def __init__(self, documents: Iterable[Document]) -> None:
        self.documents = tuple(documents)
        self._lexicons = {language: _lexicon(language) for language in languages()}
        self._names = Names(self.documents)
        rules: dict[tuple[AnyGame, str | None], int] = {}
        self._rule_of = [rules.setdefault((each.game, each.rule), len(rules)) for each in self.documents]
        self._game_of_rule = [game for game, _ in rules]
        self._guides = [number for number, each in enumerate(self.documents) if each.rule is None]
        self._document_of: list[int] = []
        passages, counts = [], {language: Counter[str]() for language in languages()}
        words_in = cache(words_of)  # The content says the same words over and over.
        for number in sorted(range(len(self.documents)), key=self._rule_of.__getitem__):
            for passage, written_in in _passages(self.documents[number]).items():
                words = [word for piece in passage.split() for word in words_in(piece)]
                language = written_in or language_of(words)
                counts[language].update(words)
                self._lexicons[language].remember(words)
                passages.append((self._rule_of[number], terms_of(_asking(self._lexicons[language].tokens(words)))))
                self._document_of.append(number)
        self._ranking = Ranking(passages)
        self._spellers = {language: Speller(self._lexicons[language], counts[language]) for language in languages()}
        self._meant = Meant(self._names, self._spellers)

    @property
    def lexicon(self) -> Lexicon:
        """For text in the page's language."""
        return self._lexicons[page_language()]

    def as_meant(self, typed: str) -> str:
        """The text without a chat's times and senders, and as the right keyboard would have given it."""
        return self._meant.of(typed)

    def find(self, query: str, prefer: AnyGame | None = None, *, only: bool = False) -> Found:
        """The preferred game comes first, unless the query names another; with `only`, it comes alone."""
        words = words_of(self.as_meant(query))
        if not words:
            return Found()
        language = language_of(words, tie=page_language())
        readings = self._spellers[language].read(words)
        tokens = self._lexicons[language].tokens([reading.word for reading in readings])
        begun = self._names.beginning(words)
        meanings = frozenset(token.meaning for token in tokens)
        wants_a_guide = len(words) == 1 and is_about_a_whole_game(meanings)  # "play" is more than half of a name
        named = (
            self._names.exactly(words)
            or ([] if wants_a_guide else begun)
            or self._names.exactly([reading.word for reading in readings])
        )
        on_topic = is_on_topic(tokens, readings)
        if not (named or on_topic):
            return Found()
        favoured = prefer if only else next((game_names()[name] for name in game_names() if name in meanings), prefer)
        shares = {
            game: 1 if favoured in (None, game) else 0 if only else OTHER_GAME for game in INSTALLED_GAMES.values()
        }
        first = sorted(named, key=lambda number: -shares[self.documents[number].game])
        if is_about_a_whole_game(meanings):
            rest = [number for number in self._guides if favoured in (None, self.documents[number].game)]
        elif not on_topic and named is begun:  # "Hit or" is half a name, and no question about hitting.
            rest = []
        else:
            rest = _near_the_best(self._scores(_trusted_terms(_asking(tokens), readings), shares))
        ranked = [number for number in first + rest if shares[self.documents[number].game]]
        begun = [number for number in begun if shares[self.documents[number].game]]
        return Found(self._varied(ranked, begun), meanings)

    def exported(self, documents: Sequence[Document]) -> dict[str, object]:
        """The index of these documents, with every word of the whole index, for `static/js/offline-search.js`.

        The script does not tell languages apart: a word that several have is read as the page's language has it.
        """
        places = {self.documents.index(each): place for place, each in enumerate(documents)}
        passages = [passage for passage, number in enumerate(self._document_of) if number in places]
        looked_up: dict[str, dict[str, object]] = defaultdict(dict)
        for language in dict.fromkeys((page_language(), *languages())):
            for name, table in self._lexicons[language].exported(self._spellers[language].commonest_first()).items():
                looked_up[name] |= {key: found for key, found in table.items() if key not in looked_up[name]}
        return {
            **looked_up,
            **self._ranking.exported(passages),
            "skeletons": self._spellers[DEFAULT_LANGUAGE].commonest_by_skeleton(),
            "documentOf": [places[self._document_of[passage]] for passage in passages],
            "articles": ARTICLES,
            "names": self._names.exported(places),
            "tuning": {
                "longestQuery": LONGEST_QUERY,
                "mostResults": MOST_RESULTS,
                "differentRules": DIFFERENT_RULES,
                "passageShare": PASSAGE_SHARE,
                "wordForWord": WORD_FOR_WORD,
                "otherGame": OTHER_GAME,
                "trustInAGuess": TRUST_IN_A_GUESS,
                "farBehind": FAR_BEHIND,
            },
        }

    def _scores(self, terms: Mapping[str, float], shares: Mapping[AnyGame, float]) -> dict[int, float]:
        """A document scores by how much its rule uses the query's words, and by its own closest passage."""
        uses = self._ranking.group_scores(terms)
        likely = nlargest(LIKELY_RULES, uses, key=lambda rule: uses[rule] * shares[self._game_of_rule[rule]])
        closest: dict[int, float] = {}
        for passage, likeness in self._ranking.passage_scores(terms, likely).items():
            number = self._document_of[passage]
            closest[number] = max(likeness, closest.get(number, 0))
        scores = {}
        for number, likeness in closest.items():
            document = self.documents[number]
            use = max(uses.values()) if likeness >= WORD_FOR_WORD else uses[self._rule_of[number]]
            mixed = PASSAGE_SHARE * likeness * document.kind.weight + (1 - PASSAGE_SHARE) * use
            scores[number] = mixed * shares[document.game]
        return scores

    def _varied(self, ranked: list[int], begun: list[int]) -> tuple[Document, ...]:
        """The best of each of the first three rules, then the names that the query begins, then the rest in order."""
        leaders: dict[str | AnyGame, int] = {}
        for number in ranked:
            if len(leaders) < DIFFERENT_RULES:
                leaders.setdefault(self.documents[number].rule or self.documents[number].game, number)
        rest = ranked if len(leaders) == DIFFERENT_RULES else []
        chosen = list(dict.fromkeys([*leaders.values(), *begun, *rest]))[:MOST_RESULTS]
        return tuple(self.documents[number] for number in chosen)


@per_edition
def finder() -> Finder:
    return Finder(registered())


def _lexicon(language: str) -> Lexicon:
    borrowed = () if language == DEFAULT_LANGUAGE else listed(DEFAULT_LANGUAGE)
    return Lexicon(listed(language), everyday_words(language).stemming, borrowed, as_written())


def _passages(document: Document) -> dict[str, str]:
    """Each with the language to read it in, where that is known."""
    if document.rule is None:  # A guide touches on everything, and would come up for every query.
        return {}
    shown = {
        written: language if language in languages() else DEFAULT_LANGUAGE
        for text in (document.title, *(line.text for line in document.lines))
        for language, written in text.root.items()
    }
    unshown = document.names + document.asks + document.approved
    return shown | {passage: "" for passage in unshown if passage not in shown}


def _asking(tokens: list[Token]) -> list[Token]:
    """A game's name says nothing of which rule is meant."""
    return [token for token in tokens if token.meaning not in game_names()]


def _trusted_terms(tokens: list[Token], readings: list[Reading]) -> dict[str, float]:
    guessed = set(terms_of([token for token in tokens if readings[token.start].guessed]))
    return {term: TRUST_IN_A_GUESS if term in guessed else 1 for term in terms_of(tokens)}


def _near_the_best(scores: Mapping[int, float]) -> list[int]:
    floor = FAR_BEHIND * max(scores.values(), default=0)
    return sorted((number for number in scores if scores[number] >= floor), key=lambda number: -scores[number])
