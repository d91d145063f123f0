"""Playing Touti well: what to bid, which trumps, what to lead, when to feed a partner, and what is still out."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quiz.games.touti.rounds import LEARNER, lowest_bid, turned
from quiz.puzzles.judged import Evidence, Gone, History, Skill
from quiz.puzzles.narration import name_of, told
from quiz.puzzles.question import Question
from rules.engine import NO_OPTIONS, UNKNOWN, Move
from rules.engine.touti import PUBLISHED, TOUTI, Phase, Position, ghna
from rules.engine.touti.cards import ACE, DECK, KING, POINTS, STRENGTH, SUITS, THREE, card_of, rank_of, suit_of
from rules.engine.touti.seats import SEATS, seat_after
from rules.players import LEVELS, play_out
from rules.players.judgement import Judgement
from rules.players.touti.judge import judge
from rules.players.touti.sight import Sight
from rules.wording import wording

WORDS = wording(TOUTI)
FILE = Path(__file__).with_name("content") / "judged.jsonl"
JUMPS = (0, 2, 5)
"""The bids offered, in steps above the lowest. Neighbouring bids are seldom clearly apart."""
WORTH_FEEDING = POINTS[card_of(KING, SUITS[0])]
LEADS_FROM = range(3, 7)
"""Cards in hand. Among more, some lead is always too near the best to call."""


def _views(is_asked: Callable[[Position], bool], rng: Random, most_moves: int = 100) -> Iterator[Position]:
    """The turns of a round of computer players, in any order, each seen from South."""
    start = TOUTI.deal(rng, len(SEATS), rng.choice(SEATS))
    steps = play_out(TOUTI, start, dict.fromkeys(SEATS, LEVELS[TOUTI.id][1]), NO_OPTIONS, rng, most_moves)
    positions = (start, *(step.position for step in steps))
    views = [turned(each.turn, TOUTI.view(each, each.turn)) for each in positions if each.turn]
    return filter(is_asked, rng.sample(views, len(views)))


def _with_other_suits(position: Position, rng: Random | None) -> tuple[Position, Callable[[str], str]]:
    def traits(suit: str) -> object:
        held = sorted(rank_of(card) for card in position.hand(LEARNER) if card != UNKNOWN and suit_of(card) == suit)
        return suit == position.trump, held, [suit_of(card) == suit for card in position.played]

    order = rng.sample(SUITS, len(SUITS)) if rng else sorted(SUITS, key=lambda suit: repr(traits(suit)))
    names = dict(zip(order, SUITS, strict=True))
    names |= {card: card_of(rank_of(card), names[suit_of(card)]) for card in DECK}
    before = {new: old for old, new in names.items()}

    def renamed(cards: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(names.get(card, card) for card in cards)

    other = replace(
        position,
        hands=tuple(tuple(sorted(renamed(hand), key=(*DECK, UNKNOWN).index)) for hand in position.hands),
        trump=names.get(position.trump, ""),
        trick=renamed(position.trick),
        tricks=tuple(replace(trick, cards=renamed(trick.cards)) for trick in position.tricks),
        ghnas=tuple(replace(each, suit=names[each.suit]) for each in position.ghnas),
    )
    return other, lambda text: " ".join(before.get(word, word) for word in text.split())


def history(question: Question) -> History:
    """Until trumps are named, the table itself shows each seat's calls."""
    position: Position = question.position
    seats = [seat_after(question.learner, places) for places in range(len(SEATS))]
    tricks = [
        [Gone(partial(name_of, question, seat), dict(trick.plays)[seat], seat == trick.leader) for seat in seats]
        for trick in position.tricks
    ]
    return History([partial(told, question, call) for call in position.auction if position.trump], tricks)


def _sight(view: Position) -> Sight:
    return Sight(view, LEARNER, NO_OPTIONS)


def _held(view: Position, suit: str) -> list[str]:
    return [card for card in view.hand(LEARNER) if suit_of(card) == suit]


def _is_a_call(view: Position) -> bool:
    return view.phase is Phase.AUCTION and lowest_bid(view) + JUMPS[-1] * PUBLISHED.bid_step in PUBLISHED.bids


