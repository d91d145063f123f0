"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import tomllib
from pathlib import Path

import pytest

from rules.content import FaqEntry, content
from rules.engine import GAMES
from tutorials.courses.course import LessonStep

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("README.md"), *sorted((ROOT / "docs").glob("*.md"))]


def test_the_engines_example_runs():
    outcome = doctest.testfile(str(ROOT / "docs" / "architecture.md"), module_relative=False, encoding="utf-8")
    assert (outcome.failed, outcome.attempted > 0) == (0, True)


@pytest.mark.parametrize(("key", "model"), [("faq", FaqEntry), ("steps", LessonStep)])
def test_the_sample_content_loads(key, model):
    samples = re.findall(r"```toml\n(.*?)```", (ROOT / "docs" / "content.md").read_text(encoding="utf-8"), re.DOTALL)
    (sample,) = (each[key][0] for each in map(tomllib.loads, samples) if key in each)
    context = {"game": GAMES["touti"], "rules": content(GAMES["touti"]).rules}
    assert model.model_validate(sample, context=context)


@pytest.mark.parametrize("doc", PAGES, ids=lambda doc: doc.name)
def test_every_link_has_its_file(doc):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", doc.read_text(encoding="utf-8"))
    assert [target for target in targets if not (doc.parent / target).exists()] == []
