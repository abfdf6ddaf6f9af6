"""Which value of each option the words of a task name."""

from dataclasses import dataclass, field

from shopper.domain.options import has_color
from shopper.domain.words import holds
from shopper.tools.browser.auto.terms import is_size, terms_in
from shopper.tools.browser.errors import UnavailableError
from shopper.tools.browser.reading.options import OptionGroup, OptionValue


@dataclass
class ChosenOptions:
    """The options that were chosen for a task."""

    options: dict[str, str] = field(default_factory=dict)
    met: set[str] = field(default_factory=set)  # the task's terms that they satisfy
    offered: set[str] = field(default_factory=set)  # the terms of every value on offer
    assumed: dict[str, str] = field(default_factory=dict)  # options that the task left open
    choices: list[str] = field(default_factory=list)  # what is on offer, for a shopper to read


class OptionPicker:
    """Picks, in each group of options, the value that the task's words name best."""

    def __init__(self, terms: list[str], said: str, title: str) -> None:
        self._left = list(terms)  # those that no chosen value has used yet
        self._said = terms_in(said)
        self._title = {*terms_in(title)}
        self.picks = ChosenOptions()

    def __call__(self, group: OptionGroup, values: list[OptionValue]) -> OptionValue | None:
        best = max(values, key=lambda value: self._score(group, value), default=None)
        is_named = best is not None and self._score(group, best)[0] > 0
        if not best or not (is_named or group.is_sure):
            return None
        self.picks.offered.update(term for value in values for term in terms_in(value.name))
        self.picks.choices.append(f"{group.name}: {', '.join(value.name for value in values if value.available)}")
        if not best.available:
            raise UnavailableError(f"it is sold out in {best.name}" if is_named else "it is sold out")
        self._take(group, best)
        return best

    def _take(self, group: OptionGroup, value: OptionValue) -> None:
        for name, text in group.options(value).items():
            if not self._met_by(text) and not {*terms_in(text)} <= self._title:
                self.picks.assumed[name] = text
        for term in self._met_by(value.name):
            self._left.remove(term)
            self.picks.met.add(term)
        self.picks.met.update(terms_in(group.name))
        self.picks.options |= group.options(value)

    def _met_by(self, text: str) -> list[str]:
        own = terms_in(text)
        return [
            term for term in dict.fromkeys(self._left) if term in own or (not is_size(term) and has_color(text, term))
        ]

    def _score(self, group: OptionGroup, value: OptionValue) -> tuple[int, int, bool, bool, int, bool, bool]:
        own = terms_in(" ".join(group.options(value).values()))
        met = self._met_by(value.name)
        label = terms_in(group.name)[-1:]
        is_labelled = bool(met) and (holds(self._said, (*label, *own)) or holds(self._said, (*own, *label)))
        is_named_in_full = bool(met) and all(term in self._said for term in own)
        unsaid = sum(term not in self._said for term in own) if met and len(group.options(value)) == 1 else 0
        is_titled = bool(own) and {*own} <= self._title
        return (
            len(met),
            sum(term in own for term in met),
            is_labelled,
            is_named_in_full,
            -unsaid,
            value.available,
            is_titled or value.chosen,
        )
