"""Whatever table a player taps into the referee, the example made from its link rules as the referee did."""

import tomllib
from dataclasses import replace
from itertools import product

import pytest
from django.core.exceptions import ValidationError

from rules.content import Example, content
from rules.edits.examples import example_from
from rules.edits.export import EXAMPLE_FIELDS, _lines
from rules.edits.overlay import checked
from rules.engine import GAMES
from rules.games.touti.referee.logic import GHNA, GHNA_FACTS
from rules.referee import referee_url
from rules.referee.addresses import case_url
from rules.referee.core import Verdict
from rules.referee.core.analysis import Analysis
from rules.referee.part import referee_part
from tests.support import honest_visitor

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=str)


def through_a_file(game, link):
    written = _lines({"caption": {"en": "A table."}, **example_from(game, link)}, EXAMPLE_FIELDS)
    return checked(Example, tomllib.loads(written), content(game))


@every_game
def test_the_sites_own_examples_come_back_whole(game):
    for example in (each for rule in content(game).rules.values() for each in rule.examples):
        assert through_a_file(game, referee_url(example.scenario, example.seat)).replay == example.replay


@every_game
def test_a_tapped_table_ends_as_the_referee_ruled(game, monkeypatch):
    analyses, tap = [], honest_visitor.HonestVisitor.tap

    def watched(visitor, name, value):
        tap(visitor, name, value)
        analyses.append(visitor.analysis)

    monkeypatch.setattr(honest_visitor.HonestVisitor, "tap", watched)
    for seed in range(3):
        honest_visitor.referee_round(game, seed, every=12)
    verdicts = set()
    for analysis in analyses[::2]:
        is_ruled = analysis.last_move and not analysis.last_move[-1].needs
        try:
            example = through_a_file(game, case_url(analysis.case))
        except ValidationError:
            assert not is_ruled
            continue
        if is_ruled:
            last, replay = analysis.last_move[-1], example.replay
            assert last.rulings == ((replay.refusal,) if replay.refusal else replay.steps[-1].events)
            verdicts.add(last.verdict)
        else:
            assert (analysis.question, example.moves) == (None, ())
    assert Verdict.ALLOWED in verdicts


def test_every_moment_for_a_ghna_makes_an_example_though_the_referee_only_sketches_its_table():
    game = GAMES["touti"]
    blank = GHNA.entry.blank(game.table_rules({"ghna_cap"}))
    for values in product(*(GHNA_FACTS | {"bid": ("90", "100", "theirs"), "suit": ("c",)}).values()):
        case = replace(blank, facts=dict(zip(GHNA_FACTS, values, strict=True)))
        replay = through_a_file(game, case_url(case)).replay
        assert Analysis(case).last_move[-1].rulings == ((replay.refusal,) if replay.refusal else tuple(replay.events))


@every_game
def test_an_empty_table_is_no_example(game):
    with pytest.raises(ValidationError, match=r"empty|فارغة"):
        example_from(game, case_url(referee_part(game).blank(game.default_rules)))
