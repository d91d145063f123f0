"""Touti's questions and puzzles. Its themes are in the order in which a beginner meets them."""

from pathlib import Path

from django.utils.translation import pgettext_lazy

from quiz.games import QuizParts
from quiz.games.touti import auction_recipes as auction
from quiz.games.touti import duty_recipes as duties
from quiz.games.touti import endings, skills, still_out
from quiz.games.touti import score_recipes as score
from quiz.games.touti import trick_recipes as tricks
from quiz.games.touti.table import ToutiQuestions
from quiz.puzzles.recipes import PuzzlePart, Theme
from rules.engine.touti import TOUTI
from rules.engine.touti.cards import STRENGTH

THEMES = (
    Theme("winning", pgettext_lazy("theme", "Which card wins?"), ("12c", "3c"), tricks.WINNING),
    Theme("counting", pgettext_lazy("theme", "Counting points"), ("10e", "1o"), tricks.COUNTING),
    Theme("following", pgettext_lazy("theme", "Following suit"), ("7b", "4b"), duties.FOLLOWING),
    Theme("beating", pgettext_lazy("theme", "Beating the best card"), ("11e", "12e"), duties.BEATING),
    Theme("trumping", pgettext_lazy("theme", "Trumping"), ("1c", "2o"), duties.TRUMPING),
    Theme("already-trumped", pgettext_lazy("theme", "A trick already trumped"), ("4o", "5e"), duties.ALREADY_TRUMPED),
    Theme("overtrumping", pgettext_lazy("theme", "Overtrumping"), ("5o", "10o"), duties.OVERTRUMPING),
    Theme("offender", pgettext_lazy("theme", "Who broke a rule?"), ("3b", "6c"), tricks.OFFENDING),
    Theme("turn", pgettext_lazy("theme", "Whose turn is it?"), ("2e", "2c"), (*auction.WHOSE_TURN, tricks.NEXT_LEADER)),
    Theme("bids", pgettext_lazy("theme", "Legal bids"), ("3o", "1e"), auction.BIDDING),
    Theme("signal", pgettext_lazy("theme", "The lass signal"), ("1b",), auction.SIGNALLING),
    Theme("ghna", pgettext_lazy("theme", "Does the ghna count?"), ("11o", "12o"), score.GHNA_COUNTS),
    Theme("ghna-timing", pgettext_lazy("theme", "When to announce a ghna"), ("11b", "12b"), score.GHNA_TIMING),
    Theme("scoring", pgettext_lazy("theme", "Scoring a round"), ("3e", "1c"), score.SCORING),
    Theme("what-to-bid", pgettext_lazy("theme", "What to bid"), ("1o", "3o"), skills.BID.recipes, in_tests=False),
    Theme(
        "which-trumps", pgettext_lazy("theme", "Which trumps?"), ("12e", "1c"), skills.TRUMPS.recipes, in_tests=False
    ),
    Theme("what-to-lead", pgettext_lazy("theme", "What to lead"), ("2b", "1e"), skills.LEAD.recipes, in_tests=False),
    Theme("feeding", pgettext_lazy("theme", "Feeding your partner"), ("1b", "3b"), skills.FEED.recipes, in_tests=False),
    Theme(
        "still-out",
        pgettext_lazy("theme", "Which aces and 3s are left?"),
        ("?", "3e"),
        still_out.COUNTING,
        in_tests=False,
    ),
    Theme("make-contract", pgettext_lazy("theme", "Make the contract"), ("3c", "1b"), endings.MAKING, in_tests=False),
)
FOR_REVIEW = (*tricks.CARDS_ALONE, *auction.SEATING)
PUZZLES = PuzzlePart(THEMES, FOR_REVIEW, heights=STRENGTH)


PARTS = QuizParts(
    game=TOUTI,
    questions=ToutiQuestions(),
    puzzles=PUZZLES,
    curated=Path(__file__).with_name("content"),
    skills=skills.SKILLS,
)
