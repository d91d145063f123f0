"""Every row and link that a release has made must open whole for good. Never edit these files to make this pass."""

import json
import sqlite3
from contextlib import closing, suppress

import pytest

from tests.support.processes import Server
from tests.support.release import RELEASES, outline, unfolded
from tests.support.visitor import Visitor

pytestmark = pytest.mark.server


def as_recorded(visitor, link, recorded):
    """A page may gain marks that its release did not record."""
    now = outline(unfolded(visitor, visitor.open(link)))
    return {part: now.get(part) for part in recorded}


def finish_if_under_way(visitor, link):
    page = visitor.open(link)
    if page.main.select("[name=number]"):
        while not (button := page.main.select_one("[name=hand_in]")):
            form = page.form("[name=number]")
            page = visitor.submit(form, answer=form.element.select_one("[name=answer]").get("value") or 1)
        page = visitor.submit(page.form("[name=hand_in]"), hand_in=button["value"])
        assert page.main.select_one("[data-result]")["data-result"].endswith("/20")


def play_on(visitor, link):
    """A stored game takes a move back, and then takes the hinted one."""
    page = visitor.submit(visitor.open(link).form("[name=counter]"), do="undo")
    assert page.main.select_one("[data-undone]")
    page = visitor.submit(page.form("[name=counter]"), do="hint")
    counter, move = page.main.select_one("[name=counter]")["value"], page.main.select_one("[data-hint]")["data-hint"]
    page = visitor.submit(page.form("[name=counter]"), **({"move": move} if move else {"do": "play-on"}))
    assert int(page.main.select_one("[name=counter]")["value"]) == int(counter) + 1


@pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def test_an_earlier_releases_database_and_links_still_open(release, tmp_path):
    with closing(sqlite3.connect(tmp_path / "hakam.sqlite3")) as database:
        database.executescript((release / "database.sql").read_text(encoding="utf-8"))
        with suppress(sqlite3.OperationalError), database:  # A room that is left alone closes. Release 1.0 had none.
            database.execute("UPDATE rooms_room SET updated = datetime('now')")
    with Server(tmp_path) as server:
        for visit in json.loads((release / "links.json").read_text(encoding="utf-8")):
            visitor = Visitor(server)
            visitor.cookies.load(visit.get("cookies") or {"learner": visit["cookie"]})
            assert {link: as_recorded(visitor, link, then) for link, then in visit["links"].items()} == visit["links"]
            for link in (link for link in visit["links"] if "/test/" in link):
                finish_if_under_way(visitor, link)
            for link in (link for link in visit["links"] if link.split("/")[-3] == "play"):
                play_on(visitor, link)
