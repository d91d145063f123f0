from dataclasses import dataclass

from rules.engine.table_rules import TableRules


@dataclass(frozen=True, kw_only=True, eq=False)
class DunyaRules(TableRules):
    free_pickup: bool = False
    luck_compulsory: bool = False
    reflect_cancels: bool = False
    infinity_resets: bool = False
    deny_lifts_limit: bool = False
