"""A player in a real round who taps into the referee what they can see, and answers its questions truthfully.

Whatever the referee then says is compared with the engine in the true position: the verdict on every move, the
rulings that follow from it, and who acts next. The visitor then plays on with the round's own moves.
"""

from collections import Counter
from dataclasses import replace
from random import Random

from rules.engine import UNKNOWN, Accepted, Move, Refused
from rules.engine.dunya import DUNYA, Aim, Event, ExtraPlay, Pick, Request, TablePlay, Zone
from rules.engine.dunya.cards import is_number
from rules.engine.dunya.game import TAKINGS
from rules.engine.touti import TOUTI, Phase
from rules.engine.touti.ghna import announced, suits_paired
from rules.engine.touti.seats import SEATS, team_of
from rules.referee.addresses import case_url
from rules.referee.core import Verdict
from rules.referee.core.analysis import Analysis
from rules.referee.core.taps import tap
from rules.referee.part import referee_part
from tests.support.referee import Visitor

MOST_MOVES = 200
MOST_QUESTIONS = 40


def seeded_round(game, seed):
    """Its rules, positions and moves. The players lean towards shedding low numbers, or few rounds would end."""
    rng = Random(seed)
    rules = game.default_rules.at_random(rng) if seed % 5 else game.default_rules
    players = rng.choice([*game.player_counts, *game.player_counts[:3], *game.player_counts[:2]])
    positions, moves = [game.deal(rng, players, rng.choice(game.grammar.seats[:players]))], []
    while game.turn(positions[-1]) and len(moves) < MOST_MOVES:
        legal = game.legal(positions[-1], rules)
        numbers = [move for move in legal if move.played and is_number(move.played[0])]
        bids = [move for move in legal if move.verb == "bid"]
        if numbers and rng.random() < 0.75:
            legal = [min(numbers, key=lambda move: (int(move.args[0]), -len(move.args)))]
        elif bids:
            legal = [move for move in legal if move not in bids[1:]]
        moves.append(rng.choice(legal))
        positions.append(game.apply(positions[-1], moves[-1], rules).position)
    return rules, positions, moves


def referee_round(game, seed, *, on_pages=False, every=1):
    """Raise `AssertionError` at the first disagreement. Return how much was compared."""
    (rules, positions, moves), rng, tally = seeded_round(game, seed), Random(seed), Counter(rounds=1)
    for at in range(seed % every, len(moves), every):
        for visitor in (DunyaVisitor,) if game is DUNYA else _touti_visitors(positions[at]):
            sitting = visitor(rules, positions[at], rng, tally, on_pages)
            try:
                sitting.visit(moves[at : at + rng.choices((0, 1, 3, 10), (10, 4, 1, 1))[0]])
            except Exception as error:
                error.add_note(f"{game} seed {seed}, move {at}, {rules.stored()}\n{sitting.taps}\n{sitting.now}")
                raise
        tally["decisions"] += 1
    return tally


def _touti_visitors(position):
    if position.phase is not Phase.PLAY:
        return [AuctionVisitor]
    return [TrickVisitor, GhnaVisitor] if any(map(suits_paired, position.hands)) else [TrickVisitor]


