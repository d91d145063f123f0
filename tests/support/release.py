"""Record what this release stores and hands out, for later releases to open: `python -m tests.support.release NAME`."""

import json
import re
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from tests.stress.learner import practised_learner
from tests.support.html import parse
from tests.support.processes import ROOT, Server
from tests.support.standalone import set_up_django
from tests.support.walk import route_of

RELEASES = ROOT / "tests/site/releases"
LINKS_A_ROUTE = 3
MARKS = ("data-stage", "data-spread", "data-awaited", "data-attempt", "data-asked", "data-editor")


def outline(page):
    """What a page shows, apart from its words and its layout."""
    marks = [f"{mark}={each[mark]}" for mark in MARKS for each in page.main.select(f"[{mark}]")]
    return ({"marks": marks} if marks else {}) | {
        "status": page.status,
        "cards": sorted(card["data-card"] for card in page.main.select("[data-card]")),
        "totals": [total.text for total in page.main.select("[data-total]")],
        "verdicts": [mark["data-verdict"] for mark in page.main.select("[data-verdict]")],
    }


def unfolded(visitor, page):
    """A test's result draws its questions on request, where release 1.0 drew them all."""
    return visitor.open(f"{urlsplit(page.path).path}?all") if page.main.select("a[href^='?all']") else page


def links_with_keys(learner, start):
    """The links that carry a key or a token, with what they show: those to start from, and a few more of each route."""
    waiting, found, followed = [*start, learner.home], {}, Counter()
    for path in waiting:
        page = learner.open(path)
        if route_of(page.path).kwargs.keys() & {"key", "token"}:
            found[page.path] = outline(unfolded(learner, page))
        for anchor in parse(page.text).select("a[href]"):
            link = urlsplit(urljoin(page.path, anchor["href"]))._replace(scheme="", netloc="", fragment="").geturl()
            if link.startswith((learner.home, f"{learner.home[:4]}progress/")) and link not in waiting:
                route = route_of(link).view_name
                followed[route] += 1
                if followed[route] <= LINKS_A_ROUTE:
                    waiting.append(link)
    return found


def use_the_site(learner):
    """Make the rows and links that a practised learner lacks. Returns the pages of all of them."""
    while len(learner.ledger.tests) < 2:  # one finished, and one under way
        learner.answer_test()
    agree = learner.open(f"{learner.home}referee/agree/").form()
    switch = agree.element.select_one("[type=checkbox]")
    agreement = learner.submit(agree, **{switch["name"]: switch.get("value", "on")})
    sheet = learner.submit(learner.open("/ar/touti/score/").form(), NS="نحن", EW="هم")
    learner.submit(sheet.form("[name=token]"), team="NS", bid=90, outcome="made")
    return [*learner.own_pages, agreement.path, sheet.path]


def record(folder):
    from tests.support.release_rooms import gather  # noqa: PLC0415 - it needs Django set up

    with tempfile.TemporaryDirectory() as data_dir, Server(data_dir, HAKAM_RATE_LIMIT=0) as server:
        learners = [practised_learner(server, seed, writes=3) for seed in (0, 1)]
        visits = [
            {"cookie": each.cookies["learner"].value, "links": links_with_keys(each, use_the_site(each))}
            for each in learners
        ]
        visits += [
            {
                "cookies": {name: cookie.value for name, cookie in visitor.cookies.items()},
                "links": {link: outline(unfolded(visitor, visitor.open(link))) for link in links},
            }
            for visitor, links in gather(server).items()
        ]
        with closing(sqlite3.connect(Path(data_dir, "hakam.sqlite3"))) as database:
            dump = "\n".join(database.iterdump())
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "database.sql").write_text(dump + "\n", encoding="utf-8")
    lines = re.sub(r"\n {8,}", "", json.dumps(visits, indent=2))  # one line for each part of an outline
    (folder / "links.json").write_text(lines + "\n", encoding="utf-8")


if __name__ == "__main__":
    set_up_django()
    record(RELEASES / sys.argv[1])
