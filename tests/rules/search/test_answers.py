"""What a reader is told in answer to a question about cards, beside what the engine rules."""
# ruff: noqa: E501 - a question is kept on one line, in its five varieties

import json
from pathlib import Path
from random import Random

import pytest

from rules.engine import Move
from rules.engine.dunya import DUNYA, DunyaRules, Player, Position, Request
from rules.engine.touti import TOUTI, Contract, ToutiRules
from rules.engine.touti.cards import beats
from rules.engine.touti.ghna import threshold_objection
from rules.engine.touti.score import is_made
from rules.search.answers import answer_to, questions_part
from rules.search.answers.asking import vocabulary
from tests.support.html import parse

QUERIES = Path(__file__).parents[2] / "bench" / "queries"
PUBLISHED = ToutiRules()
# Each tuple has English, standard Arabic, Gulf, Moroccan and Latin letters.
LUCK = {
    "deny": ("request denied", "طلبك مرفوض", "طلبك مرفوض", "طلبك مرفوض", "talabak marfood"),
    "reflect": ("dig a pit", "من حفر حفرة", "الحفره", "الحفرة", "el 7ofra"),
    "infinity": ("infinity", "إلى اللانهائية وما بعدها", "اللانهائيه", "اللانهائية", "infinity"),
    "five-or-less": ("five or less", "خمسة أو أقل", "خمسه او اقل", "خمسة أو أقل", "khamsa aw a9al"),
    "six-or-more": ("six or more", "ستة أو أكثر", "سته او اكثر", "ستة أو أكثر", "sitta aw akthar"),
    "stop": ("stop", "قف", "قف", "قف", "qif"),
    "gift": ("the gift", "الهدية", "الهديه", "الهدية", "hadiya"),
    "draw3": ("draw 3", "اسحب 3", "اسحب ٣", "اسحب تلاتة", "is7ab 3"),
    "hit-or-miss": ("hit or miss", "تصيب أو تخيب", "تصيب او تخيب", "تصيب أو تخيب", "tseeb aw tkheeb"),
    "give-pile": (
        "the pile is yours",
        "لك كومة الأوراق يا صديقي",
        "لك كومة الورق",
        "لك كومة الورق",
        "lak koomat el warag",
    ),
}
SPELT = {
    4: ("four", "أربعة", "اربعه", "ربعة", "arba3a"),
    7: ("seven", "سبعة", "سبعه", "سبعة", "sab3a"),
    9: ("nine", "تسعة", "تسعه", "تسعود", "tis3a"),
    12: ("twelve", "اثني عشر", "اثنعش", "طناش", "tnach"),
    80: ("eighty", "ثمانين", "ثمانين", "تمانين", "tmanin"),
    95: ("ninety five", "خمسة وتسعين", "خمسه وتسعين", "خمسة وتسعين", "khamsa w ts3in"),
    120: ("a hundred and twenty", "مئة وعشرين", "ميه وعشرين", "مية وعشرين", "mya w 3chrin"),
}
RANKS = {
    1: ("ace", "آس", "اس", "لاص", "las"),
    3: ("3", "ثلاثة", "٣", "تريس", "triss"),
    12: ("king", "ري", "ري", "الراي", "rey"),
    11: ("knight", "كابال", "كابال", "الكبال", "caballo"),
    10: ("jack", "سوتا", "سوتا", "الصوطة", "sota"),
    6: ("six", "ستة", "٦", "ستة", "6"),
}
SUITS = {
    "o": ("of coins", "الدهب", "ذهب", "ديال الدهب", "d dheb"),
    "c": ("of cups", "الكوباص", "كوباص", "ديال الكوباص", "d copas"),
    "e": ("of swords", "الصبادة", "صباده", "د الشبادة", "dyal chbada"),
}


def number(rng, value, variety):
    return SPELT[value][variety] if value in SPELT and rng.random() < 0.5 else str(value)


def allowed(cards, pile, request=None):
    players = (Player("A", (*cards, "1")), Player("B", ("2",)))
    return DUNYA.allows(Position(players, "A", tuple(pile), pending=request), Move("A", "play", tuple(cards)))


def card_on_card(rng, variety):
    card, top = rng.randint(1, 16), rng.randint(1, 16)
    text = rng.choice(
        [
            ("can I play a {0} on a {1}", "هل يجوز أن ألعب {0} على {1}؟", "يمديني احط {0} فوق {1}", "واش نقدر نلوح {0} فوق {1}", "agdar al3ab {0} 3ala {1}"),
            ("the pile is {1} and I have a {0}, can I go", "على الكومة {1} ومعي {0}", "نزل {1} وعندي {0} تمشي؟", "كاينة {1} واش نحط {0}", "3al kooma {1} w 3indi {0} yenfa3"),
        ]
    )[variety]  # fmt: skip
    return DUNYA, text.format(number(rng, card, variety), number(rng, top, variety)), allowed([str(card)], [str(top)])


