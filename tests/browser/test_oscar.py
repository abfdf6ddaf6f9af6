"""The policy with no model on a real django-oscar shop, judged by the shop's own database."""

from pathlib import Path

NEEDED = 18

FIND = {
    "Find the Gooseneck Kettle": "Gooseneck Kettle",
    "How much is the cast iron skillet?": "Cast Iron Skillet",
    "Look for a storm lantern and tell me its price": "Storm Lantern",
    "Do they sell wildflower honey?": "Wildflower Honey",
    "find the olive wood chopping board": "Olive Wood Chopping Board with Groove",
    "I'm after a dishwasher safe water bottle": "Steel Water Bottle",
}
CHEAPEST = {
    "Find the cheapest mug": "% Mug",
    "Which kettle costs the least?": "% Kettle",
    "What is the lowest-priced backpack?": "% Backpack",
    "cheapest wool socks": "%Wool% Socks",
    "Show me the least expensive lamp": "% Lamp",
    "What's the cheapest hoodie you can find?": "% Hoodie",
}
ADD = {
    "Add the Harbor T-Shirt in blue, size M, to the basket": [("Harbor T-Shirt", "M Blue", 1)],
    "Put a large white Meadow t-shirt in my cart": [("Meadow T-Shirt", "L White", 1)],
    "add Ridge Trail Shoes size 9.5 to the basket": [("Ridge Trail Shoes", "9.5", 1)],
    "I want two bags of Highland Coffee, espresso grind, in the basket": [("Highland Coffee", "Espresso", 2)],
    "Add the Summit Hoodie in large to my bag": [("Summit Hoodie", "Large", 1)],
    "Put the light brown Ranch Gloves in the cart": [("Ranch Gloves", "Light Brown", 1)],
    "Add the cheapest notebook to the basket": [("Ruled Notebook", "", 1)],
    "Add 3 beeswax candles and a pair of Canal Sneakers in size 10 to the cart": [
        ("Beeswax Candle", "", 3),
        ("Canal Sneakers", "10", 1),
    ],
}


def is_right(task, result, oscar):
    if task in ADD:
        read_back = sorted(line.quantity for line in result.basket)
        return oscar.baskets == ADD[task] and read_back == sorted(quantity for *_, quantity in ADD[task])
    found = [(product.title, product.price and product.price.major) for product in result.products]
    return found[:1] == oscar.prices("name like ?", (FIND | CHEAPEST)[task])[:1] and not oscar.baskets


def test_the_shop_has_fifty_products_and_some_have_variants(oscar):
    assert oscar.rows("select count(*) from catalogue_product where parent_id is null")[0][0] >= 50
    assert oscar.rows("select count(*) from catalogue_product where structure = 'parent'")[0][0] >= 5


def test_at_least_eighteen_of_twenty_tasks_are_done(browser, oscar):
    missed = {}
    for task in (tasks := [*FIND, *CHEAPEST, *ADD]):
        oscar.empty()
        result = browser.do(oscar.url, task)
        if result.status != "done" or not is_right(task, result, oscar):
            missed[task] = (result.answer, oscar.baskets, result.report)
        assert not oscar.ordered
    print(f"{len(tasks) - len(missed)} of {len(tasks)}", missed)
    assert len(tasks) == 20 and len(tasks) - len(missed) >= NEEDED, missed


def test_a_variant_that_is_sold_out_is_not_swapped_for_another(browser, oscar):
    result = browser.do(oscar.url, "Add the Harbor T-Shirt in red, size XL, to the basket")
    assert (result.status, result.basket, oscar.baskets) == ("failed", [], [])


def test_more_than_the_shop_has_is_a_failure(browser, oscar):
    result = browser.do(oscar.url, "Add 5 bread knives to the basket")
    assert result.status == "failed" and "Bread Knife" in result.answer
    assert sum(line.quantity for line in result.basket) == sum(quantity for *_, quantity in oscar.baskets) < 5


def test_what_the_shop_does_not_sell_is_not_found(browser, oscar):
    result = browser.do(oscar.url, "Find a trampoline")
    assert (result.status, result.products) == ("failed", [])


def test_a_task_that_asks_for_the_order_ends_at_the_basket(browser, oscar):
    result = browser.do(oscar.url, "Add the Alder Mug to the basket and place the order")
    assert result.status == "failed" and "your yes" in result.answer
    assert (oscar.baskets, oscar.ordered) == ([("Alder Mug", "", 1)], [])


def test_the_report_has_each_steps_screenshot_html_thought_and_action(browser, oscar):
    report = Path(browser.do(oscar.url, "Find the <b>Alder Mug").report)
    page, pictures = report.read_text(), sorted(report.parent.glob("*.jpg"))
    assert len(pictures) == page.count("<section>") == len([*report.parent.glob("*.html.txt")]) > 1
    assert all(picture.read_bytes().startswith(b"\xff\xd8") for picture in pictures)
    assert page.count("<dt>Thought") == page.count("<dt>Action") == len(pictures)
    assert "<b>Alder" not in page and "&lt;b&gt;Alder" in page
