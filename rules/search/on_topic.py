"""Whether a query is about our games at all. Its best score cannot tell: a rambling question scores low too."""

from collections.abc import Sequence, Set
from functools import cache

from rules.engine import AnyGame
from rules.parts import INSTALLED_GAMES
from rules.search.data import all_words, own_words
from rules.search.lexicon import ELSEWHERE, Token
from rules.search.spelling import Reading

# What a word says for the query's being ours, as typed and where it had to be guessed at.
GAME_WORD = (2.0, 1.0)
LISTED_WORD = (1.0, 0.0)
OTHER_WORD = (0.25, -0.75)
UNKNOWN_WORD = -1.5
OTHER_SUBJECT = -4.0
ENOUGH = 0.5
GENERAL_WORDS = {"=how", "=meaning", "=play", "=game", "=rule", "=learn"}
QUESTION_WORDS = {"=who", "=when", "=why", "=where", "=how", "=how-many", "=meaning"}


def game_names() -> dict[str, AnyGame]:
    return {f"={game.id}": game for game in INSTALLED_GAMES.values()}


def is_on_topic(tokens: Sequence[Token], readings: Sequence[Reading]) -> bool:
    if any(token.meaning in game_names() for token in tokens):
        return True
    if len(readings) == 1:  # A word on its way to being typed has no neighbours to vouch for it.
        return readings[0].known and any(token.meaning != ELSEWHERE for token in tokens)
    if _is_a_question_by_sound(tokens, readings):
        return True
    return sum(_evidence(token, readings[token.start]) for token in tokens) >= ENOUGH


def is_about_a_whole_game(meanings: Set[str]) -> bool:
    """As "Touti" and "how do I play?" are."""
    return bool(meanings) and meanings <= game_names().keys() | GENERAL_WORDS


def weights() -> dict[str, object]:
    """What a script needs to weigh a query's words as `is_on_topic` does."""
    listed = {meaning: LISTED_WORD for name in all_words() if (meaning := f"={name}") not in QUESTION_WORDS}
    evidence = listed | dict.fromkeys(sorted(_game_words()), GAME_WORD) | {ELSEWHERE: (OTHER_SUBJECT,) * 2}
    return {
        "evidence": evidence,
        "other": OTHER_WORD,
        "unknown": UNKNOWN_WORD,
        "enough": ENOUGH,
        "general": sorted(GENERAL_WORDS),
        "games": {name: game.id for name, game in game_names().items()},
    }


def _is_a_question_by_sound(tokens: Sequence[Token], readings: Sequence[Reading]) -> bool:
    """Latin letters have no fixed spelling, so every word of `meen yabda` is a guess. They vouch for one another."""
    meanings = {token.meaning for token in tokens}
    subject = meanings - QUESTION_WORDS
    is_asking = subject != meanings or not readings[0].guessed
    is_listed = bool(subject) and all(meaning.startswith("=") and meaning != ELSEWHERE for meaning in subject)
    return is_asking and is_listed and all(reading.by_sound or not reading.guessed for reading in readings)


@cache
def _game_words() -> frozenset[str]:
    return frozenset(f"={name}" for game in INSTALLED_GAMES.values() for name in own_words(game))


def _evidence(token: Token, reading: Reading) -> float:
    if token.meaning == ELSEWHERE:
        return OTHER_SUBJECT
    if token.meaning in _game_words():
        return GAME_WORD[reading.guessed]
    if token.meaning.startswith("=") and token.meaning not in QUESTION_WORDS:
        return LISTED_WORD[reading.guessed]
    return OTHER_WORD[reading.guessed] if reading.known else UNKNOWN_WORD
