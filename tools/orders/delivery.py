"""Delivers the outbox in the background. After a crash between sending and recording, a notice is sent twice."""

import atexit
import logging
import threading
import time
from collections.abc import Collection

from shopper.domain.contact import find_email
from shopper.domain.errors import DeliveryError, StorageError, UnreachableError
from shopper.domain.notices import Notice
from shopper.domain.shop_config import ShopConfig
from shopper.tools.identity.mail import Mailer
from shopper.tools.orders.outbox import Outbox, Undelivered
from shopper.tools.orders.webhooks import post_webhook
from shopper.tools.shop_configs import ShopConfigs
from shopper.tools.storage.database import Database

SECONDS_TO_FINISH = 12
SECONDS_AFTER_AN_OUTAGE = 5
NO_MAIL_SERVER = "No mail server is set up. Set SHOPPER_SMTP_HOST and SHOPPER_SMTP_FROM."
BEHIND_ANOTHER = "It waits behind an earlier notice of the same order."

log = logging.getLogger("shopper.orders")


class OutboxSender:
    def __init__(self, database: Database, configs: ShopConfigs, mailer: Mailer | None) -> None:
        self._database = database
        self._configs = configs
        self._mailer = mailer
        self.outbox = Outbox(database)
        self.can_mail = bool(mailer)
        self._thread: threading.Thread | None = None
        self._starting = threading.Lock()
        self._woken = threading.Event()
        self._is_closing = False

    def undelivered(self) -> list[Undelivered]:
        """Each with the reason that it waits."""
        explained = []
        stuck = set()
        for entry in self.outbox.undelivered():
            queue = entry.notice.order, entry.notice.to
            if not self._can_send(entry.notice):
                entry = entry.replace(error=entry.error or NO_MAIL_SERVER)
            elif queue in stuck:
                entry = entry.replace(error=entry.error or BEHIND_ANOTHER)
            if entry.error and entry.due_at:
                stuck.add(queue)
            explained.append(entry)
        return explained

    def resume(self) -> None:
        """Starts delivering, if anything waits. It never fails: what is in the outbox stays there."""
        try:
            if not self.outbox.has_work():
                return
        except StorageError:
            return
        with self._starting:
            self._woken.set()
            if not self._thread and not self._is_closing:
                self._thread = threading.Thread(target=self._run, name="outbox", daemon=True)
                self._thread.start()
                atexit.register(self.close)

    def deliver(self) -> float | None:
        """Tries all that is due, and returns when the next is due. A receiver gets one order's notices in order."""
        waiting: dict[tuple[str, str], float] = {}
        outages: dict[str, str] = {}
        with self._database.lock("outbox"):
            for entry in self.outbox.undelivered():
                queue = entry.notice.order, entry.notice.to
                if entry.due_at is None or queue in waiting or not self._can_send(entry.notice):
                    continue
                due_at = entry.due_at if entry.due_at > time.time() else self._attempt(entry, outages)
                if due_at:
                    waiting[queue] = due_at
        return min(waiting.values(), default=None)

    def retry(self, numbers: Collection[int] = ()) -> None:
        """Tries those at once, or with no numbers all but the withheld."""
        self.outbox.make_due(numbers)
        self.deliver()
        self.resume()

    def close(self) -> None:
        """Waits briefly for what is due, so that a short script's order is announced before it exits."""
        with self._starting:
            self._is_closing = True
            thread = self._thread
            self._woken.set()
        if thread:
            thread.join(SECONDS_TO_FINISH)

    def _run(self) -> None:
        while True:
            self._woken.clear()
            try:
                due_at = self.deliver()
            except StorageError as error:
                log.warning("Delivery is put off. %s", error)
                due_at = time.time() + SECONDS_AFTER_AN_OUTAGE
            with self._starting:
                if not self._woken.is_set() and (due_at is None or self._is_closing):
                    self._thread = None
                    atexit.unregister(self.close)
                    return
            self._woken.wait(max(0, (due_at or 0) - time.time()))

    def _attempt(self, entry: Undelivered, outages: dict[str, str]) -> float | None:
        """Returns when to try again. A receiver that is out of reach is not waited for twice in one round."""
        receiver = f"webhook {entry.notice.shop}" if entry.notice.to == "webhook" else "mail"
        if receiver in outages:
            return self.outbox.postpone(entry, outages[receiver])
        try:
            self._send(entry.notice)
        except DeliveryError as error:
            if isinstance(error, UnreachableError):
                outages[receiver] = str(error)
            if not entry.attempts:
                log.warning("News of order %s is not delivered yet. %s", entry.notice.order, error)
            return self.outbox.postpone(entry, str(error))
        except StorageError:
            raise
        except Exception as error:  # one notice that cannot be sent must not end the delivery of all others
            log.exception("News of order %s could not be sent.", entry.notice.order)
            return self.outbox.postpone(entry, f"It could not be sent: {error}")
        self.outbox.remove([entry.number])
        return None

    def _can_send(self, notice: Notice) -> bool:
        return notice.to == "webhook" or self.can_mail

    def _send(self, notice: Notice) -> None:
        config = self._configs.of(notice.shop) or ShopConfig()
        owner = config.notify.email
        if notice.to == "webhook" and config.notify.webhook:
            post_webhook(config.notify.webhook, config.webhook_secret, notice)
        elif notice.to == "owner" and self._mailer and owner:
            self._mailer.send(owner, notice.subject, notice.body, reply_to=notice.email, id=notice.id)
        elif notice.to == "buyer" and self._mailer:
            contact = find_email(config.contact or "")
            self._mailer.send(notice.email, notice.subject, notice.body, reply_to=contact or owner, id=notice.id)
        else:
            raise DeliveryError("shop.yaml no longer names this receiver under notify.")
