"""Built in: text in the language that its game is shown in, and punctuation that differs between languages."""

from django.template import Context, Library
from django.template.base import FilterExpression, Node, NodeList, Parser, Token
from django.utils.html import format_html
from django.utils.translation import get_language

from rules import languages

register = Library()
register.simple_tag(languages.colon)


class _About(Node):
    def __init__(self, game: FilterExpression, nodelist: NodeList) -> None:
        self.game, self.nodelist = game, nodelist

    def render(self, context: Context) -> str:
        with languages.about(self.game.resolve(context)):
            return self.nodelist.render(context)


@register.tag
def about(parser: Parser, token: Token) -> Node:
    """`{% about game %}` on a page that shows several games, and `{% about None %}` for the site's own words."""
    _name, game = token.split_contents()
    nodelist = parser.parse(["endabout"])
    parser.delete_first_token()
    return _About(parser.compile_filter(game), nodelist)


@register.simple_tag
def lang_attribute() -> str:
    """For the element that holds a game shown in another language than the page's."""
    shown = languages.text_language()
    return "" if shown == (get_language() or shown) else format_html(' lang="{}"', shown)