def forbidden(rng, variety):
    card, top = rng.randint(1, 16), rng.randint(1, 16)
    text = ("is it forbidden to play {} on {}", "هل من الممنوع لعب {} على {}", "ممنوع انزل {} على {}", "واش ممنوع نحط {} فوق {}", "mamnou3 n7et {} 3la {}")  # fmt: skip
    return DUNYA, text[variety].format(card, top), not allowed([str(card)], [str(top)])


def two_cards(rng, variety):
    first, top = rng.randint(3, 16), rng.randint(1, 16)
    second = rng.choice([first, first - 1])
    text = ("can I play {} and {} together on {}", "هل ألعب {} و{} معا على {}", "اقدر احط {} و {} مع بعض على {}", "واش نحط {} و {} فدقة وحدة فوق {}", "agdar a7e6 {} w {} ma3 ba3ath 3ala {}")  # fmt: skip
    return DUNYA, text[variety].format(first, second, top), allowed([str(first), str(second)], [str(top)])


def luck_on_the_pile(rng, variety):
    card, under = rng.randint(1, 16), rng.randint(1, 16)
    luck = rng.choice(["deny", "reflect", "infinity", "five-or-less", "six-or-more"])
    text = ("pile has {} with {} on top, can I play {}", "في الكومة {} وفوقها {}، هل ألعب {}", "الكومه فيها {} بعدين {} يصير احط {}", "كاينة {} وفوقها {} واش نلعب {}", "kayna {} w fo9ha {} wach nl3ab {}")  # fmt: skip
    return DUNYA, text[variety].format(under, LUCK[luck][variety], card), allowed([str(card)], [str(under), luck])


def request_answered(rng, variety):
    request, card = rng.choice(["stop", "gift", "draw3", "hit-or-miss", "give-pile"]), rng.choice(list(LUCK))
    text = ("can I answer {} with {}", "هل يمكن الرد على {} ب{}", "جاني {} اقدر اردها ب {}", "واش نجاوب على {} ب {}", "agdar arid {} b {}")  # fmt: skip
    right = allowed([card], [request], Request(request, "B", "A"))
    return DUNYA, text[variety].format(LUCK[request][variety], LUCK[card][variety]), right


def higher_card(rng, variety):
    one, other = rng.sample(list(RANKS), 2)
    is_reversed = rng.random() < 0.5
    text = (
        ("does the {} beat the {}", "هل {} أقوى من {}", "{} تاكل {}؟", "واش {} كيغلب {}", "wach {} kayakol {}"),
        ("is the {} lower than the {}", "هل {} أضعف من {}", "{} اصغر من {}؟", "واش {} صغر من {}", "wach {} sgher mn {}"),
    )[is_reversed]  # fmt: skip
    right = beats(f"{one}o", f"{other}o", "b") != is_reversed
    return TOUTI, text[variety].format(RANKS[one][variety], RANKS[other][variety]), right


def trump_or_not(rng, variety):
    suits, ranks = rng.sample(list(SUITS), 2), rng.choices(list(RANKS), k=2)
    trump = rng.choice(suits)
    text = ("trumps are {}, does the {} beat the {}", "الورقة الرابحة هي {}، هل يغلب {} {}", "الحكم {}، {} تاكل {}؟", "لاتو {} واش {} كياكل {}", "atout {}, wach {} kayakol {}")  # fmt: skip
    named = [f"{RANKS[rank][variety]} {SUITS[suit][variety]}" for rank, suit in zip(ranks, suits, strict=True)]
    right = beats(f"{ranks[0]}{suits[0]}", f"{ranks[1]}{suits[1]}", trump)
    return TOUTI, text[variety].format(SUITS[trump][variety].split()[-1], *named), right


def ghna_pair(rng, variety):
    ranks, suits = rng.choice([(12, 11), (11, 12), (12, 10), (1, 11)]), rng.choices("oc", k=2)
    text = ("is the {} and the {} a ghna", "هل {} و{} غنا", "عندي {} و {} تعتبر غنا؟", "واش {} و {} كيديرو غنا", "3ndi {} w {} wach ghna")  # fmt: skip
    named = [f"{RANKS[rank][variety]} {SUITS[suit][variety]}" for rank, suit in zip(ranks, suits, strict=True)]
    return TOUTI, text[variety].format(*named), set(ranks) == {11, 12} and suits[0] == suits[1]


