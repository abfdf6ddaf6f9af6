"""Markup that costs a parser quadratic time, through every reader of HTML."""

import pytest
from support.caps import linux_only, run_capped

from shopper.tools.catalog.importers.text import prose
from shopper.tools.policies.markup import html_blocks

SETUP = """
from shopper.tools.catalog.importers.text import prose
from shopper import read_product_page
from shopper.tools.policies.markup import html_blocks, markdown_blocks

TANGLES = [
    "<div>" * 50_000,
    "<ul><li>" * 20_000,
    "<span>" * 40_000 + "</i>" * 40_000,
    "<p>" + "".join(f"<b id={number}>" for number in range(5000)) + "<p>x" * 5000,
    "<div " + " ".join(f"a{number}=1" for number in range(200_000)) + ">",
    "<div itemscope>" + ("<div itemprop=name>x" * 190 + "</div>" * 190) * 50,
    "<div typeof=Product>" + ("<div property=name>x" * 190 + "</div>" * 190) * 50,
]
PRODUCT = '<script type="application/ld+json">{"@type": "Product", "name": "Alder Mug"}</script>'
"""
WORK = """
for tangle in TANGLES:
    markup = f"{tangle}<p>Holds a pint.</p>"
    assert prose(markup)[0].endswith("Holds a pint."), tangle[:40]
    assert list(html_blocks(markup))[-1].text.endswith("Holds a pint."), tangle[:40]
    assert read_product_page(markup + PRODUCT, "https://shop.example/mug").title == "Alder Mug", tangle[:40]
assert list(markdown_blocks("<div>" * 50_000 + "Holds a pint."))[-1].text == "Holds a pint."
"""
DESCRIPTION = """<h3 class=a>Alder &amp; Co</h3><!-- <p>old</p> --><p title="a > b">Holds <b>a</b>
<a href=/x>pint</a>, 3 < 4
<style>p > b { color: red }</style><svg viewBox="0 0 1 1"><path d="M0"/><text>icon</text></svg><svg/>
<ul><li>Stoneware<li>Dishwasher <em>safe</em></ul><table><tr><td>Height<td>9 cm<tr><td>Weight<td>300 g</table>
<script>document.write("<p>no</p>")</script><div>Made in</br>Wales</div>"""


@linux_only
def test_tangled_markup_is_read_whole_in_bounded_time_and_memory() -> None:
    run_capped(SETUP, WORK, megabytes=400, seconds=40)


def test_a_long_description_reads_as_its_parts_do() -> None:
    text, points = prose(DESCRIPTION)
    assert points == ["Stoneware", "Dishwasher safe"] and "Holds a pint, 3 < 4" in text
    assert prose(DESCRIPTION * 100) == ("\n".join([text] * 100), points * 100)


@pytest.mark.parametrize("unclosed", [150, 300, 3000])
def test_a_policy_whose_editor_never_closed_its_tags_keeps_its_last_section(unclosed: int) -> None:
    page = "<div><font>We ship daily." * unclosed + "<h2>Returns</h2><p>Within <b>30 days</b> of delivery.</p>"
    assert [block.text for block in html_blocks(page)][-2:] == ["Returns", "Within 30 days of delivery."]


def test_text_after_an_early_end_of_the_page_is_kept() -> None:
    page = "<html><body><p>We ship daily.</p></body></html><p>Returns are free.</p>"
    assert prose(page)[0] == "We ship daily.\nReturns are free."
    assert [block.text for block in html_blocks(page)] == ["We ship daily.", "Returns are free."]


@pytest.mark.parametrize("markup", ["Mug</p>Pan", "Mug</br>Pan", "<meta charset=utf-8><section>Mug</section>Pan"])
def test_untidy_tags_break_lines_as_in_a_browser(markup: str) -> None:
    assert prose(markup)[0] == "Mug\nPan"
