from dataclasses import dataclass

from rules.engine.table_rules import TableRules, number, switch


@dataclass(frozen=True, kw_only=True, eq=False)
class ToutiRules(TableRules):
    target: int = number(600, range(100, 2001, 10), "match.target")
    lowest_bid: int = number(70, range(50, 81, 10), "bid-range.scale")
    bid_step: int = number(10, range(5, 11, 5), "bid-range.scale", "bid-range.top")
    ghna_any_bid: bool = switch(
        "ghna-threshold.none-at-70", "ghna-threshold.forty-from-90", "ghna-threshold.twenty-from-80"
    )
    ghna_cap: bool = switch()
    free_undertrump: bool = switch("overtrump.lower", "must-trump.must", "discard.any")
    declarer_leads: bool = switch("first-lead.first")
    highest_bid: int = 230

    @property
    def bids(self) -> range:
        return range(self.lowest_bid, self.highest_bid + 1, self.bid_step)


PUBLISHED = ToutiRules()
FINEST_SCALE = ToutiRules(
    lowest_bid=ToutiRules.choices()["lowest_bid"].values[0], bid_step=ToutiRules.choices()["bid_step"].values[0]
)
"""Its bids include every other table's."""
