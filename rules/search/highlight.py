import re
from collections.abc import Collection

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString

from rules.search.lexicon import Lexicon
from rules.search.text import words_of

# Whole words only, with their vowel marks: a tag inside an Arabic word would break its joining.
_WORD = re.compile("([\\w\u064b-\u065f\u0670’']+)")


def highlighted(text: str, meanings: Collection[str], lexicon: Lexicon) -> SafeString:
    """The text as HTML, with each word or phrase that has one of these meanings marked."""
    pieces = _WORD.split(text)
    words = [(place, word) for place in range(1, len(pieces), 2) for word in words_of(pieces[place])]
    tokens = lexicon.tokens([word for _, word in words])
    marked = {place for token in tokens if token.meaning in meanings for place, _ in words[token.start : token.end]}
    html = (
        format_html("<mark>{}</mark>", each) if place in marked else escape(each) for place, each in enumerate(pieces)
    )
    return SafeString("".join(html).replace("</mark> <mark>", " "))
