"""Reading content files into models."""

import tomllib
from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from rules.content.schema import Source
from rules.engine import AnyGame

M = TypeVar("M", bound=BaseModel)


class ContentError(Exception):
    """A fault in a content file, worded for whoever edits it."""


def context_for(game: AnyGame, rules: Collection[str], sources: Collection[Source]) -> dict[str, object]:
    """What the models' checks need to know."""
    return {"game": game, "rules": rules, "sources": sources}


def load_file(
    path: Path, model: type[M], game: AnyGame, rules: Collection[str] = (), sources: Collection[Source] = ()
) -> M:
    """`rules` and `sources` are what the file may cite, as `content(game)` has them."""
    try:
        data = tomllib.loads(path.read_text(encoding="utf-8"))
        return model.model_validate(data, context=context_for(game, rules, sources))
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise ContentError(f"{path}: {error}") from error
    except ValidationError as error:
        faults = (f"{path}: {_place(data, fault['loc'])}: {fault['msg']}" for fault in error.errors())
        raise ContentError("\n".join(faults)) from error


def load_if_present(
    path: Path, model: type[M], game: AnyGame, rules: Collection[str] = (), sources: Collection[Source] = ()
) -> M | None:
    return load_file(path, model, game, rules, sources) if path.exists() else None


def load_folder(
    folder: Path, model: type[M], game: AnyGame, rules: Collection[str] = (), sources: Collection[Source] = ()
) -> tuple[M, ...]:
    """In the order of the files' names. The error names the faults of them all."""
    loaded, faults = [], []
    for path in sorted(folder.glob("*.toml")):
        try:
            loaded.append(load_file(path, model, game, rules, sources))
        except ContentError as error:
            faults.append(str(error))
    if faults:
        raise ContentError("\n".join(faults))
    return tuple(loaded)


def require_unique(ids: Iterable[str], where: object) -> None:
    if repeated := [each for each, times in Counter(ids).items() if times > 1]:
        raise ContentError(f"{where}: used twice: {', '.join(repeated)}")


def _place(data: object, location: tuple[str | int, ...]) -> str:
    """A path into the file that calls list items by their ids."""
    parts = []
    for step in location:
        if isinstance(data, list) and isinstance(step, int):
            data = data[step]
        else:
            data = data.get(step) if isinstance(data, dict) else None
        parts.append(data.get("id", step) if isinstance(data, dict) and isinstance(step, int) else step)
    return ".".join(map(str, parts))
