"""The budget, size and exclusions that a message states beyond doubt. They hold whatever a model searches for."""

import re
from collections.abc import Collection
from decimal import Decimal

from shopper.domain.options import COLORS, letter_size
from shopper.domain.queries import Query
from shopper.domain.words import phrase
from shopper.tools.agent.vocabulary import words_in

_AMOUNT = r"(\d{1,3}(?:,\d{3})+|\d+)(\.\d\d?)?"
_MONEY = r"(?:dollars?|bucks|euros?|usd|eur|gbp|quid|d[oó]lares|[$€£])"
_AT_MOST = r"""(?:under|below|less\ than|no\ more\ than|not\ over|up\ to|at\ most|max(?:imum)?(?:\ of)?
    |budget(?:\ is|\ of|:)?|menos\ de|m[aá]ximo|moins\ de|unter|h[oö]chstens|maximal)"""
_ENDS = r"(?=\s*(?:$|[,;!?]|\.(?!\d)|(?:and|but|for|in|please|pls|total|all)\b))"
_BUDGET = re.compile(
    rf"""\b{_AT_MOST}\ (?:[$€£]{_AMOUNT}(?![\dk])|{_AMOUNT}(?:\ ?{_MONEY}|{_ENDS}))
    | (?:[$€£]{_AMOUNT}|{_AMOUNT}\ ?{_MONEY})
        \ (?:max|tops|or\ less|budget|total|in\ total|all\ in|for\ everything)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_NOT_ABOUT_MONEY = re.compile(r"(?i)\b(?:weigh\w*|aged?|kids?|child\w*|temp\w*|degrees?|is|are|am|i'?m|it'?s) $")
_SIZE = re.compile(r"(?i)\bsize (\d\d?(?:\.5)?|x*[sml]|(?:extra )?(?:small|medium|large))\b(?! ?(?:or|to|-|/|kg|lb))")
_EXCLUDED = re.compile(r"(?i)\b(?:no|without|nothing in|allergic to) ([^\W\d]+)|\b([^\W\d]+)[- ]free\b")
_IN_DOUBT = re.compile(r"(?i)\b(?:not|dont|doesnt|forget|ignore|was|were|used to|drops?|falls?|instead of)\b[^,.;!?]*$")


def stated_limits(message: str, brands: Collection[str]) -> Query:
    """Of several budgets the highest, since each may be for another thing. Of several sizes, none."""
    budgets = [_amount(found) for found in _BUDGET.finditer(message) if _is_a_budget(found)]
    sizes = {letter_size(found[1]) or found[1] for found in _SIZE.finditer(message) if _is_meant(found)}
    excludable = {*COLORS, *words_in("materials"), *(phrase(brand)[0] for brand in brands if len(phrase(brand)) == 1)}
    excluded = [(found[1] or found[2]).lower() for found in _EXCLUDED.finditer(message) if _is_meant(found)]
    return Query(
        max_price=max(budgets, default=None),
        sizes=tuple(sizes) if len(sizes) == 1 else (),
        avoid=tuple(dict.fromkeys(word for word in excluded if excludable.intersection(phrase(word)))),
    )


def _amount(found: re.Match[str]) -> Decimal:
    return Decimal("".join(filter(None, found.groups())).replace(",", ""))


def _is_a_budget(found: re.Match[str]) -> bool:
    says_money = re.search(f"(?i){_MONEY}|budget", found[0])
    return _is_meant(found) and bool(says_money or not _NOT_ABOUT_MONEY.search(found.string[: found.start()]))


def _is_meant(found: re.Match[str]) -> bool:
    return not _IN_DOUBT.search(found.string[: found.start()].replace("n't", " not"))
