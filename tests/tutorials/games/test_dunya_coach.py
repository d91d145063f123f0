"""What each hint and prompt of Dunya Dawwara claims, checked against the engine, under any rules."""

from random import Random

from django.utils import translation

from rules.engine import Move
from rules.engine.dunya import DUNYA, ExtraPlay, Pick, TablePlay
from rules.engine.dunya.cards import DRAWS, VALUES
from rules.engine.dunya.pile import requirement
from rules.players import at_random, play_out, strongest
from rules.players.dunya import Why
from tests.support.practice import dunya_table
from tutorials.games.dunya.table import DunyaPractice


class Table:
    def __init__(self, position, rules, move):
        self.position, self.rules, self.move, self.pending = position, rules, move, position.pending
        self.me, self.next = position.player(move.seat), position.player(position.seat_after(move.seat))
        self.legal = DUNYA.legal(position, rules)
        self.verbs = {each.verb for each in self.legal}
        self.numbers = [VALUES[card] for each in self.legal for card in each.played if card in VALUES]
        self.after = DUNYA.apply(position, move, rules).position
        self.number = VALUES.get("".join(move.played[:1]))

    def could_miss(self):
        """Whether the next player's table cards may all be too low."""
        needed = requirement(self.after.pile, self.rules)
        return not needed.playable(self.next.up) if self.next.up else not needed.admits("1")


HINTS = {
    Why.GO_OUT: lambda t, r: t.move.seat in DUNYA.result(t.after).winners,
    Why.SHED_LOWEST: lambda t, r: t.number == min(t.numbers),
    Why.SHED_TOGETHER: lambda t, r: len(t.move.played) > 1,
    Why.KEEP_SPARE: lambda t, r: t.number > 8 and Move(t.move.seat, "play", (*t.move.args, t.move.args[0])) in t.legal,
    Why.BLOCK_NEXT: lambda t, r: r.other == t.next.seat and not t.next.hand and t.could_miss(),
    Why.LUCK_FOR_NEED: lambda t, r: not t.numbers and t.position.pile and "pass" not in t.verbs and not t.number,
    Why.LUCK_TO_SPARE: lambda t, r: t.move.played and not t.number,
    Why.SLOW_LEADER: lambda t, r: (
        (r.other, r.number) == (t.after.request.target, len(t.next.cards))
        and (r.cards[0] not in DRAWS or t.position.stock)
    ),
    Why.HAND_OVER_PILE: lambda t, r: r.number == len(t.position.pile) and t.after.pending,
    Why.GIVE_A_CARD: lambda t, r: t.after.pending and t.after.player(t.me.seat).hand,
    Why.FREE_TABLE_CARD: lambda t, r: any(each.played for each in DUNYA.legal(t.after, t.rules)),
    Why.ANSWER: lambda t, r: r.against == t.position.request.card and t.move.played,
    Why.TAKE_FORCED: lambda t, r: t.verbs == {"take"},
    Why.TAKE_CHEAPLY: lambda t, r: r.number == len(t.position.pile) <= 2 and "play" in t.verbs and not t.numbers,
    Why.FLIP: lambda t, r: t.move.verb == "flip",
    Why.PICK: lambda t, r: t.verbs == {"pick"},
    Why.ACCEPT_FORCED: lambda t, r: r.against == t.position.request.card and t.verbs == {"accept"},
    Why.ACCEPT_CHEAPLY: lambda t, r: r.against == "stop" and Move(t.move.seat, "play", r.cards) in t.legal,
    Why.DECLINE: lambda t, r: t.verbs == {"play", "pass"},
    Why.NOTHING_FITS: lambda t, r: t.verbs == {"pass"},
    Why.AIM_AT_LEADER: lambda t, r: r.other == t.move.args[0] and r.number == len(t.position.player(r.other).cards),
}
PROMPTS = {
    "you have no answer": lambda t: t.verbs == {"accept"},
    "Tap a card to answer it, or accept": lambda t: t.verbs == {"play", "accept"},
    "want to give away": lambda t: t.verbs == {"target"} and len(t.move.args) == 2,
    "Who takes the pile?": lambda t: t.verbs == {"target"} and t.position.pile,
    "You pick one": lambda t: isinstance(t.pending, Pick),
    "None of your table cards": lambda t: isinstance(t.pending, TablePlay) and t.verbs == {"pass"},
    "no card to make an extra play": lambda t: isinstance(t.pending, ExtraPlay) and t.verbs == {"pass"},
    "may play one of your table cards": lambda t: isinstance(t.pending, TablePlay) and t.verbs & {"play", "flip"},
    "one more play": lambda t: isinstance(t.pending, ExtraPlay) and t.verbs & {"play", "flip"},
    "take the pile.": lambda t: t.verbs == {"take"} and t.position.pile,
    "turn over a face-down card": lambda t: "flip" in t.verbs,
    "Your turn: tap a card": lambda t: "play" in t.verbs,
}


def tables():
    stopped = DUNYA.read_position(dunya_table("7", turn="B", A="3 deny", B="stop 2"))
    yield DUNYA.apply(stopped, DUNYA.read_move("B play stop")).position, DUNYA.default_rules
    for seed in range(24):
        rng = Random(seed)
        rules, start = DUNYA.default_rules.at_random(rng), DUNYA.deal(rng, rng.choice((2, 3, 4, 8)), "A")
        players = dict.fromkeys(start.seats, strongest("dunya")) | {"B": at_random(DUNYA)}
        steps = play_out(DUNYA, start, players, rules, rng, 200)
        yield from ((step.position, rules) for step in steps if step.position.turn)


def test_every_hint_and_prompt_is_true_of_its_table():
    seen = set()
    for position, rules in tables():
        view = DUNYA.view(position, position.turn)
        hint = strongest("dunya")(view, position.turn, rules, Random(0))
        table = Table(position, rules, hint.move)
        assert HINTS[hint.reason.motive](table, hint.reason), (position, hint)
        with translation.override("en"):
            prompt = DunyaPractice().prompt(view, table.legal)
        (words,) = (words for words in PROMPTS if words in prompt)
        assert PROMPTS[words](table), (position, prompt)
        seen |= {hint.reason.motive, words}
    assert seen == {*Why, *PROMPTS}
