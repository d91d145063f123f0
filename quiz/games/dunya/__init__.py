"""Dunya Dawwara's questions and puzzles. Most recipes are a rule, a line of play from a table, and what to ask."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from django.utils.translation import pgettext_lazy

from quiz.games import QuizParts
from quiz.games.dunya import asking, ending_recipes
from quiz.games.dunya.asking import Ask, answers, outcome, the_bound, what_goes
from quiz.games.dunya.skills import SPEND
from quiz.games.dunya.staging import Stage, turns
from quiz.games.dunya.table import DunyaQuestions
from quiz.puzzles.question import Question
from quiz.puzzles.recipes import EASY, HARD, LEVELS, MEDIUM, Order, Play, PuzzlePart, Recipe, Theme
from rules.engine.dunya import DUNYA, Position
from rules.engine.dunya.cards import VALUES

Rounds = Callable[[Order], Iterable[Play[Position]]]

DRAW, HIGH = "draw2|draw3|draw4", "14|15|16"
UP_TO_MEDIUM, FROM_MEDIUM = (EASY, MEDIUM), (MEDIUM, HARD)
TALLEST_PILE = 3

leaving_the_hand = partial(turns, sizes=(1, 3, 2))
face_down = partial(turns, sizes=(0, 0, 4))
first_turn = partial(turns, after=range(1))
going_round = partial(turns, after=range(2, 4))


def line(rule: str, steps: str, ask: Ask, levels: Sequence[int] = LEVELS, rounds: Rounds = turns) -> Recipe:
    """The line starts on a low pile or, in `first_turn`, on none."""

    def pose(play: Play[Position], order: Order) -> Question | None:
        if bool(play.now.pile) == (rounds is first_turn) or len(play.now.pile) > TALLEST_PILE:
            return None
        stage = Stage(play.now, play.now).along(steps.split(), order.rng)
        return ask(stage, order) if stage else None

    return Recipe(rule, rounds, pose, levels, shuns_habits=ask is not asking.must_take)


def limit(card: str) -> tuple[Recipe, ...]:
    return (
        line(card, card, what_goes, UP_TO_MEDIUM),
        line(card, f"{card} reflect", what_goes, FROM_MEDIUM),
        line(card, f"{card} stop accept", what_goes, FROM_MEDIUM),
        line(card, f"{card} reflect number", the_bound, (HARD,)),
    )


whose_turn, who_draws, who_takes = outcome("turn"), outcome("who-draws"), outcome("who-takes-pile")

NUMBER = (
    line("equal-or-higher", "", asking.what_goes_on_a_number, UP_TO_MEDIUM),
    line("luck-any-time", "", asking.luck_goes, UP_TO_MEDIUM),
    line("luck-no-value", "deny|reflect", what_goes, FROM_MEDIUM),
    line("luck-no-value", "deny|reflect stop accept", what_goes, (HARD,)),
    line("luck-no-value", f"{DRAW} deny pass", the_bound, (HARD,)),
)
EQUAL_CARDS = (line("same-number", "", asking.pairs), line("same-number", "", asking.after_a_pair, UP_TO_MEDIUM))
ZONES = (
    *(line("zone-order", "", asking.which_zone, rounds=leaving_the_hand),) * 2,
    line("face-down", "flip", asking.blind_card, (MEDIUM,), face_down),
    line("play-table", "play-table", asking.every_zone, (HARD,)),
)
ANSWERING = (
    # A question whose answer is "yes" could only be about an answering card, and not about stacking.
    line("no-stacking", DRAW, partial(answers, ticked=True)),
    line("deny", "stop|hit-or-miss", answers),
    line("reflect", "give-pile target", answers, UP_TO_MEDIUM),
    line("reflect", "give-pile target reflect", answers, (HARD,)),
)
WHO_PAYS = (
    line("draw", f"{DRAW} accept", who_draws, (EASY,)),
    line("deny", f"{DRAW} deny", who_draws, UP_TO_MEDIUM),
    line("give-pile", "give-pile target accept", who_takes, (EASY,)),
    line("take-pile", HIGH, asking.must_take, (EASY,)),
    line("reflect", "give-pile target reflect accept", who_takes, FROM_MEDIUM),
    line("reflect", "give-pile target reflect reflect accept", who_takes, (HARD,)),
    line("no-stacking", f"{DRAW} accept {DRAW} accept", asking.cards_drawn, FROM_MEDIUM),
    line("hit-or-miss", "hit-or-miss accept pick", asking.blind_card, FROM_MEDIUM),
)
NEXT_TURN = (
    line("turn-order", "number", whose_turn, (EASY,)),
    line("stop", "stop accept", whose_turn, UP_TO_MEDIUM),
    line("after-take", f"{HIGH} take", whose_turn, UP_TO_MEDIUM),
    line("draw", f"{DRAW} accept", whose_turn, (MEDIUM,)),
    line("after-answer", f"{DRAW}|stop deny", whose_turn, (MEDIUM,)),
    line("after-answer", f"{DRAW} deny number", whose_turn, (HARD,)),
    line("give-pile", "give-pile target accept", whose_turn, (HARD,)),
)
BOTTOM_CARD = (
    line("bottom-up", "bottom-up", asking.after_lifting, UP_TO_MEDIUM, going_round),
    line("bottom-up", "deny|reflect number number", asking.lifted, UP_TO_MEDIUM, first_turn),
    line("bottom-up", "deny reflect number number", asking.lifted, (MEDIUM,), first_turn),
    line("bottom-up", "number reflect bottom-up", asking.after_lifting, (HARD,), going_round),
    line("bottom-up", "five-or-less|six-or-more bottom-up", asking.after_lifting, (HARD,), going_round),
)

THEMES = (
    Theme("number", pgettext_lazy("theme", "The number to reach"), ("7", "9"), NUMBER),
    Theme("equal-cards", pgettext_lazy("theme", "Equal cards"), ("4", "4"), EQUAL_CARDS),
    Theme("zones", pgettext_lazy("theme", "Hand, face up, face down"), ("?", "12"), ZONES),
    Theme("five-or-less", pgettext_lazy("theme", "Five or Less"), ("five-or-less",), limit("five-or-less")),
    Theme("six-or-more", pgettext_lazy("theme", "Six or More"), ("six-or-more",), limit("six-or-more")),
    Theme("answering", pgettext_lazy("theme", "Answering a request"), ("draw2", "deny"), ANSWERING),
    Theme("who-takes", pgettext_lazy("theme", "Who draws or takes the pile?"), ("give-pile", "reflect"), WHO_PAYS),
    Theme("turn", pgettext_lazy("theme", "Whose turn is it?"), ("stop",), NEXT_TURN),
    Theme("bottom-card", pgettext_lazy("theme", "The bottom card"), ("bottom-up",), BOTTOM_CARD),
    Theme("final-count", pgettext_lazy("theme", "The final count"), ("16", "gift"), ending_recipes.COUNTING),
    Theme(
        "spend-or-keep", pgettext_lazy("theme", "Spend it or keep it?"), ("3", "deny"), SPEND.recipes, in_tests=False
    ),
)
FOR_REVIEW = (
    *ending_recipes.SETTING_UP,
    line("stock", "number", asking.hand_size, UP_TO_MEDIUM),
    line("hand-size", f"{HIGH} take", asking.hand_size, UP_TO_MEDIUM),
    line("infinity", "infinity", the_bound, (MEDIUM,), first_turn),
    line("gift", "gift target", lambda stage, order: answers(stage.settled(), order), FROM_MEDIUM),
)
PUZZLES = PuzzlePart(THEMES, FOR_REVIEW, heights=VALUES)


PARTS = QuizParts(
    game=DUNYA,
    questions=DunyaQuestions(),
    puzzles=PUZZLES,
    curated=Path(__file__).with_name("content"),
    skills=(SPEND,),
)