def _judge_calls(view: Position, *, deals: int, seed: int) -> Judgement:
    judgement = judge(view, LEARNER, deals=deals, seed=seed)
    bids = [Move(LEARNER, "bid", (str(lowest_bid(view) + jump * PUBLISHED.bid_step),)) for jump in JUMPS]
    return judgement.among([Move(LEARNER, "pass"), *bids, judgement.advice.move])


def _ghnas_counting(view: Position, bid: int, trump: str) -> list[str]:
    return [
        _("Your ghna of %(suit)s could add %(points)d.") % {"suit": WORDS.suit(suit), "points": ghna.worth(suit, trump)}
        for suit in ghna.suits_paired(view.hand(LEARNER))
        if bid >= ghna.counts_from(ghna.worth(suit, trump), PUBLISHED)
    ]


def _explain_call(view: Position, move: Move, evidence: Evidence) -> str:
    ranks = [rank_of(card) for card in view.hand(LEARNER)]
    hand = _("Aces in your hand: %(aces)d. Threes: %(threes)d. Cards in your longest suit: %(longest)d.") % {
        "aces": ranks.count(ACE),
        "threes": ranks.count(THREE),
        "longest": max(len(_held(view, suit)) for suit in SUITS),
    }
    if move.verb == "pass":
        outcome = _("After a pass, your team won the round in %(won)d of 100 deals like this.") % {"won": evidence.won}
        return f"{outcome} {hand}"
    about = {"bid": int(move.args[0]), "suit": WORDS.suit(evidence.suit), "won": evidence.won}
    outcome = _("With %(suit)s as trumps, a contract of %(bid)d was made in %(won)d of 100 deals like this.") % about
    return " ".join((outcome, hand, *_ghnas_counting(view, int(move.args[0]), evidence.suit)))


def _is_a_longest_suit_wrong(view: Position, right: Collection[Move]) -> bool:
    lengths = {Move(LEARNER, "trump", (suit,)): len(_held(view, suit)) for suit in SUITS}
    return any(length == max(lengths.values()) and move not in right for move, length in lengths.items())


def _explain_trumps(view: Position, move: Move, evidence: Evidence) -> str:
    assert view.contract
    suit, bid = move.args[0], view.contract.bid
    about = {"bid": bid, "suit": WORDS.suit(suit), "won": evidence.won}
    outcome = _("With %(suit)s as trumps, a contract of %(bid)d was made in %(won)d of 100 deals like this.") % about
    count = len(_held(view, suit))
    trumps = _("Trumps in your hand: %(ours)d. In the other three: %(theirs)d.") % {
        "ours": count,
        "theirs": len(DECK) // len(SUITS) - count,
    }
    tops = [card for card in _held(view, suit) if rank_of(card) in (ACE, THREE)]
    top = _("You hold %(cards)s.") % {"cards": WORDS.cards(tops)} if tops else _("You hold neither its ace nor its 3.")
    return " ".join((outcome, trumps, top, *_ghnas_counting(view, bid, suit)))


def _can_only_play(view: Position) -> bool:
    return view.phase is Phase.PLAY and all(move.verb == "play" for move in TOUTI.legal(view) if move.seat == LEARNER)


def _is_a_lead(view: Position) -> bool:
    return not view.trick and len(view.hand(LEARNER)) in LEADS_FROM and _can_only_play(view)


def _is_partner_winning(view: Position) -> bool:
    """With a choice between points and next to none, under the partner's card."""
    if not (view.trick and _can_only_play(view)):
        return False
    sight = _sight(view)
    points = [POINTS[card] for card in sight.legal if not sight.takes_lead(card)]
    return sight.winner == sight.partner and max(points, default=0) - min(points, default=0) >= WORTH_FEEDING


def _is_strongest_wrong(view: Position, right: Collection[Move]) -> bool:
    strongest = max(STRENGTH[card] for card in view.hand(LEARNER))
    return any(
        STRENGTH[card] == strongest and Move(LEARNER, "play", (card,)) not in right for card in _sight(view).legal
    )


def _is_feeding_in_doubt(view: Position, right: Collection[Move]) -> bool:
    return bool(_sight(view).still_to_play) or _is_strongest_wrong(view, right)


def _outcome(view: Position, move: Move, evidence: Evidence) -> str:
    if _sight(view).is_declaring:
        words = _("After %(card)s, your team made its contract in %(won)d of 100 deals like this.")
    else:
        words = _("After %(card)s, your team defeated the contract in %(won)d of 100 deals like this.")
    return words % {"card": WORDS.cards(move.args), "won": evidence.won}


