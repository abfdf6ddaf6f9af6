"""Random real-looking messages, said to a shopper with a filled cart, an order and a profile."""

import random
from collections import Counter

from properties.budget import TIMES
from support.chat import Chat
from support.databases import bookmark

SETUP = [
    *("my shoe size is 9", "I like red", "I hate wool", "save the Cedar Mug", "save the Summit Skis"),
    *("add 2 of the Alder Mug", "add the Comet Running Shoes in 9", "add the Tundra Gloves in medium, black"),
]
SLOTS = {
    "ITEM": "it|them|the mug|the mugs|the gloves|the shoes|the blue ones|the first one|the last one|the other one|both",
    "NEW": "the Birch Mug|the Ranch Gloves in large|the Beacon Lantern|the Glacier Gloves|the Pebble Gloves|a sofa",
    "VALUE": "large|S|blue|10|2|0|3 pairs|size 11|purple|40",
    "FACT": "my size|my address|my email|my favourites|my history|wool|red|the Cedar Mug from my favourites|my data",
    "PLACE": "5 Oak Road, Boston 02101|Bo Hale, 9 Mill Lane, Leeds LS1 4AB|12 Elm Street|Apt 4",
}
REQUESTS = """remove ITEM|take ITEM out|I don't need ITEM|keep only ITEM|make ITEM VALUE|change ITEM to VALUE
|VALUE|VALUE instead|swap ITEM for NEW|NEW instead|add NEW|I'll take NEW|one more|2 of each|one size up|ITEM is too big
|double ITEM|empty my cart|forget FACT|delete FACT|my shoe size is VALUE|my waist is 32|I love blue|my budget is $80
|my budget is 900 yen|save NEW|ship it to PLACE|PLACE|the postcode is 97202|use bo@example.com|I'm a deal hunter
|order the same again|cancel my order|forget everything|show me mugs under $15|checkout|place my order"""
LEADS = ["", "", "", "please ", "actually, ", "hmm ok ", "can you ", "oops sorry, "]
TAILS = ["", "", "", " please", ", thanks", " because it's for work", "!!", " tbh"]
NO_REQUEST = ["don't {}", "what if I {}?", "my sister told me to {}", "maybe I'll {} tomorrow", "{}, just kidding"]
COMMANDS = ["remove ITEM", "change ITEM to VALUE", "swap ITEM for NEW", "add NEW", "forget FACT", "empty my cart"]
NAMES = {"persona": "style"}


def filled(rng, template):
    return " ".join(rng.choice(SLOTS[word].split("|")) if word in SLOTS else word for word in template.split())


def message(rng):
    requests = [filled(rng, one) for one in rng.sample(REQUESTS.split("|"), rng.choice([1, 1, 2]))]
    return rng.choice(LEADS) + rng.choice([" and ", ", ", ". "]).join(requests) + rng.choice(TAILS)


def holdings(chat, reply):
    """Each thing that the shopper has, as the words that a reply about it must hold."""
    profile = chat.profile
    held = {(line.title, *line.options.values(), line.quantity): line.title for line in reply.cart}
    held |= {one: one.value for one in profile.preferences.stated}
    held |= {("saved", event.title): event.title for event in profile.preferences.learned.saved}
    held |= {(name, getattr(profile, name)): NAMES.get(name, name) for name in ("email", "address", "persona")}
    return held


def words_to_say_back(before, after):
    """For everything gained or lost. Sizes are left out when one is gained, since it may replace another silently."""
    gained = {thing: words for thing, words in after.items() if thing not in before}
    lost = {thing: words for thing, words in before.items() if thing not in after}
    has_a_new_size = any(map(is_a_size, gained))
    return [words for thing, words in (gained | lost).items() if not (has_a_new_size and is_a_size(thing))]


def is_a_size(thing):
    return getattr(thing, "topic", "") == "size"


def prepared(assistant):
    chat = Chat(assistant)
    chat.buy("buy the Dune Mug")
    return chat, holdings(chat, chat.say(*SETUP)), chat.orders


def test_whatever_changed_was_said_back_and_undo_restores_it(assistant, home):
    (chat, before, orders), go_back = prepared(assistant), bookmark(home)
    rng, seen = random.Random(None if TIMES else 11), Counter()
    for _ in range(200 * (TIMES or 1)):
        go_back()
        reply = chat.say(text := message(rng))
        after = holdings(chat, reply)
        assert chat.orders == orders, text
        for words in words_to_say_back(before, after):
            assert words in reply.text, (text, reply.text)
        has_changed = after.keys() != before.keys()
        if has_changed:
            if reply.question and not reply.quote:
                chat.say("never mind")
            assert holdings(chat, chat.say("undo")) == before, text
        seen["changed" if has_changed else "unchanged"] += 1
    assert min(seen["changed"], seen["unchanged"]) > 40, seen


def test_a_request_that_is_denied_supposed_reported_or_taken_back_changes_nothing(assistant, home):
    (chat, before, orders), go_back = prepared(assistant), bookmark(home)
    rng = random.Random(None if TIMES else 11)
    for _ in range(100 * (TIMES or 1)):
        go_back()
        reply = chat.say(text := rng.choice(NO_REQUEST).format(filled(rng, rng.choice(COMMANDS))))
        assert (holdings(chat, reply), chat.orders) == (before, orders), text