def ghna_counts(rng, variety):
    points, bid = rng.choice([20, 40]), rng.choice([70, 80, 90, 120])
    text = ("can I announce {} with a contract of {}", "هل يحتسب غنا {} إذا كان العقد {}", "تنحسب ال{} والعقد {}", "واش نغني {} إلا شرينا ب {}", "wach nghenni {} ila chrina b {}")  # fmt: skip
    right = not threshold_objection("S", bid, points, 0, PUBLISHED)
    return TOUTI, text[variety].format(points, number(rng, bid, variety)), right


def bid_over(rng, variety):
    standing, bid = rng.choice([70, 80, 120]), rng.choice([60, 80, 90, 95, 120, 230, 240])
    text = ("he bid {}, can I say {}", "زايد خصمي بـ{} فهل يجوز أن أزايد بـ{}", "قال {} اقدر اقول {}", "شرا ب {} واش نطلع ل {}", "gal {} wach ngoul {}")  # fmt: skip
    right = bid in PUBLISHED.bids and bid > standing
    return TOUTI, text[variety].format(number(rng, standing, variety), number(rng, bid, variety)), right


def contract_made(rng, variety):
    bid = rng.choice([70, 80, 100, 120])
    taken = bid + rng.randint(-3, 3)
    text = ("we bid {} and got {}, did we make it", "العقد {} وجمعنا {} نقطة، هل تحقق؟", "طلبنا {} وجبنا {} نجحنا؟", "شرينا ب {} وجبنا {} واش دوزنا", "chrina b {} w jebna {} wach rbe7na")  # fmt: skip
    return TOUTI, text[variety].format(bid, taken), is_made(Contract("S", bid), taken)


def match_won(rng, variety):
    total = rng.randrange(560, 650, 10)
    text = ("we have {}, did we win the match", "مجموعنا {} فهل فزنا بالمباراة", "وصلنا {} فزنا؟", "عندنا {} واش ربحنا الطرح", "3ndna {} wach rbe7na lmatch")  # fmt: skip
    return TOUTI, text[variety].format(total), bool(TOUTI.match_winners({"NS": total, "EW": 0}))


def players(rng, variety):
    game, count = rng.choice([DUNYA, TOUTI]), rng.randint(4, 10)
    text = ("can {} people play", "هل يمكن أن يلعب {} أشخاص", "احنا {} نقدر نلعب", "واش كتلعب ب {} ديال الناس", "e7na {} nafar nigdar nel3ab")  # fmt: skip
    return game, text[variety].format(count), count in game.player_counts


KINDS = [card_on_card, forbidden, two_cards, luck_on_the_pile, request_answered, higher_card, trump_or_not]
KINDS += [ghna_pair, ghna_counts, bid_over, contract_made, match_won, players]


def verdict(query, game=None, **choices):
    answer = answer_to(query, game, **choices)
    return answer.verdict if answer and not answer.choice else None


