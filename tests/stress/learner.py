"""A learner who uses the site's real forms, and keeps a ledger of every write that the site acknowledged."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from random import Random

from tests.stress.phone import Persistent
from tests.support.visitor import Visitor

GAMES = ("touti", "dunya")
DOUBLE_TAPS = 0.15


@dataclass
class Ledger:
    puzzles: dict = field(default_factory=dict)
    """Whether each was answered rightly, by its path."""
    tests: dict = field(default_factory=dict)
    """The answers given, by the test's path."""
    games: dict = field(default_factory=dict)
    """The taps that counted, by the game's path."""
    rounds: list = field(default_factory=list)
    """The token of each round added to the shared sheet."""

    def counts(self):
        return {
            "puzzle answers": len(self.puzzles),
            "test answers": sum(map(len, self.tests.values())),
            "practice moves": sum(map(len, self.games.values())),
            "score rounds": len(self.rounds),
        }


def new_sheet(visitor):
    """The path of a Dunya Dawwara sheet, which has no score at which the match ends."""
    return visitor.submit(visitor.open("/ar/dunya/score/").form(), A="سعاد", B="Omar").path


class Learner(Persistent):
    """Sometimes taps twice."""

    def __init__(self, servers, seed, sheet):
        super().__init__(servers)
        self.rng = Random(seed)
        self.home = f"/{self.rng.choice(['ar', 'en'])}/{GAMES[seed % len(GAMES)]}/"
        self.sheet = sheet
        self.ledger = Ledger()
        self.activities = (self.answer_puzzle, self.answer_test, self.play, self.add_round)
        self._themes = self._test = self._table = None

    @property
    def own_pages(self):
        return [*self.ledger.puzzles, *self.ledger.tests, *self.ledger.games, self.sheet]

    def answer_puzzle(self):
        self._themes = self._themes or self.open(f"{self.home}puzzles/").main.select("a[href*='/theme/']")
        page = self.open(self.rng.choice(self._themes)["href"])
        marked = self._tap(page.form(), **self._any_answer(page.form()))
        if verdict := marked.main.select_one("[data-verdict]"):
            self.ledger.puzzles.setdefault(page.path.partition("?")[0], verdict["data-verdict"] == "right")

    def answer_test(self):
        page = self._test or self.submit(self.open(f"{self.home}test/").form())
        form = page.form("[name=number]")
        typed = self._any_answer(form)
        after = self._tap(form, **typed)
        if after.status != 422:
            self.ledger.tests.setdefault(page.path.partition("?")[0], []).append([typed["answer"]])
        if button := after.main.select_one("[name=hand_in]"):
            after = self._tap(after.form("[name=hand_in]"), hand_in=button["value"])
        self._test = None if after.main.select_one("[data-result]") else after

    def play(self):
        page = self._table or self.open(f"{self.home}play/")
        form = page.form("[name=counter]")
        button = self.rng.choice(form.element.select("button[name=move], button[name=card], button[value=play-on]"))
        after = self._tap(form, **{button["name"]: button["value"]})
        moved = int(after.form("[name=counter]").fields["counter"]) - int(form.fields["counter"])
        assert moved in {0, 1}, f"One tap moved {after.path} on by {moved}."
        if moved:
            self.ledger.games.setdefault(after.path, []).append(button["value"])
        self._table = None if after.main.select_one("[data-result]") else after

    def add_round(self):
        form = self.open(self.sheet).form("[name=token]")
        if self._tap(form, A=0, B=self.rng.randrange(1, 200)).status == 200:
            self.ledger.rounds.append(form.fields["token"])

    def _any_answer(self, form):
        control = self.rng.choice(form.element.select("[name=answer]"))
        return {"answer": control.get("value") or str(self.rng.randrange(40)), "check": 1}

    def _tap(self, form, **typed):
        # Until the first answer's cookie is back, two requests are two strangers to the site.
        if "learner" not in self.cookies or self.rng.random() > DOUBLE_TAPS:
            return self.submit(form, **typed)
        with ThreadPoolExecutor(2) as fingers:
            taps = [fingers.submit(self.submit, form, **typed) for _finger in range(2)]
        return min((tap.result() for tap in taps), key=lambda page: page.status)


def practised_learner(server, seed=0, writes=2):
    """A new learner who has made at least this many writes of each kind."""
    learner = Learner([server], seed, new_sheet(Visitor(server)))
    for kind, activity in zip(learner.ledger.counts(), learner.activities, strict=True):
        while learner.ledger.counts()[kind] < writes:
            activity()
    return learner
