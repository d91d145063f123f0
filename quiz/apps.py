from django.apps import AppConfig


class QuizConfig(AppConfig):
    name = "quiz"

    def ready(self) -> None:
        from quiz import startup  # noqa: PLC0415 - it needs the models
        from quiz.games import dunya, touti  # noqa: PLC0415

        touti.PARTS.install()
        dunya.PARTS.install()
        startup.register()
