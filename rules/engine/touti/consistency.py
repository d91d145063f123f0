"""Whether play could have reached a position that was read. Each complaint names the field at fault."""

from dataclasses import replace

from rules.engine.notation import Fault, Field
from rules.engine.touti import auction
from rules.engine.touti.duties import playable
from rules.engine.touti.ghna import PAIRS
from rules.engine.touti.position import Position
from rules.engine.touti.seats import SEATS, team_of
from rules.engine.touti.table_rules import ToutiRules
from rules.engine.touti.tricks import HAND_SIZE


def checked(position: Position, data: Field, rules: ToutiRules, *, partial: bool) -> Position:
    """The position, with the turn and the contract filled in where its auction settles them."""
    if not position.trump:
        _check_hands(position, data)
        return _before_play(position, data, rules)
    if position.auction:
        data["contract"].must_agree(_replay_auction(position, data, rules).contract == position.contract)
    if not (partial or position.contract):
        raise data["contract"].error(Fault.MISSING)
    if position.turn is None and (any(position.hands) or position.trick):
        raise data["turn"].error(Fault.MISSING)
    _check_hands(position, data)
    data["turn"].must_agree(position.turn is None or any(position.hands))
    _check_tricks(position, data)
    _check_duties(position, data, rules)
    _check_ghnas(position, data)
    return position


def _check_hands(position: Position, data: Field) -> None:
    if len(position.trick) >= len(SEATS):
        raise data["trick"].error(Fault.TRICK_TOO_LONG, len(position.trick))
    on_table = dict(position.open_trick.plays) if position.open_trick else {}
    sizes = {len(position.hand(seat)) + (seat in on_table) for seat in SEATS}
    if len(sizes) > 1:
        raise data["hands"].error(Fault.UNEQUAL_HANDS, ", ".join(str(len(hand)) for hand in position.hands))
    dealt = sizes.pop() + len(position.tricks)
    if not dealt:
        raise data["hands"].error(Fault.NO_CARDS)
    if dealt > HAND_SIZE:
        raise data["hands"].error(Fault.TOO_MANY, HAND_SIZE)


def _before_play(position: Position, data: Field, rules: ToutiRules) -> Position:
    if position.dealer is None and position.contract:
        raise data["trump"].error(Fault.MISSING)
    for name in ("trick", "tricks", "ghnas"):
        data[name].must_agree(not getattr(position, name))
    data["points"].must_agree(not any(position.points))
    if position.contract and not position.auction:
        settled = replace(position, turn=position.contract.seat)
    else:
        settled = _replay_auction(position, data, rules)
    data["contract"].must_agree(position.contract in (None, settled.contract))
    data["turn"].must_agree(position.turn in (None, settled.turn))
    return settled


def _replay_auction(position: Position, data: Field, rules: ToutiRules) -> Position:
    if position.dealer is None:
        raise data["dealer"].error(Fault.MISSING)
    replayed = Position(position.hands, auction.first_speaker(position.dealer), position.dealer)
    for move, field in zip(position.auction, data["auction"], strict=True):
        if move.verb in ("bid", "pass") and not auction.call_objection(replayed, move, rules):
            replayed = auction.call(replayed, move, rules).position
        elif move.verb == "signal" and not auction.signal_objection(replayed, move, rules):
            replayed = auction.signal(replayed, move, rules).position
        else:
            raise field.error(Fault.ILLEGAL_HISTORY, move)
    return replayed


def _check_tricks(position: Position, data: Field) -> None:
    winner = None
    for trick, field in zip(position.tricks, data["tricks"], strict=True):
        field["cards"].must_agree(len(trick.cards) == len(SEATS))
        field["leader"].must_agree(winner in (None, trick.leader))
        winner = trick.winner(position.trump)
    if winner and position.turn:
        data["turn"].must_agree(winner == (position.open_trick.leader if position.open_trick else position.turn))


def _check_duties(position: Position, data: Field, rules: ToutiRules) -> None:
    """Take the cards back one by one: each must have been playable from what its player then held."""
    held = {seat: position.hand(seat) for seat in SEATS}
    tricks = list(zip(position.tricks, data["tricks"], strict=True))
    if position.open_trick:
        tricks.append((position.open_trick, data["trick"]))
    for trick, field in reversed(tricks):
        for place, (seat, card) in enumerate(trick.plays):
            held[seat] += (card,)
            if card not in playable(held[seat], trick.cards[:place], position.trump, rules).cards:
                raise field.error(Fault.ILLEGAL_HISTORY, f"{seat} play {card}")


def _check_ghnas(position: Position, data: Field) -> None:
    for index, (ghna, field) in enumerate(zip(position.ghnas, data["ghnas"], strict=True)):
        field["after"].must_agree(0 < ghna.after <= len(position.tricks))
        winner = position.tricks[ghna.after - 1].winner(position.trump)
        elsewhere = {card for seat in SEATS if seat != ghna.seat for card in position.hand(seat)}
        field.must_agree(
            position.contract is not None
            and position.contract.team == team_of(ghna.seat) == team_of(winner)
            and elsewhere.isdisjoint(PAIRS[ghna.suit])
            and all(earlier.suit != ghna.suit and earlier.after < ghna.after for earlier in position.ghnas[:index])
        )
