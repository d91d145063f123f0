"""A quiz night on one address: every question must reach every phone, and every answer be marked exactly once."""

import re
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from random import Random
from urllib.parse import urlsplit

from tests.stress.phone import Phone, live_marks, version_of
from tests.support.measure import percentile

TARGET_SECONDS = 3
DOUBLE_TAPS = 0.15
THINKING_SECONDS = 3
LANGUAGES = ("ar", "en", "fr")


def at(stage, number):
    def is_there(page):
        marks = live_marks(page)
        return (marks["data-stage"], marks["data-number"]) == (stage, str(number))

    return is_there


class Player(Phone):
    def __init__(self, servers, seed):
        super().__init__(servers)
        self.rng = Random(seed)
        self.name = f"لاعب {seed}"
        self.marks = []
        """What it was told of each answer: "right" or "wrong"."""
        self.points = 0

    def enter(self, invitation):
        door = self.open(f"/{self.rng.choice(LANGUAGES)}{urlsplit(invitation).path}")
        self.watch(self.submit(door.form("[name=name]"), name=self.name))

    def answer(self):
        time.sleep(self.rng.uniform(0, THINKING_SECONDS))
        form = self.screen.form("[name=number]")
        control = self.rng.choice(form.element.select("[name=answer]"))
        typed = {"answer": control.get("value") or str(self.rng.randrange(40)), "check": 1}
        with ThreadPoolExecutor(2) as fingers:
            taps = [fingers.submit(self.tap, form, **typed) for _tap in range(1 + (self.rng.random() < DOUBLE_TAPS))]
        for tap in taps:
            assert tap.result().status == 200, f"An answer was refused with {tap.result().status}."

    def note_mark(self):
        verdict = re.search(r'data-verdict="(\w+)"', self.screen.text)
        gain = re.search(r'data-gain="(\d+)"', self.screen.text)
        self.marks.append(verdict[1] if verdict else "lost")
        self.points += int(gain[1]) if gain else 0


def run(servers, size):
    host = Phone(servers)
    lobby = host.submit(host.open("/ar/touti/quiz/").form("[name=length]"), length=size.questions)
    players = [Player(servers, seed) for seed in range(size.phones)]
    invitation = lobby.main.select_one("[data-invite]")["data-invite"]
    try:
        host.watch(lobby)
        with ThreadPoolExecutor(size.phones) as pool:
            list(pool.map(lambda player: player.enter(invitation), players))
            faults = _play(servers, host, players, size.questions, pool)
        return faults + _audit(host, players)
    finally:
        for phone in (host, *players):
            phone.close()


def _play(servers, host, players, questions, pool):
    def move_on(stage, number):
        """How long after the host's tap each screen showed the next stage."""
        form = host.screen.form("[name=step]")
        start = time.monotonic()
        host.tap(form, step=form.element.select_one("[name=step]")["value"])
        return [phone.until(at(stage, number)) - start for phone in (host, *players)]

    delays, faults = [], []
    for number in range(1, questions + 1):
        delays += move_on("question", number)
        version = version_of(players[0].screen)
        for done, answering in enumerate(as_completed(pool.submit(each.answer) for each in players)):
            answering.result()
            if number == questions - 1 and done == len(players) // 3:
                servers[0].kill()
                servers[0].start()
        for phone in (host, *players):
            phone.until(at("answer", number))
        for player in players:
            player.note_mark()
        if (changes := version_of(players[0].screen) - version) != 1:
            faults.append(f"The answers to question {number} made every phone look again {changes} times.")
        spreads = {re.search(r'data-spread="(.*?)"', phone.screen.text)[1] for phone in (host, *players)}
        if spreads != {f"{sum(each.marks[-1] == 'right' for each in players)}/{len(players)}"}:
            faults.append(f"The screens disagree with the marks of question {number}: {spreads}.")
        move_on("podium" if number == questions else "standings", number)

    slow = percentile(delays, 95)
    print(
        f"  {len(players)} phones, {questions} questions: on every screen in {slow:.2f} s at p95 "
        f"(target {TARGET_SECONDS} s: {'met' if slow <= TARGET_SECONDS else 'MISSED'}), {max(delays):.2f} s at worst"
    )
    print(f"  a kill cut off {sum(each.cut_off_writes for each in players)} answers, which were sent again")
    return faults


def _audit(host, players):
    """A line for each player whose row in the results is not what their phone was told."""
    results = host.open(host.screen.main.select_one("a[href*='/results/']")["href"])
    stored = {
        row.bdi.text: ([cell["class"][0] for cell in row.select("td[class]")], int(row.select("td")[1].text))
        for row in results.main.select("tr[data-attempt]")
    }
    told = {player.name: (player.marks, player.points) for player in players}
    names = sorted(told | stored)
    return [
        f"{name}: told {told.get(name)}, stored {stored.get(name)}"
        for name in names
        if told.get(name) != stored.get(name)
    ]
