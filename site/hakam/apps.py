from typing import Any

from django.apps import AppConfig
from django.core import checks
from django.utils.autoreload import BaseReloader, autoreload_started
from django.utils.translation import gettext_lazy

from hakam.catalogues.checks import check_catalogues
from hakam.catalogues.files import LOCALE_DIR, compile_stale
from hakam.catalogues.partial import install_partial_translations
from hakam.environment import INSTALLED, ROOT_DIR
from rules import navigation


class HakamConfig(AppConfig):
    name = "hakam"

    def import_models(self) -> None:
        # `ready` would be too late: loading a model makes Django read the compiled catalogue, once and for all.
        if not INSTALLED:  # a wheel's catalogues were compiled when it was built
            compile_stale()
        super().import_models()

    def ready(self) -> None:
        install_partial_translations()
        navigation.footer.append(navigation.Entry("offline:saved", gettext_lazy("Saved pages")))
        if not INSTALLED:
            checks.register(check_catalogues, checks.Tags.translation)
            autoreload_started.connect(_watch_text)


def _watch_text(sender: BaseReloader, **kwargs: Any) -> None:
    """Restart the development server when a catalogue or the content changes."""
    sender.watch_dir(LOCALE_DIR, "*/*.po")
    for app in ("rules", "quiz", "tutorials"):
        sender.watch_dir(ROOT_DIR / app, "**/*.toml")
