"""Tables of four friends: every move must reach every screen, and be stored exactly once, through a killed server."""

import html
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

from tests.stress.phone import Phone, live_marks, version_of
from tests.support.measure import percentile

TARGET_SECONDS = 1
THINKING_SECONDS = 5
"""At most, and half of it on average: brisk for people who know the game."""
DOUBLE_TAPS = 0.15
SEATS = 4
GAMES = ("touti", "dunya")
LANGUAGES = ("ar", "en", "fr")
# Parsing each page would take the CPU from the server being timed.
BUTTON = re.compile(r'<button[^<>]* name="(move|card|do)"[^<>]* value="([^"]+)"')
OWN_SEAT = re.compile(r'class="seat at-bottom[^"]*" data-seat="(\w)"')


def found(pattern, page):
    match = re.search(pattern, page.text)
    return match and html.unescape(match[1])


def progress_on(page):
    """The round, and the moves made in it."""
    query = parse_qs(urlsplit(live_marks(page)["data-live"]).query)
    return int(query["round"][0]), int(query["moves"][0])


def shown_now(page):
    """Without the moves on the way there."""
    return page.text[page.text.index('class="play-now"') :]


class Player(Phone):
    def __init__(self, servers, rng):
        super().__init__(servers)
        self.rng, self.language = rng, rng.choice(LANGUAGES)

    @property
    def seat(self):
        return OWN_SEAT.search(self.screen.text)[1]

    def send(self, **typed):
        """Sometimes with two fingers at once."""
        fields = {
            name: found(rf'name="{name}" value="(\w+)"', self.screen) for name in ("csrfmiddlewaretoken", "counter")
        }
        form = SimpleNamespace(action=urlsplit(live_marks(self.screen)["data-live"]).path, fields=fields)
        with ThreadPoolExecutor(2) as fingers:
            taps = [fingers.submit(self.tap, form, **typed) for _tap in range(1 + (self.rng.random() < DOUBLE_TAPS))]
        for tap in taps:
            assert tap.result().status == 200, f"{typed} was refused with {tap.result().status}."
        return max((tap.result() for tap in taps), key=version_of)

    def move(self):
        """Try what is offered, as a beginner does, until the table moves on. Returns when that tap was made."""
        before, page, tried = version_of(self.screen), self.screen, {("do", "hint"), ("do", "look")}
        while version_of(self.screen) == before:
            now = shown_now(page)
            ways = now.partition("data-ways")[2].partition("</div>")[0]
            taps = [each for each in BUTTON.findall(ways or now) if each not in tried]
            if allowed := re.findall(
                r'name="(move|card)"[^<>]* value="([^"]+)"[^<>]*>\s*<span class="card is-playable', now
            ):
                taps = [each for each in taps if each in allowed] or taps
            modest = [each for each in taps if " bid " not in each[1] or each[1].endswith((" 70", " 80", " 90"))]
            name, value = tap = self.rng.choice(modest)
            tried.add(tap)
            start = time.monotonic()
            page = self.send(**{name: value})
        return start


class Table:
    def __init__(self, servers, seed):
        self.rng, self.game = Random(seed), GAMES[seed % len(GAMES)]
        self.players = [Player(servers, self.rng) for _seat in range(SEATS)]
        self.delays, self.taps = [], 0

    def gather(self):
        host, *guests = self.players
        form = host.open(f"/{host.language}/{self.game}/friends/").form("[name=name]")
        lobby = host.submit(form, name="هند", help="hints")
        door = urlsplit(lobby.main.select_one("[data-invite]")["data-invite"]).path
        host.watch(lobby)
        for guest in guests:  # all with one name
            guest.watch(guest.submit(guest.open(f"/{guest.language}{door}").form("[name=name]"), name="Omar"))
        self._everyone_sees(host.send(act=found(r'value="(deal \d+)"', lobby)))

    def play(self, done):
        while not done.wait(self.rng.uniform(0, THINKING_SECONDS)):
            self._take_turn()

    def _take_turn(self):
        screen = self.players[0].screen
        if "data-result" in screen.text:
            with ThreadPoolExecutor(SEATS) as pool:
                self._everyone_sees(max(pool.map(lambda each: each.send(do="deal"), self.players), key=version_of))
            return
        awaited = found(r'data-awaited="(\w)"', screen)
        mover = next(each for each in self.players if each.seat == awaited)
        start = mover.move()
        self.delays.append(self._everyone_sees(mover.screen) - start)
        self.taps += 1
        # A move, or a chance let go: a double tap or a tap sent again after a kill must add nothing more.
        assert version_of(mover.screen) == version_of(screen) + 1, "One tap changed the table twice."
        assert progress_on(mover.screen)[1] - progress_on(screen)[1] in (0, 1), "One tap made two moves."

    def _everyone_sees(self, page):
        """When the last screen had it."""
        version = version_of(page)
        last = max(each.until(lambda shown: version_of(shown) >= version) for each in self.players)
        assert len({self._public(each.screen) for each in self.players}) == 1, "The screens disagree."
        return last

    @staticmethod
    def _public(page):
        return version_of(page), progress_on(page), found(r'data-awaited="(\w)"', page)

    def audit(self):
        """What a reload finds must be what the screens were told."""
        reloaded = {
            self._public(each.open(urlsplit(live_marks(each.screen)["data-live"]).path)) for each in self.players
        }
        told = self._public(self.players[0].screen)
        return [] if reloaded == {told} else [f"A table was told {told}, and has {reloaded} stored."]


def playing_during(tables, event):
    done = threading.Event()
    with ThreadPoolExecutor(len(tables)) as pool:
        running = [pool.submit(table.play, done) for table in tables]
        try:
            event(lambda: any(each.done() for each in running))
        finally:
            done.set()
    return [repr(each.exception()) for each in running if each.exception()]


def run(servers, size):
    tables = [Table(servers, seed) for seed in range(size.tables)]

    def until_each_has_made(moves, has_failed):
        wanted = [table.taps + moves for table in tables]
        while not has_failed() and any(table.taps < enough for table, enough in zip(tables, wanted, strict=True)):
            time.sleep(0.05)

    def kill_each(has_failed):
        for server in servers:
            until_each_has_made(1, has_failed)
            server.kill()
            server.start()
        until_each_has_made(2, has_failed)

    try:
        with ThreadPoolExecutor(len(tables)) as pool:
            list(pool.map(Table.gather, tables))
        began = time.monotonic()
        if faults := playing_during(tables, lambda has_failed: until_each_has_made(size.moves, has_failed)):
            return faults
        delays = [delay for table in tables for delay in table.delays]
        slow, pace = percentile(delays, 95), len(delays) / (time.monotonic() - began)
        print(
            f"  {len(tables)} tables of four, {len(delays)} moves at {pace:.1f} a second: on every screen in "
            f"{slow:.2f} s at p95 (target {TARGET_SECONDS} s: {'met' if slow <= TARGET_SECONDS else 'MISSED'}), "
            f"{max(delays):.2f} s at worst"
        )
        faults = playing_during(tables, kill_each)
        cut_off = sum(each.cut_off_writes for table in tables for each in table.players)
        print(f"  {len(servers)} kills in mid-game cut off {cut_off} taps, which were sent again")
        return faults or [fault for table in tables for fault in table.audit()]
    finally:
        for table in tables:
            for each in table.players:
                each.close()
