"""Text from shops and shoppers goes through `plain` on its way into a reply, so that it stays text."""

import re
from urllib.parse import quote

from shopper.domain.products import Facts, is_web_link

_MARKUP = re.compile(r"[\\`*_\[\]<>|~]|&(?=#?\w+;)|^[#+=-]|(?<=\w):(?=//)|(?<=\bwww)\.")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(_CONTROL.sub("", text).split()))


def link(label: str, url: str) -> str:
    """Anything but a web address is left as its label."""
    target = re.sub(r"&(?=#?\w+;)", r"\\&", quote(url, safe="%/:?=&#+,;@!$[]", errors="replace"))
    return f"[{plain(label)}]({target})" if is_web_link(url) else plain(label)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0].rstrip(",;:.") + "…"


def quoted(text: str) -> str:
    return f"“{plain(text)}”"


def full_name(product: Facts) -> str:
    return f"{product.title} by {product.brand}" if _lacks_its_brand(product) else product.title


def named(product: Facts) -> str:
    title = f"**{plain(product.title)}**"
    return f"{title} {plain(f'by {product.brand}')}" if _lacks_its_brand(product) else title


def _lacks_its_brand(product: Facts) -> bool:
    return bool(product.brand and product.brand.lower() not in product.title.lower())


def bullets(items: list[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def table(header: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