class HonestVisitor:
    subject = ""

    def __init__(self, rules, position, rng, tally, on_pages):
        self.rules, self.start, self.now, self.rng, self.tally = rules, position, position, rng, tally
        self.seat, self.taps, self.part = position.turn, [], referee_part(self.game)
        self.case = self.part.blank(rules)
        self.analysis = Analysis(self.case)
        self.browser = Visitor(case_url(self.case)) if on_pages else None
        if self.subject:
            self.tap("topic", self.subject)

    def tap(self, name, value):
        self.taps.append(f"{name}={value}")
        self.case = tap(self.part.subjects, self.case, name, value)
        self.analysis = Analysis(self.case)
        if self.browser:
            self.browser.tap(name, value)
            assert self.browser.address == case_url(self.case)

    def enter(self, slot, cards):
        for card in cards:
            if self.case.slot != slot:
                self.tap("slot", slot)
            self.tap("add", card)

    def visit(self, moves):
        self.describe()
        self.settle()
        for move in moves:
            before, self.move = self.now, move
            if not self.make(move):
                return
            self.before, self.now = before, self.game.apply(before, move, self.rules).position
            if not self.is_within_caveat(before, self.now) or not self.settle():
                return
            self.compare_last(before, move)

    def settle(self):
        """Answer until nothing is asked. What is said in the meantime must be true as well."""
        for _ in range(MOST_QUESTIONS):
            self.compare_next()
            if not (asked := self.analysis.question):
                return True
            self.tally["questions"] += 1
            if self.reply(asked) is False:
                return False
        raise AssertionError("The questions do not end.")

    def reply(self, asked):
        self.tap("answer", f"{asked.name}:{self.truth(asked.name)}")

    def make(self, move):
        """Tap a move of the true round. False if the page has no way to enter it."""
        for attempts in self.analysis.next_moves:
            if self.true_move(self.true_one(attempts)) == move:
                self.tap("move", str(attempts[-1].move))
                return True
        is_on_turn = move.seat == self.game.turn(self.now)
        if is_on_turn and len(move.played) == 1 and move.played[0] in self.analysis.unseen_cards:
            self.tap("play", move.played[0])
            return True
        return False

    def true_one(self, candidates):
        """The attempt or playthrough at a table that supposes only what is so."""
        for fact in candidates[0].table.facts:
            true = [each for each in candidates if self.holds(fact, each.table.facts[fact])]
            # These two are varied only where they could matter, which the comparison then puts to the test.
            assert true or fact in ("rest", "top", "last", "moment", "earlier"), f"No table has the true {fact}."
            candidates = true or candidates
        return candidates[0]

    def holds(self, fact, value):
        return value == self.truth(fact)

    def true_move(self, tried):
        return replace(tried.move, seat=self.true_seat(tried.move.seat, tried.table))

    def is_within_caveat(self, before, after):
        return True

    def compare_next(self):
        analysis, said = self.analysis, {}
        for attempts in analysis.next_moves:
            tried = self.true_one(attempts)
            said[self.true_move(tried)] = tried
            self.compare(tried, self.now, self.true_move(tried))
        if analysis.is_turn_known and not analysis.question:
            played = self.true_one(analysis.playthroughs)
            turn = self.game.turn(played.position)
            assert (turn and self.true_seat(turn, played.table)) == self.game.turn(self.now), "who acts next"
            if not (self.case.moves and self.is_partly_unseen()):
                assert set(self.expected_moves()) <= set(said), f"no verdict on a legal move: {list(map(str, said))}"
        if self.browser:
            self.compare_page()

    def compare_last(self, before, move):
        self.compare(self.true_one(self.analysis.last_move), before, move)

    def compare(self, tried, position, move):
        self.tally["verdicts"] += 1
        outcome = self.game.apply(position, move, self.rules)
        is_allowed = tried.verdict is Verdict.ALLOWED
        if tried.proviso:
            is_allowed = is_allowed and self.cards_of(position, move.seat).isdisjoint(tried.proviso.cards)
        elif move.played and move.played[0] not in self.cards_of(position, move.seat) and is_allowed:
            raise AssertionError(f"{move}: allowed, though not held")
        assert is_allowed == isinstance(outcome, Accepted), f"{move}: {tried.verdict}, but {outcome}"
        # Cards that the referee has not seen, such as those just drawn, may bar a move for a better reason.
        if tried.needs or (not is_allowed and self.has_unseen(tried)):
            return
        if isinstance(outcome, Refused) or self.is_within_caveat(position, outcome.position):
            truth = (outcome.ruling,) if isinstance(outcome, Refused) else outcome.events
            told = [self.renamed(each, tried.table) for each in tried.rulings]
            assert self.gist(told, tried) == self.gist(truth, tried), f"{move}:\n{told}\nbut\n{truth}"

    def compare_page(self):
        """The rendered page must say just what was compared."""
        self.tally["pages"] += 1
        analysis, form = self.analysis, self.browser.form
        asked = form.select_one("[data-question]")
        assert (asked and asked["data-question"]) == (analysis.question and analysis.question.name)
        moves = {str(attempts[-1].move): attempts for attempts in analysis.next_moves}
        buttons = form.select(".finding [data-move]")
        for button in buttons:
            tried, finding = self.true_one(moves[button["data-move"]]), button.find_parent(class_="finding")
            assert (finding["data-standing"] == "allowed") == (tried.verdict is Verdict.ALLOWED)
            cited = {link["data-rule"] for link in finding.select(".reasons > .ruling [data-rule]")}
            assert tried.needs or cited <= {ruling.rule for ruling in tried.rulings}
        allowed = {move for move, attempts in moves.items() if attempts[0].verdict is Verdict.ALLOWED}
        assert allowed <= {button["data-move"] for button in buttons}
        if analysis.last_move and (verdict := analysis.last_move[0].verdict) is not Verdict.DEPENDS:
            assert form.select_one("h1 .is-allowed" if verdict is Verdict.ALLOWED else "h1 .is-barred")

    def renamed(self, ruling, table):
        seat, other = (each and self.true_seat(each, table) for each in (ruling.seat, ruling.other))
        return replace(ruling, seat=seat, other=other)


