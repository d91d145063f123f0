import re
from pathlib import Path

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders

from rules.display.model import MARK_ICONS
from rules.engine import GAMES
from rules.navigation import SECTIONS, Menu, menus


def symbols(sprite):
    return set(re.findall(r'<symbol id="([^"]+)"', Path(finders.find(sprite)).read_text(encoding="utf-8")))


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_every_card_has_a_picture(game):
    assert symbols(f"games/{game.id}/cards.svg") == {f"card-{card}" for card in (*game.cards, "back")}


def test_every_icon_that_is_used_has_a_picture():
    templates = Path(settings.TEMPLATES[0]["DIRS"][0]).rglob("*.html")
    used = {name for file in templates for name in re.findall(r'{% icon "([\w-]+)"', file.read_text(encoding="utf-8"))}
    used |= {icon for _label, icon in SECTIONS.values()} | {each.icon for each in menus[Menu.ONWARD]}
    assert used | set(MARK_ICONS.values()) <= symbols("img/icons.svg")
