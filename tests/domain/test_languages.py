import re
from typing import get_args

import pytest

from shopper.domain.consent import Gate, read_answer
from shopper.domain.languages import Language, Occasion, language_of, line_in

OTHERS = [language for language in get_args(Language) if language != "en"]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("I need a warm jacket", "en"),
        ("ship it to Los Angeles please", "en"),
        ("do you have a die cast van de luxe", "en"),
        ("busco unos guantes", "es"),
        ("¿Dónde está mi pedido?", "es"),
        ("je cherche une veste", "fr"),
        ("avez-vous du thé vert ?", "fr"),
        ("ich brauche Laufschuhe", "de"),
        ("vorrei un paio di scarpe", "it"),
        ("quero comprar", "pt"),
        ("ik zoek een jas", "nl"),
        ("szukam butów do biegania", "pl"),
        ("мне нужна куртка", "ru"),
        ("手袋を探しています", "ja"),
        ("我想买手套", "zh"),
    ],
)
def test_a_sentence_shows_its_language(text: str, language: Language) -> None:
    assert language_of(text) == language


@pytest.mark.parametrize(
    "text",
    ["", "ok", "2", "Tapper gloves M black", "chili con carne", "eau de toilette pour homme", "手袋", "мені треба"],
)
def test_a_name_or_a_word_shows_none(text: str) -> None:
    assert language_of(text) is None


@pytest.mark.parametrize("text", ["a mug that says ich liebe dich", "I want the ありがとう shirt", "price per die"])
def test_foreign_words_do_not_make_an_english_message_foreign(text: str) -> None:
    assert language_of(text) in ("en", None)


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("gate", get_args(Gate))
def test_the_words_that_a_question_offers_answer_it(language: Language, gate: Gate) -> None:
    offered = re.findall(r"[«„“「] ?(\w+) ?[»“”」]", line_in(language, gate))
    assert [read_answer(word, gate) for word in offered] == ["yes", "no"]


@pytest.mark.parametrize("question", get_args(Occasion))
def test_every_language_but_english_has_a_line(question: Occasion) -> None:
    assert line_in("en", question) == ""
    assert all(line_in(language, question) for language in OTHERS)