class DunyaVisitor(HonestVisitor):
    game = DUNYA
    KINDS = {Request: "yes", ExtraPlay: "extra", TablePlay: "table", Pick: "pick", Aim: "gift"}

    def describe(self):
        start, rng, player = self.start, self.rng, self.start.player(self.seat)
        self.beneath, request = ["nothing", *start.pile], start.request
        is_giving_pile = start.pending == Aim("give-pile")
        if is_giving_pile:  # That card is not on the pile, so it is put in the hand and played again.
            self.start = self.now = start.giving(self.seat, ("give-pile",)).awaiting(self.seat)
        if request and start.pile[-1:] == (request.card,) and rng.random() < 0.5:
            self.enter("request", [self.beneath.pop()])
        while self.case.slot == "pile" and self.beneath:
            self.tap("add", self.beneath.pop())
            is_hasty = self.case.slot == "pile" and rng.random() < 0.3 and not (request and request.card == "give-pile")
            if is_hasty and (asked := self.analysis.question) and asked.name == "aimed":
                self.reply(asked)
        if request and request.card == "give-pile":
            self.enter("request", [request.card])
        self.enter("hand", player.hand + ("give-pile",) * is_giving_pile)
        if not player.hand or start.pending == TablePlay() or rng.random() < 0.2:
            self.enter("table", player.up or ["face-down"] * len(player.down))
        if is_giving_pile:
            self.settle()
            self.tap("move", "B play give-pile")
            self.now = start

    def reply(self, asked):
        if asked.name == "taken":
            return False
        if not asked.keys:
            return super().reply(asked)
        if self.case.slot:
            return self.enter("pile", [self.beneath.pop()])
        if asked.name == "card":
            owner = self.move.seat if self.move.verb == "flip" else self.before.seat_after(self.move.seat)
            return self.tap("show", self.before.zone_cards(owner)[int(self.move.args[0])])
        if asked.name == "pile-bottom":
            return self.tap("show", next(filter(is_number, self.before.pile), ""))
        card = self.beneath.pop()
        return self.tap("show", "" if card == "nothing" and asked.name == "pile-top" else card)

    def truth(self, fact):
        start, request = self.start, self.start.request
        if fact == "rest":
            given, held = self.case.position.player("B"), start.player(self.seat)
            return next((zone.value for zone in Zone if len(given.cards_in(zone)) < len(held.cards_in(zone))), "none")
        if fact == "sender":
            seats = self.case.position.seats
            return next(seat for seat in seats if self.true_seat(seat) == request.opposite(self.seat))
        return {
            "aimed": self.KINDS.get(type(start.pending), "no"),
            "returned": "yes" if request and request.by == self.seat else "no",
            "players": str(len(start.seats)),
            "lifted": "none",
            "top": "something" if start.pile else "nothing",
        }[fact]

    def holds(self, fact, value):
        start, request = self.start, self.start.request
        if fact == "sender" and value and request:
            other = request.opposite(self.seat)
            if request.by == self.seat:
                return value == ("after" if start.seat_after(self.seat) == other else "elsewhere")
            return value == ("before" if start.seat_after(other) == self.seat else "another")
        if fact == "aimed" and self.case.position.pending:
            return type(self.case.position.pending) is type(start.pending)
        if fact == "returned" and not self.case.is_open(fact):
            return True
        if fact == "rest":  # One more card on the table stands for any.
            return (value == "none") == (self.truth(fact) == "none") and (value != "up" or self.truth(fact) == "up")
        return fact == "sender" or super().holds(fact, value)

    def true_seat(self, seat, table=None):
        seats, role = self.start.seats, table and table.roles.get(seat)
        if role:
            other = self.start.request.opposite(self.seat)
            return self.start.seat_after(other) if role == "after-sender" else other
        return seats[(seats.index(self.seat) + "ABCDEFGH".index(seat) - 1) % len(seats)]

    def true_move(self, tried):
        move = super().true_move(tried)
        if move.verb == "target":
            return replace(move, args=(self.true_seat(move.args[0]), *move.args[1:]))
        if move.verb == "pick":  # Nobody at a real table numbers the cards.
            (card,) = self.case.subject.next_moves.cards_of(tried.position, tried.move)
            held = self.now.zone_cards(self.now.seat_after(move.seat))
            return replace(move, args=(str(held.index(card) if card in held else 0),))
        return move

    def make(self, move):
        if move.verb in ("flip", "pick"):  # The page has one button for any unknown card.
            cards = self.case.subject.next_moves.cards_of
            blind = [each[-1] for each in self.analysis.next_moves if each[-1].move.verb == move.verb]
            if not blind or any(cards(each.position, each.move) != (UNKNOWN,) for each in blind):
                return False
            self.tap("move", str(blind[0].move))
            return True
        return super().make(move)

    def is_within_caveat(self, before, after):
        """The page says that it holds while the other players have cards, in hand and on the table."""
        giver = before.request.by if before.request and before.request.gift else ""
        moved = (now for was, now in zip(before.players, after.players, strict=True) if was != now or now.seat == giver)
        next_up = [after.player(after.turn)] if after.turn and after is self.now else []
        return all(each.hand and each.up for each in (*moved, *next_up) if each.seat != self.seat)

    def is_partly_unseen(self):
        played = self.analysis.plainest.position
        return played.turn is None or UNKNOWN in played.zone_cards(played.turn) or played.turn != "B"

    def expected_moves(self):
        moves = DUNYA.legal(self.now, self.rules)
        return [move for move in moves if move.verb not in ("flip", "pick") or move.args == ("0",)]

    def cards_of(self, position, seat):
        return set(position.zone_cards(seat))

    def has_unseen(self, tried):
        return UNKNOWN in tried.position.zone_cards(tried.move.seat)

    def gist(self, rulings, tried):
        """The page gives no size for the pile or the stock, and no count of cards that it has not seen."""
        is_reason_unseen = any(each.clause is Event.TOOK_PILE_REASON_UNSEEN for each in tried.rulings)
        alike = {Event.DREW_SHORT: Event.DREW}
        alike |= dict.fromkeys(TAKINGS, Event.TOOK_PILE_REASON_UNSEEN) if is_reason_unseen else {}
        return [
            replace(each, clause=alike.get(each.clause, each.clause), number=0, instead=set(each.instead))
            for each in rulings
            if each.clause is not Event.COUNTED
        ]


