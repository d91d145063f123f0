"""Questions written so that a card player can check them by eye."""

from quiz.puzzles import Question
from rules.engine import GAMES, Scenario


def touti(hands=None, *, trick="", moves=(), bid=90, points=(0, 0), table=None, last_trick=False, **ask):
    """Coins are trumps, and North is declarer and leads. Hands left out are unknown."""
    hands, on_table = {seat: cards.split() for seat, cards in (hands or {"S": "2b"}).items()}, trick.split()
    size = len(hands["S"])
    position = {
        "hands": {seat: hands.get(seat, ["?"] * (size - (place < len(on_table)))) for place, seat in enumerate("NESW")},
        "trump": "o",
        "contract": {"seat": "N", "bid": bid},
        "turn": "NESW"[len(on_table)],
        "trick": on_table,
        "points": dict(zip(("NS", "EW"), points, strict=True)),
        **(table or {}),
    }
    if last_trick:
        ask["then"] = [f"{seat} play {cards[0]}" for seat, cards in hands.items()]
    data = {"position": position, "moves": list(moves)}
    return Question.read(Scenario.read(GAMES["touti"], data, partial=True), ask)


def dunya(players, pile="", *, moves=(), **ask):
    """A player is "hand | face up | face down". A is on turn."""
    zones = {
        seat: dict(zip(("hand", "up", "down"), map(str.split, cards.split("|")), strict=False))
        for seat, cards in players.items()
    }
    position = {"players": zones, "pile": pile.split(), "stock": ["?"] * 10, "turn": "A"}
    return Question.read(Scenario.read(GAMES["dunya"], {"position": position, "moves": list(moves)}, partial=True), ask)
