"""While a set of products is shown, a message may add a thing to it, drop one, swap one, or narrow one."""

from shopper.domain import commands as c
from shopper.domain.name_matching import answers_to
from shopper.domain.products import Key
from shopper.domain.queries import Query
from shopper.domain.words import phrase
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues
from shopper.tools.language.query_parser import limits_in
from shopper.tools.language.spans import TaggedSpan

_NOT_OF_THE_SET = (c.Ask, c.Compare, c.Checkout, c.Save, c.SetWatch, c.Undo, c.Remember)


def as_set_change(clauses: list[Clause], commands: list[c.Command]) -> Commands:
    """Replaces `commands`, the clause-by-clause reading, or returns None if this rule does not apply."""
    context = clauses[0].context
    if not context.set or context.phase != "search" or any(isinstance(x, _NOT_OF_THE_SET) for x in commands):
        return None
    if any(x.has("cart", "POSITION") or (x.has("NAME") and not _alters_a_thing(x)) for x in clauses):
        return None
    if commands == [c.Add()] and clauses[-1].has_word("them", "these", "those"):
        return [c.Add(ref=c.Ref(every=True))]
    change = SetChange(clauses, context.set)
    changed = change.with_new_things() if change.new else change.with_things_changed(commands)
    return [changed] if changed and changed.queries else None


class SetChange:
    def __init__(self, clauses: list[Clause], wanted: c.SearchSet) -> None:
        self._clauses = clauses
        self._utterance = clauses[0].utterance
        self._wanted = wanted.replace(other_than=())
        self.new: list[tuple[Clause, TaggedSpan]] = []  # the kinds named that the set lacks
        self._existing: list[tuple[Clause, TaggedSpan]] = []  # and those that it has
        for clause in clauses:
            for kind in _kinds_to_change(clause):
                if self._query_for(kind):
                    self._existing.append((clause, kind))
                elif not kind.negated:
                    self.new.append((clause, kind))
        named = [self._query_for(kind) for _, kind in self._existing]
        self._rest = tuple(query for query in wanted.queries if query not in named)

    def with_new_things(self) -> c.SearchSet | None:
        if not (self._says("swapping") if self._existing else self._says("joining_a_set")):
            return None
        first = self._wanted.queries[0]
        shared = Query(audience=first.audience, gift=first.gift)
        added = []
        for clause, kind in self.new:
            query = shared.refined(self._change_in(clause, kind))
            added.append(query.replace(words=f"{query.words} {kind.text}".strip()))
        return self._wanted.replace(queries=(*self._rest, *added))

    def with_things_changed(self, commands: list[c.Command]) -> c.SearchSet | None:
        if not self._existing or self._is_about_a_product(commands):
            return None
        if all(span.negated for _, span in self._existing) or self._says("leaving_a_set"):
            return self._wanted.replace(queries=self._rest)
        changes = {self._query_for(span): self._change_in(clause, span) for clause, span in self._existing}
        queries = tuple(query.refined(changes[query]) if query in changes else query for query in self._wanted.queries)
        if queries != self._wanted.queries:
            return self._wanted.replace(queries=queries)
        return self._wanted.replace(other_than=self._named_products()) if self._says("another") else None

    def _is_about_a_product(self, commands: list[c.Command]) -> bool:
        """Whether the message edits the cart, or adds or opens a product, and so leaves the set alone."""
        if self._utterance.context.cart and any(isinstance(x, c.Remove | c.Change) for x in commands):
            return True
        is_altered = self._says("another") or any(map(_alters_a_thing, self._clauses))
        return any(isinstance(x, c.Add | c.Show) for x in commands) and not is_altered

    def _named_products(self) -> tuple[Key, ...]:
        shown, lexicon = self._utterance.context.shown, self._utterance.lexicon
        return tuple(one.key for one in shown if any(answers_to(one, kind.text, lexicon) for _, kind in self._existing))

    def _says(self, cue: str) -> bool:
        words = [word for clause in self._clauses for word in clause.words]
        return bool(read_cues()[cue].meanings_in(words))

    def _query_for(self, kind: TaggedSpan) -> Query | None:
        lexicon = self._utterance.lexicon
        said = phrase(kind.text)
        endings = {name[-1] for name in lexicon.names_for(said) if lexicon.kind(name) is lexicon.kind(said)}
        return next((query for query in self._wanted.queries if endings.intersection(phrase(query.words))), None)

    def _change_in(self, clause: Clause, kind: TaggedSpan) -> Query:
        """The limits and features that the clause gives for that kind."""
        own = clause.part([span for span in clause.plain if span is kind or span.tag != "KIND"])
        features = self._features_in(own, kind)
        if not features and _alters_a_thing(clause):
            features = self._listed_words_after(own, kind)
        limits = limits_in(own)
        return limits.replace(
            words=" ".join(features),
            avoid=tuple(word for word in limits.avoid if word != kind.text),
            sort="cheapest" if clause.says("cheaper") else limits.sort,
        )

    def _features_in(self, clause: Clause, kind: TaggedSpan) -> list[str]:
        text = " ".join(span.text for span in clause.plain if span is not kind and not span.negated)
        return [trait.text for trait in self._utterance.view.finder.requests.traits(text)]

    def _listed_words_after(self, clause: Clause, kind: TaggedSpan) -> list[str]:
        """The words after the kind that some listing of that kind has."""
        after = clause.plain[clause.plain.index(kind) + 1 :]
        return [x.text for x in after if x.tag == "WORD" and self._utterance.view.finder.is_held(x.text, kind.text)]


def _alters_a_thing(clause: Clause) -> bool:
    """True for "make the keyboard mechanical", even if some title has both words."""
    return clause.core[:2] == ["make", "the"]


def _kinds_to_change(clause: Clause) -> list[TaggedSpan]:
    return [span for span in clause.plain if span.tag == "KIND" and not _is_to_stay(clause, span)]


def _is_to_stay(clause: Clause, kind: TaggedSpan) -> bool:
    """The jeans of "keep the jeans, but make the jacket waterproof"."""
    index = clause.plain.index(kind)
    return any(span.text == "keep" for span in clause.plain[max(index - 2, 0) : index])
