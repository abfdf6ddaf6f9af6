"""A configured shop, and the mail server that it may send to."""

import os
import socket
import time
from contextlib import contextmanager
from email import message_from_bytes, policy
from pathlib import Path

import yaml
from aiosmtpd.controller import Controller

PATIENCE_SECONDS = 60
IN_ILLINOIS = "Ana Lind, 12 Elm Street, Springfield, IL 62704"
TERMS = {
    "title": "Harbor Goods",
    "contact": "help@harbor.example",
    "shipping": [
        {"name": "Standard", "countries": ["US", "CA"], "price": 5, "free_over": 75},
        {"name": "Next day", "countries": ["US"], "price": 15},
    ],
    "tax": [{"country": "US", "region": "IL", "percent": 6.25}],
    "discounts": [{"code": "WELCOME10", "percent": 10}, {"code": "SUMMER", "amount": 5, "min_total": 30}],
    "payment": "We email an invoice within a day.",
}


def configure(assistant, shop="shop", **keys):
    path = Path(assistant.services.settings.home, "shop.yaml")
    path.write_text(yaml.safe_dump(keys))
    return assistant.configure_shop(path, shop)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def send_mail_to(port, monkeypatch):
    """For an Assistant that is opened afterwards."""
    for name, value in {"HOST": "127.0.0.1", "PORT": str(port), "SECURITY": "none", "FROM": "shop@example.com"}.items():
        monkeypatch.setenv(f"SHOPPER_SMTP_{name}", value)


@contextmanager
def mail_server(refused=()):
    """A real SMTP server on the port that the settings name. Yields the letters that it has taken."""
    letters = []

    class Handler:
        async def handle_DATA(self, server, session, envelope):
            if set(envelope.rcpt_tos) & set(refused):
                return "550 No such mailbox"
            letters.append(message_from_bytes(envelope.content, policy=policy.default))
            return "250 OK"

    port = int(os.environ["SHOPPER_SMTP_PORT"])
    controller = Controller(Handler(), "127.0.0.1", port, ready_timeout=PATIENCE_SECONDS, server_hostname="localhost")
    controller.start()
    try:
        yield letters
    finally:
        controller.stop()
