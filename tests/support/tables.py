"""Tables written so that a card player could check them by eye."""

from rules.engine import GAMES, Scenario


def scenario(game, position, moves="", options=""):
    """`moves` are separated by commas, `options` by spaces."""
    data = {
        "position": position,
        "moves": [move for move in moves.split(",") if move.strip()],
        "options": dict.fromkeys(options.split(), True),
    }
    return Scenario.read(GAMES[game], data, partial=True)


def touti_hands(hands):
    """North's, East's, South's and West's, separated by bars."""
    return {seat: hand.split() for seat, hand in zip("NESW", hands.split("|"), strict=True)}


def touti_table(hands, *, trump="o", turn="N", bid=90, declarer="N", **more):
    contract = {"seat": declarer, "bid": bid} if bid else None
    return {"hands": touti_hands(hands), "contract": contract, "trump": trump, "turn": turn, **more}


def dunya_table(players, pile="", *, stock="", turn="A", **more):
    """Players are separated by bars, and a player's hand, face-up and face-down cards by slashes."""
    seated = {
        seat: dict(zip(("hand", "up", "down"), (zone.split() for zone in player.split("/")), strict=False))
        for seat, player in zip("ABCDEFGH", players.split("|"), strict=False)
    }
    return {"players": seated, "pile": pile.split(), "stock": stock.split(), "turn": turn, **more}


def accepted(table, **how):
    replay = table.replay(**how)
    assert replay.stop is None
    return replay


def refusal(table):
    """The ruling on the last move, after all the others were accepted."""
    replay = table.replay()
    assert len(replay.steps) == len(table.moves) - 1
    assert replay.refusal is not None
    return replay.refusal


def legal(table):
    return {str(move) for move in table.game.legal(accepted(table).position, table.options)}


def last_events(table):
    return [event.clause.name for event in accepted(table).steps[-1].events]
