"""Where everything goes in a link's picture: words on paper above, cards on the felt below. The result is an SVG."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.utils.translation import get_language_bidi
from django.utils.translation import gettext as _

from rules.display import CardView
from rules.display.painter import table_part
from rules.languages import colon
from rules.previews.lettering import Block, directed, drawable, fit, width
from rules.previews.subjects import Preview, Row

WIDTH, HEIGHT, MARGIN = 1200, 630, 48
ROOM = WIDTH - 2 * MARGIN
TITLE_MIDDLE, TITLE_MIDDLE_OVER_TALLY, LINE_HEIGHT = 192, 160, 1.42
TITLE_SIZES = ((84, 1), (72, 1), (64, 2), (56, 2), (50, 2), (44, 3), (40, 3))
CAPTION_SIZES = ((18, 2), (16, 2), (14, 2), (12, 3))
HEADER_SIZE, LOGO_ROOM, SIGN_ROOM, TALLY_STEP = 32, 72, 52, 52
MOST_ROWS, MOST_CARDS = 3, 10
CARDS_MIDDLE, WIDEST_CARD, ROW_GAP = 458, 158, 56
# From one card's edge to the next one's, in widths of a card. The tightest still shows the number in the corner.
STEPS = (1.07, 0.85, 0.7, 0.55, 0.46)
NARROWEST_UNCOVERED = 132


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    y: int
    size: int


@dataclass(frozen=True, slots=True)
class PlacedCard:
    """Drawn 100 by 150, and then scaled."""

    view: CardView
    art: str
    x: int
    caption: list[Line]
    note: list[Line]
    note_width: int


@dataclass(frozen=True, slots=True)
class PlacedRow:
    cards: list[PlacedCard]
    middle: int
    label: list[Line]


def svg_of(preview: Preview) -> str:
    rows, is_rtl = preview.rows[:MOST_ROWS], get_language_bidi()
    step, card_width = _spacing(rows)
    has_labels = any(row.label or row.cards[MOST_CARDS:] for row in rows)
    top = round(CARDS_MIDDLE - card_width * 0.75 + (0 if has_labels else 14))
    fact, fact_width = _fact(preview)
    header = " · ".join((_("Hakam"), *preview.about))
    title = fit(preview.title, ROOM, [(size, 1) for size, _most in TITLE_SIZES] if preview.tally else TITLE_SIZES)
    tally_start = (WIDTH - TALLY_STEP * (len(preview.tally) - 1)) // 2

    def from_start(x: float) -> int:
        return round(WIDTH - x if is_rtl else x)

    context = {
        "sprites": [_sprite(game.id) for game in dict.fromkeys(row.game for row in rows) if game in table_part],
        "logo": _inside("img/logo.svg"),
        "logo_x": from_start(MARGIN + 28),
        "header": _lines(fit(header, ROOM - LOGO_ROOM - fact_width - 24, [(HEADER_SIZE, 1), (26, 1)]), 54),
        "header_x": from_start(MARGIN + LOGO_ROOM),
        "anchor": "end" if is_rtl else "start",
        "fact": fact,
        "fact_x": min(from_start(WIDTH - MARGIN), from_start(WIDTH - MARGIN - fact_width)),
        "fact_width": fact_width,
        "fact_sign": _art(rows[0], preview.fact.picture) if preview.fact else "",
        "title": _lines(title, TITLE_MIDDLE_OVER_TALLY if preview.tally else TITLE_MIDDLE),
        "tally": [(from_start(tally_start + TALLY_STEP * place), right) for place, right in enumerate(preview.tally)],
        "rows": list(_placed(rows, step, card_width, label_middle=top + card_width * 1.5 + 29)),
        "top": top,
        "scale": round(card_width / 100, 3),
    }
    return render_to_string("sharing/picture.svg", context)


def _lines(block: Block, middle: float, leading: float = LINE_HEIGHT) -> list[Line]:
    first = middle + block.size * (0.3 - leading * (len(block.lines) - 1) / 2)
    return [
        Line(directed(text), round(first + place * block.size * leading), block.size)
        for place, text in enumerate(block.lines)
        if text
    ]


def _fact(preview: Preview) -> tuple[list[Line], int]:
    if not preview.fact:
        return [], 0
    block = fit(f"{colon()} ".join(filter(None, (preview.fact.text, preview.fact.value))), ROOM / 2, [(HEADER_SIZE, 1)])
    return _lines(block, 54), round(width(block.lines[0], block.size)) + 48 + SIGN_ROOM * bool(preview.fact.picture)


def _steps(row: Row, step: float) -> list[float]:
    """A card that is known by its caption is never covered."""
    return [*(STEPS[0] if card.caption else step for card in row.cards[:MOST_CARDS][:-1]), 1]


def _spacing(rows: Sequence[Row]) -> tuple[float, float]:
    """Cards shrink a little before they begin to overlap."""
    for step in STEPS:
        card_width = (ROOM - ROW_GAP * (len(rows) - 1)) / sum(sum(_steps(row, step)) for row in rows)
        if card_width >= NARROWEST_UNCOVERED:
            break
    return step, min(card_width, WIDEST_CARD)


def _placed(rows: Sequence[Row], step: float, card_width: float, label_middle: float) -> Iterator[PlacedRow]:
    """From the left in every language, as the table is on a page."""
    x = (WIDTH - card_width * sum(sum(_steps(row, step)) for row in rows) - ROW_GAP * (len(rows) - 1)) / 2
    for row in rows:
        left, cards = x, []
        for card, advance in zip(row.cards, _steps(row, step), strict=False):
            art = _art(row, card.picture)
            caption = _lines(fit(card.caption, 90, CAPTION_SIZES), 120 if art else 75, leading=1.25)
            note = fit(f"×{card.copies}" if card.copies > 1 else card.note, 80, [(15, 1), (12, 1)])
            note_width = round(width(note.lines[0], note.size)) + 14
            cards.append(PlacedCard(card, art, round(x), caption, _lines(note, -3), note_width))
            x += advance * card_width
        label = drawable(row.label)
        if more := sum(card.copies for card in row.cards[MOST_CARDS:]):
            label += f" \N{LEFT-TO-RIGHT ISOLATE}(+{more})\N{POP DIRECTIONAL ISOLATE}"
        block = fit(label, x - left + ROW_GAP - 8, [(28, 1), (22, 1)])
        yield PlacedRow(cards, round((left + x) / 2), _lines(block, label_middle))
        x += ROW_GAP


def _art(row: Row, picture: str) -> str:
    return f"{row.game}-{picture.rpartition('#')[2]}" if picture else ""


@cache
def _sprite(game: str) -> str:
    """With its ids set apart, because the site's own picture holds the cards of every game."""
    return re.sub(r'( id="|href="#|url\(#)', rf"\g<1>{game}-", _inside(f"games/{game}/cards.svg"))


@cache
def _inside(name: str) -> str:
    drawing = Path(str(finders.find(name))).read_text(encoding="utf-8")
    return drawing.partition("<svg")[2].partition(">")[2].rpartition("</svg>")[0]
