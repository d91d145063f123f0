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
    race = match.race
    rounds = len(race) - 1
    # A long match looks the same with fewer points.
    shown = [*range(0, rounds, rounds // MOST_POINTS + 1), rounds]
    totals = [total for at in shown for total in race[at].values()]
    floor, ceiling = min(0, *totals), max(match.target or 2, *totals)

    def height(total: int) -> int:
        return BOTTOM - (total - floor) * (BOTTOM - TOP) // (ceiling - floor)

    def runner(side: str) -> Runner:
        present = (at for at in shown if side in race[at])
        points = (f"{LEFT + at * (RIGHT - LEFT) // max(rounds, 1)},{height(race[at][side])}" for at in present)
        return Runner(match.sides[side], " ".join(points), RIGHT, height(match.totals[side]))

    goal = match.target or ceiling
    levels = [(total, height(total)) for total in (0, goal // 2, goal)]
    return Chart([runner(side) for side in match.totals], levels, rounds)
