"""The clauses of a question about Touti."""

from itertools import pairwise

from rules.search.answers import Clause, Grammar, UnsureError
from rules.search.answers.grammar import ASIDE
from rules.search.answers.players import PLAYER_CLAUSES

PHRASES = {
    "MAY": "can+ | forbidden",
    "RANK": "rank | number",
    "SUIT": "suit trump? | trump",
    "CARD": "RANK (of? SUIT)? | (suit | trump) RANK",
    "SUITED": "together? (of | with)? (same-suit | two-suits | SUIT)",
    "TWO": "CARD (and | with | plus | comma)? CARD SUITED? | (pair | spelt) of? (ranks | rank)",
    "GHNA": "ghna (of | with)? worth:(number)? (of? suit:(SUIT))? | worth:(number) (of? ghna)? (of? suit:(SUIT))?",
    "AT": "with | on | at",
    "DEAL": "contract | bid | auction",
    "WINNING": "beats | wins | take",
    "CALL": "(come-back and?)? (bid | open | raise)+ come-back? DEAL?",
    "AND": "(and | plus | with | including | on-it | then)+",
}
GRAMMAR = Grammar(
    PHRASES,
    {
        # Cards.
        "trump": ["(with | got | announce)? suit:(suit) trump", "with? (got | open)? trump (of | with)? suit:(suit)"],
        "led": ["suit:(suit) led", "led with? suit:(suit)"],
        "suits": ["together? (of | with)? (same-suit | two-suits)"],
        "laid": ["then? (played | led | cut) (with | on-it)? card:(CARD) on-it?", "card:(CARD) (played | led)"],
        "facing": ["(played | cut)? with? card:(CARD) on other:(CARD)"],
        "hand": [
            "have+ (cards:(TWO) | only? cards:(CARD) | GHNA) in-hand?",
            "cards:(CARD) (have | with partner | in-hand)",
            "cards:(rank and rank SUITED?)",
        ],
        "compare": [
            "can? card:(CARD) can? (WINNING on? | higher (on | than)?) other:(CARD)",
            "can? card:(CARD) (lower (than | on)? | (loses | beaten) (on | than | with | by)?) other:(CARD)",
            "can? WINNING on? other:(CARD) with card:(CARD)",
            "can? (WINNING | loses) card:(CARD) on? other:(CARD)",
            "loses card:(CARD) than other:(CARD)",
        ],
        "wins": ["can? card:(CARD) (WINNING | higher) on-it?", "can? WINNING on-it? (with card:(CARD))?"],
        "wins-over": ["can? (WINNING on? | higher than) other:(CARD)"],
        "which": [
            "which (higher | WINNING) card:(CARD) or other:(CARD)",
            "card:(CARD) or other:(CARD) which (higher | WINNING)",
        ],
        # Ghna.
        "pair": [
            "can? (makes | counts)? cards:(TWO) can? (makes | counts)? GHNA",
            "cards:(TWO) MAY announce GHNA?",
            "MAY? (announce GHNA? | (makes | have) GHNA | GHNA) (with | of)? cards:(TWO)",
            "cards:(TWO) ask announce GHNA?",
            "have cards:(TWO) announce GHNA?",
            "(makes | counts | have)? ghna",
        ],
        "announce": [
            "MAY? want? announce with? GHNA",
            "MAY announce | ask announce | announce now",
            "MAY (have | makes)? ghna",
            "GHNA can? (counts | MAY announce?)",
            "can? counts GHNA?",
            "MAY GHNA",
        ],
        "announced": ["announce with? GHNA"],
        "timing": [
            "no-trick | (before | without | not | after)? won-trick | after? lost-trick",
            "(not | before | without) (take | wins | got | beats)+ with? (which | first | spelt)? trick",
        ],
        "defending": ["(we-are | of | with)? defender", "we-are? not (bid | declarer | (wins | got | take) DEAL)"],
        "declaring": ["we-are? declarer"],
        # Bids.
        "contract": [
            "(AT | have)? DEAL (AT | of | only)* bid:(number) only?",
            "(AT | in) bid:(number) only?",
            "AT? bid:(number) DEAL",
            "partner bid AT? bid:(number) not me",
            "we-are? (declarer | bid | take DEAL | got DEAL | wins DEAL) (AT | of | only)* bid:(number) only?",
        ],
        "bid": [
            "MAY? want? (bid | open | raise)+ DEAL? (on-it | AT | of)* bid:(number) (on-it | auction)? MAY",
            "MAY CALL (on-it | AT)* bid:(number) (on-it | auction)?",
            "(want | ask) CALL (on-it | AT)* bid:(number) on-it?",
            "MAY? bid:(number) (MAY (open | bid)+ | (open | bid)+ MAY)",
            "MAY? (bid | raise) auction? of standing:(number) to bid:(number)",
            "MAY (bid | raise)+ on? standing:(number) with bid:(number)",
            "MAY bid:(number) DEAL",
            "MAY with DEAL bid:(number)",
            "MAY CALL higher than bid:(number)",
            "MAY open auction of bid:(number)",
            "MAY? bid:(number) after standing:(number)",
            "MAY? (beats | covers) standing:(number) with bid:(number)",
        ],
        "bid-said": ["(bid | raise) (on-it | AT)* bid:(number)"],
        "bid-bare": ["MAY bid:(number)", "bid:(number) MAY"],
        "standing": [
            "after? (bid | open | raise | DEAL (got | open)? | got DEAL | reached) DEAL? AT? bid:(number)",
            "(after | on | on-it) (bid | of)? bid:(number) bid?",
        ],
        "passed": ["after? together? passed together?"],
        "turn": ["not? turn", "out-of-turn"],
        "fine": ["MAY"],
        # Points.
        "got": [
            "(got | have | with | we-are | me | they) (got | on | only | together)* taken:(number) only? (of? cards)?",
            "not (got | have)+ only taken:(number)",
            "taken:(number) points",
        ],
        "extra": [
            "AND? (got | have | take | wins)? last-trick (with? worth:(number))? have?",
            "AND worth:(number) of? last-trick",
            "AND? (got | have | announce)? (ghna (of | with)? worth:(number) | worth:(number) (of? ghna | announce))",
            "(plus | (plus on-it?)? announce with?) worth:(number)",
            "have only? (ghna of?)? worth:(number) of? trump",
        ],
        "without": [
            "(without | not (got | have | take | announce)?) (ghna | last-trick) ((or | and) (ghna | last-trick))?"
        ],
        "made": [
            "(made | failed | wins | loses) with? DEAL?",
            "DEAL (made | failed | wins | loses)",
            "enough (made DEAL?)?",
            "taken:(number) (enough made? | made) AT? DEAL? (AT | of)? bid:(number) DEAL?",
            "(made | failed | wins) DEAL (AT | of)? bid:(number)",
            "(made me | ask made) bid:(number) DEAL?",
            "enough taken:(number) made? DEAL (AT | of)? bid:(number)",
        ],
        "scored": ["(made | wins | got) with? DEAL (AT | of)? bid:(number)", "(made | wins) bid:(number) DEAL"],
        "match": [
            "(wins | loses) with? match?",
            "match (wins | over)",
            "over match?",
            "can? taken:(number) (enough wins? | wins) with? match?",
            "enough taken:(number)? wins with? match?",
            "can? (wins with? match? | match over | over match) AT taken:(number)",
        ],
        ASIDE: ["from-the-start", "counts twice", "with auction"],
        **PLAYER_CLAUSES,
    },
    verbs=("bid", "open", "raise", "announce"),
)


def bidder_in(clause: Clause) -> str:
    """«شرا بـ100» is either "he bid 100" or "the bid is 100", and then we do not know whose it is."""
    words = clause.words
    if not clause.subject and any("noun" in one and "with" in two for one, two in pairwise(words)):
        raise UnsureError
    return clause.subject
