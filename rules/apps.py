from django.apps import AppConfig


class RulesConfig(AppConfig):
    name = "rules"

    def ready(self) -> None:
        from rules import startup  # noqa: PLC0415 - it needs the models
        from rules.games import dunya, touti  # noqa: PLC0415

        touti.PARTS.install()
        dunya.PARTS.install()
        startup.register()
