"""Each feature keeps its own models. Django looks for them here."""

from rules.web.features import import_from_features

import_from_features("tutorials", "models")
