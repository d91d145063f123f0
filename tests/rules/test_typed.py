import pytest
from django.core.exceptions import ValidationError
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from rules.typed import NumberField, read_number


@pytest.mark.parametrize(
    "text",
    [
        "90",
        "٩٠",
        "۹۰",
        "９０",
        "9٠",
        " 90 ",
        "9 0",
        "\u00a090\t\n",
        "\u200f٩٠\u200e",
        "\u061c9\u200b0",
        "\ufeff90",
        "\u206690\u2069",
        "+90",
        "090",
        "90.0",
        "90,00",
        "٩٠٫٠",
        "0" * 50 + "90",
    ],
)
def test_ninety_however_it_is_typed(text):
    assert read_number(text) == 90


@pytest.mark.parametrize("text", ["1 200", "1,200", "١٬٢٠٠", "1\u202f200"])
def test_thousands_may_be_grouped(text):
    assert read_number(text) == 1200


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("required", ["", "  ", "\u200f"]),
        ("range", ["121", "-1", "−٥", "9" * 5000]),
        ("fraction", ["8.5", "8,5", "٨٫٥", ".5", "1.000", "0,090"]),
        ("several", ["12 5", "20+7", "20 + 7", "3, 4, 5"]),
        ("invalid", ["ninety", "9o", "1e2", "1_0", "²", "9\x000", "\ud800", "-"]),
    ],
)
def test_a_wrong_number_is_refused_with_its_cause(cause, texts):
    for text in texts:
        with pytest.raises(ValidationError) as refusal:
            read_number(text, most=120)
        assert refusal.value.code == cause, text


def test_the_message_is_in_the_readers_language():
    with translation.override("ar"), pytest.raises(ValidationError) as refusal:
        read_number("121", most=120)
    assert refusal.value.messages == ["اكتب عددًا من 0 إلى 120."]


@given(st.text() | st.text("0123456789٠٩ +-.,\u200f"))
def test_any_text_is_a_number_in_range_or_a_refusal(text):
    try:
        number = read_number(text, least=1, most=500)
    except ValidationError:
        return
    assert 1 <= number <= 500


def test_an_optional_field_tells_nothing_from_zero():
    field = NumberField(required=False)
    assert [field.clean(" \u200f"), field.clean("٠")] == [None, 0]
