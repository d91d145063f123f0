"""A visitor to the referee, who can only press the buttons that the page shows."""

import re

from django.test import Client

from tests.support.html import parse

ADDRESS = re.compile(r'<form class="referee[^>]*? action="([^"]+)"')
BUTTON = re.compile(r'<button[^>]* name="([^"]+)"[^>]* value="([^"]*)"')
ISOLATES = dict.fromkeys(map(ord, "\N{FIRST STRONG ISOLATE}\N{POP DIRECTIONAL ISOLATE}"))


def taps_of(text):
    """ "7, slot=hand, 4" as (name, value) pairs. A bare value is a key of the keyboard."""
    taps = (tap.strip() for tap in text.split(",") if tap.strip())
    return [tuple(tap.split("=")) if "=" in tap else ("add", tap) for tap in taps]


def text_of(element):
    return " ".join(element.get_text(" ").translate(ISOLATES).split())


class Visitor:
    def __init__(self, address, client=None):
        self.client = client or Client()
        self._arrive(self.client.get(address, follow=True))

    @classmethod
    def at(cls, game, taps="", language="en", client=None):
        return cls(f"/{language}/{game}/referee/", client).taps(taps)

    def taps(self, text):
        for name, value in taps_of(text):
            self.tap(name, value)
        return self

    def tap(self, name, value):
        assert (name, value) in self.buttons, f"no {name}={value} beside: {self.text}"
        self._arrive(self.client.get(self.address, {name: value}, follow=True))

    def _arrive(self, response):
        self.response = response
        self._page = None
        self.address = ADDRESS.search(response.text)[1]
        self.buttons = BUTTON.findall(response.text)

    @property
    def page(self):
        """Parsed only when it is read, which takes far longer than serving it."""
        self._page = self._page or parse(self.response)
        return self._page

    @property
    def form(self):
        return self.page.find("form", class_="referee")

    @property
    def text(self):
        """The ruling, without what stands beside it."""
        return " ".join(text_of(part) for part in self.form.select(".outcome > :not(aside)"))

    @property
    def headline(self):
        return text_of(self.page.h1)

    @property
    def asked(self):
        """The fact that the referee asks for."""
        answer = self.form.select_one(".verdict-box button[name=answer]")
        return answer and answer["value"].partition(":")[0]

    @property
    def problem(self):
        notice = self.form.select_one("[role=alert]")
        return notice and text_of(notice)

    def moves(self, standing):
        """Without their seat."""
        buttons = self.form.select(f"[data-standing={standing}] [data-move]")
        return {button["data-move"].partition(" ")[2] for button in buttons}

    def rules(self, within=".verdict-box"):
        return [link["data-rule"] for link in self.form.select(f"{within} [data-rule]")]

    def finding(self, move):
        return self.form.select_one(f".finding:has([data-move$=' {move}'])")

    def cards_in(self, slot):
        return [card["data-card"] for card in self.form.select(f"button[name=slot][value={slot}] [data-card]")]
