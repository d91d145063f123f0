"""The race, as the coordinates of a small drawing. They are whole numbers, which every language prints alike."""

from dataclasses import dataclass

from rules.score.match import Match

LEFT, RIGHT, TOP, BOTTOM = 130, 970, 30, 400
MOST_POINTS = 30


@dataclass(frozen=True, slots=True)
class Runner:
    name: str
    points: str
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Chart:
    runners: list[Runner]
    levels: list[tuple[int, int]]
    """A total, and its height."""
    rounds: int
    left: int = LEFT
    right: int = RIGHT


def draw_chart(match: Match) -> Chart:
    rounds = len(match.race) - 1
    ceiling = max(match.target or 2, *match.totals.values())
    # Totals only rise, so a long match looks the same with fewer points.
    shown = [*range(0, rounds, rounds // MOST_POINTS + 1), rounds]

    def height(total: int) -> int:
        return BOTTOM - total * (BOTTOM - TOP) // ceiling

    def runner(side: str, name: str) -> Runner:
        points = (f"{LEFT + at * (RIGHT - LEFT) // rounds},{height(match.race[at][side])}" for at in shown)
        return Runner(name, " ".join(points), RIGHT, height(match.totals[side]))

    goal = match.target or ceiling
    levels = [(total, height(total)) for total in (0, goal // 2, goal)]
    return Chart([runner(side, name) for side, name in match.sides.items()], levels, rounds)
