"""One step of a model's reading, with the evidence to check it by."""

from dataclasses import dataclass, replace

from shopper.domain import commands as c
from shopper.domain.dialogue_context import DialogueContext
from shopper.domain.queries import OptionChoice, Query, Sort
from shopper.domain.words import phrase
from shopper.tools.language.clause import Clause
from shopper.tools.language.llm.errors import UngroundedError
from shopper.tools.language.llm.forms import Step
from shopper.tools.language.llm.grounds import ground_for, mentions
from shopper.tools.language.llm.said import Said

_PRONOUNS = frozenset({"it", "its", "them", "they"})
_OPTIONS = ("WORD", "OPTION")


@dataclass
class Claim:
    step: Step
    clauses: list[Clause]
    builtin: list[c.Command]  # how the built-in interpreter reads the same message
    alone: bool  # no other step shares the message's sizes and numbers

    @property
    def scene(self) -> DialogueContext:
        return self.clauses[0].setting.scene

    @property
    def said(self) -> Said:
        return Said(self.clauses)

    @property
    def named(self) -> Said:
        return Said(self.clauses, by_name=True)

    def grounded(self, act: str) -> "Claim":
        """Narrowed to the clauses about the act: in "add it and show me 3 hats" neither the 3 nor the hats are."""
        if not (ground := ground_for(act, self.clauses, self.builtin)):
            raise UngroundedError(f"no ground to {act}")
        before = self.clauses[: self.clauses.index(ground[0])]
        antecedents = [] if any(clause.ref() for clause in ground) else [x for x in before if _points_firmly(x)][-1:]
        asides = [clause for clause in self.clauses if not clause.ref() and not clause.is_question]
        return replace(self, clauses=[x for x in self.clauses if x in (*ground, *antecedents, *asides)])

    def refs(self, negated: bool = False) -> list[c.Ref]:
        """Every product that the message points at."""
        parts = [part for clause in self.clauses for part in clause.parts()]
        loose = [part for part in parts if not _points_firmly(part) and _PRONOUNS & set(part.words)]
        return [ref for part in parts if part not in loose and (ref := part.ref(negated=negated))]

    def positions(self, negated: bool = False) -> tuple[int, ...]:
        places = [place for ref in self.refs(negated) for place in ref.positions]
        count = len(self.scene.shown)
        if not self.refs(negated):
            places = [span.value for span in self.named.spans("N") if 0 < span.value <= count]
        claimed = [-1 if place == count and place not in places else place for place in self.step.positions]
        return tuple(dict.fromkeys(place for place in claimed if place in places))

    def ref(self, negated: bool = False) -> c.Ref:
        """The model chooses among the products that the shopper pointed at, and never beyond them."""
        if positions := self.positions(negated):
            return c.Ref(positions=positions)
        refs, claimed = self.refs(negated), set(phrase(self.step.thing[:200]))
        if not refs:
            return c.Ref(name=self._title_words())
        best = max(refs, key=lambda ref: len(claimed.intersection(phrase(ref.name))))
        if len(set(refs)) > 1 and claimed.isdisjoint(phrase(best.name)):
            raise UngroundedError("unclear which product")
        return best

    def _title_words(self) -> str:
        titles = [product.title for product in self.scene.shown] + [line.title for line in self.scene.cart]
        at_hand = {stem for title in titles for stem in phrase(title)}
        words = self.said.words(self.step.thing, ("WORD",)).split()
        return " ".join(word for word in words if at_hand.issuperset(phrase(word)))

    def wish(self) -> OptionChoice:
        """An option that the shopper named and the model left out is put back, or memory might choose another."""
        named, step, reader = self.named, self.step, self.said.setting.view.reader
        sizes = named.sizes(step.sizes) or self._only(named.values("SIZE"))
        colors = named.colors(step.colors) or self._only(named.values("COLOR"))
        claimed = " ".join([*step.sizes, *step.colors, step.thing])
        words = [span.text for span in named.spans(*_OPTIONS)] if self.alone else named.words(claimed, _OPTIONS).split()
        options = [word for word in words if reader.knows_word(word, ["options"])]
        return OptionChoice(words=" ".join([*options, *colors]), sizes=sizes, colors=colors)

    def quantity(self) -> int | None:
        """A number serves once: as a position, a size or a quantity."""
        claimed, numbers = self.step.quantity, self.named.numbers()
        for used in (*map(str, self.positions() if not self.refs() else ()), *self.wish().sizes):
            if used.isdecimal() and any(span.text == used for span in self.named.spans("N")) and int(used) in numbers:
                numbers.remove(int(used))
        if claimed in numbers or (claimed == 1 and not numbers and any(mentions(x, "single") for x in self.clauses)):
            return claimed
        if numbers and self.alone and not self.named.spans("QUANTITY"):
            raise UngroundedError("a number is unaccounted for")
        return numbers[0] if self.alone and numbers else None

    def limits(self) -> Query:
        said, step = self.said, self.step
        stated = said.budget(step).but(
            sizes=said.sizes(step.sizes),
            colors=said.colors([*step.colors, step.thing]),
            brands=said.brands(step.brands) or self._brands_in_thing(),
            avoid=said.avoid(step.avoid),
            sort=self._sort(),
            on_sale=bool(said.spans("SALE")),
            gift=said.setting.gift,
        )
        return self._with_hard_limits(stated) if self.alone else stated

    def _brands_in_thing(self) -> tuple[str, ...]:
        return tuple(brand for brand in self.said.brands([self.step.thing]) if brand in self.said.values("BRAND"))

    def _with_hard_limits(self, stated: Query) -> Query:
        """A model may not lose a budget, a size or an exclusion that is plain to see."""
        prices = [span.value for span in self.said.spans("PRICE")]
        shunned = [span.text for span in self.said.refused() if span.tag in ("BRAND", "COLOR")]
        stated = stated.refined(prices[-1]) if prices and "price" not in stated.limits else stated
        avoid = tuple(dict.fromkeys([*stated.avoid, *self.said.avoid(shunned)]))
        return stated.but(sizes=stated.sizes or self.said.values("SIZE"), avoid=avoid)

    def _sort(self) -> Sort | None:
        tagged: list[Sort] = [span.value for span in self.said.spans("SORT") if span.value != "cheap"]
        claimed = self.step.sort
        if tagged:
            return claimed if claimed in tagged else tagged[0]
        return claimed if claimed and any(mentions(clause, claimed) for clause in self.clauses) else None

    def _only(self, values: tuple[str, ...]) -> tuple[str, ...]:
        return values[-1:] if self.alone else ()


def _points_firmly(clause: Clause) -> bool:
    """By name, place or superlative. The laptop of "does it fit a laptop?" is only a kind."""
    return any(span.tag in ("NAME", "POSITION", "SORT") for span in clause.spans)
