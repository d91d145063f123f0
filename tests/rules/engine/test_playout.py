"""Both games, played at random and under random house rules through the one interface."""

import json
from collections import Counter
from random import Random

import pytest

from rules.engine import GAMES, UNKNOWN, Accepted, Move, Refused

LONGEST_ROUND = 120  # random players seldom finish a round of Dunya Dawwara
ARGUMENTS = {
    "touti": {"bid": range(40, 250, 5), "pass": [""], "signal": ["lass"], "trump": "oceb", "ghna": "oceb"},
    "dunya": {"flip": range(-1, 6), "pick": range(-1, 40), "take": [""], "accept": [""], "pass": [""]},
}


def conceivable_moves(game):
    words = [f"{verb} {argument}" for verb, arguments in ARGUMENTS[game.id].items() for argument in arguments]
    words += [f"play {card}" for card in game.cards]
    if game.id == "dunya":
        words += [f"play {card} {card}" for card in game.cards] + ["play 7 8", "play 9 9 9"]
        words += [f"target {seat} {card}" for seat in "ABCH" for card in ("", *game.cards)]
    return [game.read_move(f"{seat} {each}") for seat in game.grammar.seats for each in words]


MOVES = {game.id: conceivable_moves(game) for game in GAMES.values()}


def cards_in(data, game):
    """Every card that a written position holds."""
    if game.id == "touti":
        piles = [*data["hands"].values(), data.get("trick", []), *(each["cards"] for each in data.get("tricks", []))]
    else:
        piles = [zone for player in data["players"].values() for zone in player.values()]
        piles += [data["pile"], data["stock"], data.get("pending", {}).get("gift", "").split()]
    return Counter(card for pile in piles for card in pile)


def play_out(game, seed):
    rng = Random(seed)
    players = rng.choice(game.player_counts)
    options = game.default_rules.at_random(rng) if seed % 4 else game.default_rules
    position, events = game.deal(rng, players, rng.choice(game.grammar.seats[:players])), ()
    for _ in range(LONGEST_ROUND):
        yield position, options, events
        if game.turn(position) is None:
            return
        moves = game.legal(position, options)
        # Choosing the verb first keeps rare moves from being drowned by bids and cards.
        verb = rng.choice(sorted({move.verb for move in moves}))
        outcome = game.apply(position, rng.choice([move for move in moves if move.verb == verb]), options)
        position, events = outcome.position, outcome.events


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_a_round_keeps_every_invariant(game, seed):
    rng, dealt, out_of_the_game = Random(seed), None, Counter()
    for position, options, events in play_out(game, seed):
        written = json.loads(json.dumps(game.write_position(position)))
        assert game.read_position(written, options=options) == position

        dealt = dealt or cards_in(written, game)
        out_of_the_game.update(e.cards[0] for e in events if e.rule == "luck-any-time" and e.cards == ("give-pile",))
        assert cards_in(written, game) + out_of_the_game == dealt

        legal = game.legal(position, options)
        assert len(set(legal)) == len(legal)
        assert bool(legal) == (game.result(position) is None)
        on_turn = [move for move in MOVES[game.id] if move.seat == game.turn(position)]
        for move in (*legal, *rng.sample(MOVES[game.id], 30), *rng.sample(on_turn, min(60, len(on_turn)))):
            assert isinstance(game.apply(position, move, options), Accepted if move in legal else Refused), move

        seat = rng.choice(game.seats(position))
        view = game.view(position, seat)
        assert game.read_position(game.write_position(view), partial=True, options=options) == view
        assert own(seat, game.legal(view, options)) == own(seat, legal)

    if game.id == "touti" and position.trump:
        announced = sum(40 if ghna.suit == position.trump else 20 for ghna in position.ghnas)
        assert sum(position.points) - announced == 130


def own(seat, moves):
    return [move for move in moves if move.seat == seat]


def test_touti_deals_ten_of_the_spanish_forty_each():
    position = GAMES["touti"].deal(Random(1), 4, "W")
    assert [len(hand) for hand in position.hands] == [10] * 4
    deck = {f"{rank}{suit}" for rank in (1, 2, 3, 4, 5, 6, 7, 10, 11, 12) for suit in "oceb"}
    assert set().union(*position.hands) == deck
    assert position.turn == "N"


def test_dunya_deals_four_four_and_four_from_the_practice_deck():
    game = GAMES["dunya"]
    position = game.deal(Random(1), 8, "C")
    assert {(len(each.hand), len(each.up), len(each.down)) for each in position.players} == {(4, 4, 4)}
    assert (position.turn, position.pile) == ("C", ())
    deck = cards_in(game.write_position(position), game)
    assert deck.total() == 128
    assert [deck[card] for card in ("1", "16", "deny", "reflect", "draw2", "draw3", "draw4")] == [6, 6, 4, 4, 3, 2, 1]


@pytest.mark.parametrize(
    ("game", "players", "dealer"), [("touti", 3, "N"), ("dunya", 1, "A"), ("dunya", 9, "A"), ("dunya", 2, "C")]
)
def test_no_deal_for_an_impossible_table(game, players, dealer):
    with pytest.raises(ValueError, match=dealer):
        GAMES[game].deal(Random(1), players, dealer)


def test_the_deal_moves_on_one_seat():
    assert [GAMES["touti"].next_dealer(seat, 4) for seat in "NESW"] == list("ESWN")
    assert [GAMES["dunya"].next_dealer(seat, 3) for seat in "ABC"] == list("BCA")


def test_a_touti_view_shows_one_hand():
    game = GAMES["touti"]
    position = game.deal(Random(2), 4, "W")
    assert game.view(position, "E").hands == (("?",) * 10, position.hand("E"), ("?",) * 10, ("?",) * 10)
    move = Move("N", "pass")
    (event,) = game.apply(position, move).events
    assert (game.view_move(move, "E"), game.view_event(event, "E")) == (move, event)


def test_a_dunya_view_hides_other_hands_face_down_cards_and_the_stock():
    game = GAMES["dunya"]
    position = game.deal(Random(2), 2, "A")
    view = game.view(position, "A")
    mine, theirs = view.players
    assert (mine.hand, mine.up, theirs.up) == (position.players[0].hand, *(each.up for each in position.players))
    assert {*mine.down, *theirs.hand, *theirs.down, *view.stock} == {UNKNOWN}
