from django.apps import AppConfig


class TutorialsConfig(AppConfig):
    name = "tutorials"

    def ready(self) -> None:
        from tutorials import startup  # noqa: PLC0415 - it needs the models
        from tutorials.games import dunya, touti  # noqa: PLC0415

        touti.PARTS.install()
        dunya.PARTS.install()
        startup.register()
