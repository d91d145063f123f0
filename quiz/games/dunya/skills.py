"""Playing Dunya Dawwara well: which card to spend and which to keep, at the end of a round, where it can be judged."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quiz.puzzles.judged import Evidence, Skill
from rules.engine import Accepted, Move
from rules.engine.dunya import DUNYA, Player, Position, Zone
from rules.engine.dunya.cards import DECK, VALUES, is_luck
from rules.engine.dunya.position import SEATS
from rules.players.dunya.judge import judge
from rules.players.judgement import Judgement
from rules.wording import wording

WORDS = wording(DUNYA)
PLAYERS = (2, 3)
STOCK = 12
CARDS_LEFT = 3
LOW_NUMBERS = [card for card in DECK if VALUES.get(card, 0) in range(1, 9)]


def _endings(rng: Random) -> Iterator[Position]:
    """Everyone is down to a short hand or to table cards, and the pile is low enough to leave a choice."""
    pile = tuple(sorted(rng.sample(LOW_NUMBERS, rng.randint(2, 5)), key=VALUES.__getitem__))
    unseen = list((Counter(DECK) - Counter(pile)).elements())
    cards = iter(rng.sample(unseen, len(unseen)))

    def player(seat: str, in_hand: int, face_up: int) -> Player:
        if rng.random() < 1 / 2:
            return Player(seat, tuple(islice(cards, in_hand)), (), ())
        return Player(seat, (), tuple(islice(cards, face_up)), ())

    learner, *rivals = SEATS[: rng.choice(PLAYERS)]
    # With more cards face up, every deal would replay one long line, and judge the computer's habits and not the card.
    players = (player(learner, CARDS_LEFT, CARDS_LEFT), *(player(seat, rng.randint(1, 2), 1) for seat in rivals))
    position = Position(players, learner, pile, tuple(islice(cards, STOCK)))
    legal = DUNYA.legal(position)
    if legal[1:] and all(move.verb == "play" for move in legal):
        yield DUNYA.view(position, learner)


def _in_other_seats(position: Position, rng: Random | None) -> tuple[Position, Callable[[str], str]]:
    seats = position.seats
    if position.turn is None:
        return position, str
    first = rng.randrange(len(seats)) if rng else seats.index(position.turn)
    players = position.players[first:] + position.players[:first]
    before = {seat: player.seat for seat, player in zip(seats, players, strict=True)}
    other = replace(
        position,
        players=tuple(replace(player, seat=seat) for seat, player in zip(seats, players, strict=True)),
        turn=next(seat for seat in seats if before[seat] == position.turn),
    )
    return other, lambda text: " ".join(before.get(word, word) for word in text.split())


def _judge(view: Position, *, deals: int, seed: int) -> Judgement:
    return judge(view, view.turn or "", deals=deals, seed=seed)


def _is_lowest_wrong(view: Position, right: Collection[Move]) -> bool:
    numbers = [move.args[0] for move in DUNYA.legal(view) if move.args[0] in VALUES]
    return bool(numbers) and all(move.args[0] != min(numbers, key=VALUES.__getitem__) for move in right)


def _explain(view: Position, move: Move, evidence: Evidence) -> str:
    about = {"cards": WORDS.cards(move.args), "won": evidence.won}
    facts = [_("After %(cards)s, you went out first in %(won)d of 100 deals like this.") % about]
    if kept := list((Counter(view.zone_cards(move.seat)) - Counter(move.args)).elements()):
        facts.append(_("It leaves you %(cards)s.") % {"cards": WORDS.cards(kept)})
    if any(map(is_luck, kept)):
        facts.append(_("A luck card that you keep will go on any number."))
    outcome = DUNYA.apply(view, move)
    after = outcome.position if isinstance(outcome, Accepted) else view
    if after.turn and after.turn != move.seat and not after.pending and after.zone_of(after.turn) is Zone.UP:
        if any(reply.verb == "play" for reply in DUNYA.legal(after)):
            words = _("%(seat)s has a face-up card that can follow it.")
        else:
            words = _("%(seat)s has no face-up card that can follow it, and must take the pile.")
        facts.append(words % {"seat": WORDS.seat(after.turn)})
    return " ".join(facts)


SPEND = Skill(
    "best-card",
    DUNYA,
    Path(__file__).with_name("content") / "judged.jsonl",
    rule="round-end",
    prompt=gettext_lazy("The round is nearly over. What is best to play now?"),
    tip=gettext_lazy("Keep what you will be able to play next turn, and see what the next player can follow."),
    moments=_endings,
    judge=_judge,
    is_subtle=_is_lowest_wrong,
    explain=_explain,
    disguise=_in_other_seats,
)
