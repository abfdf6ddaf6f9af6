"""Choosing a variant: take what the shopper said, then what is remembered, and ask for the rest."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from shopper.domain.codes import variant_coded
from shopper.domain.limits import comes_in_color, comes_in_size, has_sizes
from shopper.domain.options import has_color, has_size, is_color, is_size, letter_size, size_term
from shopper.domain.products import Listing, Variant, option_values
from shopper.domain.queries import OptionChoice
from shopper.domain.words import holds, phrase

ValueTest = Callable[[str, str], bool]  # whether an option's value fits a word of the shopper's

_WORD_OR_MEASURE = re.compile(r"[\d.]+ [a-z]{1,2}\b|\S+")
_STOP_WORDS = {"of", "and", "with", "in", "the", "x"}


@dataclass
class VariantChoice:
    """The variants in stock that are still possible."""

    listing: Listing
    left: list[Variant]
    refused: list[str] = field(default_factory=list)  # what the shopper asked for and cannot have
    assumed: list[str] = field(default_factory=list)  # options settled from memory

    @property
    def open_option(self) -> str | None:
        return next((name for name, values in option_values(self.left).items() if len(values) > 1), None)

    def offers_size(self, size: str) -> bool:
        return any(comes_in_size(self.listing, variant, size) for variant in self.left)

    def keep(self, wanted: Callable[[Variant], bool]) -> bool:
        """Narrows the choice, unless that would leave nothing."""
        kept = [variant for variant in self.left if wanted(variant)]
        self.left = kept or self.left
        return bool(kept)

    def keep_values(self, values: dict[str, str]) -> bool:
        return self.keep(lambda variant: values.items() <= variant.options.items())

    def insist(self, wish: OptionChoice) -> None:
        self.refused += self.prefer(wish)

    def prefer(self, wish: OptionChoice) -> list[str]:
        """Narrows the choice as far as it can, and returns the parts of the wish that it could not meet."""
        unmet: list[str] = []
        if coded := variant_coded(self.listing, wish.words):
            self.keep(lambda variant: variant == coded)
        if wish.sizes and has_sizes(self.listing) and not self._keep_named(wish.sizes, comes_in_size):
            unmet += wish.sizes
        if wish.colors and not self._keep_named(wish.colors, comes_in_color) and self._has_option(is_color):
            unmet += wish.colors
        for name, value in spelt_out_values(self.listing, wish).items():
            if not self.keep_values({name: value}) and not unmet:
                unmet.append(value)
        return unmet

    def assume(self, wish: OptionChoice) -> None:
        before = option_values(self.left)
        trial = VariantChoice(self.listing, self.left)
        trial.prefer(wish)
        for name, values in option_values(trial.left).items():
            is_wished_for = is_size(name) if wish.sizes else is_color(name)
            if is_wished_for and len(values) == 1 and len(before[name]) > 1:
                self.keep_values({name: values[0]})
                self.assumed.append(name)

    def _has_option(self, test: Callable[[str], bool]) -> bool:
        return any(map(test, self.listing.variants[0].options))

    def _keep_named(self, names: Sequence[str], comes_in: Callable[[Listing, Variant, str], bool]) -> bool:
        return self.keep(lambda variant: any(comes_in(self.listing, variant, name) for name in names))


def spelt_out_values(listing: Listing, wish: OptionChoice) -> dict[str, str]:
    """For each option, the one value that the wish spells out in full. The longest wins: "navy blue" over "blue"."""
    said = _said(wish)
    title = set(phrase(listing.title)) if len(listing.variants) > 1 else said
    found = {}
    for name, values in option_values(listing.variants).items():
        spelt = [value for value in values if _parts(value) and _parts(value) <= said]
        is_one_of_several = len(spelt) == 1 and len(values) > 1
        if not wish.colors and not is_one_of_several:  # words of the title may only be naming the product
            spelt = [value for value in spelt if not _parts(value) <= title]
        if len(longest := _longest(spelt, wish)) == 1:
            found[name] = longest[0]
    return found


def _longest(values: list[str], wish: OptionChoice) -> list[str]:
    """A tie goes to those whose words the wish has in the same order."""
    most = max((len(_parts(value)) for value in values), default=0)
    longest = [value for value in values if len(_parts(value)) == most]
    return [value for value in longest if holds(phrase(wish.words), phrase(value))] or longest


def has_values(options: dict[str, str], wanted: dict[str, list[str]]) -> bool:
    return all(options.get(name) in values for name, values in wanted.items())


def named_values(listing: Listing, wish: OptionChoice, exactly: bool = True) -> tuple[dict[str, list[str]], list[str]]:
    """By option, the values that the wish may mean, in stock or not; and its parts that fit no value.

    With `exactly`, "blue" is only the value "Blue" where there is one, and not "Navy" too.
    """
    options, own_words = option_values(listing.variants), set(phrase(f"{listing.title} {listing.category or ''}"))
    found: dict[str, list[str]] = {}
    lacking = []
    for part, fits in _parts_with_tests(wish):
        name, fitting = _first_fitting_option(options, part, fits)
        if name:
            earlier = found.get(name, [])
            found[name] = [value for value in earlier if value in fitting] or [*earlier, *fitting]
        elif not own_words.issuperset(phrase(part)):
            lacking.append(part)
    if exactly:
        found |= {
            name: [value] for name, value in spelt_out_values(listing, wish).items() if value in found.get(name, [])
        }
    return found, lacking


def _parts_with_tests(wish: OptionChoice) -> list[tuple[str, ValueTest]]:
    named = " ".join([*wish.sizes, *wish.colors]).lower()
    return [
        *((size, has_size) for size in wish.sizes),
        *((color, has_color) for color in wish.colors),
        *((word, _has_word) for word in _WORD_OR_MEASURE.findall(wish.words) if word not in named),
    ]


def _first_fitting_option(options: dict[str, list[str]], part: str, fits: ValueTest) -> tuple[str, list[str]]:
    """The option's name and its values that fit. A size is never looked for among the colours."""
    for name, values in options.items():
        fitting = [value for value in values if fits(value, part)]
        if fitting and not (fits is has_size and is_color(name)):
            return name, fitting
    return "", []


