"""A whole Touti player. The levels differ only in how they choose a card."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from rules.engine.move import Move
from rules.engine.table_rules import Options
from rules.engine.touti.position import Phase, Position
from rules.players.decision import Decision
from rules.players.touti import bidding
from rules.players.touti.announcing import announcement, signal, signal_move
from rules.players.touti.explain import explain
from rules.players.touti.habits import by_count, by_tips
from rules.players.touti.sampling import SOLVED_TRICKS, Effort, solved_samples
from rules.players.touti.sight import Sight

THINKING = Effort(deals=12, nodes=8_000)
HABIT = 2
"""For each trick left, the points over all the samples that overrule habit: long deals are few and noisy."""


@dataclass(frozen=True)
class ToutiPlayer:
    choose_card: Callable[[Sight, Random], str]

    def __call__(self, view: Position, seat: str, options: Options, rng: Random) -> Decision | None:
        if (urgent := out_of_turn(view, seat, options)) or view.turn != seat:
            return urgent
        return self.on_turn(view, seat, options, rng)

    def on_turn(self, view: Position, seat: str, options: Options, rng: Random) -> Decision:
        if view.phase is Phase.AUCTION:
            return bidding.call(view, seat, options)
        if view.phase is Phase.TRUMP:
            return bidding.name_trumps(view, seat, options)
        sight = Sight(view, seat, options)
        card = self.choose_card(sight, rng) if len(sight.legal) > 1 else sight.legal[0]
        return Decision(Move(seat, "play", (card,)), explain(sight, card))


def out_of_turn(view: Position, seat: str, options: Options) -> Decision | None:
    if reason := signal(view, seat):
        return Decision(signal_move(seat), reason)
    if reason := announcement(view, seat, options):
        return Decision(Move(seat, "ghna", (reason.suit,)), reason)
    return None


def by_counting(sight: Sight, rng: Random) -> str:
    habit = by_tips(sight) if sight.view.trick else by_count(sight)
    if len(sight.hand) > SOLVED_TRICKS:
        return habit
    samples = solved_samples(sight, rng, THINKING)
    totals = {card: sum(values[card] for values in samples) for card in sight.legal}
    totals[habit] += HABIT * len(sight.hand)
    return max(totals, key=totals.__getitem__)


LEVELS: Mapping[int, ToutiPlayer] = {1: ToutiPlayer(lambda sight, _: by_tips(sight)), 2: ToutiPlayer(by_counting)}
