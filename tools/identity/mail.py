import smtplib
import ssl
from dataclasses import dataclass, field
from email.message import EmailMessage
from email.utils import formatdate, make_msgid, parseaddr
from typing import Literal

from shopper.domain.errors import DeliveryError, UnreachableError
from shopper.tools.settings import Settings

TIMEOUT_SECONDS = 10

Security = Literal["starttls", "tls", "none"]


@dataclass(frozen=True)
class Mailer:
    host: str
    port: int
    security: Security
    sender: str
    user: str | None = None
    password: str = field(default="", repr=False)

    def send(self, to: str, subject: str, text: str, reply_to: str | None = None, id: str | None = None) -> None:
        """Raises DeliveryError. A message that is sent twice with one `id` is shown once by most mail programs."""
        message, domain = EmailMessage(), parseaddr(self.sender)[1].rpartition("@")[2]
        message["From"], message["To"], message["Subject"], message["Date"] = self.sender, to, subject, formatdate()
        message["Message-ID"] = f"<{id}@{domain}>" if id else make_msgid(domain=domain)
        if reply_to and reply_to.isascii():
            message["Reply-To"] = reply_to
        message.set_content(text, cte="quoted-printable")
        try:
            with self._connect() as server:
                if self.security == "starttls":
                    server.starttls(context=ssl.create_default_context())
                if self.user:
                    server.login(self.user, self.password)
                server.send_message(message)
        except (smtplib.SMTPRecipientsRefused, smtplib.SMTPDataError, smtplib.SMTPNotSupportedError) as error:
            raise DeliveryError(f"{self.host} did not take the mail: {error}") from error
        except (OSError, UnicodeError) as error:  # smtplib's errors are OSErrors
            raise UnreachableError(f"Cannot send mail through {self.host}, port {self.port}: {error}") from error

    def _connect(self) -> smtplib.SMTP:
        if self.security == "tls":
            return smtplib.SMTP_SSL(self.host, self.port, timeout=TIMEOUT_SECONDS, context=ssl.create_default_context())
        return smtplib.SMTP(self.host, self.port, timeout=TIMEOUT_SECONDS)


def mailer_of(given: Settings) -> Mailer | None:
    if not given.smtp_host:
        return None
    password = given.smtp_password.get_secret_value()
    return Mailer(given.smtp_host, given.smtp_port, given.smtp_security, given.smtp_from, given.smtp_user, password)
