"""An editor filling in the desk's forms, as a browser would send them."""

import shutil

import pytest
from django.urls import reverse

from rules.content import editions
from rules.content.library import content_folder, released
from rules.edits import serving
from rules.engine import GAMES, Scenario
from rules.referee import referee_url
from tests.support.html import fields_of, parse

TOUTI = GAMES["touti"]
ENTRY = {
    "question_en": "May a spectator whisper advice?",
    "answer_en": "No. Onlookers keep quiet until the round is over.",
    "question_ar": "هل يجوز للمتفرج أن يهمس بنصيحة؟",
    "answer_ar": "لا. يسكت المتفرجون حتى تنتهي الجولة.",
    "rule": "beat",
    "basis": "house",
}


def edit_fields(response):
    return fields_of(parse(response).select_one("form.edit-form"))


class Tab:
    """One edit, open in an editor's browser."""

    def __init__(self, client, address):
        self.client = client
        self._show(client.get(address, follow=True), address)

    @classmethod
    def new(cls, client, kind, game="touti", **query):
        return cls(client, reverse(f"desk:edits_{kind}_add", query={"game": game, **query}))

    def _show(self, response, address):
        self.address = response.redirect_chain[-1][0] if response.redirect_chain else address
        self.response, self.status, self.page = response, response.status_code, parse(response)
        self.fields = edit_fields(response) if self.page.select_one("form.edit-form") else {}

    def send(self, action, **typed):
        assert typed.keys() - {"basis"} <= self.fields.keys()
        self._show(self.client.post(self.address, self.fields | typed | {"action": action}, follow=True), self.address)
        serving.reload()  # A test's transaction is never committed.
        return self

    def again(self):
        return Tab(self.client, self.address)

    @property
    def key(self):
        return self.fields["key"]

    @property
    def state(self):
        return self.page.select_one("[data-state]")["data-state"]

    @property
    def faults(self):
        return {each["data-fault"]: each.text for each in self.page.select("[data-fault]")}


def published(client, kind, game="touti", query=(), **typed):
    tab = Tab.new(client, kind, game, **dict(query)).send("publish", **typed)
    assert (tab.status, tab.faults, tab.state) == (200, {}, "published")
    return tab


def refused_two():
    """The referee's link to South keeping back the 3 of cups, which would beat the king."""
    hands = {"N": ["?", "?"], "E": ["?"], "S": ["3c", "2c"], "W": ["?", "?"]}
    table = {"position": {"hands": hands, "trump": "o", "turn": "S", "trick": ["12c"]}, "moves": ["S play 2c"]}
    return "https://hakam.example" + referee_url(Scenario.read(TOUTI, table, partial=True))


class Checkout:
    """A copy of the content, to change and then to serve as the next release."""

    def __init__(self, root, monkeypatch):
        self.root, self._monkeypatch = root, monkeypatch
        (root / "manage.py").touch()
        for game in GAMES.values():
            shutil.copytree(content_folder(game), self.folder(game))

    def folder(self, game=TOUTI):
        return self.root / "rules" / "games" / game.id / "content"

    def replace(self, old, new, game=TOUTI):
        paths = [path for path in self.folder(game).rglob("*.toml") if old in path.read_text(encoding="utf-8")]
        assert paths
        for path in paths:
            path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    def release(self):
        with self._monkeypatch.context() as patch:
            released.cache_clear()
            for game in GAMES.values():
                patch.setitem(content_folder, game, self.folder(game))
                released(game)
        editions.serve(editions.FILES_ALONE)
        serving.reload()


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    yield Checkout(tmp_path, monkeypatch)
    released.cache_clear()
