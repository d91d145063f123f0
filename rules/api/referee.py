"""`POST /GAME/referee`: the engine's rulings on a position and some moves."""

from contextlib import nullcontext
from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from ninja import Router
from ninja.params.functions import Body
from pydantic import BaseModel, Field, create_model

from rules.api.reference import Source, cited
from rules.api.responses import ERRORS, json_response
from rules.api.schemas import AS_SENT, DEFAULT_LANGUAGE, Language, StrictSchema, api_part, options_schema
from rules.content import Basis, content
from rules.engine import AnyGame, Ruling, Scenario
from rules.engine.scenario import MOST_MOVES
from rules.web import api_turn
from rules.wording import wording

# No real round comes near these. Beyond them a call is heavy work: the list of legal moves alone grows with the square
# of the number of equal cards.
LIGHT_POSITION_VALUES = 400
LIGHT_MOVES = 500

router = Router()


class Citation(BaseModel):
    rule: str
    statement: str = Field(description="The statement within the rule.")
    basis: Basis
    source: Source | None


class Refusal(Citation):
    index: int = Field(description="Of the first illegal move, from 0.")
    reason: str


class Event(Citation):
    text: str


def _cited(game: AnyGame, ruling: Ruling) -> dict[str, object]:
    statement = content(game).statements[ruling.clause.citation]
    source = cited(statement.source)
    return {"rule": ruling.rule, "statement": statement.id, "basis": statement.basis, "source": source and dict(source)}


def rule_on(scenario: Scenario[Any]) -> dict[str, Any]:
    game, replay = scenario.game, scenario.replay()
    result, refused = game.result(replay.position), None
    if refusal := replay.refusal:
        refused = {"index": len(replay.steps), **_cited(game, refusal), "reason": wording(game).sentence(refusal)}
    return {
        "refused": refused,
        "events": [{**_cited(game, event), "text": wording(game).sentence(event)} for event in replay.events],
        "position": game.write_position(replay.position),
        "legal": [str(move) for move in game.legal(replay.position, scenario.options)],
        "result": result and game.write_result(result),
    }


def _is_heavy(scenario: Scenario[Any]) -> bool:
    position = scenario.game.write_position(scenario.position)
    return len(scenario.moves) > LIGHT_MOVES or _values_in(position) > LIGHT_POSITION_VALUES


def _values_in(data: object) -> int:
    if isinstance(data, dict):
        data = list(data.values())
    return sum(map(_values_in, data)) if isinstance(data, list | tuple) else 1


def _describe(game: AnyGame) -> tuple[Any, type[BaseModel]]:
    """The types of the game's call and answer, for the OpenAPI description. The engine does the reading."""
    types, name = api_part(game), game.id.title()
    options: Any = options_schema(game)
    move = Annotated[str, Field(description=f"A seat, a verb ({', '.join(game.grammar.verbs)}) and its arguments.")]
    call = create_model(
        f"{name}Call",
        __base__=StrictSchema,
        __cls_kwargs__={"json_schema_extra": {"examples": [types.example]}},
        position=types.position,
        moves=(list[move] | None, Field(None, max_length=MOST_MOVES)),
        options=(options | None, None),
    )
    answer = create_model(
        f"{name}Answer",
        refused=Refusal | None,
        events=list[Event],
        position=types.position,
        legal=list[move],
        result=types.result | None,
    )
    return Annotated[call, AS_SENT, Body()], answer


def _add_call(game: AnyGame) -> None:
    def referee(request: HttpRequest, body: object, lang: Language = DEFAULT_LANGUAGE) -> HttpResponse:
        """Apply the moves in order until one is refused. An illegal move is a ruling, not an error."""
        scenario = Scenario.read(game, body)
        with api_turn(request) if _is_heavy(scenario) else nullcontext():
            return json_response(rule_on(scenario))

    referee.__annotations__["body"], answer = _describe(game)
    router.post(
        f"/{game.id}/referee",
        response={200: answer, **ERRORS},
        operation_id=f"{game.id}_referee",
        url_name=f"{game.id}-referee",
    )(referee)


for each in api_part:
    _add_call(each)
