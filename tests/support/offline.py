"""The service worker's search, run in an empty page of Chromium, and questions generated to try its verdicts."""

import gzip
import json
import re
from collections import defaultdict

from django.utils import translation

from hakam import packs
from rules.parts import INSTALLED_GAMES
from rules.search import finder
from rules.search.answers import answer_to, questions_part
from tests.support.processes import ROOT

_PIECE = re.compile(r"\w+:\(|[\w-]+|\S")


def unpacked(name, game, language="ar"):
    with translation.override(language):
        return json.loads(gzip.decompress(packs.pack(name, game)))


class OfflineSearch:
    def __init__(self, page, language="ar", games=None):
        self.page, self.language = page, language
        for script in ("search", "verdicts"):
            page.add_script_tag(path=ROOT / "static" / "js" / f"offline-{script}.js")
        self.packs = {game.id: unpacked("search", game, language) for game in games or INSTALLED_GAMES.values()}
        page.evaluate("(text) => { window.packs = JSON.parse(text); }", json.dumps(list(self.packs.values())))

    def rules(self, cases, *, own_game_alone=False):
        """For each case, the game and rule of each result, on a page of no game."""
        script = """([cases, alone]) => cases.map(({ q, game }) =>
            documentsFound(packs.filter((pack) => !alone || pack.game === game), q, "")
                .map(({ game, rule }) => [game, rule]))"""
        return self.page.evaluate(script, [cases, own_game_alone])

    def results(self, questions):
        """The markup for each (query, preferred game, house rules)."""
        script = "(questions) => JSON.stringify(questions.map((each) => searchResults(packs, ...each)))"
        return json.loads(self.page.evaluate(script, [list(each) for each in questions]))

    def verdicts(self, questions):
        """The engine's answer to each, as markup, or None."""
        script = """(text) => JSON.stringify(JSON.parse(text).map(([query, game, rules]) =>
            verdictOn(packs, query, game, (name) => rules.some((each) => each.split("=")[0] === name))
                ?.html ?? null))"""
        return json.loads(self.page.evaluate(script, json.dumps(questions)))

    def disagreements(self, questions):
        """How many got a verdict, and those of them that online gets none for, or another."""
        given = [(each, html) for each, html in zip(questions, self.verdicts(questions), strict=True) if html]
        with translation.override(self.language):
            return len(given), [question for question, html in given if _told(html) != _told_online(*question)]


def _told(html):
    verdict = re.search('data-answer="([a-z]+)"', html)
    headline = re.search(r'search-verdict-word">(?:<svg.*?</svg>)?(.*?)</p>', html)[1]
    return verdict and verdict[1], headline, re.findall('data-card="([^"]+)"', html)


def _told_online(query, game, house_rules):
    rules = [each.table_rules(house_rules) for each in INSTALLED_GAMES.values()]
    answer = answer_to(finder().as_meant(query), INSTALLED_GAMES.get(game), rules=rules)
    cards = answer and [card for _label, row in answer.cards for card in row]
    return answer and (None if answer.choice else answer.verdict, answer.headline, cards)


def generated_questions(game, pack, rng, count):
    """Each follows one of the game's plain patterns, in any of the exported words. Some have a stray word in them."""
    grammar, words = questions_part(game).plain.grammar, pack["verdicts"]
    ways, joined = defaultdict(lambda: defaultdict(list)), defaultdict(list)
    named = {name for table in words["tables"].values() for key in table["cells"] for name in key.split()}
    for phrase, (number, *more) in words["phrases"].items():
        if (token := words["tokens"][number]) and not more and (token["name"] in named or not token["name"].isdigit()):
            for meaning in (
                meaning for meaning, flag in zip(grammar.meanings, token["flags"][0], strict=True) if flag == "1"
            ):
                ways[meaning][number].append(phrase)
    for form, parts in words["forms"].items():
        if parts and parts[1]:
            joined[parts[1][-1]].append(form)
    anything = list(words["phrases"])

    def word(meaning):
        if not ways[meaning]:
            return ""
        said = rng.choice(rng.choice(list(ways[meaning].values())))
        return rng.choice(joined[said]) if joined[said] and rng.random() < 0.1 else said

    for _ in range(count):
        _kind, pattern = rng.choice(grammar._clauses)
        said = [word(meaning) for meaning in _one_way(iter(_PIECE.findall(pattern.removeprefix("and* "))), rng)]
        for stray in rng.choices([word("filler"), "،", rng.choice(anything)], [5, 1, 1], k=rng.choice([0, 0, 1, 2])):
            said.insert(rng.randint(0, len(said)), stray)
        yield " ".join(said)


def _one_way(pieces, rng):
    """The meanings along one random path through a pattern."""
    choices = [[]]
    for piece in pieces:
        if piece == ")":
            break
        if piece == "|":
            choices.append([])
        elif piece in "?*+":
            choices[-1][-1] *= rng.choice({"?": [0, 1], "*": [0, 1, 1, 2], "+": [1, 1, 2]}[piece])
        else:
            choices[-1].append(_one_way(pieces, rng) if piece.endswith("(") else [piece])
    return [meaning for part in rng.choice(choices) for meaning in part]


def first_three(found, cases):
    """How many of the cases have their rule among the first three results."""
    return sum(
        any(game == case["game"] and rule in case["rules"] for game, rule in results[:3])
        for results, case in zip(found, cases, strict=True)
    )


def online_rules(cases):
    return [[(each.game.id, each.rule) for each in finder().find(case["q"]).documents] for case in cases]
