"""The server's time for a new round, from the POST to the redrawn sheet, on a new sheet and on one of 100 rounds."""

from urllib.parse import urlencode

from django.test import Client

from rules.models import Sheet
from tests.support.measure import Figure, percentile, timings

REPEATS = 100
TARGET_MS = 15
HTMX = {"HX-Request": "true", "Accept-Encoding": "gzip"}

COUNTED = {"mode": "counted", "team": "NS", "bid": 80, "side": "EW", "points": 45, "last_trick": "NS", "forty": "on"}
EIGHT_COUNTS = {seat: 7 * place for place, seat in enumerate("ABCDEFGH")}


def touti_round(number):
    """A match is won by its 17th bid, so on a sheet of 100 most rounds were passed out."""
    return (
        {"outcome": "passed"}
        if number % 10
        else {"team": ("NS", "EW")[number % 20 // 10], "bid": 70, "outcome": "made"}
    )


CASES = [
    ("Touti", "touti", {}, touti_round, {"team": "NS", "bid": 90, "outcome": "made"}),
    ("Touti, counted", "touti", {}, touti_round, COUNTED),
    (
        "Dunya, 8 players",
        "dunya",
        {seat: f"لاعب {seat}" for seat in EIGHT_COUNTS},
        lambda _: EIGHT_COUNTS,
        EIGHT_COUNTS,
    ),
]


def add_round(client, url, version, entry):
    response = client.post(
        url, urlencode({"seen": version, **entry}), "application/x-www-form-urlencoded", headers=HTMX
    )
    assert response.status_code == 200


def times_to_add(game, names, earlier, entry, rounds):
    client = Client()
    url = client.post(f"/ar/{game}/score/", names).url
    for number in range(rounds):
        add_round(client, url, number, earlier(number))
    row = Sheet.objects.filter(key=url.split("/")[-2])
    before = row.values("rounds", "version").get()
    taken = []
    for _ in range(REPEATS):
        row.update(**before)
        taken += timings(lambda sent: add_round(client, url, rounds, sent), [entry])
    assert len(row.get().rounds) == rounds + 1
    row.delete()
    return taken


def run():
    for label, *case in CASES:
        first, later = (percentile(times_to_add(*case, rounds), 95) for rounds in (0, 100))
        yield Figure(f"Score sheet ({label}): first round, p95", first, "ms", at_most=TARGET_MS)
        name = f"Score sheet ({label}): round 101, p95"
        yield Figure(name, later, "ms", at_most=TARGET_MS, baseline=first, note="against the first round")
