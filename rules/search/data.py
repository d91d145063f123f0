"""The search's own content: lists of words that mean the same, and other ways of asking each question."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from rules.content import ContentError, Model, RuleId, content, load_file, load_folder
from rules.content.files import load_if_present, require_unique
from rules.content.library import content_folder
from rules.engine import AnyGame
from rules.parts import INSTALLED_GAMES
from rules.search.lexicon import Listed
from rules.search.stems import Stemming
from rules.search.text import words_of

DEFAULT_LANGUAGE = "en"
"""Its lists, in `words.toml`, hold the Arabic too. Any other language's are in `words.LANG.toml`."""


class Words(Model):
    same: dict[str, str]


class EverydayWords(Words):
    filler: str
    elsewhere: str
    stemming: Stemming = Stemming()


class Asks(Model):
    rules: dict[RuleId, tuple[str, ...]] = {}
    faq: dict[str, tuple[str, ...]] = {}


@cache
def languages() -> tuple[str, ...]:
    others = sorted(path.suffixes[0].lstrip(".") for path in Path(__file__).parent.glob("words.*.toml"))
    return DEFAULT_LANGUAGE, *others


def _file_name(language: str) -> str:
    return "words.toml" if language == DEFAULT_LANGUAGE else f"words.{language}.toml"


@cache
def everyday_words(language: str) -> EverydayWords:
    any_game = next(iter(INSTALLED_GAMES.values()))
    return load_file(Path(__file__).with_name(_file_name(language)), EverydayWords, any_game)


@cache
def own_words(game: AnyGame, language: str = DEFAULT_LANGUAGE) -> Mapping[str, str]:
    words = load_if_present(content_folder(game) / "search" / _file_name(language), Words, game)
    return words.same if words else {}


@cache
def all_words(language: str = DEFAULT_LANGUAGE) -> Mapping[str, str]:
    """For each meaning, a comma-separated list of ways to say it."""
    everyday, files = everyday_words(language), f"the files {_file_name(language)}"
    lists = [
        {"filler": everyday.filler, "elsewhere": everyday.elsewhere},
        everyday.same,
        *(own_words(game, language) for game in INSTALLED_GAMES.values()),
    ]
    require_unique((name for each in lists for name in each), files)
    words = {name: ways for each in lists for name, ways in each.items()}
    if language != DEFAULT_LANGUAGE and (unknown := sorted(words.keys() - all_words().keys())):
        raise ContentError(f"{files}: not in any words.toml: {', '.join(unknown)}")
    return words


@cache
def listed(language: str) -> Listed:
    ways = ((f"={name}", words_of(way)) for name, ways in all_words(language).items() for way in ways.split(","))
    return [(meaning, words) for meaning, words in ways if words]


@cache
def as_written() -> frozenset[tuple[str, ...]]:
    """The phrases marked `=`, in which no synonym may stand."""
    ways = (way.strip() for language in languages() for ways in all_words(language).values() for way in ways.split(","))
    return frozenset(tuple(words_of(way)) for way in ways if way.startswith("="))


@cache
def asks(game: AnyGame) -> Mapping[str, tuple[str, ...]]:
    """By the id of a rule or an FAQ entry."""
    folder = content_folder(game) / "search" / "asks"
    found: dict[str, tuple[str, ...]] = defaultdict(tuple)
    for file in load_folder(folder, Asks, game, content(game).rules):
        if unknown := sorted(file.faq.keys() - content(game).faq.keys()):
            raise ContentError(f"{folder}: unknown FAQ ids: {', '.join(unknown)}")
        for entry, ways in (file.rules | file.faq).items():
            found[entry] += ways
    return dict(found)
