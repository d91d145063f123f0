"""Many people at once on real servers, first undisturbed and then while the servers are killed.

It fails on a 5xx, or unless every acknowledged write is stored exactly once. See docs/development.md.
"""

import argparse
import secrets
import signal
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice, product
from pathlib import Path

from tests.stress import quiz, tables
from tests.stress.audit import discrepancies, stored_rows
from tests.stress.learner import Learner, new_sheet
from tests.support.measure import percentile
from tests.support.postgres import Postgres
from tests.support.processes import Server
from tests.support.visitor import Visitor

PHONES_A_SHEET = 4
MOST_FAULTS_SHOWN = 20
LONGEST_LULL_SECONDS = 30


@dataclass(frozen=True)
class Size:
    learners: int
    seconds: int
    kills: int
    phones: int
    questions: int
    tables: int
    moves: int


FULL = Size(learners=200, seconds=60, kills=20, phones=200, questions=10, tables=25, moves=50)
SHORT = Size(learners=24, seconds=8, kills=3, phones=12, questions=5, tables=2, moves=4)


def keep_busy(learner, done):
    for activity in cycle(learner.rng.sample(learner.activities, len(learner.activities))):
        if done.is_set():
            return
        activity()


def busy_during(learners, event):
    """Keep every learner at work while `event` runs. Returns what went wrong for any of them."""
    done = threading.Event()
    with ThreadPoolExecutor(len(learners)) as pool:
        running = [pool.submit(keep_busy, learner, done) for learner in learners]
        try:
            event()
        finally:
            done.set()
    return [repr(each.exception()) for each in running if each.exception()]


def kill_repeatedly(servers, learners, kills):
    """Each kill waits until work is flowing again, so that it falls among writes however slow the machine is."""

    def answered():
        return sum(len(learner.waits) for learner in learners)

    for server in islice(cycle(servers), kills):
        enough, deadline = answered() + len(learners), time.monotonic() + LONGEST_LULL_SECONDS
        while answered() < enough and time.monotonic() < deadline:
            time.sleep(0.05)
        server.kill()
        server.start()


@contextmanager
def serving(server_count, **settings):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        yield [stack.enter_context(Server(folder / str(index), **settings)) for index in range(server_count)]


def tracebacks(servers):
    return [log for server in servers if "Traceback" in (log := server.log.read_text())]


def learning(size, server_count, **settings):
    """Print what happened, and return the faults."""
    settings |= {"HAKAM_RATE_LIMIT": 0}  # every learner has one address
    with serving(server_count, **settings) as servers:
        sheets = [new_sheet(Visitor(*servers)) for _sheet in range(size.learners // PHONES_A_SHEET)]
        learners = [Learner(servers, seed, sheets[seed // PHONES_A_SHEET]) for seed in range(size.learners)]

        faults = busy_during(learners, lambda: time.sleep(size.seconds))
        waits = [wait for learner in learners for wait in learner.waits]
        print(
            f"  {size.learners} learners for {size.seconds} s: {len(waits)} requests, p95 {percentile(waits, 95):.2f} s"
        )
        if dropped := sum(learner.cut_off_writes for learner in learners):
            faults.append(f"{dropped} writes were cut off though no server was killed.")

        faults += busy_during(learners, lambda: kill_repeatedly(servers, learners, size.kills))
        cut_off = sum(learner.cut_off_writes for learner in learners)
        print(f"  {size.kills} kills cut off {cut_off} writes, which were sent again")

        for server in servers:
            server.kill()
        faults += discrepancies(learners, stored_rows(servers[0].data_dir, **settings))
        faults += tracebacks(servers)
    written = Counter()
    for learner in learners:
        written.update(learner.ledger.counts())
    print("  acknowledged:", ", ".join(f"{count} {kind}" for kind, count in written.items()))
    return faults + [f"No {kind} were made, so they were not tried." for kind, count in written.items() if not count]


def in_rooms(run, size, server_count, **settings):
    """The limits stay on, since a room's phones do share an address."""
    with serving(server_count, **settings) as servers:
        try:
            faults = run(servers, size)
        except (AssertionError, TimeoutError) as error:
            faults = [repr(error)]
        return faults + tracebacks(servers)


SCENARIOS = {
    "learners": learning,
    "quiz": partial(in_rooms, quiz.run),
    "tables": partial(in_rooms, tables.run),
}


def on_sqlite(scenario, size):
    return scenario(size, server_count=1)


def on_postgres(scenario, size):
    with Postgres() as postgres:
        return scenario(size, server_count=2, DATABASE_URL=postgres.url, SECRET_KEY=secrets.token_urlsafe(50))


def main():
    runs = {"sqlite": on_sqlite, "postgres": on_postgres}
    parser = argparse.ArgumentParser(prog="python -m tests.stress", description=__doc__)
    parser.add_argument("--short", action="store_const", const=SHORT, default=FULL, dest="size", help="as in CI")
    parser.add_argument("--only", choices=runs, help="one database instead of both")
    parser.add_argument("--scenario", choices=SCENARIOS, help="one scenario instead of all")
    arguments = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no server is left running
    failed = False
    databases = [arguments.only] if arguments.only else runs
    for database, scenario in product(databases, [arguments.scenario] if arguments.scenario else SCENARIOS):
        print(f"{scenario}, on {database}", flush=True)
        faults = runs[database](SCENARIOS[scenario], arguments.size)
        print(*faults[:MOST_FAULTS_SHOWN], f"  {len(faults)} faults", sep="\n", flush=True)
        failed |= bool(faults)
    sys.exit(failed)


if __name__ == "__main__":
    main()
