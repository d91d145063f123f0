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
    words = load_if_present(content_folder(game) / "search" / "words.toml", Words, game)
    return words.same if words else {}


@cache
def all_words() -> Mapping[str, str]:
    everyday = load_file(Path(__file__).with_name("words.toml"), EverydayWords, next(iter(INSTALLED_GAMES.values())))
    lists = [
        {"filler": everyday.filler, "elsewhere": everyday.elsewhere},
        everyday.same,
        *map(own_words, INSTALLED_GAMES.values()),
    ]
    require_unique((name for each in lists for name in each), "the files words.toml")
    return {name: ways for each in lists for name, ways in each.items()}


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
