from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class EditsConfig(AppConfig):
    name = "rules.edits"
    verbose_name = gettext_lazy("Written by editors")

    def ready(self) -> None:
        from rules.edits import startup  # noqa: PLC0415 - it needs the models

        startup.register()
