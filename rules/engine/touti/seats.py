SEATS = ("N", "E", "S", "W")
"""In the order of play."""
TEAMS = ("NS", "EW")


def seat_after(seat: str, places: int = 1) -> str:
    return SEATS[(SEATS.index(seat) + places) % len(SEATS)]


def partner_of(seat: str) -> str:
    return seat_after(seat, 2)


def team_of(seat: str) -> str:
    return TEAMS[SEATS.index(seat) % len(TEAMS)]


def other_team(team: str) -> str:
    return TEAMS[1 - TEAMS.index(team)]
