"""The search's own content: lists of words that mean the same, and other ways of asking each question."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from rules.content import ContentError, Model, RuleId, content, load_file, load_folder
from rules.content.files import require_unique
from rules.content.library import DATA
from rules.engine import GAMES, AnyGame


class Words(Model):
    same: dict[str, str]


class EverydayWords(Words):
    filler: str
    elsewhere: str


class Asks(Model):
    rules: dict[RuleId, tuple[str, ...]] = {}
    faq: dict[str, tuple[str, ...]] = {}


@cache
def own_words(game: AnyGame) -> Mapping[str, str]:
    return load_file(DATA / game.id / "search" / "words.toml", Words, game).same


@cache
def all_words() -> Mapping[str, str]:
    everyday = load_file(DATA / "search" / "words.toml", EverydayWords, next(iter(GAMES.values())))
    lists = [
        {"filler": everyday.filler, "elsewhere": everyday.elsewhere},
        everyday.same,
        *map(own_words, GAMES.values()),
    ]
    require_unique((name for each in lists for name in each), "the files words.toml")
    return {name: ways for each in lists for name, ways in each.items()}


@cache
def asks(game: AnyGame) -> Mapping[str, tuple[str, ...]]:
    """By the id of a rule or an FAQ entry."""
    folder = DATA / game.id / "search" / "asks"
    found: dict[str, tuple[str, ...]] = defaultdict(tuple)
    for file in load_folder(folder, Asks, game, content(game).rules):
        if unknown := sorted(file.faq.keys() - content(game).faq.keys()):
            raise ContentError(f"{folder}: unknown FAQ ids: {', '.join(unknown)}")
        for entry, ways in (file.rules | file.faq).items():
            found[entry] += ways
    return dict(found)
