"""The pieces of the referee's page that come again and again, each drawn once and kept."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rules.content import content
from rules.display import Mark, RulingView, draw_card, submit
from rules.display.rulings import rule_link
from rules.engine import UNKNOWN, AnyGame
from rules.referee.claims import Claim
from rules.referee.findings import Offer
from rules.referee.topic import Slot


def plain(game: AnyGame, cards: Iterable[str]) -> SafeString:
    language = get_language()
    return _joined(_drawn(language, game, card) for card in cards)


def keys(
    game: AnyGame, action: str, cards: Iterable[str], pressed: Iterable[str] = (), spent: Iterable[str] = ()
) -> SafeString:
    """A pressed card is in the slot being described; a spent one lies elsewhere on the table."""
    states = dict.fromkeys(spent, ("data-spent", "")) | dict.fromkeys(pressed, ("aria-pressed", "true"))
    language = get_language()
    return _joined(_drawn(language, game, card, (action, card), states.get(card)) for card in cards)


def tray(game: AnyGame, slot: Slot, marks: Mapping[str, Mark]) -> SafeString:
    hint = ("title", _("Take it away"))
    return _joined(
        _drawn(get_language(), game, card, ("remove", str(index)), hint, marks.get(card), slot.notes.get(index, ""))
        for index, card in enumerate(slot.cards)
    )


def offered(game: AnyGame, offer: Offer, mark: Mark) -> SafeString:
    move = str(offer.move)
    hint = ("title", offer.label) if offer.cards[0] == UNKNOWN else None
    return _drawn(get_language(), game, offer.cards[0], ("move", move), hint, mark, copies=len(offer.cards))


def rulings(game: AnyGame, claims: Iterable[Claim]) -> SafeString:
    return _joined(_ruling(get_language(), game, claim) for claim in claims)


def answers(game: AnyGame, entries: Iterable[str]) -> SafeString:
    """Only the first is unfolded."""
    return _joined(_answer(get_language(), game, entry, not place) for place, entry in enumerate(entries))


@lru_cache(maxsize=4096)
def _ruling(_language: str, game: AnyGame, claim: Claim) -> SafeString:
    view = RulingView(claim.text, rule_link(game, claim.clause.rule), content(game).basis(claim.clause))
    return render_to_string("referee/piece.html", {"piece": view})


@lru_cache(maxsize=1024)
def _answer(_language: str, game: AnyGame, entry: str, is_open: bool) -> SafeString:
    context = {"game": game, "entry": content(game).faq[entry], "is_open": is_open}
    return render_to_string("referee/answer.html", context)


def _joined(drawn: Iterable[SafeString]) -> SafeString:
    return mark_safe("".join(drawn))  # noqa: S308 - each part is a rendered template


@lru_cache(maxsize=4096)
def _drawn(
    _language: str,
    game: AnyGame,
    card: str,
    tap: tuple[str, str] | None = None,
    attribute: tuple[str, str] | None = None,
    mark: Mark | None = None,
    note: str = "",
    copies: int = 1,
) -> SafeString:
    control = None
    if tap:
        action, value = tap
        control = submit(action, value, move=value if action == "move" else "", attrs=dict(filter(None, [attribute])))
    view = replace(draw_card(game, card, control=control, mark=mark), note=note, copies=copies)
    return render_to_string("referee/piece.html", {"piece": view})
