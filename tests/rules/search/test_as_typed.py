"""Kinds of query, generated: half-typed names, the wrong keyboard, pasted chat lines, endings and Latin letters."""

import re
from itertools import product

import pytest

from rules.content import content
from rules.engine import GAMES
from rules.search import finder

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=str)


def found(query, game=None):
    return finder().find(query, prefer=game).documents


def names_of(game):
    entries = [*content(game).deck.notes, *content(game).glossary]
    return sorted({name for entry in entries for name in (*entry.name.root.values(), *entry.also)})


def letters(text):
    return len(re.findall(r"[^\W_ـ]", text))


@each_game
@pytest.mark.parametrize("on_its_page", [True, False])
def test_every_prefix_of_a_name_finds_it_from_three_letters_on(game, on_its_page):
    missed = []
    for name in names_of(game):
        entry = next(each for each in found(name, game) if each.game is game)
        prefixes = (name[:end] for end in range(len(name)) if letters(name[:end]) >= 3)
        missed += [(prefix, name) for prefix in prefixes if entry not in found(prefix, game if on_its_page else None)]
    assert missed == []


@pytest.mark.parametrize(
    ("prefix", "card"), [("Hit or", "hit-or-miss"), ("Dig a", "reflect"), ("The Gi", "gift"), ("إلى الل", "infinity")]
)
def test_a_prefix_of_one_name_alone_finds_only_it(prefix, card):
    assert {each.id for game in (None, *GAMES.values()) for each in found(prefix, game)} == {card}


@pytest.mark.parametrize("word", ["play", "dunya", "دنيا"])
def test_a_word_for_a_whole_game_finds_a_guide_before_the_names_that_it_begins(word):
    assert found(word)[0].kind.id == "guide"


# Each key of the Arabic PC keyboard, and what it gives on an English one and on a French one.
KEYS = """
    ضqa صwz ثee قrr فtt غyy عuu هii خoo حpp ج[^ د]$ شaq سss يdd بff لgg اhh تjj نkk مll ك;m ط'ù ذ`²
    ئzw ءxx ؤcc رvv ىnn ةm, و,; ز.: ظ/! أHH إYY آNN
""".split()
ARABIC_SHIFTED = dict(
    zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ِ لآ } ] ُ [ لأ أ ÷ ـ ، / ’ آ × ؛ َ ٌ ٍ لإ ‘ { ً ْ إ ~".split(), strict=True)
)


def on_the_other_keyboard(text, layout):
    if not text.isascii():
        keys = {key[0]: key[layout] for key in KEYS}
        return "".join(keys.get(letter, letter) for letter in re.sub("[\u064b-\u0652ـ،؟«»]", "", text))
    keys = {"b": "لا"} | {key[layout]: key[0] for key in KEYS} | (ARABIC_SHIFTED if layout == 1 else {})
    return "".join(keys.get(letter, letter) for letter in (text if layout == 1 else text.lower()))


@each_game
@pytest.mark.parametrize("layout", [1, 2], ids=["qwerty", "azerty"])
def test_every_name_is_found_from_the_wrong_keyboard(game, layout):
    typed = {name: on_the_other_keyboard(name, layout) for name in names_of(game)}
    assert [(name, keys) for name, keys in typed.items() if found(keys, game)[:1] != found(name, game)[:1]] == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("hgi]dm", "الهدية"),
        ("Hgi]dm", "ألهدية"),
        ("HGI]DM", "الهدية"),
        ("لهبف", "gift"),
        ("صاشف هس لاىش", "what is ghna"),
        ("ؤشى ه لاهي 75", "can i bid 75"),
        ("lk df]H hgguf", "من يبدأ اللعب"),
    ],
)
def test_the_wrong_keyboard_is_undone(typed, meant):
    assert finder().as_meant(typed) == meant


@each_game
def test_what_was_typed_as_meant_is_left_alone(game):
    questions = [text for entry in content(game).faq.values() for text in entry.question.root.values()]
    others = [
        "Touti: who starts",
        "7: can I play it",
        "سؤال: من يبدأ",
        "pile 9, hand [3, 12]",
        "meen yabda",
        "7 on 9",
        "best pizza near me",
    ]
    assert [text for text in questions + names_of(game) + others if finder().as_meant(text) != text] == []


