"""Server time for a ruling: every request is new to the page cache, so each is heard and drawn afresh."""

from itertools import count
from random import Random

from django.test import Client

from rules.engine import GAMES, NO_OPTIONS, Scenario
from rules.players import play_out, strongest
from rules.referee import referee_url
from tests.support.measure import Figure, percentile, timings
from tests.support.referee import Visitor, taps_of

LIMIT_MS = 15
ROUNDS = 5
HTMX = {"HX-Request": "true"}
ARGUMENTS = [
    ("touti", "1c, 4c, slot=hand, 5o, 7e, answer=trump:o, move=S play 5o, play=2e"),
    ("touti", "12c, 5o, slot=hand, 3c, 2c, 7c, 1o, 2o, 4e, 11e, 12e, 1b, 6b"),
    ("touti", "topic=ghna, answer=bid:80, answer=suit:c, answer=trumps:no, answer=moment:won"),
    ("touti", "topic=auction, move=S bid 70, move=W pass, move=N bid 90"),
    ("dunya", "draw2, answer=aimed:yes, draw2, deny, reflect, 7, move=B play reflect"),
    ("dunya", "deny, 9, 4, 4, 12, stop, gift, 15, move=B play 12, play=13, answer=players:3"),
    ("dunya", "slot=request, give-pile, deny, 5, move=B accept"),
]


def run():
    client, serial = Client(), count()

    def get(request):
        address, query, headers = request
        assert client.get(address, {**query, "n": next(serial)}, headers=headers).status_code == 200

    taps = list(_taps())
    pages = [(address, {}, {}) for address, _query, _headers in taps]
    long_rounds = _rounds(GAMES["dunya"])
    blank = [(f"/ar/{game}/referee/", {}, {}) for game in GAMES]
    for name, requests in [
        ("a tap (htmx)", taps),
        ("a shared link, as a whole page", pages),
        ("a whole Touti deal, as a page", _rounds(GAMES["touti"])),
        ("100 moves of Dunya Dawwara with every hand drawn, as a page", long_rounds),
        ("a tap after those 100 moves", [(address, {"undo": 1}, HTMX) for address, *_rest in long_rounds]),
    ]:
        timings(get, requests)  # once, to load templates and catalogues
        taken = timings(get, requests * ROUNDS)
        baseline = percentile(timings(get, blank * ROUNDS), 50)
        note = f"median {percentile(taken, 50):.1f} ms; baseline: the empty referee"
        yield Figure(f"Referee: {name}, p95", percentile(taken, 95), "ms", LIMIT_MS, baseline=baseline, note=note)


def _taps():
    for game, taps in ARGUMENTS:
        visitor = Visitor.at(game, language="ar")
        for name, value in taps_of(taps):
            yield visitor.address, {name: value}, HTMX
            visitor.tap(name, value)


def _rounds(game):
    requests = []
    for seed in range(4):
        rng = Random(seed)
        start = game.deal(rng, 4, game.grammar.seats[0])
        players = dict.fromkeys(game.seats(start), strongest(game.id))
        moves = tuple(step.move for step in play_out(game, start, players, NO_OPTIONS, rng, most_moves=100))
        requests.append((referee_url(Scenario(game, start, moves)), {}, {}))
    return requests
