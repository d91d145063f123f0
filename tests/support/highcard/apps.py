from pathlib import Path

from django.apps import AppConfig

from rules.wording import Sentence, Wording
from tests.support.highcard import Event, HighCard, Refusal


class HighCardWording(Wording):
    title = "High Card"
    sentences = {Event.PLAYED: Sentence("%(seat)s shows %(card)s."), Refusal.NOT_HELD: Sentence("Not %(card)s.")}
    refusals = Refusal
    _card = _card_in_sentence = _seat = str

    def move(self, move, names=None):
        return str(move)


class HighCardConfig(AppConfig):
    name = "tests.support.highcard"

    def ready(self):
        from rules.games import RulesParts  # noqa: PLC0415

        RulesParts(game=HighCard(), content=Path(self.path, "content"), wording=HighCardWording()).install()
