"""An app is a set of features, one package each. A feature joins the site by having a module of the right name.

- `urls.py` is mounted under `/LANG/`.
- `models.py` is loaded as part of the app.
- `checks.py` is imported at start-up, to register system checks.
- `startup.py` has a `ready()`, called once the apps below have started. It may also have a `warm_up()`, for slow work
  that a server should do before its first request, and that other commands can do without.
"""

from importlib import import_module
from pathlib import Path
from types import ModuleType

from django.apps import AppConfig, apps
from django.urls import URLResolver, include, path, register_converter

from rules.web.converters import GameConverter

register_converter(GameConverter, "game")


def import_from_features(app: str, module: str) -> list[ModuleType]:
    """Import the module of this name from each of the app's features that has one."""
    folder = Path(import_module(app).__path__[0])
    return [import_module(f"{app}.{file.parent.name}.{module}") for file in sorted(folder.glob(f"*/{module}.py"))]


def feature_urls(app: str) -> list[URLResolver]:
    return [path("", include(urls)) for urls in import_from_features(app, "urls")]


class FeaturesConfig(AppConfig):
    def ready(self) -> None:
        import_from_features(self.name, "checks")
        for startup in import_from_features(self.name, "startup"):
            startup.ready()


def warm_up_features() -> None:
    for app in apps.get_app_configs():
        if isinstance(app, FeaturesConfig):
            for startup in import_from_features(app.name, "startup"):
                if hasattr(startup, "warm_up"):
                    startup.warm_up()
