from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class DeskConfig(AppConfig):
    name = "rules.desk"
    verbose_name = gettext_lazy("From visitors")
