from django.apps import AppConfig
from django.utils.translation import gettext_lazy

from rules import pruning


class DeskConfig(AppConfig):
    name = "rules.desk"
    verbose_name = gettext_lazy("From visitors")

    def ready(self) -> None:
        from rules.desk.pruning import KINDS  # noqa: PLC0415 - it needs the models

        for kind in KINDS:
            pruning.register(kind)