CHAT_LINES = {
    "WhatsApp, Android": "[25/12, 9:41\u202f{pm}] {sender}: {text}",
    "WhatsApp, Android, 24 hours": "[12/25, 21:41] {sender}: {text}",
    "WhatsApp, Android, Arabic": "[25\u200f/12 9:41 {pm}] {sender}: {text}",
    "WhatsApp, Android, exported": "25/12/2026, 9:41 {pm} - {sender}: {text}",
    "WhatsApp, Android, exported in Arabic": "25\u200f/12\u200f/2026، 9:41 {pm} - {sender}: {text}",
    "WhatsApp, iOS": "\u200e[25/12/2026, 9:41:07\u202f{pm}] {sender}: {text}",
    "WhatsApp, iOS, Arabic": "\u200f[25\u200f/12\u200f/2026، 9:41:07 {pm}] {sender}: {text}",
    "WhatsApp, web": "[9:41 {pm}, 25/12/2026] {sender}: {text}",
    "Telegram, desktop": "{sender}, [25.12.2026 21:41]\n{text}",
    "Telegram, desktop, in one line": "{sender}, [12/25/2026 9:41 {pm}] {text}",
    "Telegram, Mac": "{sender}, [Dec 25, 2026 at 9:41:07 {pm}]:\n{text}",
}
SENDERS = ["Sara", "أبو خالد", "\u202a+966 50 123 4567\u202c", "~ Youssef El Fassi 🃏", "King Ace"]
DIGITS = [str.maketrans("0123456789", digits) for digits in ("0123456789", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹")]
MESSAGES = ["what is ghna?", "هل ألعب 7 على 9؟", "Touti: can I bid 75"]


@pytest.mark.parametrize("line", CHAT_LINES.values(), ids=list(CHAT_LINES))
def test_a_pasted_chat_line_is_read_as_its_message(line):
    for sender, pm, digits, text in product(SENDERS, ("PM", "p.m.", "م"), DIGITS, MESSAGES):
        pasted = line.translate(digits).format(sender=sender, pm=pm, text=text)
        assert finder().as_meant(pasted) == text, pasted


@pytest.mark.parametrize(
    "pasted",
    [
        "[25/12, 9:41 PM] Sara: hello [25/12, 9:42 PM] Omar: what is ghna?",
        "Sara, [25.12.2026 21:41] hello Omar, [25.12.2026 21:42] what is ghna?",
        "Sara:\nwhat is ghna?",
        "> Sara: what is ghna?",
        "[25/12, 9:41 PM] Sara: صاشف هس لاىش",
    ],
)
def test_a_pasted_chat_finds_what_its_question_finds(pasted):
    assert found(pasted)[0] == found("what is ghna?")[0]


@each_game
def test_a_feminine_name_is_found_under_any_ending(game):
    def rules(query):
        return {each.rule for each in found(query, game)[:3]}

    nouns = [name for name in names_of(game) if re.fullmatch(r"ال\S{2,}[ةا]", name)]
    assert nouns
    missed = [
        typed
        for name, front, ending in product(nouns, ("ال", "", "بال"), ("ة", "ه", "ا", "ات"))
        if found(name, game)[0].rule not in rules(typed := front + name[2:-1] + ending)
    ]
    assert missed == []


WHO = "chkoun chkon shkoun shkun chkun meen miin min mino minu mnu"
HOW_MANY = "chhal ch7al sh7al shhal ch7el kam cham kem"
WHEN = "fo9ach fo9ash wa9tach imta emta mata mita mta"
HOW = "kifach kifash kif keef shlon shloon chlon"
WHAT = "chno chnou ashno shnu shino wesh esh"


@pytest.mark.parametrize(
    ("question_words", "subjects", "rules"),
    [
        (WHO, "kaybda, li kaybda, ybda, yabda, yebda, yibda", "first-turn bid-order first-lead"),
        (WHO, "kayrbe7, yrba7, yfooz, yfoz", "scoring round-end match trick-winner contract"),
        (WHO, "kayferre9, ywaze3, ywazi3", "deal first-turn"),
        (HOW_MANY, "mn wer9a, men war9a, wara8a, warga, mn karta", "deal"),
        (HOW_MANY, "la3ib, la3eb, mn la3ib", "players teams"),
        (WHEN, "nghani, nghenni", "ghna-timing"),
        (WHEN, "as7ab, nes7ab", "stock draw"),
        (HOW, "n7seb, n7seb no9at, a7seb el ni8a6", "scoring contract card-points"),
        (WHAT, "hiya lghna, ya3ni ghna", "ghna"),
    ],
)
def test_a_question_in_latin_letters_in_gulf_and_moroccan_spellings(question_words, subjects, rules):
    queries = map(" ".join, product(question_words.split(), subjects.split(", ")))
    firsts = {
        (query, str(game)): [each.rule for each in found(query, game)[:1]]
        for query, game in product(queries, (None, *GAMES.values()))
    }
    assert {asked: first for asked, first in firsts.items() if not set(first) & set(rules.split())} == {}


@pytest.mark.parametrize("query", ["chhal taman tomobil", "kifach ntayeb tajine", "wain agrab ma63am", "who is messi"])
def test_a_question_word_does_not_make_another_subject_ours(query):
    assert found(query) == ()
