"""What is answered without a signal: which of two cards wins?"""

from rules.engine.touti.cards import RANKS, SUITS
from rules.search.answers.plain import AnswerTable, PlainQuestions

_RANKS = [f"rank={rank}" for rank in RANKS]
_SUITS = ["", *(f"suit={suit}" for suit in SUITS)]
_CARD, _OTHER = "{rank} [filler+of {suit}]", "{rival} [filler+of {its}]"


def _tables(name: str, question: str, *patterns: str) -> dict[str, AnswerTable]:
    """With trumps unsaid or a card called a trump, and with trumps named. Bare numbers could be any game's cards."""

    def asking(card: str, other: str) -> list[str]:
        return [each.replace("CARD", card).replace("OTHER", other) for each in patterns]

    either, suits = [*_SUITS, "trump"], _SUITS[1:]
    return {
        name: AnswerTable(
            question,
            {"rank": _RANKS, "suit": either, "rival": _RANKS, "its": either},
            [*asking("NAMED", "RIVAL"), *asking("FIRST", "NAMED_RIVAL")],
            shared_patterns=asking("FIRST", "RIVAL"),
        ),
        f"{name}-with-trumps": AnswerTable(
            f"trump {{trumps}} filler+comma {question}",
            {"trumps": suits, "rank": _RANKS, "suit": suits, "rival": _RANKS, "its": suits},
            [
                way
                for each in asking("FIRST", "RIVAL")
                for way in (f"TRUMPS comma? and? ask? me? {each}", f"{each} comma? and? TRUMPS")
            ],
        ),
    }


PLAIN = PlainQuestions(
    phrases={
        "FIRST": "rank:(rank | number) suit:(suit | trump)?",
        "RIVAL": "rival:(rank | number) its:(suit | trump)?",
        "NAMED": "rank:(rank) | rank:(rank | number) suit:(suit | trump)",
        "NAMED_RIVAL": "rival:(rank) | rival:(rank | number) its:(suit | trump)",
        "TRUMPS": "trump trumps:(suit) | trumps:(suit) trump",
        "WINS": "beats | wins | take",
    },
    tables={
        **_tables(
            "beats",
            f"{_CARD} beats {_OTHER}",
            "can? CARD (WINS on? | higher than) OTHER",
            "WINS CARD on? OTHER",
        ),
        **_tables(
            "which",
            f"which wins {_CARD} or {_OTHER}",
            "which (higher | WINS) CARD or OTHER",
            "CARD or OTHER comma? which (higher | WINS)",
        ),
    },
    manifold=(
        "at+on",
        "on+top",
        "at+at-player+on",
        "beats+take",
        "beats+wins",
        "beats+take+wins",
        "higher+on",
        "higher+top",
        "than+then",
        "got+take",
    ),
)
