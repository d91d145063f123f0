from django import template

from quiz.puzzles.links import url_of

register = template.Library()
register.filter("puzzle_url", url_of)
