from rules.web import features


class TutorialsConfig(features.FeaturesConfig):
    name = "tutorials"
