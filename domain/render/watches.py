from shopper.domain.render.markdown import link, plain
from shopper.domain.render.sources import host, moment
from shopper.domain.watches import Watch
from shopper.domain.words import listed


def product(watch: Watch) -> str:
    wanted = [*watch.colors, *watch.sizes]
    return f"**{plain(watch.title)}**" + (f" ({plain(listed(wanted))})" if wanted else "")


def condition(watch: Watch) -> str:
    if not watch.price:
        return f"{product(watch)} is back in stock"
    return f"{product(watch)} drops {'to' if watch.or_equal else 'below'} {watch.price}"


def news(watch: Watch) -> str:
    when = f" when I checked on {moment(watch.seen_at)}" if watch.seen_at else ""
    where = f" See it at {link(host(watch.url), watch.url)}." if watch.url else ""
    return f"You asked to hear when {condition(watch)}. It was {watch.seen}{when}.{where}"
