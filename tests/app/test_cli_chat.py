from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from support.chat import ADDRESS, EMAIL, Chat

from shopper import Assistant, Order, Reply
from shopper.app.cli.prompt import Buttons
from shopper.app.cli.terminal import show
from shopper.domain.render.markdown import table

Shopper = Callable[..., Any]

pytestmark = pytest.mark.usefixtures("assistant")


def replies(out: str) -> list[Reply]:
    return [Reply.model_validate_json(line) for line in out.splitlines()]


def test_piped_lines_lead_to_an_order_with_one_reply_a_line(shopper: Shopper) -> None:
    ran = shopper("chat", "--json", "--user", "bo", stdin=f"buy the Alder Mug\n\n{EMAIL}\n/help\n{ADDRESS}\nyes")
    assert [reply.phase for reply in replies(ran.out)] == ["confirm"] * 3 + ["finalize"]
    order = Order.model_validate_json(shopper("orders", "--user", "bo", "--json").out)
    assert order == replies(ran.out)[-1].order
    assert order.id in shopper("orders", "--user", "bo").out
    assert shopper("orders").out.startswith("You have no orders.\nThe shop has 1 other order.")


def test_each_run_is_a_new_thread_unless_one_is_named(shopper: Shopper) -> None:
    for thread, lines_kept in [((), 0), (("--thread", "t"), 1)]:
        shopper(*thread, stdin="add the Alder Mug")
        assert len(replies(shopper("--json", *thread, stdin="show my cart").out)[0].cart) == lines_kept


def test_nothing_is_read_after_quit(shopper: Shopper) -> None:
    assert len(replies(shopper("--json", stdin="mugs\n/quit\ngloves").out)) == 1


def test_a_file_from_windows_or_with_broken_bytes_can_be_piped(shopper: Shopper) -> None:
    first, _ = replies(shopper("--json", stdin=b"\xef\xbb\xbfmugs\r\ncaf\xe9\r\n").out)
    assert first.products


def test_verbose_shows_the_tool_log_apart_from_the_replies(shopper: Shopper) -> None:
    assert not shopper("--json", stdin="mugs").err
    ran = shopper("--json", "--verbose", stdin="mugs")
    assert "shopper.tools: Catalogs.search" in ran.err
    assert len(replies(ran.out)) == 1


@pytest.mark.parametrize("products", [1, 2, 4, 6])
def test_a_wide_table_fits_80_columns_with_every_word_whole(products: int, shopper: Shopper, capsys: Any) -> None:
    rows = [[str(n), *(f"polyurethane{n}{m} and a membrane" for m in range(7))] for n in range(products)]
    show(table(["#", *(f"Fact{m}" for m in range(7))], rows))
    out = capsys.readouterr().out
    assert max(map(len, out.splitlines())) <= 80
    assert {word for row in rows for cell in row for word in cell.split()} <= set(out.split())


def test_a_shops_text_is_neither_markup_nor_an_escape(shopper: Shopper, saved: Callable[..., Path]) -> None:
    title = "[bold]Zephyr[/bold] :smile: *Kettle* \x1b[31m\x9b2J\x07"
    catalog = saved("odd.csv", f'id,title,color,price\nk,"{title}",[red]\x1b[1m,5\nk,,Blue,5\nx,Bad,Blue,\x1b[2Jfree\n')
    runs = [shopper("import", catalog, *flags) for flags in [("--dry-run",), ("--shop", "[i]\x1b[5m")]]
    runs += [shopper("search", "kettle"), shopper(stdin="kettle\nadd it"), shopper("--json", stdin="kettle")]
    runs += [shopper("shops"), shopper("shops", "remove", "none")]
    assert not any(set("\x1b\x9b\x07") & set(ran.out + ran.err) for ran in runs)
    assert all("[bold]Zephyr[/bold] :smile: *Kettle*" in runs[n].out for n in (0, 2, 3))


def test_tab_completes_a_button_by_its_label_or_its_products_title(assistant: Assistant) -> None:
    buttons = Buttons()
    buttons.take_from(Chat(assistant).say("mugs"))

    def completed(typed: str) -> list[str]:
        return [found.text for found in buttons.get_completions(Document(typed), CompleteEvent())]

    assert (completed("ne"), completed("Alder M"), completed("/q")) == (["Next >"], ["alder"], ["/quit"])
