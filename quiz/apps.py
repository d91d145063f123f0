from rules.web import features


class QuizConfig(features.FeaturesConfig):
    name = "quiz"
