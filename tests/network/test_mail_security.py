"""Each way of securing SMTP, against a real server of each kind on loopback."""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest
import trustme
from aiosmtpd.controller import Controller
from support.owning import PATIENCE_SECONDS, free_port

from shopper.domain.errors import UnreachableError
from shopper.tools.identity import mail
from shopper.tools.settings import read_settings


@pytest.fixture
def certificate(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> ssl.SSLContext:
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    return context


@contextmanager
def mail_server(kind: str, certificate: ssl.SSLContext, port: int) -> Iterator[list[bytes]]:
    letters = []

    class Handler:
        async def handle_DATA(self, server, session, envelope):
            letters.append(envelope.content)
            return "250 OK"

    security = {"tls": {"ssl_context": certificate}, "starttls": {"tls_context": certificate, "require_starttls": True}}
    controller = Controller(
        Handler(), "127.0.0.1", port, ready_timeout=PATIENCE_SECONDS, server_hostname="mail", **security.get(kind, {})
    )
    controller.start()
    try:
        yield letters
    finally:
        controller.stop()


def mailer(monkeypatch: pytest.MonkeyPatch, **settings: object) -> mail.Mailer:
    for name, value in {"HOST": "127.0.0.1", "FROM": "shop@example.com", **settings}.items():
        monkeypatch.setenv(f"SHOPPER_SMTP_{name}", str(value))
    return mail.mailer_of(read_settings())


@pytest.mark.parametrize("kind", ["tls", "starttls"])
def test_the_port_chooses_the_security(kind: str, certificate: ssl.SSLContext, monkeypatch: pytest.MonkeyPatch) -> None:
    security, port = mailer(monkeypatch, PORT=465 if kind == "tls" else 587).security, free_port()
    with mail_server(kind, certificate, port) as letters:
        mailer(monkeypatch, PORT=port, SECURITY=security).send("ana@example.com", "Hello", "A letter")
    assert len(letters) == 1


@pytest.mark.parametrize(
    ("kind", "settings", "cause"),
    [
        ("tls", {"SECURITY": "starttls"}, "expects TLS from the start"),
        ("starttls", {"SECURITY": "tls"}, "does not start with TLS"),
        ("starttls", {"SECURITY": "none"}, "takes mail only after STARTTLS"),
        ("starttls", {"SECURITY": "none", "USER": "shop"}, "takes a password only after STARTTLS"),
        ("none", {"SECURITY": "starttls"}, "offers no STARTTLS"),
    ],
)
def test_a_mismatch_is_named_with_the_setting_that_mends_it(
    kind: str, settings: dict[str, str], cause: str, certificate: ssl.SSLContext, monkeypatch: pytest.MonkeyPatch
) -> None:
    with (
        mail_server(kind, certificate, port := free_port()) as letters,
        pytest.raises(UnreachableError, match=f"{cause}.*SHOPPER_SMTP_SECURITY to {kind}"),
    ):
        mailer(monkeypatch, PORT=port, **settings).send("ana@example.com", "Hello", "A letter")
    assert letters == []
