"""From a link's token back to a case. Anyone can make a token, so nothing in it is trusted."""

from rules import links
from rules.engine import AnyGame, Fact, Fault, Scenario, UnreadableError
from rules.engine.notation import Field
from rules.referee.case import OPEN, AnyCase, Case, Shown
from rules.referee.topic import topics_of

PARTS = 5
MOST_SHOWN = 200


def read_token(game: AnyGame, token: str) -> AnyCase:
    """Raise `LinkError` unless the token holds a case of this game."""
    try:
        return read_case(game, links.unpack(without_tail(token)))
    except UnreadableError as error:
        raise links.LinkError(links.LinkFault.DAMAGED) from error


def without_tail(token: str) -> str:
    """A chat may take the punctuation after a link for part of it."""
    return token.partition("/")[0]


def read_case(game: AnyGame, data: object) -> AnyCase:
    if not isinstance(data, dict):
        raise UnreadableError("", Fault.NOT_OBJECT)
    scenario = Scenario.read(game, {key: part for key, part in data.items() if key != "case"}, partial=True)
    whole = Field(data, "")["case"]
    name, seat, slot, facts, shown = _parts(whole, PARTS)
    topic = topics_of(game)[name.one_of(topics_of(game), Fault.INCONSISTENT)]
    given = [fact for fact in topic.facts if facts and facts.only(topic.facts)[fact]]
    case = Case(
        scenario,
        topic.id,
        seat.one_of(("", *game.seats(scenario.position)), Fault.UNKNOWN_SEAT) if seat else "",
        slot.text() if slot else "",
        {fact: facts[fact].one_of((OPEN, *topic.facts[fact]), Fault.INCONSISTENT) for fact in given},
        tuple(_read_shown(game, each) for each in shown),
    )
    whole.must_agree(len(case.shown) <= MOST_SHOWN and topic.fits(case))
    whole.must_agree(not case.slot or any(each.id == case.slot for each in topic.slots(case)))
    return case


def _read_shown(game: AnyGame, data: Field) -> Shown:
    step, fact, card = _parts(data, 3)
    return Shown(
        step.whole_number(),
        Fact(fact.one_of([each.value for each in Fact], Fault.INCONSISTENT)),
        card.one_of(("", *game.cards), Fault.UNKNOWN_CARD),
    )


def _parts(data: Field, count: int) -> list[Field]:
    """Empty parts at the end are left out of a link."""
    parts = list(data)
    data.must_agree(len(parts) <= count)
    return parts + [Field(None, data.path)] * (count - len(parts))
