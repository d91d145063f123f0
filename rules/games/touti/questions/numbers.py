"""Whether a bid is allowed, a contract made or a match won."""

from collections.abc import Iterator
from itertools import product

from django.utils.translation import gettext as _

from rules.engine import UNKNOWN, Move, Scenario, TableRules
from rules.engine.touti import TOUTI, Contract, Event, Position, ToutiRules
from rules.engine.touti.ghna import IN_PLAIN_SUIT, IN_TRUMPS, counted
from rules.engine.touti.score import CARD_POINTS, LAST_TRICK, round_result, settle
from rules.engine.touti.seats import SEATS, TEAMS
from rules.engine.touti.tricks import HAND_SIZE
from rules.games.touti.questions.clauses import bidder_in
from rules.search.answers import Answer, Clause, Finding, Reading, UnsureError

YOU = "S"
LEAST_BID_MEANT = 21
"""A smaller number is a card, a ghna or a step: "can I raise 10?"."""
MOST_TAKEN = CARD_POINTS + LAST_TRICK + IN_TRUMPS + 3 * IN_PLAIN_SUIT


def bidding(reading: Reading, rules: TableRules) -> Iterator[Answer]:
    """ "He said 110: can I say 90?"."""
    asked, before = reading.all("bid", "bid-bare"), reading.all("standing")
    if not asked and reading.first("fine") and before:  # "He bid 95. Is that allowed?"
        own = [each for each in before if "after" not in each and "on" not in each] or before
        asked, before = own[-1:], [each for each in before if each is not own[-1]]
    if len(asked) != 1 or not reading.has_only("bid", "bid-bare", "standing", "passed", "turn", "fine"):
        return
    question, table = asked[0], ToutiRules.of(rules)
    bid = question.number("bid") or 0
    earlier = [number for each in before if (number := each.number("bid"))]
    earlier += filter(None, [question.number("standing")])
    if bid < LEAST_BID_MEANT or (bid == IN_TRUMPS and "announce" in question) or ("raise" in question and bid < 50):
        return
    if question.kind == "bid-bare" and not (earlier or "game" in reading):
        return
    if "open" in question and earlier:
        raise UnsureError
    if any(number not in table.bids for number in earlier) or earlier != sorted(set(earlier)):
        raise UnsureError
    passes = reading.all("passed")
    has_passed = any(each.subject in ("", question.subject or "me") and "together" not in each for each in passes)
    if has_passed and question.subject == "they" and len(passes) + len(before) > 2:
        raise UnsureError
    standing = max(earlier, default=0)
    calls = [Move("E", "bid", (str(standing),))] if standing else []
    if has_passed:
        calls = [*(calls or [Move("E", "bid", (str(table.lowest_bid),))]), Move(YOU, "pass")]
    is_waiting = any("not" in each or "out-of-turn" in each or each.subject == "they" for each in reading.all("turn"))
    dealer = ("W" if is_waiting else "N") if calls else ("N" if is_waiting else "E")
    if is_waiting and calls and not has_passed:
        calls = [Move("N", "bid", calls[0].args)]
    turn = "W" if has_passed else "E" if is_waiting else YOU
    position = Position(((UNKNOWN,) * HAND_SIZE,) * len(SEATS), turn, "N" if has_passed else dealer, tuple(calls))
    scenario = Scenario(TOUTI, position, (Move(YOU, "bid", (str(bid),)),), table)
    finding = Finding.of_move(scenario, {"E": _("another player")})
    if finding.holds:
        finding = Finding.of_statement(
            TOUTI, f"bid-range.{'top' if standing else 'scale'}", holds=True, rules=table
        ).at(scenario)
    blanks = {"bid": bid, "standing": standing}
    deed = (_("bid %(bid)d over %(standing)d") if standing else _("bid %(bid)d")) % blanks
    deed = _("%(deed)s after passing") % {"deed": deed} if has_passed else deed
    deed = _("%(deed)s out of turn") % {"deed": deed} if is_waiting else deed
    answer = Answer.on_deed(deed, [finding], forbidden="forbidden" in reading)
    if finding.holds:
        answer = answer.assuming(
            _("It is your turn, and you have not passed."), "" if standing else _("Nobody has bid as much.")
        )
    yield answer