def cases(name):
    return [json.loads(line) for line in (QUERIES / name).read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("kind", KINDS)
def test_the_answer_is_the_engines_in_every_variety(client, kind):
    rng = Random(kind.__name__)
    for count in range(100):
        game, query, right = kind(rng, count % 5)
        word = "yes" if right else "no"
        assert verdict(query, game) == word, query
        if count < 5:
            language = "en" if count % 2 else "ar"
            told = client.get("/api/v1/search", {"q": query, "game": game.id, "lang": language}).json()["answer"]
            shown = parse(client.get(f"/{language}/search/", {"q": query, "game": game.id})).select_one("[data-answer]")
            headline = {"en": {"yes": "Yes", "no": "No"}, "ar": {"yes": "نعم", "no": "لا"}}[language][word]
            assert (told["verdict"], shown["data-answer"]) == (word, word), query
            assert shown.select_one(".search-verdict-word").text.strip() == headline
            assert shown.select_one("[data-rule]")["data-rule"] == told["rule"]
            assert told["text"].startswith(f"{shown.h2.text} {headline}.")
        if count < 2:
            assert client.get(told["url"]).status_code == 200, query


@pytest.mark.parametrize("kind", KINDS)
def test_one_word_that_is_not_understood_withholds_the_verdict(kind):
    rng = Random(kind.__name__)
    for count in range(50):
        game, query, _right = kind(rng, count % 5)
        words = query.split()
        words.insert(rng.randrange(len(words) + 1), rng.choice(["unless", "why", "can't", "ليش", "لن", "3lach", "uno"]))
        assert verdict(" ".join(words), game) is None, words


def test_the_shared_questions(client, shared_cases):
    for case in shared_cases("questions.jsonl"):
        told = client.get("/api/v1/search", {"q": case["q"], "lang": case["lang"]}).json()["answer"]
        assert told["verdict"] == case["answer"], case["q"]


@pytest.mark.parametrize("name", sorted(path.name for path in QUERIES.glob("questions-*.jsonl")))
def test_written_questions_are_answered_and_never_wrongly(name):
    games = {game.id: game for game in questions_part}
    given = [(case, verdict(case["q"], games.get(case["game"]))) for case in cases(name)]
    assert [case["q"] for case, found in given if found not in (None, case["answer"])] == []
    if "held-out" not in name:
        asked = [found for case, found in given if case["answer"]]
        assert sum(map(bool, asked)) > 0.75 * len(asked)


@pytest.mark.parametrize("name", ["tuning.jsonl", "held-out.jsonl"])
def test_a_query_that_is_not_about_the_games_gets_no_verdict(name):
    off_topic = [case["q"] for case in cases(name) if not case["rules"]]
    assert off_topic
    assert [query for query in off_topic for game in (None, DUNYA, TOUTI) if answer_to(query, game)] == []


@pytest.mark.parametrize(
    "query",
    [
        "can't I play a 7 on a 9",
        "ماقدر العب 7 على 9",
        "واش ما نقدرش نحط 7 فوق 9",
        "is it allowed or forbidden to play 7 on 9",
        "can I play a 7 on a 9 and a 10 on a 3",
        "I have 4 cards, can I play on a 9",
        "عندي 3 اوراق اقدر العب على 9",
        "can I bid -80",
        "can I bid 7.5",
        "does the 3 beat the 7",  # It does in Touti, and not in Dunya Dawwara.
        "can 5 people play",
        "he played stop, can I cancel stop",
        "contract 90, we got 85 with the last trick, is it made",
        "do defenders score their card points",
        "وش اسوي اذا عندي 4 والكومه 11",
        "wach ndir 3ndi 4 o lkoma 11",
        "ach nl3b 3ndi 4 o lkoma 11",
        "wesh al3ab 3endi 4 w el koma 11",
    ],
)
def test_an_unsure_reading_gets_no_verdict(query):
    assert verdict(query) is None


def test_a_ghna_is_not_taken_for_the_points_of_a_contract():
    assert verdict("واش العشرين دايزة فتمانين") == "yes"


def test_a_pages_game_breaks_ties_and_the_apis_filters(client):
    assert [verdict("does the 3 beat the 7", game) for game in (TOUTI, DUNYA)] == ["yes", "no"]
    assert verdict("does the king beat the 3", DUNYA) == "no"
    assert client.get("/api/v1/search", {"q": "does the king beat the 3", "game": "dunya"}).json()["answer"] is None


def test_where_it_depends_each_answer_is_given(client):
    shown = parse(client.get("/en/search/", {"q": "does a ghna count at 80"})).select_one("[data-answer=depends]")
    assert [each.text for each in shown.select(".search-finding strong")] == [
        "If it is the ghna of trumps: No",
        "If it is in another suit: Yes",
    ]


def test_which_of_two_names_the_card_and_gives_no_yes_or_no(client):
    page = parse(client.get("/en/search/", {"q": "which is higher, the king or the 3"}))
    assert page.select_one(".search-verdict-word").text.strip() == "The 3 of coins"
    assert not page.select("[data-answer]")


@pytest.mark.parametrize(
    ("query", "rules"),
    [
        ("pile has a 10 with infinity on top, can I play a 4", DunyaRules(infinity_resets=True)),
        ("does request denied cancel five or less", DunyaRules(deny_lifts_limit=True)),
        ("can I bid 95", ToutiRules(bid_step=5)),
        ("we have 500, did we win the match", ToutiRules(target=500)),
    ],
)
def test_a_tables_own_rules_are_heeded(query, rules):
    assert (verdict(query), verdict(query, rules=[rules])) == ("no", "yes")


def test_every_meaning_that_a_grammar_wants_has_a_word():
    for game, part in questions_part.items():
        assert set(part.grammar.meanings) - vocabulary(game).meanings <= {"number", "numbers", "spelt"}


@pytest.mark.parametrize("query", ["do I draw after I play", "can two 4s not count as 8"])
def test_another_questions_answer_says_so_and_comes_after_its_question(client, query):
    first = parse(client.get("/en/search/", {"q": query})).select_one(".search-answer")
    if first.select_one("h2 a[href*='/faq/']"):
        assert first["data-match"] == "near"
        assert first.text.strip().startswith("A similar question")
    else:
        assert not first.select_one("h2 ~ p").text.startswith(("Yes", "No"))


def test_a_question_typed_word_for_word_is_no_near_match(client):
    question = parse(client.get("/en/dunya/faq/play-25/")).h1.text
    first = parse(client.get("/en/search/", {"q": question.lower()})).select_one(".search-answer")
    assert (first.h2.text, first.get("data-match")) == (question, None)


def test_the_results_vary_on_each_header_that_shapes_them(client):
    assert {"HX-Request", "HX-Target"} <= set(client.get("/en/search/", {"q": "ghna"})["Vary"].split(", "))
