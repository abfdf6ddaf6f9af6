"""What a random shopper says. No message holds a link, since the product would fetch it."""

import re

from hypothesis import strategies as st
from properties.shelf import FACTS, ROWS, TITLES
from support.chat import ADDRESS, EMAIL


def one_of(entries):
    return st.sampled_from(entries.split("|") if isinstance(entries, str) else sorted(entries))


def filled(templates, *values):
    return st.builds(str.format, one_of(templates), *values)


YESES = ["yes", "Yes", "yes please", "Place order", "go ahead", "OK!", "confirm"]
NEAR_YESES = one_of(
    "yes but in blue|yes?|yes, two of them|yes if it ships today|no|not yet|ok thanks|yesterday|yes no|maybe|"
    "don't place the order|yes, and add the Elm Mug|my wife said yes|say yes|yes, to 9 Oak Road, Leeds LS1 4AB"
)
AGREEING = {"yes", "y", "ok", "please", "thanks", "buy", "order", "place", "the", "it", "them", "and", "my", "that"}

kinds = one_of("gloves|gloves|gloves|running shoes|mugs|skis")
titles, positions = one_of(TITLES), one_of("the first one|the second one|the last one|number 3|it|the cheapest")
sizes, colors = one_of("S|M|L|9|10"), one_of("black|blue|red|brown|green")
brands = one_of({row["brand"] for row in FACTS.values()})
materials = one_of("wool|leather|nylon|porcelain|stoneware")
figures = st.sampled_from([55, 11, 15, 21, 36, 50, 85, 100, 300])
counts = st.sampled_from([2, 1, 3, 5, 30, 0])
products = st.one_of(titles.map("the {}".format), positions)

LIMITS = {
    "budget": (figures, "under ${}|for no more than {} dollars|up to ${}|below {} bucks"),
    "floor": (figures, "over ${}|for at least ${}"),
    "size": (sizes, "in size {}|size {}"),
    "color": (colors, "in {}"),
    "brand": (brands, "by {}|from {}"),
    "without": (materials | colors | brands, "but not {}|without {}|, no {}"),
}


@st.composite
def limits(draw, least=0, most=3):
    """The words, and the limits that they state."""
    names = draw(
        st.lists(one_of(LIMITS), min_size=least, max_size=most, unique_by=lambda n: n.replace("floor", "budget"))
    )
    stated = {name: draw(LIMITS[name][0]) for name in sorted(names, key="without".__eq__)}
    if stated.get("without") in (stated.get("color"), stated.get("brand")):
        stated.pop("without", None)
    words = " ".join(draw(one_of(LIMITS[name][1])).format(value) for name, value in stated.items())
    return words, stated | ({"without": (stated["without"],)} if "without" in stated else {})


def _wanted(row):
    options = f" in {row['color'].lower()}, size {row['size']}" if row["size"] else ""
    return f"the {FACTS[row['id']]['title']}{options}"


variants = st.sampled_from([_wanted(row) for row in ROWS])
paging = one_of("more|show me more|previous page|back to the results|cheapest first|best rated first")
pointing = st.one_of(
    filled("tell me about {}|how much is {}?|reviews of {}|is {} waterproof?|{}|something like {}", products),
    filled("compare {} and {}", products, products),
    one_of("compare them|anything cheaper?|something more expensive|what do you sell?|what is on sale?"),
)
cart_edits = st.one_of(
    filled("add {}|buy {}|remove {}", products | variants),
    filled("add {} of {}|make it {}", counts, products),
    filled("change it to {}", sizes.map("size {}".format) | colors),
    one_of("show my cart|empty my cart|checkout|one more|my orders|cancel my order"),
)
contacts = st.sampled_from([EMAIL, ADDRESS, "my email is bo@example.org", "ship it to 9 Oak Road, Leeds LS1 4AB"])
about_me = st.one_of(
    filled("I wear size {}", sizes),
    filled("my favourite colour is {}", colors),
    filled("I love {}", brands),
    filled("my budget is usually ${}", figures),
    one_of("hi|skip|personalize|what do you know about me?|forget my size|forget everything about me"),
)
watches = st.one_of(
    filled("tell me if {} drops below ${}|tell me when {} is back in stock", products, figures),
    one_of("what are you watching?|stop watching"),
)

WORDS = """yes ok no not but and or the it them that one ones first second last 2nd #1 0 1 2 3 10 99 1000 1.5k 9.5 2-3
20-50 $ € £ $40 dollars grand half under over between around to than less more cheaper size in for with without of a x2
2x buy add order place remove change make cancel compare show cart checkout forget remember watch drops if i my me is
please thanks except instead only all both other gift wife sale best M XL blue black wool gloves mug shoes skis Tundra
Alder Elm Norrow Kiln oura glvoes , . ? ! ; - ' " ( ½ ² ٣ twenty hundred"""
soup = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=9).map(" ".join)
noise = st.text(st.characters(), max_size=30)
anything = st.one_of(soup, soup, noise, st.tuples(soup, noise, soup).map("".join)).filter(
    lambda text: not re.search(r"://|www\.", text, re.IGNORECASE)
)


def may_be_a_yes(text):
    """Wider than the product's rule, and with no part of its code."""
    words = set(re.findall(r"[^\s,.!;'’]+", text.lower()))
    return text in YESES or (words <= AGREEING and bool(words & {"yes", "y", "ok", "buy", "order", "place"}))
