"""A phone with a score sheet open, which sends the forms that its page holds, as a browser without JavaScript does."""

import re

from django.test import Client

from tests.support.html import parse, values_in


def words(element):
    """The text as it reads: single spaces, and none of the signs that keep a name's direction."""
    return " ".join(re.sub("[\u2068\u2069]", "", element.get_text(" ")).split())


def typed_sum(rng, numbers):
    """The numbers as someone might type them, in any script's digits and with any separators."""
    zero = ord(rng.choice("0٠۰０"))
    digits = {ord("0") + digit: zero + digit for digit in range(10)}
    separators = [" ", "  ", ",", "،", "، ", " , ", "+", " + ", "\u00a0", "٬", "\u200f "]
    return "".join(f"{number}{rng.choice(separators)}" for number in numbers).translate(digits)


class Phone:
    def __init__(self, url):
        self.client = Client(enforce_csrf_checks=True)
        self.open(url)

    @classmethod
    def starting(cls, game, language="en", **setup):
        return cls(f"/{language}/{game}/score/").send("form", **setup)

    def open(self, url):
        return self._arrive(self.client.get(url, follow=True))

    def tap(self, link):
        return self.open(self.page.select_one(link)["href"])

    def filled(self, selector, **typed):
        form = self.page.select_one(selector)
        return form.get("action", self.url), values_in(form) | typed

    def post(self, action, values):
        return self._arrive(self.client.post(action, values, follow=True))

    def send(self, selector, /, **typed):
        return self.post(*self.filled(selector, **typed))

    def add(self, **typed):
        return self.send("#round", **typed)

    def bid(self, team, bid, outcome="made"):
        return self.add(team=team, bid=bid, outcome=outcome)

    def press(self, action, **typed):
        return self.send(f"form[action$='/{action}/']", **typed)

    def correct(self, number):
        return self.tap(f".rounds a[aria-label$=' {number}']")

    def change(self, page, /, **typed):
        return self.tap(f"a[href$='/{page}/']").add(**typed)

    def settings(self):
        return self.tap("a[href$='/settings/']")

    def follower(self):
        return Phone(self.url).tap("a[href$='/share/']").tap("[data-follow] a")

    def text(self, selector):
        return " ".join(map(words, self.page.select(selector)))

    def value(self, name):
        return values_in(self.page).get(name)

    @property
    def totals(self):
        return [int(total.text) for total in self.page.select("[data-total]")]

    @property
    def errors(self):
        """By field."""
        return {error["id"][len("id_") : -len("_error")]: words(error) for error in self.page.select(".error[id]")}

    def _arrive(self, response):
        self.response, self.status, self.url = response, response.status_code, response.request["PATH_INFO"]
        self.document = parse(response)
        self.page = self.document.main
        return self
