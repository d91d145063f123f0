"""What is answered without a signal: may this card go on that one, and may it answer it?"""

from collections.abc import Iterable

from rules.engine.dunya.cards import ANSWERS, LIMITS, LUCK, NUMBERS, REQUESTS
from rules.search.answers.plain import AnswerTable, PlainQuestions


def _named(cards: Iterable[str]) -> list[str]:
    return [f"card={card}" for card in cards]


def _playing_on(on: str) -> list[str]:
    return [
        f"can* (play | goes) card:(CARD) {on} top:(CARD)",
        f"can+ card:(number) {on} top:(CARD)",
        f"card:(CARD) (can (play | goes)? | goes) {on}-not-top top:(CARD)",
        f"card:(number) (can play-not-me? | can? goes-not-me) {on} top:(CARD)",
        f"can card:(CARD) goes-not-play-not-me {on} top:(CARD)",
        "card:(CARD) on-not-top-not-at-player top:(CARD) can",
    ]


_ANY = [*NUMBERS, *_named(LUCK)]
_FACING = {"card": [*NUMBERS, *_named(card for card in LUCK if card not in LIMITS)], "request": _named(REQUESTS)}
PLAIN = PlainQuestions(
    phrases={
        "CARD": "number | card",
        "AFTERWARDS": "PLAYED | comma ask? me? card:(CARD) (can | goes) | HELD",
        "PLAYED": "BREAK (can* PLAY on-it? card:(CARD) | can+ card:(number)) on-it?",
        "HELD": "BREAK have-not-filler card:(CARD) BREAK (can+ (PLAY | goes)? | goes | PLAY)",
        "BREAK": "comma? and? ask? me?",
        "PLAY": "play-not-played-not-goes",
        "HIT": "(hit with? | played at-player?) request:(card) at-player? comma? ask?",
        "REFUSE": "answer on? | cancel-not-card",
        "REFUSES": "answer-not-me on-not-me? | cancel-not-me-not-card",
    },
    tables={
        "on": AnswerTable(
            "can play {card} on {top}",
            {"card": _ANY, "top": [*NUMBERS, *_named(card for card in LUCK if card not in REQUESTS)]},
            [*_playing_on("on-not-me-not-they"), "can+ play card:(CARD) after top:(CARD)"],
        ),
        # «على» is also «عليّ», which would aim the request at the reader.
        "on-request": AnswerTable(
            "can play {card} on {top}",
            {"card": _ANY, "top": _named(REQUESTS)},
            _playing_on("on-not-me-not-they-not-at-player"),
        ),
        "told": AnswerTable(
            "pile {top} can play {card}",
            {"card": _ANY, "top": [*NUMBERS, *_named(LIMITS)]},
            ["(on? pile (have | on-it)? top:(CARD) | top:(CARD) on pile) AFTERWARDS"],
            shared_patterns=["((they played | there) top:(CARD) | played top:(card) | top:(card) played) AFTERWARDS"],
        ),
        "beats": AnswerTable(
            "{card} beats {top}", {"card": NUMBERS, "top": NUMBERS}, [], ["can? card:(number) beats top:(number)"]
        ),
        "answer": AnswerTable(
            "can answer {request} with {card}",
            _FACING,
            [
                "can* REFUSE request:(card) (with | by) card:(CARD)",
                "can? card:(card) REFUSES request:(card)",
                "can* (answer | cancel-not-card) card:(card) request:(card)",
                "HIT can* (answer | cancel-not-card) on-it? with card:(CARD)",
                "(hit with? | played at-player) request:(card) comma? ask? can+ play card:(CARD)",
            ],
        ),
        "used": AnswerTable(
            "can answer {request} with {card}", _FACING | {"card": _named(ANSWERS)}, ["can+ card:(used) request:(card)"]
        ),
        "back": AnswerTable(
            "can send-back {request} with {card}",
            _FACING,
            [
                "can* send-back-not-card request:(card) back? with card:(CARD)",
                "can? card:(card) send-back-not-me-not-card request:(card) back?",
                "HIT can* send-back-not-card back? with card:(CARD)",
            ],
        ),
        "lifts": AnswerTable(
            "can cancel {limit} with {card}",
            {"card": _named(ANSWERS), "limit": _named(LIMITS)},
            [
                "can* cancel-not-card limit:(card) with card:(card)",
                "can? card:(card) cancel-not-me-not-card limit:(card)",
            ],
        ),
    },
    manifold=(
        *("at+on", "on+top", "at+at-player+on", "play+played", "goes+play", "can+goes", "beats+cancel", "and+with"),
        *("cancel+card", "card+used", "cancel+card+used", "card+send-back+used"),
    ),
    swayed_by=("reflect_cancels", "infinity_resets", "deny_lifts_limit"),
)
