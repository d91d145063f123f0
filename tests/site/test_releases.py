"""Every row and link that a release has made must open whole for good. Never edit these files to make this pass."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.processes import Server
from tests.support.release import RELEASES, outline
from tests.support.visitor import Visitor

pytestmark = pytest.mark.server


@pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def test_an_earlier_releases_database_and_links_still_open(release, tmp_path):
    with closing(sqlite3.connect(tmp_path / "hakam.sqlite3")) as database:
        database.executescript((release / "database.sql").read_text(encoding="utf-8"))
    with Server(tmp_path) as server:
        for visit in json.loads((release / "links.json").read_text(encoding="utf-8")):
            visitor = Visitor(server)
            visitor.cookies["learner"] = visit["cookie"]
            assert {link: outline(visitor.open(link)) for link in visit["links"]} == visit["links"]
