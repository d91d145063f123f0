from django import template

from rules.ask.asked import asked_by
from rules.ask.links import report_url

register = template.Library()
register.filter(report_url)
register.filter(asked_by)
