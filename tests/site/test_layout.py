"""What `docs/architecture.md` promises of the layout, beyond the direction of imports."""

import json
import re
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import grimp
import pytest

from rules.engine import GAMES
from tests.support.processes import ROOT

APPS = ("rules", "quiz", "tutorials")
RELEASED = json.loads(Path(__file__).with_name("released_names.json").read_text(encoding="utf-8"))


def test_no_module_imports_itself_through_others():
    graph = grimp.build_graph("hakam", *APPS, cache_dir=None)
    # A package that hands on its modules' names is no circle when they import each other through it.
    imports = {
        module: {each for each in graph.find_modules_directly_imported_by(module) if not module.startswith(f"{each}.")}
        for module in graph.modules
    }
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules)


def test_shared_code_and_style_name_no_game():
    lists_the_games = {"rules/engine/__init__.py", "rules/players/__init__.py", *(f"{app}/apps.py" for app in APPS)}
    files = (path for top in (*APPS, "templates", "static/css", "static/js") for path in (ROOT / top).rglob("*.*"))
    shared = [
        path for path in files if path.suffix in {".py", ".html", ".css", ".js"} and not set(GAMES) & set(path.parts)
    ]
    naming = {
        path.relative_to(ROOT).as_posix() for path in shared if re.search("|".join(GAMES), path.read_text("utf-8"))
    }
    assert naming - {"quiz/management/commands/mine_endings.py"} == lists_the_games


@pytest.mark.parametrize("app", APPS[:-1])
def test_an_app_reverses_no_route_of_one_above_it(app):
    def namespaces(name):
        return [each.namespace for each in import_module(f"{name}.urls").urlpatterns]

    above = [namespace for each in APPS[APPS.index(app) + 1 :] for namespace in namespaces(each)]
    templates = [
        path for each in ("display", *namespaces(app)) for path in (ROOT / "templates").glob(f"**/{each}/**/*.html")
    ]
    route = re.compile(f"[\"']({'|'.join(above)}):\\w")
    assert [path for path in (*(ROOT / app).rglob("*.py"), *templates) if route.search(path.read_text("utf-8"))] == []


@pytest.mark.parametrize("module", RELEASED)
def test_every_released_name_is_still_there(module):
    assert [name for name in RELEASED[module].split() if not hasattr(import_module(module), name)] == []
