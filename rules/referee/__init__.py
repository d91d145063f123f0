"""The referee: rulings on a table that a visitor describes, and the house rules that a table agrees on."""

from rules.referee.addresses import agreement_url, referee_url, remembered_options

__all__ = ["agreement_url", "referee_url", "remembered_options"]
