"""Endless puzzles. Each holds only the cards that the learner can see, and is fair: the published game decides it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cache
from random import Random

from quiz.puzzles.judged import Advice
from quiz.puzzles.question import Question
from quiz.puzzles.recipes import EASY, HARD, LEVELS, LIKELIEST_GUESS, MEDIUM, Order, Recipe, Theme, puzzle_part
from quiz.puzzles.solution import Form, IllPosedError
from rules.content import Basis, content
from rules.engine import AnyGame, Options, Ruling

MOST_ROUNDS = 2000
HABIT_TOLERANCE = 0.25
"""How often a puzzle that a blind habit solves is let through. Never doing so would reward the opposite habit."""
FEWEST_STEPS = 3
"""Of a hard puzzle: see `steps`."""
STREAK_STEP = 5
"""Right answers in a row from one level to the next."""


@cache
def themes(game: AnyGame) -> Mapping[str, Theme]:
    return {theme.id: theme for theme in puzzle_part(game).themes}


def generate(game: AnyGame, theme: str, level: int, rng: Random) -> Question:
    return _from_any(themes(game)[theme].recipes, level, rng)


def from_any_theme(game: AnyGame, level: int, rng: Random) -> Question:
    theme = rng.choice([theme for theme in tested_themes(game) if theme.top_level >= level])
    return _from_any(theme.recipes, level, rng)


def for_rule(game: AnyGame, rule: str, rng: Random) -> Question | None:
    """None for a rule of which nothing fair can be asked."""
    recipes = askable_rules(game).get(rule)
    if not recipes:
        return None
    recipe = rng.choice(recipes)
    return _cook(recipe, rng.choice(recipe.levels), rng)


def exam_questions(game: AnyGame, rng: Random, count: int = 20, topics: Collection[str] = ()) -> list[Question]:
    """Every theme, or each of `topics`, before any comes twice, from easy to hard."""
    chosen = [theme for theme in tested_themes(game) if not topics or theme.id in topics]
    order: list[Theme] = []
    while len(order) < count:
        order += rng.sample(chosen, len(chosen))
    return [
        _from_any(theme.recipes, LEVELS[place * len(LEVELS) // count], rng) for place, theme in enumerate(order[:count])
    ]


def daily(game: AnyGame, day: date) -> Question:
    return from_any_theme(game, MEDIUM, Random(f"{game.id} {day.isoformat()}"))


def streak_level(length: int) -> int:
    return min(EASY + length // STREAK_STEP, HARD)


def tested_themes(game: AnyGame) -> list[Theme]:
    return [theme for theme in themes(game).values() if theme.in_tests]


@cache
def askable_rules(game: AnyGame) -> Mapping[str, Sequence[Recipe]]:
    """Each with its recipes."""
    by_rule: dict[str, list[Recipe]] = {}
    tested = (recipe for theme in tested_themes(game) for recipe in theme.recipes)
    for recipe in (*tested, *puzzle_part(game).for_review):
        by_rule.setdefault(recipe.rule, []).append(recipe)
    return by_rule


def _from_any(recipes: Sequence[Recipe], level: int, rng: Random) -> Question:
    level = min(level, max(each for recipe in recipes for each in recipe.levels))
    return _cook(rng.choice([recipe for recipe in recipes if level in recipe.levels]), level, rng)


def _cook(recipe: Recipe, level: int, rng: Random) -> Question:
    order = Order(rng, level, yes=rng.random() < 1 / 2, form=rng.random())
    tolerates_habit = not recipe.shuns_habits or rng.random() < HABIT_TOLERANCE
    for _ in range(MOST_ROUNDS):
        for play in recipe.rounds(order):
            if posed := recipe.pose(play, order):
                question = replace(posed, rule=recipe.rule)
                suits = (level < HARD or is_hard(question)) and (tolerates_habit or not _yields_to_habit(question))
                if suits and is_fair(question):
                    return question
    raise RuntimeError(f"no puzzle on {recipe.rule} at level {level} in {MOST_ROUNDS} rounds")


def guess_chance(question: Question) -> float:
    """Of being right without looking."""
    solution = question.solution
    if solution.form is Form.ONE:
        return len(solution.answers) / len(solution.options)
    return 0.5 ** len(solution.options) if solution.form is Form.EVERY else 0


def steps(question: Question) -> int:
    """The things to work out: each move to follow, each open hand, each option to tick or weigh, a number to type."""
    solution = question.solution
    moves = len(question.scenario.moves) + len(question.then)
    hands = len(question.game.seats(question.position)) if question.open else 0
    options = len(solution.options) if solution.form is not Form.ONE or question.asked.asks_skill else 0
    return moves + hands + options


def is_hard(question: Question) -> bool:
    """A guess seldom finds the answer, and nor does one remembered fact."""
    return guess_chance(question) <= LIKELIEST_GUESS and steps(question) >= FEWEST_STEPS


def _yields_to_habit(question: Question) -> bool:
    """Whether tapping the first card, the highest card or every card solves it."""
    solution, heights = question.solution, puzzle_part(question.game).heights
    cards = {option.value: option.place.card for option in solution.options if option.place}
    if not cards:
        return False
    first, highest = next(iter(cards)), max(cards, key=lambda value: heights.get(cards[value], 0))
    if solution.form is Form.EVERY:
        return solution.answers in ((first,), (highest,), tuple(cards))
    return first in solution.answers or highest in solution.answers


def rests_on_house_ruling(question: Question) -> bool:
    """In what is told as well as in what is asked."""
    told = question.story.events + (question.sequel.events if question.asked.tells else ())
    rulings = (reason for reason in (*told, *question.solution.cited) if isinstance(reason, Ruling))
    return any(content(question.game).basis(ruling.clause) is Basis.HOUSE for ruling in rulings)


def is_same_under(question: Question, options: Options) -> bool:
    try:
        other = replace(question, scenario=replace(question.scenario, options=options))
        return other.position == question.position and other.solution.answers == question.solution.answers
    except IllPosedError:
        return False


def is_fair(question: Question) -> bool:
    """Whether the published game alone decides it: no ruling of ours does, and nothing that the publisher leaves open.

    An option that overrules what is published makes no question unfair: `options_that_differ` finds those, to be told.
    """
    if question.scenario.options or question.want or rests_on_house_ruling(question):
        return False
    if isinstance(question.solution, Advice):  # It is given for the published game, and asked under no other.
        return True
    # Each of these departs from a house ruling or adds a refusal, so trying them all at once finds any that matters.
    return is_same_under(question, frozenset(question.game.options) - set(_overruling(question.game)))


def options_that_differ(question: Question) -> list[str]:
    """Those under which a table would answer otherwise than the published game does."""
    usual = question.scenario.rules
    return [
        option
        for option in _overruling(question.game)
        if not all(is_same_under(question, other) for other in usual.variants(option))
    ]


def tables_may_differ(question: Question) -> bool:
    """Of every question on such a rule, and not only where the answer changes: that would be a hint."""
    choices = question.game.default_rules.choices()
    overruled = {cited.partition(".")[0] for each in _overruling(question.game) for cited in choices[each].overrules}
    return question.rule in overruled or bool(options_that_differ(question))


def _overruling(game: AnyGame) -> list[str]:
    statements = content(game).statements
    return [
        option
        for option, choice in game.default_rules.choices().items()
        if any(statements[cited].basis is Basis.PUBLISHED for cited in choice.overrules)
    ]
