"""Without a signal: search beside the server's, its verdicts over many generated questions, and the first paint."""

import os
import tempfile
from random import Random

from playwright.sync_api import sync_playwright

from rules.parts import INSTALLED_GAMES
from tests.bench.first_visit import CPU_SLOWDOWN, SLOW_4G, WATCH
from tests.bench.search import QUERIES, read
from tests.support import chromium
from tests.support.measure import Figure, percentile
from tests.support.offline import OfflineSearch, first_three, generated_questions, online_rules
from tests.support.processes import Server

GENERATED = int(os.environ.get("GENERATED", "10000"))
VISITS = 7
IN_THE_TABLES = ("card-on-card", "answer-request", "limit", "card-higher", "trick-winner")


def searching(offline):
    for name in ("held-out", "tuning"):
        cases = [case for case in read(QUERIES / f"{name}.jsonl") if case["rules"]]
        online = first_three(online_rules(cases), cases)
        for saved, alone in (("both games", False), ("its game", True)):
            found = first_three(offline.rules(cases, own_game_alone=alone), cases)
            label = f"first three, {name}, {saved} saved: of online's"
            yield Figure(label, 100 * found / online, "%", at_least=90, note=f"{found} and {online} of {len(cases)}")
    for path in sorted(QUERIES.glob("questions-*.jsonl")):
        cases = read(path)
        given, wrong = offline.disagreements([(case["q"], game, []) for case in cases for game in (case["game"], "")])
        yield Figure(f"verdicts unlike online's, {path.stem}", len(wrong), at_most=0, note=f"of {given}")
        if asked := [(case["q"], case["game"], []) for case in cases if case.get("kind") in IN_THE_TABLES]:
            answered = 100 * sum(map(bool, offline.verdicts(asked))) / len(asked)
            yield Figure(f"questions on two cards answered, {path.stem}", answered, "%", note=f"of {len(asked)}")
    for game in INSTALLED_GAMES.values():
        rng = Random(f"bench {game.id}")
        questions = [
            (query, rng.choice(["", game.id, *INSTALLED_GAMES]), type(game.default_rules).at_random(rng).stored())
            for query in generated_questions(game, offline.packs[game.id], rng, GENERATED)
        ]
        given, wrong = offline.disagreements(questions)
        yield Figure(f"verdicts unlike online's, generated, {game.id}", len(wrong), at_most=0, note=f"of {given}")


def paint(browser, url, *, saving):
    """Seconds to the largest paint of a first visit, as a slow phone on slow 4G."""
    with browser.new_context(**chromium.PHONE) as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.setBlockedURLs", {"urls": [] if saving else ["*/js/offline.*"]})
        devtools.send("Network.emulateNetworkConditions", SLOW_4G)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        page.add_init_script(WATCH)
        page.goto(url)
        return page.evaluate("painted") / 1000


def run():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium.launch_options(playwright))
        yield from searching(OfflineSearch(browser.new_page()))
        with tempfile.TemporaryDirectory() as data_dir, Server(data_dir) as server:
            url = f"{server.url}/ar/touti/"
            pairs = [[paint(browser, url, saving=saving) for saving in (True, False)] for _ in range(VISITS)]
    saving, without = (percentile(each, 50) for each in zip(*pairs, strict=True))
    note = f"{saving:.2f} s and {without:.2f} s, medians of {VISITS}"
    yield Figure("first paint, against no saving script at all", saving / without, "×", at_most=1.05, note=note)
