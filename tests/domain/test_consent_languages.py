# ruff: noqa: RUF001

import pytest

from shopper.domain.consent import Gate, is_yes, opens_with_a_yes, read_answer
from shopper.domain.consent_languages import LANGUAGES
from shopper.domain.phrases import expand

GATES: tuple[Gate, ...] = ("order", "cancel", "erase", "readdress")


def agreed_to(text: str) -> set[Gate]:
    return {gate for gate in GATES if is_yes(text, gate)}


@pytest.mark.parametrize(
    "text",
    expand("""¡Sí!, si, si por favor, vale, oui merci, d’accord, Ja bitte, ja please, sì grazie, sim, ok oui, ja graag,
    tak poproszę, Да, はい、お願いします。, 是的，谢谢！, 好的"""),
)
def test_a_plain_yes_answers_every_question(text: str) -> None:
    assert agreed_to(text) == set(GATES)


@pytest.mark.parametrize(
    ("text", "gate"),
    [
        ("sí, haz el pedido", "order"),
        ("si haz el pedido", "order"),
        ("si, lo compro", "order"),
        ("envialo", "order"),
        ("zloz zamowienie", "order"),
        ("はい、注文してください", "order"),
        ("ja, stornieren", "cancel"),
        ("oui, annulez la commande", "cancel"),
        ("确认取消", "cancel"),
        ("да, удалите всё", "erase"),
        ("sì, cancella tutto", "erase"),
        ("envíalo allí", "readdress"),
    ],
)
def test_each_question_has_its_own_yes(text: str, gate: Gate) -> None:
    assert agreed_to(text) == {gate}


@pytest.mark.parametrize(
    "text",
    [
        *expand("""ja ja, jaja, já, merci, danke, bitte, vale gracias, ok merci, ¿sí, oui ?, ja..., 是？, はい。。。,
        si lo compro, si confirmo, si lo cancelas, sim card, sim please, Dale, da, hai, no tak, pois sim, да нет,
        да ладно, はいはい, いいです, 大丈夫です, 確認, 是不是, 可以吗, 不好, confirmó, annulé,
        oui danke, sí 2, sì 👎, SIM"""),
        "ja, aber in Blau",
        "ja, aber",
        "no, cancélalo",
        "sí " * 500,
    ],
)
def test_nothing_but_a_plain_yes_is_one(text: str) -> None:
    assert not agreed_to(text)


@pytest.mark.parametrize(
    ("text", "gate"),
    [
        ("cancela", "order"),
        ("non merci", "order"),
        ("nao obrigado", "erase"),
        ("envíalo", "cancel"),
        ("bitte nicht stornieren", "cancel"),
        ("nie anuluj", "cancel"),
        ("キャンセルしないでください", "cancel"),
        ("不要取消", "cancel"),
    ],
)
def test_a_no_is_read_at_its_question(text: str, gate: Gate) -> None:
    assert read_answer(text, gate) == "no"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("gate", GATES)
def test_a_listed_no_or_doubt_spoils_a_yes_on_either_side(language: str, gate: Gate) -> None:
    answers = LANGUAGES[language]
    yes = expand(answers.yes)[0]
    for other in expand(f"{answers.no}, {answers.doubt}, {getattr(answers, gate)[1]}"):
        assert not any(is_yes(text, gate) for text in (other, f"{yes}, {other}", f"{other}, {yes}")), other


def test_only_a_yes_that_stands_apart_opens_a_message() -> None:
    assert opens_with_a_yes("sí, pero en azul") and opens_with_a_yes("はい、でも青で")
    assert not any(map(opens_with_a_yes, ["sim card for my phone", "Ja Morant shoes", "vale, busca botas"]))
