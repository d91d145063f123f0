from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "rules.rooms"

    def ready(self) -> None:
        from rules.rooms import startup  # noqa: PLC0415 - it needs the models

        startup.register()
