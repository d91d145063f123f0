from dataclasses import dataclass

from rules.engine.table_rules import TableRules, switch


@dataclass(frozen=True, kw_only=True, eq=False)
class DunyaRules(TableRules):
    free_pickup: bool = switch()
    luck_compulsory: bool = switch()
    reflect_cancels: bool = switch()
    infinity_resets: bool = switch()
    deny_lifts_limit: bool = switch()
