"""The cart, the search and the memory have a history."""

from support.chat import ADDRESS, Chat, cart, ids
from support.databases import traces
from support.shop import edited_catalog, stock_the_shop

from shopper import Assistant


def test_undo_goes_back_through_cart_filter_and_memory_after_a_restart(chat, home):
    chat.say("add the Alder Mug", "I like red", "gloves", "under $30", "remove the mug")
    with Assistant(home) as restarted:
        chat = Chat(restarted)
        assert cart(chat.say("undo")) == [("alder", 1)]
        assert len(ids(chat.say("undo"))) == 4
        assert (chat.say("undo").products, chat.profile.preferences.colors) == ([], ["red"])
        assert (cart(chat.say("undo")), chat.profile.preferences.colors) == ([("alder", 1)], [])
        assert chat.say("undo").cart == []
        assert "nothing to undo" in chat.say("undo").text


def test_the_button_undoes_too(chat):
    chat.say("add the Alder Mug", "empty my cart")
    assert cart(chat.click("Undo")) == [("alder", 1)]


def test_one_line_comes_back_and_later_changes_stay(chat):
    chat.say("add 2 of the Alder Mug", "remove the mug", "add the Beacon Lantern")
    assert cart(chat.say("put the mugs back")) == [("alder", 2), ("beacon", 1)]


def test_a_line_comes_back_at_todays_price(chat, tmp_path):
    chat.say("add the Alder Mug", "remove it")
    stock_the_shop(chat.assistant, edited_catalog(tmp_path, alder={"price": "15.00"}))
    reply = chat.say("undo")
    assert reply.cart[0].price.amount == 1500 and "changed from $12.00" in reply.text


def test_undo_neither_cancels_an_order_nor_puts_its_lines_back(chat):
    chat.buy("add the Birch Mug", "buy the Alder Mug")
    assert [chat.say("undo").cart for _ in range(3)] == [[]] * 3
    assert chat.orders[0].status == "placed"


def test_undo_leaves_a_detail_that_was_changed_again_elsewhere(chat):
    chat.say("my email is one@example.com")
    chat.on("second").say("my email is two@example.com")
    chat.say("undo")
    assert chat.profile.email == "two@example.com"


def test_a_watch_is_undone(chat):
    chat.say("tell me about the Alder Mug", "tell me if it drops below $5", "undo")
    assert "watching nothing" in chat.say("what am I watching?").text


def test_erasing_clears_the_history(chat, home):
    chat.say(f"ship it to {ADDRESS}", "forget my address", "forget everything", "yes")
    assert "nothing to undo" in chat.say("undo").text
    assert (chat.profile.address, traces(home, "Elm Street")) == (None, set())


def test_a_change_to_several_lines_is_all_or_nothing(chat):
    reply = chat.say("add the Alder Mug", "add the Beacon Lantern", "2 of each")
    assert cart(reply) == [("alder", 1), ("beacon", 1)] and "only 1" in reply.text


def test_an_order_that_cannot_be_repeated_whole_is_asked_about(chat):
    chat.buy("add the Beacon Lantern", "buy the Alder Mug")
    reply = chat.say("order the same again")
    assert reply.cart == [] and "Beacon Lantern" in reply.text
    assert cart(chat.say("yes")) == [("alder", 1)]
