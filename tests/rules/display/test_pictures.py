import re
from pathlib import Path

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders

from rules.display.model import MARK_ICONS
from rules.display.navigation import SECTIONS
from rules.engine import GAMES


def symbols(sprite):
    return set(re.findall(r'<symbol id="([^"]+)"', Path(finders.find(sprite)).read_text(encoding="utf-8")))


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_every_card_has_a_picture(game):
    assert symbols(f"img/cards/{game.id}.svg") == {f"card-{card}" for card in (*game.cards, "back")}


def test_every_icon_that_is_used_has_a_picture():
    templates = Path(settings.TEMPLATES[0]["DIRS"][0]).rglob("*.html")
    used = {name for file in templates for name in re.findall(r'{% icon "([\w-]+)"', file.read_text(encoding="utf-8"))}
    assert used | set(MARK_ICONS.values()) | {section.icon for section in SECTIONS} <= symbols("img/icons.svg")
