from dataclasses import dataclass

from rules.engine.table_rules import TableRules, switch


@dataclass(frozen=True, kw_only=True, eq=False)
class DunyaRules(TableRules):
    free_pickup: bool = switch()
    luck_compulsory: bool = switch("take-pile.luck-choice")
    reflect_cancels: bool = switch("reflect.sends-back")
    infinity_resets: bool = switch("infinity.beneath")
    deny_lifts_limit: bool = switch("deny.limit")
