"""What a message holds. A model's claim only selects from it: each value that comes out is the shopper's own."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from shopper.domain.options import letter_size
from shopper.domain.queries import Query
from shopper.domain.words import holds, phrase
from shopper.tools.language.amounts import CURRENCIES
from shopper.tools.language.clause import Clause, Setting
from shopper.tools.language.cues import read_cues
from shopper.tools.language.llm.forms import Step
from shopper.tools.language.llm.grounds import mentions
from shopper.tools.language.spans import Span, number

_TIES = ("for", "with", "and", "or")
_DESCRIBING = ("WORD", "KIND", "OPTION", "N")


@dataclass
class Said:
    clauses: list[Clause]
    by_name: bool = False  # a product's name is one span, so that the 2 of "Aero 2" is no quantity

    @property
    def setting(self) -> Setting:
        return self.clauses[0].setting

    def spans(self, *tags: str) -> list[Span]:
        """Those that the shopper did not refuse."""
        spans = [span for clause in self.clauses for span in (clause.spans if self.by_name else clause.plain)]
        return [span for span in spans if span.tag in tags and not span.negated]

    def values(self, tag: str) -> tuple[str, ...]:
        return _once(str(span.value) for span in self.spans(tag))

    def words(self, claim: str, tags: tuple[str, ...] = _DESCRIBING) -> str:
        """The claim's words that the shopper used, as the shopper typed them."""
        own = {phrase(word): word for span in self.spans(*tags) for word in span.words}
        stems, kept = phrase(claim[:200]), list[str]()
        for place, stem in enumerate(stems):
            if word := next((own.pop(key) for key in list(own) if key and stems[place:][: len(key)] == key), None):
                kept.append(self.setting.typed.get(word, word))
            elif stem in _TIES and kept and kept[-1] not in _TIES:
                kept.append(stem)
        return " ".join(kept[:-1] if kept and kept[-1] in _TIES else kept)

    def sizes(self, claims: list[str]) -> tuple[str, ...]:
        def is_claimed(size: str) -> bool:
            return any(letter_size(size) == (letter_size(x) or "") or holds(phrase(x), phrase(size)) for x in claims)

        return _once(str(span.value) for span in self.spans("SIZE", "N") if is_claimed(str(span.value)))

    def colors(self, claims: list[str]) -> tuple[str, ...]:
        return _once(str(span.value) for span in _claimed(self.spans("COLOR"), claims))

    def brands(self, claims: list[str]) -> tuple[str, ...]:
        """A brand that the shops lack counts too, unless it is a dictionary word."""
        sold = [str(span.value) for span in _claimed(self.spans("BRAND"), claims)]
        words = [span.text for span in _claimed(self.spans("WORD"), claims) if span.text.isalpha()]
        return _once([*sold, *(word.title() for word in words if not self.setting.lexicon.is_english(word))])

    def refused(self) -> list[Span]:
        return [span for clause in self.clauses for span in clause.plain if span.negated]

    def avoid(self, claims: list[str]) -> tuple[str, ...]:
        disliked = Said([clause for clause in self.clauses if mentions(clause, "dislike")])
        tags = ("WORD", "KIND", "BRAND", "COLOR", "OPTION")
        spans = _claimed([span for span in self.refused() if span.tag in tags] + disliked.spans(*tags), claims)
        return _once(str(span.value) if span.tag == "BRAND" else span.text for span in spans)

    def numbers(self) -> list[int]:
        return [span.value for span in self.spans("N", "QUANTITY")]

    def budget(self, step: Step) -> Query:
        """The figure is always the shopper's. The model decides which bound it is only where no word says."""
        budget = Query()
        claims = {"min_price": step.budget_min, "max_price": step.budget_max}
        for bound, claim in claims.items():
            for span in self.spans("PRICE", "N") if claim else ():
                if figure := next((f for f in _figures(span) if f == Decimal(str(claim))), None):
                    budget = _with_figure(budget, span, bound, figure)
        return budget


def _with_figure(budget: Query, span: Span, bound: str, figure: Decimal) -> Query:
    if span.tag == "PRICE" and (
        len(_figures(span)) > 1 or set(read_cues().marks.meanings_in(span.words)) - {*CURRENCIES}
    ):
        return budget.refined(span.value)
    budget = Query() if budget.min_price == figure else budget
    return budget.refined(Query(currency=span.value.currency if span.tag == "PRICE" else None).but(**{bound: figure}))


def _figures(span: Span) -> set[Decimal]:
    bounds = (span.value.min_price, span.value.max_price) if span.tag == "PRICE" else ()
    return set(filter(None, [*map(number, span.words), *bounds]))


def _claimed(spans: list[Span], claims: list[str]) -> list[Span]:
    return [span for span in spans if any(holds(phrase(claim[:200]), phrase(span.text)) for claim in claims)]


def _once(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(values))
