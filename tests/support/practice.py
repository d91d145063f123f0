"""A learner at the practice table, who uses only what the page offers."""

from unittest import mock
from urllib.parse import urlencode

from django.test import Client

from rules.engine import GAMES
from rules.players import Decision
from tests.support.html import parse
from tutorials.models import PracticeGame
from tutorials.practice.playthrough import Playthrough

HTMX = {"HX-Request": "true"}


class Learner:
    def __init__(self, url, *, htmx=True, client=None):
        self.client, self.headers = client or Client(), HTMX if htmx else {}
        self.responses = []
        self._see(self.client.get(url))

    @classmethod
    def starting(cls, game, language="en", *, htmx=True, deal=0, **setup):
        return cls(f"/{language}/{game}/play/?{urlencode({'key': f'{deal:024x}', **setup})}", htmx=htmx)

    @classmethod
    def at(cls, game, position, *moves, **fields):
        return cls(stored(game, position, *moves, **fields).get_absolute_url())

    @property
    def url(self):
        return self.page.select_one("#play-form")["action"]

    @property
    def row(self):
        return PracticeGame.objects.get(key=self.url.split("/")[-2])

    @property
    def is_over(self):
        return self.page.select_one("[data-result]") is not None

    @property
    def offered(self):
        return [button["data-move"] for button in self.page.select("[data-move]")]

    def text(self, selector):
        return " ".join(self.page.select_one(selector).text.split())

    def send(self, **fields):
        data = {"counter": self.page.select_one("[name=counter]")["value"], **fields}
        return self._see(self.client.post(self.url, data, headers=self.headers, follow=True))

    def tap(self, value):
        """Press the button that has this value."""
        button = self.page.select_one(f'.play-now button[value="{value}"]:not([disabled])')
        assert button, f"{value} is not on the page"
        return self.send(**{button["name"]: value})

    def follow_hint(self):
        move = self.tap("hint").page.select_one("[data-hint]")["data-hint"] or "play-on"
        if not self.page.select_one(f'.play-now [value="{move}"]'):
            self.tap(move.split()[-1])
        return self.tap(move)

    def finish_round(self):
        while not self.is_over:
            self.follow_hint()
        return self

    def _see(self, response):
        self.response, self.page = response, parse(response)
        self.responses.append(response)
        return self


def stored(game, position, *moves, **fields):
    """A game that has been dealt as `position`, with these moves made."""
    engine = GAMES[game]
    deal = engine.read_position(position)
    seats = engine.seats(deal)
    row = PracticeGame(**{"game": game, "players": len(seats), "level": 1, "dealer": seats[0], **fields})
    record = Playthrough(row).record
    record.start(deal)
    for move in moves:
        assert record.add(engine.read_move(move)) is None, move
    row.save()
    return row


def others_playing(*moves):
    """The computer players make these moves in order, each when its seat is on turn, and then no more."""
    waiting = list(moves)

    def next_decision(game, position, players, options, rng):
        is_due = waiting and game.turn(position) == waiting[0][0]
        return Decision(game.read_move(waiting.pop(0))) if is_due else None

    return mock.patch("tutorials.practice.playthrough.next_decision", next_decision)


def touti_hands(**hands):
    return {seat: cards.split() for seat, cards in hands.items()}


def touti_ending(contract="S 80", trump="o", turn="S", points=(0, 0), **hands):
    seat, bid = contract.split()
    return {
        "hands": touti_hands(**hands),
        "contract": {"seat": seat, "bid": int(bid)},
        "trump": trump,
        "turn": turn,
        "points": dict(zip(("NS", "EW"), points, strict=True)),
    }


def dunya_table(pile="", stock="", turn="A", **players):
    """Each player is "hand / face up / face down"."""
    zones = {
        seat: dict(zip(("hand", "up", "down"), map(str.split, cards.split("/")), strict=False))
        for seat, cards in players.items()
    }
    return {"players": zones, "pile": pile.split(), "stock": stock.split(), "turn": turn}