def _standing(sight: Sight, card: str) -> str:
    if higher := sight.next_above(card):
        return _("Another player holds a higher card: %(card)s.") % {"card": WORDS.cards([higher])}
    return _("Nobody else holds a higher card of its suit.")


def _explain_lead(view: Position, move: Move, evidence: Evidence) -> str:
    sight, card = _sight(view), move.args[0]
    suit, facts = suit_of(card), [_outcome(view, move, evidence), _standing(_sight(view), card)]
    if sight.is_trump(card) or not sight.out(view.trump):
        facts.append(_("Trumps in the other hands: %(count)d.") % {"count": len(sight.out(view.trump))})
    elif rival := sight.opponent_who_trumps(suit):
        about = {"seat": WORDS.seat(rival), "suit": WORDS.suit(suit)}
        facts.append(_("%(seat)s has no %(suit)s left, and may trump it.") % about)
    elif sight.may_trump(sight.partner, suit):
        facts.append(_("Your partner has no %(suit)s left, and may trump it.") % {"suit": WORDS.suit(suit)})
    else:
        about = {"suit": str(len(sight.out(suit))), "trumps": str(len(sight.out(view.trump)))}
        facts.append(_("Cards of its suit in the other hands: %(suit)s. Trumps: %(trumps)s.") % about)
    return " ".join(facts)


def _explain_feeding(view: Position, move: Move, evidence: Evidence) -> str:
    sight, card = _sight(view), move.args[0]
    if sight.takes_lead(card):
        trick = _("It goes over your partner’s card.")
    elif rival := sight.may_beat(sight.best):
        trick = _("%(seat)s plays after you, and might yet beat your partner.") % {"seat": WORDS.seat(rival)}
    else:
        trick = _("Nobody can take this trick from your partner.")
    worth = _("Points in your card: %(points)d.") % {"points": POINTS[card]}
    return " ".join((_outcome(view, move, evidence), trick, worth, *([_standing(sight, card)] if POINTS[card] else [])))


def _judge(view: Position, *, deals: int, seed: int) -> Judgement:
    return judge(view, LEARNER, deals=deals, seed=seed)


LONGEST_AUCTION = 14
_skill = partial(Skill, game=TOUTI, file=FILE, history=history, disguise=_with_other_suits)
BID = _skill(
    "best-call",
    rule="contract",
    prompt=gettext_lazy("It is your turn in the auction. Which of these is best?"),
    tip=gettext_lazy("Count your aces, 3s and longest suit, and any ghna. Then think what the others’ calls tell you."),
    moments=partial(_views, _is_a_call, most_moves=LONGEST_AUCTION),
    judge=_judge_calls,
    is_subtle=lambda view, right: view.high_bid is not None,
    explain=_explain_call,
)
TRUMPS = _skill(
    "best-trumps",
    rule="trump",
    prompt=gettext_lazy("You have won the auction. Which suit is best as trumps?"),
    tip=gettext_lazy("Length comes first. Between suits of much the same length, look for the ace, the 3 and a ghna."),
    moments=partial(_views, lambda view: view.phase is Phase.TRUMP, most_moves=LONGEST_AUCTION),
    judge=_judge,
    is_subtle=_is_a_longest_suit_wrong,
    explain=_explain_trumps,
)
LEAD = _skill(
    "best-lead",
    rule="trick-winner",
    prompt=gettext_lazy("It is your lead. Which card is best?"),
    tip=gettext_lazy("Look through the tricks: which high cards and trumps are left, and who lacks a suit?"),
    moments=partial(_views, _is_a_lead),
    judge=_judge,
    is_subtle=_is_strongest_wrong,
    explain=_explain_lead,
)
FEED = _skill(
    "best-feed",
    rule="card-points",
    prompt=gettext_lazy("Your partner is winning the trick so far. Which card is best?"),
    tip=gettext_lazy("Give points to a trick that your partner will keep, but save a card that can win its own."),
    moments=partial(_views, _is_partner_winning),
    judge=_judge,
    is_subtle=_is_feeding_in_doubt,
    explain=_explain_feeding,
)
SKILLS: tuple[Skill[Position], ...] = (BID, TRUMPS, LEAD, FEED)