class ToutiVisitor(HonestVisitor):
    game = TOUTI

    def true_seat(self, seat, table=None):
        """Or team. The referee seats its first player in the South."""
        true = SEATS[(SEATS.index(seat[0]) - SEATS.index("S") + SEATS.index(self.south)) % len(SEATS)]
        return team_of(true) if seat[1:] else true

    def cards_of(self, position, seat):
        return set(position.hand(seat))

    def has_unseen(self, tried):
        return bool(tried.proviso)

    def is_partly_unseen(self):
        return bool(self.analysis.unseen_cards)

    def gist(self, rulings, tried):
        """A described trick has no contract to settle."""
        return [replace(each, instead=set(each.instead)) for each in rulings if each.rule != "contract"]


class TrickVisitor(ToutiVisitor):
    def describe(self):
        self.south = self.seat
        self.enter("trump", [self.start.trump] * (self.rng.random() < 0.2))
        self.enter("trick", self.start.trick)
        self.enter("hand", self.start.hand(self.seat))

    def truth(self, fact):
        given, held = len(self.case.position.hand("S")), len(self.start.hand(self.seat))
        # It is asked only as the tapped cards run out, and is about the trick in which they do.
        return self.start.trump if fact == "trump" else "yes" if given == held else "no"

    def expected_moves(self):
        return [move for move in TOUTI.legal(self.now, self.rules) if move.verb == "play"]


