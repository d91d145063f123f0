"""A step that points at a label on the table quotes it as `{label.NAME}`, so that renaming the label renames both."""

import re
from collections.abc import Mapping
from typing import Self

from django.utils import translation
from pydantic import PrivateAttr, ValidationInfo, model_validator

from rules.content import Text
from rules.content.fields import game_of
from rules.languages import FALLBACK, LazyText
from rules.parts import PartRegistry

LABEL = re.compile(r"\{label\.([^}]*)\}")

table_labels = PartRegistry[Mapping[str, LazyText]]()


class StepText(Text):
    _labels: Mapping[str, LazyText] = PrivateAttr(default_factory=dict)

    @model_validator(mode="after")
    def _quotes_known_labels(self, info: ValidationInfo) -> Self:
        quoted = {name for text in self.root.values() for name in LABEL.findall(text)}
        if quoted:
            self._labels = table_labels.get(game_of(info), {})
        if unknown := sorted(quoted - self._labels.keys()):
            raise ValueError(f"unknown label: {', '.join(unknown)}")
        return self

    def in_language(self, language: str) -> str:
        def label(found: re.Match[str]) -> str:
            with translation.override(language if language in self.root else FALLBACK):
                return str(self._labels[found[1]])

        return LABEL.sub(label, super().in_language(language))