def contract(reading: Reading, rules: TableRules) -> Iterator[Answer]:
    """ "We bid 110 and got 104: is the contract made?"."""
    asked = reading.all("made")
    bids = [each for each in reading.clauses if each["bid"]]
    takings = [each for each in reading.clauses if each["taken"]]
    if not (
        len(asked) == len(bids) == 1 and takings and reading.has_only("made", "contract", "got", "extra", "without")
    ):
        return
    question, table = asked[0], ToutiRules.of(rules)
    bid = bids[0].number("bid") or 0
    bidder = (bidder_in(bids[0]) and _side(bids[0])) or _side(takings[0]) or _side(question)
    own = [each for each in takings if _side(each) in ("", bidder) and "defender" not in each]
    if own[1:] or takings[2:] or (takings[1:] and not own):
        return
    taking = (own or takings)[0]
    taken = taking.number("taken") or 0
    if bid not in table.bids or (taking is question and taken in (IN_PLAIN_SUIT, IN_TRUMPS)):  # That is a ghna.
        return
    if taken > MOST_TAKEN or "defender" in bids[0] or "defender" in question or "match" in question:
        raise UnsureError
    is_personal = _is_sure(question) and (question.subject == "me" or "contract" not in question)
    if _side(question) not in ("", bidder) and (is_personal or "wins" in question or "loses" in question):
        raise UnsureError
    if not all(_is_sure(each) for each in reading.all("extra") if _side(each) not in ("", bidder)):
        raise UnsureError
    extras = [each for each in reading.all("extra") if _side(each) in ("", bidder)]
    if own:
        totals = _totals(taken, bid, extras, table)
        is_cards_alone = "cards" in taking or any("last-trick" in each for each in reading.all("without"))
        if is_cards_alone and not any("last-trick" in each for each in reading.all("extra")):
            totals += [total + LAST_TRICK for total in totals]
    elif reading.first("extra", "without") or taken > CARD_POINTS or not all(map(_is_sure, (taking, bids[0]))):
        raise UnsureError
    else:  # The defenders' count may or may not hold the last trick.
        totals = [CARD_POINTS + LAST_TRICK - taken, CARD_POINTS - taken]
    is_reversed = "failed" in question or "loses" in question
    for total in totals:
        ruling = settle(Contract(YOU, bid), total)
        made = ruling.clause is Event.CONTRACT_MADE
        finding = Finding.of_ruling(TOUTI, ruling, holds=made != is_reversed, viewer=YOU, names=_teams())
        text = (
            _("Does a contract of %(bid)d fail with a total of %(total)d?")
            if is_reversed
            else _("Is a contract of %(bid)d made with a total of %(total)d?")
        )
        yield Answer(text % {"bid": bid, "total": total}, (finding,)).assuming(
            _("That total is the declaring team’s, with any last trick and ghna in it.")
            if own
            else _("The declaring team took all the other points, and had no ghna.")
        )


def match(reading: Reading, rules: TableRules) -> Iterator[Answer]:
    """ "We have 590: have we won?"."""
    asked, scores = reading.all("match"), [each for each in reading.clauses if each["taken"]]
    if not asked or not scores or not reading.has_only("match", "got", "scored"):
        return
    if len({"over" in each for each in asked}) < len(asked):
        return
    question = min(asked, key=lambda each: "over" in each)  # "Is it over, and did we win?"
    side = (_side(question) if "over" not in question else "") or _side(scores[0])
    own = [each.number("taken") or 0 for each in scores if _side(each) in ("", side)]
    theirs = [each.number("taken") or 0 for each in scores if _side(each) not in ("", side)]
    if max(own + theirs) <= MOST_TAKEN and "match" not in reading:
        return
    if len(own) != 1 or theirs[1:] or "loses" in reading:
        raise UnsureError
    for made in reading.all("scored"):
        if _side(made) not in ("", side) or made.number("bid") not in ToutiRules.of(rules).bids:
            raise UnsureError
        own[0] += round_result(Contract(YOU, made.number("bid") or 0), made=True).score[TEAMS[0]]
    winners = TOUTI.match_winners(dict(zip(TEAMS, (own[0], sum(theirs)), strict=True)), options=rules)
    if len(winners) > 1 or (theirs and min(own[0], theirs[0]) >= TOUTI.match_target(rules)):
        raise UnsureError
    if "over" in question:
        holds, text = bool(winners), _("Is the match over when the leading team has %(total)d?")
    else:
        holds, text = TEAMS[0] in winners, _("Has a team with %(total)d won the match?")
    total = max(own + theirs) if "over" in question else own[0]
    finding = Finding.of_statement(TOUTI, "match.target", holds=holds, rules=rules)
    yield Answer(text % {"total": total}, (finding,))


def _side(clause: Clause) -> str:
    return "me" if clause.subject == "partner" else clause.subject


def _is_sure(clause: Clause) -> bool:
    """Whether its subject is a player. «نجح» may be said of the contract itself."""
    return any(clause.subject in word and "impersonal" not in word for word in clause.words) or "defender" in clause


def _totals(taken: int, bid: int, extras: list[Clause], rules: ToutiRules) -> list[int]:
    """ "85 with the last trick" may or may not have it counted in already."""
    choices = []
    for extra in extras:
        points = LAST_TRICK if "last-trick" in extra else extra.number("worth") or 0
        if points not in (LAST_TRICK, IN_PLAIN_SUIT, IN_TRUMPS) or extra.number("worth") not in (None, points):
            raise UnsureError
        is_ghna = points != LAST_TRICK
        if "including" in extra:
            choices.append([(0, is_ghna, points)])
        else:
            is_added = "with" not in extra or "plus" in extra or "announce" in extra
            choices.append([(points, is_ghna, points)] + ([] if is_added else [(0, is_ghna, points)]))
    totals = []
    for chosen in product(*choices):
        ghnas = [(added, points) for added, is_ghna, points in chosen if is_ghna]
        refusals = counted(YOU, bid, (points for _added, points in ghnas), rules)
        struck = sum(points for (_added, points), refusal in zip(ghnas, refusals, strict=True) if refusal)
        totals.append(taken + sum(added for added, _is_ghna, _points in chosen) - struck)
    return totals


def _teams() -> dict[str, str]:
    return {TEAMS[1]: _("the other team")}
