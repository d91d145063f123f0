"""Whether a bid is allowed, a contract made or a match won."""

from collections.abc import Iterator
from itertools import pairwise, product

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
BIDS = ("bid", "bid-bare", "bid-said")
DEALS = ("contract", "bid", "auction")
LEAST_BID_MEANT = 21
"""A smaller number is a card, a ghna or a step: "can I raise 10?"."""
MOST_TAKEN = CARD_POINTS + LAST_TRICK + IN_TRUMPS + 3 * IN_PLAIN_SUIT


def bidding(reading: Reading, rules: TableRules) -> Iterator[Answer]:
    """ "He said 110: can I say 90?"."""
    asked, before = reading.all(*BIDS), reading.all("standing")
    if not asked and reading.first("fine") and before:  # "He bid 95. Is that allowed?"
        own = [each for each in before if "after" not in each and "on" not in each] or before
        asked, before = own[-1:], [each for each in before if each is not own[-1]]
    if len(asked) != 1 or not reading.has_only(*BIDS, "standing", "passed", "turn", "fine"):
        return
    question, table = asked[0], ToutiRules.of(rules)
    bid = question.number("bid") or 0
    earlier = [number for each in before if (number := each.number("bid"))]
    earlier += filter(None, [question.number("standing")])
    if not _is_a_bid(question, reading, table, is_over_one=bool(earlier)):
        return
    if _names_a_floor(question):
        if earlier or "at" in question:
            raise UnsureError
        earlier, bid = [bid], bid + table.bid_step
    is_an_auction = all(number in table.bids for number in earlier) and earlier == sorted(set(earlier))
    if not is_an_auction or ("open" in question and earlier):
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


def _is_a_bid(question: Clause, reading: Reading, rules: ToutiRules, *, is_over_one: bool) -> bool:
    """Whether the number asked about is a bid, and not a ghna or the step of a raise."""
    bid = question.number("bid") or 0
    may_be_a_ghna = bid == IN_TRUMPS and ("announce" in question or question.kind != "bid" or is_over_one)
    may_be_a_step = "raise" in question and bid < rules.lowest_bid and "to" not in question
    if bid < LEAST_BID_MEANT or may_be_a_ghna or may_be_a_step:
        return False
    if question.kind == "bid-said":  # «المزايدة 120، أقول 110؟»
        return is_over_one and question is reading.clauses[-1] and question.subject == "me" and "announce" in question
    return question.kind != "bid-bare" or is_over_one or "game" in reading


def _names_a_floor(question: Clause) -> bool:
    """ "Can I bid over 100?" and "can I raise from 100?" do not bid 100."""
    before = next((one for one, two in pairwise(question.words) if "number" in two), None)
    if before is None or question["standing"]:
        return False
    return (
        ("than" in before and "higher" in question)
        or ("on" in before and "at" not in before)
        or ("raise" in question and ("on" in before or "of" in before))
    )


def contract(reading: Reading, rules: TableRules) -> Iterator[Answer]:
    """ "We bid 110 and got 104: is the contract made?"."""
    asked = reading.all("made")
    bids = [each for each in reading.clauses if each["bid"]]
    takings = [each for each in reading.clauses if each["taken"]]
    if len(asked) != 1 or not reading.has_only("made", "contract", "got", "extra", "without"):
        return
    if "so-far" in reading:
        raise UnsureError
    if len(reading.clauses) == 2 and len(bids + takings) == 1:
        yield from _half_told(asked[0], (bids + takings)[0], ToutiRules.of(rules))
    if len(bids) == 1 and takings:
        yield from _fully_told(asked[0], reading, ToutiRules.of(rules))


def _fully_told(question: Clause, reading: Reading, table: ToutiRules) -> Iterator[Answer]:
    bids = [each for each in reading.clauses if each["bid"]]
    takings = [each for each in reading.clauses if each["taken"]]
    bid = bids[0].number("bid") or 0
    bidder = (bidder_in(bids[0]) and _side(bids[0])) or _side(takings[0]) or _side(question)
    own = [each for each in takings if _side(each) in ("", bidder) and "defender" not in each]
    if own[1:] or takings[2:] or (takings[1:] and not own):
        return
    taking = (own or takings)[0]
    taken = taking.number("taken") or 0
    if bid not in table.bids or (taking is question and taken in (IN_PLAIN_SUIT, IN_TRUMPS)):  # That is a ghna.
        return
    if own and taken < LEAST_BID_MEANT:  # "We got 8 tricks", "we have 10 left".
        raise UnsureError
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
        finding = _settled(bid, total, is_reversed)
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


def _half_told(question: Clause, fact: Clause, rules: ToutiRules) -> Iterator[Answer]:
    """ "We bid 110: did we make it?" depends on the points, and "we got 95: is the contract made?" on the bid."""
    if fact is question or not ("made" in question or "failed" in question) or "defender" in fact:
        return
    if _is_sure(question) and "" != _side(fact) != _side(question):
        return
    is_reversed = "failed" in question
    bid, total = fact.number("bid") or 0, fact.number("taken") or 0
    if bid in rules.bids and any(word in fact for word in DEALS) and "got" not in fact:
        text = _("Does a contract of %(bid)d fail?") if is_reversed else _("Is a contract of %(bid)d made?")
        cases = [(bid, bid, _("If the total is %(bid)d or more")), (bid, bid - 1, _("If the total is less"))]
    elif "got" in fact and any(word in question for word in DEALS) and rules.bids[0] <= total < rules.bids[-1]:
        bid = max(each for each in rules.bids if each <= total)
        text = (
            _("Does the contract fail with a total of %(total)d?")
            if is_reversed
            else _("Is the contract made with a total of %(total)d?")
        )
        cases = [
            (bid, total, _("If the contract is %(bid)d or less")),
            (rules.bids[rules.bids.index(bid) + 1], total, _("If the contract is higher")),
        ]
    else:
        return
    findings = (_settled(each, taken, is_reversed).when(when % {"bid": bid}) for each, taken, when in cases)
    yield Answer(text % {"bid": bid, "total": total}, tuple(findings))


def _settled(bid: int, total: int, is_failure_asked: bool) -> Finding:
    ruling = settle(Contract(YOU, bid), total)
    made = ruling.clause is Event.CONTRACT_MADE
    return Finding.of_ruling(TOUTI, ruling, holds=made != is_failure_asked, viewer=YOU, names=_teams())


def match(reading: Reading, rules: TableRules) -> Iterator[Answer]:
    """ "We have 590: have we won?"."""
    asked, scores = reading.all("match"), [each for each in reading.clauses if each["taken"]]
    if not asked or not scores or not reading.has_only("match", "got", "scored"):
        return
    if len({"over" in each for each in asked}) < len(asked):
        return
    question = min(asked, key=lambda each: "over" in each)  # "Is it over, and did we win?"
    if question["taken"] and any("wins" in word and "me" in word for word in question.words) and scores[1:]:
        return  # In «عندنا 680 وهم 410، فزنا؟» it is not the 410 that wins.
    side = (_side(question) if "over" not in question else "") or _side(scores[0])
    own = [each.number("taken") or 0 for each in scores if _side(each) in ("", side)]
    theirs = [each.number("taken") or 0 for each in scores if _side(each) not in ("", side)]
    if max(own + theirs) <= MOST_TAKEN and "match" not in reading:
        return
    if len(own) != 1 or theirs[1:] or "loses" in reading or ("will" in question and not question["taken"]):
        raise UnsureError
    if any("there" in each for each in scores):  # "We are 600 down."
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
