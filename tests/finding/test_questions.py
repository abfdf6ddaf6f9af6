import pytest
from support.chat import cart, ids


@pytest.mark.parametrize(
    ("product", "question", "said", "unsaid"),
    [
        ("Keepsake Dutch Oven", "Dishwasher safe?", "does not mention “dishwasher safe”", "Oven safe"),
        ("Homestead skillet", "dishwasher safe", "Hand wash and dry", "Oven safe"),
        ("Wisp jacket", "is it waterproof?", "Windproof but not waterproof", "does not"),
        ("Larch backpack", "how heavy is it", "Weighs 2.2 lb", "capacity"),
        ("Workshop jacket", "how much does it weigh?", "does not say", "10 oz canvas"),
        ("Larch backpack", "can I put a water bladder in there?", "3 L reservoir", "I found"),
        ("Hush headphones", "do they come with a case?", "included case", "in stock"),
        ("Hush headphones", "will this fit in my guitar?", "does not say", "I found"),
        ("Stormgauge jacket", "is it under 300g?", "Weighs 12.4 oz", "costs"),
        ("Larch backpack", "how much does it wiegh", "Weighs 2.2 lb", "costs"),
        ("Bothy jacket", "Can I just throw it in the washing machine?", "Dry clean", "I found"),
        ("Bothy jacket", "what's your return policy?", "within 30 days", "Dry clean"),
        ("Cadence shoes", "any complaints?", "Of 3 written reviews", "460 miles"),
        ("Simmer saucepan", "any complaints?", "none is critical", "Pours without a drip"),
    ],
)
def test_a_question_about_the_open_product_is_answered_by_it(demo, product, question, said, unsaid):
    text = demo.say(f"tell me about the {product}", question).text
    assert said in text and unsaid not in text


@pytest.mark.parametrize("question", ["do you have any woks?", "woks?", "what about a wok?"])
def test_a_question_for_another_product_still_searches(demo, question):
    assert ids(demo.say("tell me about the Homestead skillet", question)) == ["firebreath-wok"]


def test_a_question_about_fit_is_no_size_limit(demo):
    assert "in size" not in demo.say("running shoes", "cheapest", "do they run small").text


def test_asking_where_it_can_be_put_adds_nothing(demo):
    reply = demo.say("tell me about the Mender hand cream", "can I put it in the Driftnet backpack?")
    assert not reply.cart and not reply.question


@pytest.fixture
def kitchen(shop_of):
    rows = [
        ("bar", "Almond Bar", 2, "Each bar has 14 g of carbs. Returns are free for 30 days. A very lightweight snack."),
        ("cards", "Recipe Cards", 5, "Fifty to a box."),
        ("radio", "Galley Radio", 30, "Has an HDMI port at the back. Runs on four AA batteries."),
        ("lead", "Braided HDMI Lead", 8, "Two metres long."),
        ("cells", "Alkaline Batteries", 4, "Eight in a pack."),
    ]
    return shop_of("id title price description", rows)


@pytest.mark.parametrize(
    ("product", "question", "said"),
    [
        ("Almond Bar", "how many carbs per bar?", "14 g of carbs"),
        ("Almond Bar", "can I return it?", "Returns are free"),
        ("Almond Bar", "how heavy is it?", "very lightweight"),
        ("Galley Radio", "where is the hdmi port on this?", "at the back"),
        ("Galley Radio", "what type of batteries do i need?", "four AA"),
    ],
)
def test_the_words_of_other_titles_do_not_take_a_question_elsewhere(kitchen, product, question, said):
    assert said in kitchen.say(f"tell me about the {product}", question).text


def test_a_polite_request_is_still_a_change(demo):
    reply = demo.say("tell me about the Tapper gloves", "can you add them in medium, black?")
    assert cart(reply) == [("tapper-gloves", "M", "Black", 1)]


@pytest.mark.parametrize("delay", ["preorder", "backorder"])
def test_what_ships_later_is_never_called_in_stock_and_can_be_bought(shop_of, delay):
    chat = shop_of("id title price availability", [("lamp", "Beacon Lamp", 40, delay)])
    for reply in [chat.say(message) for message in ("lamps", "tell me about it", "is it in stock?")]:
        assert f"on {delay}" in reply.text and "in stock" not in reply.text.lower()
    assert reply.products[0].delay == delay and cart(chat.say("add it")) == [("lamp", 1)]


def test_an_empty_shelf_that_the_shop_sells_past_is_a_backorder(shop_of):
    rows = [("tee", "Harbor Tee", 20, "S", 0, "continue"), ("tee", "Harbor Tee", 20, "M", 3, "continue")]
    header = "Handle Title Variant_Price Option1_Value Variant_Inventory_Qty Variant_Inventory_Policy Option1_Name"
    text = shop_of(header, [(*row, "Size") for row in rows]).say("tell me about the Harbor Tee").text
    assert "In stock: Size: M." in text and "On backorder: Size: S." in text
