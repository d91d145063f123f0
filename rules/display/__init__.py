"""The card, the table and the ruling, as every page draws them. `docs/pages.md` is the manual."""

from rules.display.controls import Control, Fact, Mark, Spot, Zone, checkbox, in_zone, link, submit
from rules.display.model import CardView, RowView, TableView
from rules.display.painter import draw_card, draw_cards, draw_table
from rules.display.rulings import RulingView, StepView, draw_ruling, draw_steps
from rules.display.stepper import ExampleView, draw_example

__all__ = [
    "CardView",
    "Control",
    "ExampleView",
    "Fact",
    "Mark",
    "RowView",
    "RulingView",
    "Spot",
    "StepView",
    "TableView",
    "Zone",
    "checkbox",
    "draw_card",
    "draw_cards",
    "draw_example",
    "draw_ruling",
    "draw_steps",
    "draw_table",
    "in_zone",
    "link",
    "submit",
]