def _has_word(value: str, wanted: str) -> bool:
    return holds(phrase(value), phrase(wanted))


def likeliest_first(values: list[str], wish: OptionChoice, title: str) -> list[str]:
    """Nearest to the wish; then the value that the title itself describes; then in the shop's order."""
    said, titled = _said(wish), set(phrase(title))

    def nearness(value: str) -> tuple[float, float]:
        parts = _parts(value)
        asked = said if parts <= said else said - titled  # the "popcorn" of "popcorn seasoning" picks no flavour
        is_in_the_title = parts <= titled or len(parts & titled) > 1
        return _overlap(parts, asked), _overlap(parts, titled) if is_in_the_title else 0.0

    return sorted(values, key=nearness, reverse=True)


def options_score(variants: list[Variant], wish: OptionChoice) -> float:
    """How fully the wish spells out the options of the variant that it is nearest to: about 1 for each option."""
    said = _said(wish)
    values = {value for variant in variants for value in variant.options.values()}
    shares = {value: len(_parts(value) & said) ** 1.2 / (len(_parts(value)) or 1) for value in values}
    return max(sum(shares[value] for value in variant.options.values()) for variant in variants)


def _overlap(parts: frozenset[str], said: set[str]) -> float:
    shared = len(parts & said)
    return shared + shared / len(parts) if shared else 0.0


def _said(wish: OptionChoice) -> set[str]:
    words = phrase(" ".join([wish.words, *wish.colors, *wish.sizes]))
    return {*words, *map(size_term, wish.sizes)}


@lru_cache(maxsize=20_000)
def _parts(value: str) -> frozenset[str]:
    letter = letter_size(value)
    return frozenset([letter] if letter else phrase(value)) - _STOP_WORDS
