from dataclasses import dataclass

from rules.engine.table_rules import TableRules


@dataclass(frozen=True, kw_only=True, eq=False)
class ToutiRules(TableRules):
    ghna_cap: bool = False
    target: int = 600
    lowest_bid: int = 70
    highest_bid: int = 230
    bid_step: int = 10

    @property
    def bids(self) -> range:
        return range(self.lowest_bid, self.highest_bid + 1, self.bid_step)


PUBLISHED = ToutiRules()
