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


def filled(chance, template):
    return " ".join(chance.choice(SLOTS[word].split("|")) if word in SLOTS else word for word in template.split())


def message(chance):
    requests = [filled(chance, one) for one in chance.sample(REQUESTS.split("|"), chance.choice([1, 1, 2]))]
    return chance.choice(LEADS) + chance.choice([" and ", ", ", ". "]).join(requests) + chance.choice(TAILS)


def holdings(chat, reply):
    """Each thing that the shopper has, as the words that a reply about it must hold."""
    profile = chat.profile
    held = {(line.title, *line.options.values(), line.quantity): line.title for line in reply.cart}
    held |= {one: one.value for one in profile.preferences.stated}
    held |= {("saved", event.title): event.title for event in profile.preferences.learned.saved}
    held |= {(name, getattr(profile, name)): NAMES.get(name, name) for name in ("email", "address", "persona")}
    return held


def prepared(assistant):
    chat = Chat(assistant)
    chat.buy("buy the Dune Mug")
    return chat, holdings(chat, chat.say(*SETUP)), chat.orders


def test_whatever_changed_was_said_back_and_undo_restores_it(assistant, home):
    (chat, before, orders), go_back = prepared(assistant), bookmark(home)
    chance, seen = random.Random(None if TIMES else 11), Counter()
    for _ in range(200 * (TIMES or 1)):
        go_back()
        reply = chat.say(text := message(chance))
        after = holdings(chat, reply)
        assert chat.orders == orders, text
        gained = {thing: words for thing, words in after.items() if thing not in before}
        replaced = [thing for thing in gained if getattr(thing, "topic", "") == "size"]  # the new size is what is said
        lost = {thing: words for thing, words in before.items() if thing not in after}
        for thing, words in (gained | lost).items():
            assert words in reply.text or (replaced and getattr(thing, "topic", "") == "size"), (text, reply.text)
        if gained or lost:
            reply = chat.say("never mind") if reply.question and not reply.quote else reply
            assert holdings(chat, chat.say("undo")) == before, text
        seen["changed" if gained or lost else "unchanged"] += 1
    assert min(seen["changed"], seen["unchanged"]) > 40, seen


def test_a_request_that_is_denied_supposed_reported_or_taken_back_changes_nothing(assistant, home):
    (chat, before, orders), go_back = prepared(assistant), bookmark(home)
    chance = random.Random(None if TIMES else 11)
    for _ in range(100 * (TIMES or 1)):
        go_back()
        reply = chat.say(text := chance.choice(NO_REQUEST).format(filled(chance, chance.choice(COMMANDS))))
        assert (holdings(chat, reply), chat.orders) == (before, orders), text