class AuctionVisitor(ToutiVisitor):
    subject = "auction"

    def describe(self):
        self.south = SEATS[(SEATS.index(self.start.dealer) + 1) % len(SEATS)]
        as_tapped = {self.true_seat(seat): seat for seat in SEATS}
        for call in self.start.auction:
            self.tap("move", str(replace(call, seat=as_tapped[call.seat])))
        seat, bid = self.rng.choice(SEATS), str(self.rng.randrange(40, 250, 5))
        typed = Analysis(tap(self.part.subjects, self.case, "move", f"{as_tapped[seat]} bid {bid}"))
        self.compare(typed.last_move[0], self.start, Move(seat, "bid", (bid,)))

    def expected_moves(self):
        return TOUTI.legal(self.now, self.rules)


class GhnaVisitor(ToutiVisitor):
    """Whoever holds a king and its knight asks whether they may announce them now."""

    subject = "ghna"

    def visit(self, moves):
        pairs = [(seat, suit) for seat in SEATS for suit in suits_paired(self.start.hand(seat))]
        self.south, self.suit = self.rng.choice(pairs)
        while asked := self.analysis.question:
            self.tally["questions"] += 1
            self.reply(asked)
        outcome = TOUTI.apply(self.start, Move(self.south, "ghna", (self.suit,)), self.rules)
        self.tally["verdicts"] += 1
        assert {each.verdict is Verdict.ALLOWED for each in self.analysis.last_move} == {isinstance(outcome, Accepted)}
        if isinstance(outcome, Accepted):
            assert [self.renamed(each, None) for each in self.true_one(self.analysis.last_move).rulings] == [
                *outcome.events
            ]
        if self.browser:
            self.compare_page()

    def truth(self, fact):
        start, team = self.start, team_of(self.south)
        moments = {
            "again": any(ghna.suit == self.suit for ghna in start.ghnas),
            "start": not start.tricks,
            "lost": start.tricks and team_of(start.tricks[-1].winner(start.trump)) != team,
            "led": start.trick,
            "second": any(ghna.after == len(start.tricks) for ghna in start.ghnas),
        }
        return {
            "bid": str(min(start.contract.bid, 100)) if start.contract.team == team else "theirs",
            "suit": self.suit,
            "trumps": "yes" if self.suit == start.trump else "no",
            "moment": next((moment for moment, is_so in moments.items() if is_so), "won"),
            "earlier": str(min(announced(start), 40)),
        }[fact]
