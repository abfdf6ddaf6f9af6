"""Which of a shop's departments hold a kind of product. A search misses those whose titles do not name the kind."""

import re

from shopper.tools.browser.auto.matching import TitleMatch
from shopper.tools.browser.auto.tasks import WantedItem
from shopper.tools.browser.auto.terms import terms_in
from shopper.tools.browser.words import word_lists
from shopper.tools.lexicon import read_lexicon

_JOINS = re.compile(r"[&,/+]|\band\b", re.IGNORECASE)
_AROUND_A_NAME = re.compile(r"\(?\b\d+\b\)?|\b(?:all|shop|show|see|view)\b", re.IGNORECASE)


def is_department_for(want: WantedItem, name: str) -> bool:
    """ "Phones & PDAs" and "Mobile Phones" are for phones, and "Phone Cases" is not."""
    return bool(want.names) and any(_names_wanted_kind(want, part) for part in _parts(name))


def is_of_its_kind(want: WantedItem, department: str, title: str) -> bool:
    """A product listed in such a department is of the wanted kind, unless its title names something else."""
    fit = TitleMatch(want, title)
    if not fit.missing:
        return not fit.is_accessory
    neighbours = {term for part in _parts(department) if not _names_wanted_kind(want, part) for term in terms_in(part)}
    others = {*terms_in(word_lists()["accessory"])}
    if neighbours:
        others |= neighbours | read_lexicon().kind_terms
    return not others.intersection(fit.title_terms[-1:]) and not neighbours.intersection(fit.title_terms)


def _parts(name: str) -> list[str]:
    return [part for part in _JOINS.split(_AROUND_A_NAME.sub(" ", name)) if part.strip()]


def _names_wanted_kind(want: WantedItem, part: str) -> bool:
    fit = TitleMatch(want, part)
    return not fit.missing and not TitleMatch(want, " ".join(part.split()[-1:])).hits.isdisjoint(fit.hits)
