"""Mail and webhooks, against real servers on loopback."""

import os
import signal
import subprocess
import sys

import pytest
from standardwebhooks import Webhook, WebhookVerificationError
from support.chat import EMAIL, Chat
from support.loopback import redirect
from support.owning import TERMS, configure, eventually, free_port, mail_server, send_mail_to
from support.shop import stock_the_shop

from shopper import Assistant

OWNER = "orders@harbor.example"

# The order is committed, and the process dies before it can tell anyone.
DIES_AFTER_THE_ORDER = """
import os, signal, shopper
assistant = shopper.Assistant()
assistant.services.outbox_sender.resume = lambda: os.kill(os.getpid(), signal.SIGKILL)
assistant.send("yes", user="ana", thread="first")
"""


def waiting(assistant):
    return assistant.services.outbox_sender.undelivered()


def test_each_change_reaches_the_owner_the_buyer_and_the_webhook_in_order(inbox, assistant, chat, receiver):
    config = configure(assistant, **TERMS, notify={"email": OWNER, "webhook": f"{receiver.url}/hook"})
    first = chat.buy("buy the Alder Mug")
    chat.say("send it to Bö Ek, 5 Oak Road, Portland 97201 instead", "yes")
    for _ in range(2):
        assistant.mark_order_paid(first.id)
        assistant.ship_order(first.id, "1Z9")
    second = chat.buy("buy the Birch Mug")
    chat.say("cancel my order", "yes")
    eventually(lambda: not waiting(assistant))

    posts = [Webhook(config.webhook_secret).verify(post.body, post.headers) for post in receiver.requests]
    events = ["placed", "readdressed", "paid", "shipped", "placed", "cancelled"]
    assert [post["type"] for post in posts] == [f"order.{event}" for event in events]
    assert posts[3]["data"] == chat.orders[0].model_dump(mode="json")
    with pytest.raises(WebhookVerificationError):
        Webhook(config.webhook_secret).verify(receiver.requests[1].body, receiver.requests[0].headers)

    owners, buyers = ([letter for letter in inbox if letter["To"] == to] for to in (OWNER, EMAIL))
    assert (len(owners), len(buyers)) == (6, 6)
    assert (owners[0]["Subject"], owners[0]["Reply-To"]) == (f"New order {first.id}, $17.00", EMAIL)
    assert (buyers[5]["Subject"], buyers[5]["Reply-To"]) == (
        f"Your Harbor Goods order {second.id} is cancelled",
        TERMS["contact"],
    )
    assert all(part in buyers[0].get_content() for part in ("1 × Alder Mug", "Total: $17.00", TERMS["payment"]))
    assert "Bö Ek" in owners[1].get_content() and "Tracking: 1Z9" in buyers[3].get_content()


def test_a_receiver_that_fails_is_shown_and_tried_again_with_the_same_id(assistant, chat, receiver, shopper):
    configure(assistant, notify={"webhook": f"{receiver.url}/hook"})
    receiver.fail(500)
    assistant.ship_order(chat.buy("buy the Alder Mug").id)
    eventually(lambda: waiting(assistant)[0].attempts)
    ran = shopper("orders", "undelivered")
    assert ran.status == 1 and "answered 500" in ran.out and "could not be delivered" in shopper("orders", "--all").out
    receiver.recover()
    eventually(lambda: not waiting(assistant))
    *placed, shipped = receiver.requests
    assert len(placed) > 1 and len({post.headers["webhook-id"] for post in placed}) == 1
    assert shipped.json["type"] == "order.shipped" and shopper("orders", "undelivered").status == 0


@pytest.mark.slow
def test_a_crash_just_after_the_order_loses_no_notice(assistant, chat, receiver, home):
    configure(assistant, notify={"webhook": f"{receiver.url}/hook"})
    quote = chat.quote("buy the Alder Mug").quote
    assert subprocess.run([sys.executable, "-c", DIES_AFTER_THE_ORDER], env=os.environ).returncode == -signal.SIGKILL
    assert receiver.requests == []
    Assistant(home).close()
    assert [post.json["data"]["id"] for post in receiver.requests] == [quote.id]


@pytest.mark.only("sqlite")
def test_mail_waits_for_a_server_and_one_bad_address_holds_up_no_other(home, monkeypatch, shopper):
    with Assistant(home) as assistant:
        stock_the_shop(assistant)
        configure(assistant, notify={"email": OWNER})
        Chat(assistant).buy("buy the Alder Mug")
    assert "No mail server is set up" in shopper("orders", "undelivered").out
    send_mail_to(free_port(), monkeypatch)
    assert "Cannot send mail through 127.0.0.1" in shopper("orders", "undelivered", "--retry").out
    with mail_server(refused=[OWNER]) as letters:
        assert "No such mailbox" in shopper("orders", "undelivered", "--retry").out
    assert [letter["To"] for letter in letters] == [EMAIL]


@pytest.mark.only("sqlite")
def test_a_redirect_is_not_followed_and_a_mended_address_gets_what_waited(assistant, chat, receiver):
    receiver.routes["/old"] = redirect("/hook")
    configure(assistant, notify={"webhook": f"{receiver.url}/old"})
    chat.buy("buy the Alder Mug")
    assert "302" in eventually(lambda: waiting(assistant)[0].error) and not receiver.asked("/hook")
    configure(assistant, notify={"webhook": f"{receiver.url}/hook"})
    assistant.services.outbox_sender.retry()
    assert (len(receiver.asked("/hook")), waiting(assistant)) == (1, [])


@pytest.mark.only("sqlite")
def test_a_stranger_cannot_flood_an_unverified_address(inbox, assistant):
    configure(assistant, notify={"email": OWNER}, limits={"mails_per_day": 2})
    orders = [Chat(assistant, f"anonymous:{n}").buy("buy the Alder Mug") for n in range(3)]
    assistant.ship_order(orders[2].id)
    assistant.services.outbox_sender.retry()
    subjects = [letter["Subject"] for letter in inbox if letter["To"] == EMAIL]
    assert [subject.split(maxsplit=3)[-1] for subject in subjects] == ["is placed", "is placed", "has shipped"]
    assert [(one.notice.order, one.due_at) for one in waiting(assistant)] == [(orders[2].id, None)]
    assert sum(letter["To"] == OWNER for letter in inbox) == 4


@pytest.mark.only("sqlite")
def test_a_webhook_address_that_cannot_be_used_holds_up_no_mail(inbox, assistant, chat, receiver):
    configure(assistant, notify={"email": OWNER, "webhook": f"https://localhost..:{receiver.port}/hook"})
    chat.buy("buy the Alder Mug")
    eventually(lambda: len(inbox) == 2 and waiting(assistant)[0].attempts)
