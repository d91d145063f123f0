"""A table's house rules: agreed on one page, kept in a cookie, and carried by a link or by a page's own address."""

from rules.agreement.addresses import RULES, addressed_rules, agreement_url, with_rules
from rules.agreement.memory import Agreement, has_agreed, remembered, remembered_options
from rules.agreement.words import HouseRule, bearing_on, house_rule, in_words

__all__ = [
    "RULES",
    "Agreement",
    "HouseRule",
    "addressed_rules",
    "agreement_url",
    "bearing_on",
    "has_agreed",
    "house_rule",
    "in_words",
    "remembered",
    "remembered_options",
    "with_rules",
]
