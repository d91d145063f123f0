"""How well and how quickly the computer players play. `BENCH_DEALS` sets how many deals (1,000)."""

import os
import time
from dataclasses import replace
from random import Random
from statistics import fmean, stdev

from rules.engine import NO_OPTIONS, Scenario
from rules.engine.dunya import DUNYA
from rules.engine.touti import PUBLISHED, TOUTI, Contract, ToutiRules
from rules.engine.touti.score import CARD_POINTS, LAST_TRICK
from rules.engine.touti.seats import SEATS, TEAMS, team_of
from rules.players import LEVELS, at_random, play_out
from rules.players.dunya import shed_lowest
from rules.players.touti.judge import advise, has_choice
from rules.players.touti.mistakes import warning
from rules.players.touti.review import whole_round
from tests.support.measure import Figure, percentile, timings

DEALS = max(20, int(os.environ.get("BENCH_DEALS", "1000")))
EVEN = (CARD_POINTS + LAST_TRICK) / 2
FIRST, SECOND = LEVELS["touti"][1], LEVELS["touti"][2]


def touti_deal(rng):
    return TOUTI.deal(rng, len(SEATS), rng.choice(SEATS))


def ending(game, position, players, rng):
    return list(play_out(game, position, players, NO_OPTIONS, rng))[-1].position


def ready_to_play(rng):
    """A deal with the trumps of its own auction, at the lowest bid: no ghna counts there, so 130 points are in play."""
    while True:
        for step in play_out(TOUTI, touti_deal(rng), dict.fromkeys(SEATS, FIRST), NO_OPTIONS, rng):
            if step.position.trump:
                return replace(
                    step.position, auction=(), contract=Contract(step.position.contract.seat, PUBLISHED.lowest_bid)
                )


def duplicate_gain(position, player, rival, rng):
    """The deal is played twice, with the teams changing places, so that the cards favour neither."""
    taken = []
    for team in TEAMS:
        players = {seat: player if team_of(seat) == team else rival for seat in SEATS}
        taken.append(ending(TOUTI, position, players, rng).points_of(team))
    return fmean(taken) - EVEN


def mean_figure(name, values, unit, **targets):
    error = stdev(values) / len(values) ** 0.5
    return Figure(name, fmean(values), unit, note=f"± {error:.2f} (standard error), n = {len(values):,}", **targets)


def timed(player, taken):
    """Notes the milliseconds of each card that was not forced."""

    def decide(view, seat, options, rng):
        start = time.process_time()
        decision = player(view, seat, options, rng)
        if decision and decision.move.verb == "play" and decision.reason.motive.name != "ONLY_CARD":
            taken.append((time.process_time() - start) * 1000)
        return decision

    return decide


def card_play():
    rng, taken = Random("card play"), []
    deals = [ready_to_play(rng) for _ in range(DEALS)]
    gains = [duplicate_gain(deal, FIRST, at_random(TOUTI), rng) for deal in deals]
    yield mean_figure("Touti: level 1 over random play", gains, "points a deal", at_least=9.5)
    gains = [duplicate_gain(deal, timed(SECOND, taken), FIRST, rng) for deal in deals]
    yield mean_figure("Touti: level 2 over level 1", gains, "points a deal", at_least=1.5)
    note = f"unforced cards; slowest {max(taken):.0f} ms"
    yield Figure("Touti: a move of level 2, 95th percentile", percentile(taken, 95), "ms", at_most=300, note=note)


def auctions(level, deals):
    rng, players = Random("auctions"), dict.fromkeys(SEATS, LEVELS["touti"][level])
    ends = [ending(TOUTI, touti_deal(rng), players, rng) for _ in range(deals)]
    made = [100 * (end.contract.team in TOUTI.result(end).winners) for end in ends if end.contract]
    yield mean_figure(f"Touti: contracts made at level {level}", made, "%", at_least=55, at_most=80)
    passed_out = [100 * (end.contract is None) for end in ends]
    yield mean_figure(f"Touti: deals passed out at level {level}", passed_out, "%", at_most=20)


def round_with(south, rules, rng):
    start = touti_deal(rng)
    steps = play_out(TOUTI, start, dict.fromkeys(SEATS, FIRST) | {"S": south}, rules, rng)
    return Scenario(TOUTI, start, tuple(step.move for step in steps), options=rules)


def reviews():
    """South bids and plays at random, which leaves the most to find and judge."""
    rng = Random("reviews")
    rounds = [round_with(at_random(TOUTI), PUBLISHED, rng) for _ in range(DEALS // 20)]
    taken = timings(lambda scenario: whole_round(scenario, "S"), rounds)
    note = f"{len(rounds)} rounds; median {percentile(taken, 50):.0f} ms"
    yield Figure("Touti: a review, 95th percentile", percentile(taken, 95), "ms", at_most=2000, note=note)


def hints():
    """South follows every hint, in half the rounds under house rules drawn at random."""
    rng, taken, faults = Random("hints"), [], []

    def by_hints(view, seat, options, _rng):
        start = time.process_time()
        hint = advise(view, seat, options)
        if has_choice(view, seat, options):
            taken.append((time.process_time() - start) * 1000)
        faults.append(warning(view, seat, hint and hint.move, options) is not None)
        return hint

    rounds = [round_with(by_hints, ToutiRules.at_random(rng) if n % 2 else PUBLISHED, rng) for n in range(DEALS // 10)]
    faults += [moment.is_mistake for scenario in rounds for moment in whole_round(scenario, "S")]
    note = f"{len(taken)} choices; slowest {max(taken):.0f} ms"
    yield Figure("Touti: a hint, 95th percentile", percentile(taken, 95), "ms", at_most=300, note=note)
    yield Figure("Touti: hints warned of or blamed", sum(faults), at_most=0, note=f"{len(rounds)} rounds")


def dunya_wins():
    rng, wins = Random("dunya"), []
    for index in range(DEALS):
        start = DUNYA.deal(rng, 4, "A")
        seat = start.seats[index % 4]
        players = dict.fromkeys(start.seats, shed_lowest) | {seat: LEVELS["dunya"][1]}
        result = DUNYA.result(ending(DUNYA, start, players, rng))
        wins.append(100 * (result is not None and result.winners == (seat,)))
    yield mean_figure("Dunya Dawwara: wins against three that shed their lowest", wins, "%", at_least=30)


def run():
    yield from card_play()
    yield from auctions(1, DEALS)
    yield from auctions(2, DEALS // 10)
    yield from hints()
    yield from reviews()
    yield from dunya_wins()
