"""How many typed questions about cards get the engine's answer, how many get a wrong one, and how fast.

Every `queries/questions-*.jsonl` is model-written and model-labelled. `answer` is null where no verdict may be given.
Only the two `held-out` sets were not looked at while the reading was tuned.
"""

from rules.parts import INSTALLED_GAMES
from rules.search import finder
from rules.search.answers import answer_to
from rules.search.answers.asking import warm_up
from tests.bench.search import QUERIES, read
from tests.support.measure import Figure, percentile, timings


def verdict(query, game=None):
    answer = answer_to(finder().as_meant(query), INSTALLED_GAMES.get(game))
    return answer.verdict if answer and not answer.choice else None


def search(query):
    return finder().find(query), verdict(query)


def run():
    warm_up()
    queries = []
    for path in sorted(QUERIES.glob("questions-*.jsonl")):
        cases, name = read(path), path.stem.removeprefix("questions-")
        queries += [case["q"] for case in cases]
        for place, on_its_page in (("on its game's page", True), ("with no game", False)):
            given = [(verdict(case["q"], case["game"] if on_its_page else None), case["answer"]) for case in cases]
            asked = [found == right for found, right in given if right]
            wrong = sum(found not in (None, right) for found, right in given)
            label, note = f"answers, {name}, {place}", f"{len(asked)} questions, {len(cases) - len(asked)} traps"
            yield Figure(f"{label}: answered", 100 * sum(asked) / len(asked), "%", at_least=85, note=note)
            yield Figure(f"{label}: wrong", wrong, "", at_most=0)
    ordinary = [case["q"] for case in read(QUERIES / "held-out.jsonl")]
    for name, some in (("questions about cards", queries), ("other queries", ordinary)):
        alone = percentile(timings(finder().find, some), 95)
        both = percentile(timings(search, some), 95)
        yield Figure(f"search with answers, {name}: p95", both, "ms", at_most=5, baseline=alone, note="search alone")
