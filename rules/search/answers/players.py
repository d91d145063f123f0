"""How many can play: the one question that every game is asked in the same words."""

from collections.abc import Iterator

from django.utils.translation import ngettext

from rules.engine import AnyGame
from rules.search.answers.answer import Answer, Finding, UnsureError
from rules.search.answers.grammar import Reading

_PLAY = "(can | play | played | goes | enough | together | with game)"
PLAYER_CLAUSES = {
    "players": [
        f"{_PLAY}* (with | by | have | we-are | of)* count:(number) of? people {_PLAY}*",
        f"can+ count:(number) play {_PLAY}*",
        f"{_PLAY}+ and? only? (we-are | with | by | to) only? count:(number) only? {_PLAY}*",
        f"we-are (with | only)? count:(number) people? only? and? {_PLAY}+",
    ]
}


def player_count(game: AnyGame, citation: str, reading: Reading) -> Iterator[Answer]:
    if [clause.kind for clause in reading.clauses] != ["players"]:
        return
    if "several" in reading or "points" in reading:  # "Can we play with 5 cards?"
        return
    is_of_people = "people" in reading or "we-are" in reading or "game" in reading
    is_asked = any(meaning in reading for meaning in ("can", "play", "played", "goes", "enough", "ask"))
    if is_of_people and is_asked and (count := reading.clauses[0].number("count")):
        if any("enough" in word for word in reading.words[2:]) and count > max(game.player_counts):
            raise UnsureError  # "Are ten people enough?"
        question = ngettext("Can %(count)d person play?", "Can %(count)d people play?", count) % {"count": count}
        yield Answer(question, (Finding.of_statement(game, citation, holds=count in game.player_counts),))
