from decimal import Decimal

import pytest
from support.owning import configure
from web.visitor import picture

from shopper import ShopperError

pytestmark = pytest.mark.only("sqlite")

WRITTEN = """\
title:\u00a0Café Nord
contact: hjelp@nord.example
accent: "#F80"
logo: art/logo.png
policies: returns.md
shipping:
  - {name: Posten, countries: [NO, Sweden, uk], price: 0.10}
tax:
  - {country: CA, region: ON, percent: 13}
discounts:
  - {code: 010, amount: 5}
payment:
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_means_what_it_says_however_it_was_saved(assistant, tmp_path, encoding):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "logo.png").write_bytes(picture())
    (tmp_path / "returns.md").write_text("Returns cost €5 – for 30 days.", encoding)
    (tmp_path / "shop.yaml").write_text(WRITTEN, encoding, newline="\r\n")
    assistant.configure_shop(tmp_path / "shop.yaml")
    config = assistant.services.configs.of("shop")
    assert (config.title, config.accent, config.payment) == ("Café Nord", "#ff8800", None)
    assert (config.shipping[0].countries, config.shipping[0].price) == (("NO", "SE", "GB"), Decimal("0.10"))
    assert (config.tax[0].region, config.discounts[0].code) == ("ON", "010")
    assert (config.policies[0].text, config.logo.content) == ("Returns cost €5 – for 30 days.", picture())


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("shiping: []", 'Try "shipping"'),
        ("shipping: [{price: 1, country: US}]", 'Try "countries"'),
        ("notify: {webhook: harbor.example/hook}", "a whole address"),
        ("accent: #14594a", "starts a comment"),
        ("shipping:\n  - price: 4,50", "such as 4.50"),
        ("shipping:\n  - {name: Post, price: 4,50}", "such as 4.50"),
        ("shipping: [{price: -1}]", "shipping, entry 1, price"),
        ("shipping: [{price: 1, countries: [Narnia]}]", "is no country"),
        ("tax: [{country: US, region: XX, percent: 5}]", "no region of US"),
        ("tax: [{percent: 625}]", "100"),
        ("discounts: [{code: AB, percent: 5, amount: 5}]", "either percent or amount"),
        ("discounts: [{code: AB, percent: 5}, {code: ab, percent: 9}]", "AB twice"),
        ("title: A\ntitle: B", 'line 2, is not valid YAML: "title" is given twice'),
        ("title: A\n\tcontact: B", "line 2"),
        ("policies: [missing.md]", "missing.md: No such file"),
        ("policies: [terms.pdf]", "Markdown, text or HTML"),
        ("payment_link: javascript:alert(1)", "starts with https://"),
        ("payment_link: https://pay.example/{amount}", "{amount} is not one of {order}"),
        ("notify: {webhook: 'http://harbor.example/hook'}", "use https://"),
        ("notify: {email: orders}", "notify, email"),
        ("\n", "is empty"),
        ("just some words", "keys and values"),
    ],
)
def test_a_mistake_is_named_and_the_last_configuration_stays(assistant, tmp_path, written, cause):
    configure(assistant, title="Before")
    (tmp_path / "shop.yaml").write_text(written)
    with pytest.raises(ShopperError) as error:
        assistant.configure_shop(tmp_path / "shop.yaml")
    assert cause in str(error.value) and len(str(error.value)) < 300
    assert assistant.services.configs.of("shop").title == "Before"


def test_the_command_keeps_the_secret_and_names_a_shop_that_has_no_catalog(assistant, shopper, tmp_path):
    (tmp_path / "shop.yaml").write_text("notify: {webhook: 'https://harbor.example/hook'}")
    first, second = (shopper("shops", "configure", tmp_path / "shop.yaml") for _ in range(2))
    assert first == second and "whsec_" in first.out and "Note" not in first.out
    assert "Imported so far: shop" in shopper("shops", "configure", tmp_path / "shop.yaml", "--shop", "shpo").out


def test_a_policy_in_utf_8_is_read_as_such_whatever_charset_it_declares(assistant, tmp_path):
    (tmp_path / "returns.html").write_text('<meta charset="windows-1252"><p>Returns cost €5.</p>', "utf-8")
    (tmp_path / "shop.yaml").write_text("policies: returns.html")
    assistant.configure_shop(tmp_path / "shop.yaml")
    assert "Returns cost €5." in assistant.services.configs.of("shop").policies[0].text


def test_a_policy_in_utf_16_with_no_byte_order_mark_is_refused(assistant, tmp_path):
    (tmp_path / "returns.txt").write_text("Returns are free.", "utf-16-le")
    (tmp_path / "shop.yaml").write_text("policies: returns.txt")
    with pytest.raises(ShopperError, match=r"returns\.txt is not text\. Save it in UTF-8"):
        assistant.configure_shop(tmp_path / "shop.yaml")
