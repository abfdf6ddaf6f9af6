"""Parses a saved web page, and leaves out what surrounds its content."""

import re

from lxml import etree
from lxml.html import HtmlElement

from shopper.tools.html_tree import parse_html, safe_markup

_NEVER_TEXT = (
    "head", "script", "style", "template", "noscript", "svg", "iframe", "object", "select", "textarea", "del", "s",
    "strike",
)  # fmt: skip
_BOILERPLATE_TAGS = ("nav", "footer", "aside", "dialog", "header", "form")
_BOILERPLATE_ROLES = ("navigation", "banner", "contentinfo", "dialog", "alertdialog", "search", "complementary")
_BOILERPLATE_NAMES = re.compile(
    r"(?i)(?<![a-z])(?:(?:cookies?|consent|gdpr|cc)[-_]*(?:banner|bar|notice|consent|popup|window|law)|onetrust|"
    r"cybotcookiebot|breadcrumbs?|newsletter|modal|popup|sidebar|navbar|nav|menu|footer|site-header|announcement|"
    r"drawer|skip-link|visually-hidden|sr-only)(?![a-z])"
)
_COOKIES = re.compile(r"(?i)cookie|consent")


def content_of(page: str) -> HtmlElement | None:
    """None for a page with no elements."""
    if (root := parse_html(safe_markup(page.replace("\x00", "")))) is None:
        return None
    etree.strip_elements(root, *_NEVER_TEXT, with_tail=False)
    mains = [element for element in root.iter() if element.tag == "main" or element.get("role") == "main"]
    content = next((main for main in mains if main.text_content().strip()), root)
    _drop_boilerplate(content)
    return content


def _drop_boilerplate(content: HtmlElement) -> None:
    # A wrapper may be called "with-sidebar", and some sites put the whole page in a form.
    wrappers = {content, *content.iter("body")}
    for title in content.iter("h1"):
        wrappers.update(title.iterancestors())
    half = len(content.text_content()) / 2
    for element in [one for one in content.iter() if one not in wrappers and _is_boilerplate(one)]:
        if element.tag in ("nav", "footer") or len(element.text_content()) <= half or _asks_about_cookies(element):
            element.drop_tree()


def _is_boilerplate(element: HtmlElement) -> bool:
    if (
        element.tag in ("header", "aside")
        and next(element.iterancestors("main", "article", "section"), None) is not None
    ):
        return False  # an article's own title, or a note in it
    if element.tag in _BOILERPLATE_TAGS or element.get("role") in _BOILERPLATE_ROLES:
        return True
    is_a_heading = element.tag in ("h1", "h2", "h3", "h4", "h5", "h6")  # its id repeats its words
    return not is_a_heading and (bool(_BOILERPLATE_NAMES.search(_names(element))) or _asks_about_cookies(element))


def _asks_about_cookies(element: HtmlElement) -> bool:
    """A privacy policy's section on cookies has no button."""
    return bool(_COOKIES.search(_names(element))) and element.find(".//button") is not None


def _names(element: HtmlElement) -> str:
    return f"{element.get('id', '')} {element.get('class', '')}"
