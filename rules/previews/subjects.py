"""What a link's picture shows, for each kind of page that has one of its own."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from django.http import Http404
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rules.content import Example, content
from rules.display import CardView, RowView, TableView, Zone, draw_cards, draw_table
from rules.display.model import Label
from rules.display.painter import picture, table_part
from rules.engine import UNKNOWN, AnyGame
from rules.parts import INSTALLED_GAMES
from rules.reading.figures import reading_part
from rules.referee.addresses import read_token
from rules.referee.page import RulingPage
from rules.wording import wording

PILE_IN_VIEW = 4
COVER_SIZE = 4


@dataclass(frozen=True, slots=True)
class Row:
    game: AnyGame
    cards: Sequence[CardView]
    label: str = ""


@dataclass(frozen=True, slots=True)
class Preview:
    title: str
    rows: Sequence[Row]
    about: Sequence[str] = ()
    """Follows the site's name: the game, and the kind of page."""
    fact: Label | None = None
    tally: Sequence[bool] = ()
    """A test's right and wrong answers."""

    @classmethod
    def of(cls, game: AnyGame, kind: str, title: str, shown: TableView | RowView | None) -> "Preview":
        """The middle of the table and the viewer's own cards. Nobody else's are drawn, even where they are known."""
        rows, fact = [], None
        if isinstance(shown, RowView):
            rows = [Row(game, shown.cards)]
        elif shown:
            centre = [group for group in shown.centre if group.zone is not Zone.STOCK]
            own = [group for group in shown.viewer.groups if group.zone is not Zone.DOWN] or shown.viewer.groups
            rows = [Row(game, group.cards[-PILE_IN_VIEW:], group.label) for group in centre]
            rows += [Row(game, group.cards, group.label) for group in own]
            fact = shown.headline or next(iter(shown.facts), None)
        # Backs, because any face would be taken for a part of the question.
        rows = [row for row in rows if row.cards] or [Row(game, draw_cards(game, [UNKNOWN] * COVER_SIZE).cards)]
        return cls(title, rows, (str(wording(game).title), kind), fact)


def cover_of(game: AnyGame) -> Row:
    cards = reading_part(game).cover if game in reading_part else ()
    return Row(game, draw_cards(game, cards or game.cards[:COVER_SIZE]).cards)


def of_site() -> Preview:
    rows = [replace(cover_of(game), label=str(wording(game).title)) for game in INSTALLED_GAMES.values()]
    return Preview(_("Learn the game, and settle any argument about its rules"), rows)


def of_game(game: AnyGame) -> Preview:
    return Preview(str(content(game).guide.tagline), [cover_of(game)], [str(wording(game).title)])


def of_rule(game: AnyGame, rule_id: str) -> Preview:
    rule = content(game).rules.get(rule_id)
    if rule is None:
        raise Http404
    return _of_examples(game, pgettext("link picture", "A rule"), str(rule.title), rule.examples)


def of_question(game: AnyGame, entry_id: str) -> Preview:
    book = content(game)
    entry = book.faq.get(entry_id)
    if entry is None:
        raise Http404
    examples = book.answering(entry).examples or book.rules[entry.rules[0]].examples
    return _of_examples(game, pgettext("link picture", "A question"), str(entry.question), examples)


def of_ruling(game: AnyGame, token: str) -> Preview:
    page = RulingPage(read_token(game, token))
    if not page.headline:
        return of_game(game)
    title = "\n".join(line.text for line in page.headline)
    preview = Preview.of(game, pgettext("link picture", "A ruling"), title, page.table)
    if page.table:
        return preview
    # The table is still as it was described: a part at a time.
    rows, fact = [], None
    for slot in page.case.slots:
        label = str(page.prompts.slots[slot.id][0])
        if slot.suit:
            fact = Label(label, wording(game).suit(slot.suit), picture(game, slot.suit))
        elif slot.cards:
            cards = slot.cards if slot.is_playable else slot.cards[-PILE_IN_VIEW:]
            rows.append(Row(game, draw_cards(game, cards, marks=page.marks if slot.is_playable else None).cards, label))
    return replace(preview, rows=rows or preview.rows, fact=fact)


def _of_examples(game: AnyGame, kind: str, title: str, examples: Iterable[Example]) -> Preview:
    """The latest moment before an example's last move at which there are cards to see both on the table and in hand."""
    previews = [
        Preview.of(game, kind, title, draw_table(game, position, viewer=each.seat, options=each.scenario.options))
        for each in (examples if game in table_part else ())
        for position in reversed(each.replay.positions[: max(len(each.scenario.moves), 1)])
    ]
    plain = Preview(title, [cover_of(game)], (str(wording(game).title), kind))
    best = max(previews, key=lambda preview: min(_rows_with_faces(preview), 2), default=plain)
    return best if _rows_with_faces(best) else plain


def _rows_with_faces(preview: Preview) -> int:
    return sum(any(card.id for card in row.cards) for row in preview.rows)


subjects: dict[str, Callable[..., Preview]] = {
    "home": of_site,
    "reading:game": of_game,
    "reading:rule": of_rule,
    "reading:question": of_question,
    "referee:ruling": of_ruling,
}
"""By the name of a page's route. Each is given the route's arguments and never the request, so that a picture depends
on its address alone. It raises `Http404` or `LinkError`. Any other page borrows the picture of its game."""
