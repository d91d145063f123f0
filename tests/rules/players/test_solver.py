from dataclasses import replace
from random import Random

import pytest

from rules.engine import NO_OPTIONS
from rules.engine.touti import TOUTI, ToutiRules
from rules.engine.touti.cards import DECK, SUITS, rank_of
from rules.engine.touti.duties import playable
from rules.engine.touti.ghna import worth
from rules.engine.touti.seats import team_of
from rules.players.touti import bits
from rules.players.touti.solver import MOST_TRICKS, OutOfWorkError, Solver
from tests.support.touti_tables import after_random_cards, random_ending

COURT_DECK = tuple(card for card in DECK if rank_of(card) in (12, 11, 1))
BLANK_DECK = tuple(card for card in DECK if card[-1] in "oc" and rank_of(card) not in (10, 11))


def plays(position, options=NO_OPTIONS):
    return [move for move in TOUTI.legal(position, options) if move.verb == "play"]


def final_points(position, move, team, options=NO_OPTIONS, *, ghna=False):
    """Brute force through the engine: what `team` ends with after `move`, if it wants most and the other team least."""
    position = TOUTI.apply(position, move, options).position
    if ghna and (ghnas := [move for move in TOUTI.legal(position, options) if move.verb == "ghna"]):
        dearest = max(ghnas, key=lambda move: (worth(move.args[0], position.trump), "NESW".index(move.seat), move.args))
        position = TOUTI.apply(position, dearest, options).position
    if position.turn is None:
        return position.points_of(team)
    choose = max if team_of(position.turn) == team else min
    return choose(final_points(position, move, team, options, ghna=ghna) for move in plays(position, options))


@pytest.mark.parametrize("deck", [DECK, BLANK_DECK], ids=["whole deck", "many equivalent cards"])
@pytest.mark.parametrize(("tricks", "played"), [(1, 0), (1, 3), (2, 0), (3, 0), (3, 1), (3, 2), (4, 3)])
def test_values_agree_with_brute_force_from_any_point_of_a_trick(deck, tricks, played):
    rng = Random(tricks * 10 + played)
    for _ in range(15):
        position = after_random_cards(random_ending(rng, tricks, deck=deck), rng, played)
        team = team_of(position.turn)
        assert Solver(position).values() == {
            move.args[0]: final_points(position, move, team) for move in plays(position)
        }


@pytest.mark.parametrize(("bid", "options"), [(80, NO_OPTIONS), (90, NO_OPTIONS), (80, frozenset({"ghna_cap"}))])
def test_winning_cards_agree_with_brute_force_when_ghnas_count(bid, options):
    rng = Random(bid)
    decided_by_ghna = 0
    for _ in range(60):
        position = random_ending(rng, 3, deck=COURT_DECK, bid=bid)
        position = after_random_cards(replace(position, points=(bid - 45, bid - 45)), rng, rng.choice((0, 1)))
        team = position.contract.team
        winning = tuple(
            move.args[0]
            for move in plays(position)
            if (final_points(position, move, team, options, ghna=True) >= bid) == (team_of(move.seat) == team)
        )
        assert Solver(position, options, ghna=True).winning_cards() == winning
        decided_by_ghna += Solver(position).winning_cards() != winning
    assert decided_by_ghna


def test_values_agree_with_brute_force_under_any_rules():
    rng, changed = Random(1), 0
    for _ in range(100):
        rules = ToutiRules.at_random(rng)
        position = random_ending(rng, 3, deck=rng.choice((DECK, COURT_DECK)), bid=rng.choice(rules.bids[:8]))
        position = after_random_cards(position, rng, rng.randrange(3))
        position = replace(position, contract=replace(position.contract, seat=position.turn))
        team = team_of(position.turn)
        values = Solver(position, rules, ghna=True).values()
        assert values == {
            move.args[0]: final_points(position, move, team, rules, ghna=True) for move in plays(position, rules)
        }
        changed += values != Solver(position, ghna=True).values()
    assert changed


def test_values_agree_with_the_solved_cases(shared_cases):
    cases = [case for case in shared_cases("touti-solved.jsonl") if case["tricks"] <= MOST_TRICKS]
    assert {case["tricks"] for case in cases} >= {2, MOST_TRICKS}
    for case in cases:
        assert Solver(TOUTI.read_position(case["position"])).values() == case["values"]


def test_the_masks_allow_the_cards_that_the_engine_allows():
    rng = Random(0)
    for _ in range(2000):
        cards, trump, size = rng.sample(DECK, 9), rng.choice(SUITS), rng.randint(1, 3)
        trick, hand, rules = tuple(cards[:size]), tuple(cards[3:]), ToutiRules(free_undertrump=rng.random() < 0.5)
        standing = bits.leads(trump, rules)[bits.BIT[trick[0]]]
        for card in trick[1:]:
            standing = standing.after[bits.BIT[card]] if bits.BIT[card] & standing.taken_by else standing
        assert bits.legal_in(bits.mask_of(hand), standing) == bits.mask_of(playable(hand, trick, trump, rules).cards)


def test_the_work_can_be_bounded():
    solver = Solver(random_ending(Random(0), 8), most_nodes=500)
    with pytest.raises(OutOfWorkError):
        solver.values()
    assert solver.nodes < 1000


def test_a_view_with_hidden_cards_cannot_be_solved():
    with pytest.raises(ValueError, match="every card known"):
        Solver(TOUTI.view(random_ending(Random(0), 3), "N"))
