"""Stores a shop.yaml, and prints what it holds and what it still lacks."""

from argparse import Namespace
from collections.abc import Iterator

from shopper.app.assistant import Assistant
from shopper.app.cli.terminal import say
from shopper.domain.render.markdown import counted
from shopper.domain.shop_config import ShopConfig
from shopper.domain.totals import why_not_valid
from shopper.tools.services import Services
from shopper.tools.settings import DEFAULT_SHOP


def configure(args: Namespace) -> None:
    with Assistant(args.home) as assistant:
        config = assistant.configure_shop(args.file, args.shop or DEFAULT_SHOP)
        notes = list(_notes(config, assistant.services))
    say(f'Configured the shop "{config.shop}".', "bold")
    for name, value in _summary(config).items():
        say(f"  {name}: {value or 'none'}")
    if config.notify.webhook:
        say(f"  The webhook's signing secret: {config.webhook_secret}")
    for note in notes:
        say(f"Note: {note}", "yellow")


def _summary(config: ShopConfig) -> dict[str, str | None]:
    methods = [f"{one.name} to {', '.join(one.countries) or 'anywhere'}" for one in config.shipping]
    included = ", included in the prices" if config.prices_include_tax else ""
    return {
        "Title": config.title,
        "Contact": config.contact,
        "Policies": ", ".join(policy.name for policy in config.policies),
        "Shipping": "; ".join(methods),
        "Tax": counted(len(config.tax), "rule") + included if config.tax else None,
        "Discount codes": ", ".join(discount.code for discount in config.discounts),
        "Payment": config.checkout_link or config.payment_link or config.payment,
        "Orders go to": ", ".join(filter(None, [config.notify.email, config.notify.webhook])),
    }


def _notes(config: ShopConfig, services: Services) -> Iterator[str]:
    imported = [catalog.shop for catalog in services.catalogs.store.live() if not catalog.demo]
    custom = list(services.shop_registry.custom)
    if services.sources.named(config.shop) or config.shop in custom:
        yield "That shop has its own checkout, so only its policies, contact and look are used."
    elif config.shop not in imported and custom:
        yield f'There is no shop named "{config.shop}". To configure {" or ".join(custom)}, add --shop NAME.'
    elif config.shop not in imported:
        others = (
            f" Imported so far: {', '.join(imported)}. To configure one of those, add --shop NAME." if imported else ""
        )
        yield f'This takes effect once a catalog is imported as "{config.shop}".{others}'
    for discount in config.discounts:
        if reason := why_not_valid(discount, []):
            yield f"The code {discount.code} {reason}."
    if config.notify.email and not services.mailer:
        yield "Mail waits until the server is started with SHOPPER_SMTP_HOST and SHOPPER_SMTP_FROM."
