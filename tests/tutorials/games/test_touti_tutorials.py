"""Touti's walkthroughs against the facts that the guide states, and their play against the solver."""

from dataclasses import replace

import pytest

from rules.content import content
from rules.engine.touti import TOUTI, Event
from rules.engine.touti.cards import SUITS, points_in, suit_of
from rules.players.touti.solver import Solver
from tutorials.courses.course import course
from tutorials.walkthroughs.walkthrough import walkthroughs

WHOLE_ROUNDS = ("worked-round", "failed-contract", "made-by-ghna")


def played(walkthrough_id):
    walkthrough = walkthroughs(TOUTI)[walkthrough_id]
    moves = tuple(step.move for moment in walkthrough.moments for step in moment.replay.steps)
    return replace(walkthrough.scenario, moves=moves).replay()


def test_the_worked_round_is_bid_as_the_guide_tells_it():
    replay = played("worked-round")
    start, north = replay.start, replay.start.hand("N")
    assert start.dealer == "W"
    assert [str(step.move) for step in replay.steps[:9]] == [
        *("N bid 70", "E pass", "S pass", "W bid 80", "S signal lass", "N bid 90", "W pass"),
        *("N trump o", "N play 1o"),
    ]
    lengths = {suit: sum(suit_of(card) == suit for card in north) for suit in SUITS}
    assert lengths.pop("o") > max(lengths.values())
    assert points_in(start.hand("S")) < 30


def test_the_worked_round_is_won_as_the_guide_tells_it():
    end = played("worked-round").position
    ours = [trick for trick in end.tricks if trick.winner("o") in "NS"]
    (with_souths_ace,) = (trick for trick in ours if ("S", "1c") in trick.plays)
    assert with_souths_ace.winner("o") == "S"
    assert ("N", "3c") in with_souths_ace.plays
    assert sum(points_in(trick.cards) for trick in ours) == 85
    assert end.tricks[-1] in ours
    assert end.points == (95, 35)
    assert TOUTI.result(end).score == {"NS": 90, "EW": 0}


def test_one_contract_fails_and_another_needs_its_ghna():
    assert played("failed-contract").events[-1].clause is Event.CONTRACT_FAILED
    events = played("made-by-ghna").events
    announced = sum(event.number for event in events if event.clause is Event.GHNA)
    assert events[-1].number - announced < events[-1].bound <= events[-1].number


@pytest.mark.parametrize("walkthrough_id", WHOLE_ROUNDS)
def test_no_card_in_the_last_six_tricks_throws_the_round_away(walkthrough_id):
    replay = played(walkthrough_id)
    assert len(replay.position.tricks) == 10
    for before, step in zip(replay.positions, replay.steps, strict=False):
        if step.move.verb == "play" and len(before.tricks) >= 4:
            solver = Solver(before)
            assert step.move.args[0] in (solver.winning_cards() or solver.cards), step.move


def test_each_mistake_is_shown_and_then_put_right():
    shown = [each for each in walkthroughs(TOUTI).values() if each.mistake]
    assert [each.mistake for each in shown] == [mistake.id for mistake in content(TOUTI).guide.mistakes]
    assert all(any(step.back_to for step in each.steps) for each in shown)


def test_a_round_joined_part_way_still_holds_120_card_points():
    for walkthrough in walkthroughs(TOUTI).values():
        start = walkthrough.scenario.position
        assert sum(start.points) + sum(map(points_in, (*start.hands, start.trick))) == 120, walkthrough.id


def test_the_course_opens_with_a_tap_on_a_card():
    lessons = list(course(TOUTI).values())
    assert len(lessons) >= 12
    assert all(option.place for option in lessons[0].steps[0].question.solution.options)
