"""A question's own address. It holds the table as the learner sees it, so it outlives any generator."""

from django.urls import reverse

from quiz.puzzles.question import VERSION, Question
from rules.content import content
from rules.engine import AnyGame
from rules.engine.notation import Field
from rules.links import LinkError, LinkFault, pack, unpack


def token_of(question: Question) -> str:
    """Whatever cards the scenario names can be read from the token: pass a question whose hidden cards are unknown."""
    return pack([question.scenario.write(), question.ask, VERSION])


def url_of(question: Question) -> str:
    return reverse("puzzles:shared", args=[question.game, token_of(question)])


def from_token(game: AnyGame, token: str) -> Question:
    """Raises `LinkError`."""
    data = unpack(token)
    try:
        scenario, ask, version = (part.value for part in Field(data, "link"))
        question = Question.load({"version": version, "game": game.id, "scenario": scenario, "ask": ask})
    except ValueError as error:
        raise LinkError(LinkFault.DAMAGED) from error
    if question.chief_rule not in content(game).rules:
        raise LinkError(LinkFault.DAMAGED)
    return question
