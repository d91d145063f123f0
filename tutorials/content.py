"""Lessons and walkthroughs are files in `tutorials/games/GAME/content/`, in the order of their names."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from rules.content import Basis, CardId, Id, Model, Text, content, load_folder
from rules.content.files import require_unique
from rules.content.schema import CitedSource, OptionalBasis
from rules.engine import AnyGame
from tutorials.labels import StepText


class Tutorial(Model):
    id: Id
    title: Text
    summary: Text
    card: CardId
    """Its picture in the index."""


class Spoken(Model):
    """What one step says."""

    say: StepText
    basis: OptionalBasis = Basis.PUBLISHED
    """Of any rule that `say` states."""
    source: CitedSource = None
    prompt: StepText | None = None
    """In place of the question's own wording."""
    otherwise: StepText | None = None
    """Why a legal move outside the question's `want` is the worse one."""


T = TypeVar("T", bound=Tutorial)


def load_tutorials(folder: Path, model: type[T], game: AnyGame) -> Mapping[str, T]:
    loaded = load_folder(folder, model, game, content(game).rules, content(game).sources)
    require_unique((each.id for each in loaded), folder)
    return {each.id: each for each in loaded}


def following(tutorials: Mapping[str, T], current: T) -> T | None:
    later = list(tutorials.values())[list(tutorials).index(current.id) + 1 :]
    return later[0] if later else None
