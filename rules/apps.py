from rules.web import features


class RulesConfig(features.FeaturesConfig):
    name = "rules"
