"""Compile the message catalogues into the wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # By path, because the package is not importable while it is being built.
        runpy.run_path(str(Path(self.root, "site/hakam/catalogues/files.py")))["compile_stale"]()
