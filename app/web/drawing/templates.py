"""Renders the templates. They escape every value; Markdown, the only other source of HTML, allows no tags."""

import json
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from shopper.domain.orders import total
from shopper.domain.products import is_web_link
from shopper.domain.render.carts import progress_of, tracking
from shopper.domain.render.markdown import counted
from shopper.domain.render.sources import moment, seller

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


def prose(text: str) -> Markup:
    return _with_outward_links(MARKDOWN.render(text))


def inline(text: str) -> Markup:
    return _with_outward_links(MARKDOWN.renderInline(text))


def _with_outward_links(html: str) -> Markup:
    return Markup(html.replace('<a href="', '<a target="_blank" rel="noopener noreferrer" href="'))


def _as_json(value: object) -> str:
    return json.dumps(value, default=dict, separators=(",", ":"))


_TEMPLATES = Environment(
    loader=PackageLoader("shopper.app.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {"prose": prose, "inline": inline, "json": _as_json}
_TEMPLATES.filters |= {"total": total, "counted": counted, "seller": seller, "moment": moment}
_TEMPLATES.filters |= {"progress": progress_of, "tracking": tracking}
_TEMPLATES.tests["web_link"] = is_web_link


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(template).render(values)
