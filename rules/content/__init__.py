"""The rules, FAQ, glossary and guide of each game: TOML files, loaded and checked once."""

from rules.content.editions import edition, per_edition
from rules.content.examples import Ending, Example, ScenarioData
from rules.content.fields import CardId, Id, Model, RuleId, Text, game_of
from rules.content.files import ContentError, load_file, load_folder
from rules.content.library import Content, content
from rules.content.schema import (
    Basis,
    CardNote,
    FaqEntry,
    Guide,
    Option,
    Point,
    Rule,
    Section,
    Source,
    Statement,
    Term,
    Topic,
)

__all__ = [
    "Basis",
    "CardId",
    "CardNote",
    "Content",
    "ContentError",
    "Ending",
    "Example",
    "FaqEntry",
    "Guide",
    "Id",
    "Model",
    "Option",
    "Point",
    "Rule",
    "RuleId",
    "ScenarioData",
    "Section",
    "Source",
    "Statement",
    "Term",
    "Text",
    "Topic",
    "content",
    "edition",
    "game_of",
    "load_file",
    "load_folder",
    "per_edition",
]
