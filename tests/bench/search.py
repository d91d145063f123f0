"""Search quality and speed, beside SQLite's FTS5 over the same documents.

`queries/*tuning.jsonl` and the shared cases were looked at while the search was tuned; `*held-out.jsonl` were not.
All are model-written and model-labelled.
"""

import json
import re
import sqlite3
import tracemalloc
from dataclasses import replace
from pathlib import Path

from rules.search.documents import in_all_languages, registered
from rules.search.finder import Finder
from tests.support.measure import Figure, percentile, timings

QUERIES = Path(__file__).parent / "queries"
SHARED = Path(__file__).resolve().parents[3] / "shared" / "cases" / "search.jsonl"


class Fts5:
    def __init__(self, documents):
        self.documents = documents
        self.database = sqlite3.connect(":memory:")
        self.database.execute("CREATE VIRTUAL TABLE pages USING fts5(title, body, tokenize='porter unicode61')")
        for each in documents:
            body = in_all_languages(*(line.text for line in each.lines)) + each.asks
            row = (" ".join(in_all_languages(each.title) + each.names), " ".join(body))
            self.database.execute("INSERT INTO pages VALUES (?, ?)", row)

    def __call__(self, query):
        match = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", query)) or '""'
        rows = self.database.execute("SELECT rowid FROM pages(?) ORDER BY bm25(pages, 3, 1) LIMIT 10", (match,))
        return [self.documents[number - 1] for (number,) in rows]


def read(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def share_right(search, cases, within):
    """An off-topic query is right when it finds nothing."""

    def is_right(case):
        found = search(case["q"])
        if not case["rules"]:
            return not found
        return any(each.game.id == case["game"] and each.rule in case["rules"] for each in found[:within])

    return 100 * sum(map(is_right, cases)) / len(cases)


def quality(label, cases, ours, baseline, mixed=None):
    groups = {
        "mixed": ([case for case in cases if case["rules"] and case["kind"] != "full"], mixed or {1: 70, 3: 85}),
        "full questions": ([case for case in cases if case["kind"] == "full"], {1: 93, 3: 98}),
        "off topic": ([case for case in cases if not case["rules"]], {1: 80}),
    }
    for name, (group, targets) in groups.items():
        for within, target in targets.items() if group else ():
            what = "silent" if name == "off topic" else "right first" if within == 1 else "in the first three"
            yield Figure(
                f"search, {label}, {name}: {what}",
                share_right(ours, group, within),
                "%",
                at_least=target,
                baseline=share_right(baseline, group, within),
                note=f"{len(group)} queries; FTS5",
            )


def cost(documents, queries):
    """Milliseconds to build, megabytes kept, and the 95th percentile of a query's milliseconds."""
    build = min(timings(Finder, [documents] * 3))
    tracemalloc.start()
    finder = Finder(documents)
    megabytes = tracemalloc.get_traced_memory()[0] / 1e6
    tracemalloc.stop()
    return build, megabytes, percentile(timings(finder.find, queries), 95)


def run():
    documents = list(registered())
    finder, fts5 = Finder(documents), Fts5(documents)

    def ours(query):
        return finder.find(query).documents

    held_out = read(QUERIES / "held-out.jsonl")
    yield from quality("held out", held_out, ours, fts5)
    yield from quality("tuned on", read(QUERIES / "tuning.jsonl"), ours, fts5)
    for name in ("held-out", "tuning"):
        cases = [case | {"kind": "french"} for case in read(QUERIES / f"french-{name}.jsonl")]
        yield from quality(f"French {name}", cases, ours, fts5, mixed={1: 80, 3: 92})
    if SHARED.exists():
        yield from quality("shared cases", read(SHARED), ours, fts5)

    names = {name for each in documents if each.kind.id in ("card", "term") for name in each.names}
    exact = [
        100 * sum(any(name in each.names for each in search(name)[:1]) for name in names) / len(names)
        for search in (ours, fts5)
    ]
    yield Figure(
        "search, exact names: own entry first",
        exact[0],
        "%",
        at_least=100,
        baseline=exact[1],
        note=f"{len(names)} names; FTS5",
    )

    queries = [case["q"] for case in held_out]
    build, memory, latency = cost(documents, queries)
    yield Figure(
        "search: a query, p95", latency, "ms", at_most=5, baseline=percentile(timings(fts5, queries), 95), note="FTS5"
    )
    yield Figure(
        "search: building the index",
        build,
        "ms",
        at_most=1000,
        baseline=min(timings(Fts5, [documents] * 3)),
        note="FTS5",
    )
    yield Figure("search: the index's memory", memory, "MB", at_most=30)
    tenfold = [replace(each, rule=f"{each.rule}-{copy}") for copy in range(10) for each in documents]
    for name, small, large in zip(
        ("build time", "memory", "query time"), (build, memory, latency), cost(tenfold, queries), strict=True
    ):
        yield Figure(
            f"search at ten times the content: {name}", large / small, "×", at_most=10, note="copies, so no new words"
        )
