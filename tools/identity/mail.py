import smtplib
import socket
import ssl
from dataclasses import dataclass, field
from email.message import EmailMessage
from email.utils import formatdate, make_msgid, parseaddr
from typing import Literal, cast

from shopper.domain.errors import DeliveryError, UnreachableError
from shopper.tools.settings import Settings

TIMEOUT_SECONDS = 10
GREETING_SECONDS = 2
TLS_PORT = 465
PLAIN_PORTS = (25, 587)  # these may delay their greeting, and take whoever speaks first for a spammer
NOT_TLS = ("WRONG_VERSION_NUMBER", "UNKNOWN_PROTOCOL", "PACKET_LENGTH_TOO_LONG", "RECORD_LAYER_FAILURE")  # OpenSSL's
MUST_USE_STARTTLS = 530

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
        message = EmailMessage()
        domain = parseaddr(self.sender)[1].rpartition("@")[2]
        message["From"] = self.sender
        message["To"] = to
        message["Subject"] = subject
        message["Date"] = formatdate()
        message["Message-ID"] = f"<{id}@{domain}>" if id else make_msgid(domain=domain)
        if reply_to and reply_to.isascii():
            message["Reply-To"] = reply_to
        message.set_content(text, cte="quoted-printable")
        try:
            with self._connect() as server:
                self._deliver(server, message)
        except (smtplib.SMTPRecipientsRefused, smtplib.SMTPDataError, smtplib.SMTPNotSupportedError) as error:
            raise DeliveryError(f"{self.host} did not take the mail: {error}") from error
        except (OSError, UnicodeError) as error:  # smtplib's errors are OSErrors
            raise UnreachableError(f"Cannot send mail through {self.host}, port {self.port}: {error}") from error

    def _deliver(self, server: smtplib.SMTP, message: EmailMessage) -> None:
        server.ehlo_or_helo_if_needed()
        if self.security == "starttls":
            if not server.has_extn("starttls"):
                raise self._mismatch("offers no STARTTLS", "none, if the mail may travel unencrypted")
            server.starttls(context=ssl.create_default_context())
        skips_starttls = self.security == "none" and server.has_extn("starttls")
        if self.user:
            if skips_starttls and not server.has_extn("auth"):
                raise self._mismatch("takes a password only after STARTTLS", "starttls")
            server.login(self.user, self.password)
        try:
            server.send_message(message)
        except smtplib.SMTPSenderRefused as error:
            if skips_starttls and error.smtp_code == MUST_USE_STARTTLS:
                raise self._mismatch("takes mail only after STARTTLS", "starttls") from error
            raise

    def _connect(self) -> smtplib.SMTP:
        if self.security == "tls":
            return self._connect_by_tls()
        timeout = TIMEOUT_SECONDS if self.port in PLAIN_PORTS else GREETING_SECONDS
        try:
            server = smtplib.SMTP(self.host, self.port, timeout=timeout)
        except (TimeoutError, smtplib.SMTPServerDisconnected) as error:  # a TLS server waits for us to begin
            if self._speaks_tls():
                raise self._mismatch("expects TLS from the start", "tls") from error
            if timeout == TIMEOUT_SECONDS:
                raise
            return smtplib.SMTP(self.host, self.port, timeout=TIMEOUT_SECONDS)
        cast("socket.socket", server.sock).settimeout(TIMEOUT_SECONDS)
        return server

    def _connect_by_tls(self) -> smtplib.SMTP:
        try:
            return smtplib.SMTP_SSL(self.host, self.port, timeout=TIMEOUT_SECONDS, context=ssl.create_default_context())
        except ssl.SSLError as error:
            if error.reason in NOT_TLS:
                raise self._mismatch("does not start with TLS", "starttls") from error
            raise

    def _speaks_tls(self) -> bool:
        try:
            with socket.create_connection((self.host, self.port), GREETING_SECONDS) as connection:
                ssl.create_default_context().wrap_socket(connection, server_hostname=self.host).close()
        except OSError as error:
            return isinstance(error, ssl.SSLCertVerificationError)
        return True

    def _mismatch(self, finding: str, remedy: str) -> UnreachableError:
        return UnreachableError(
            f"Cannot send mail through {self.host}: port {self.port} {finding}, and the security is {self.security}. "
            f"Check SHOPPER_SMTP_PORT, or set SHOPPER_SMTP_SECURITY to {remedy}."
        )


def mailer_of(settings: Settings) -> Mailer | None:
    if not settings.smtp_host:
        return None
    security = settings.smtp_security or ("tls" if settings.smtp_port == TLS_PORT else "starttls")
    password = settings.smtp_password.get_secret_value()
    return Mailer(settings.smtp_host, settings.smtp_port, security, settings.smtp_from, settings.smtp_user, password)
