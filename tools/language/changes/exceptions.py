"""An exception may stand in a clause of its own: "empty my cart, but keep the gloves"."""

from shopper.tools.language.clause import Clause
from shopper.tools.language.cues import read_cues
from shopper.tools.language.spans import TaggedSpan


def with_exceptions_joined(clauses: list[Clause]) -> list[Clause]:
    """Rewrites such a pair, in either order, as one clause: "empty my cart except the gloves"."""
    joined: list[Clause] = []
    for clause in [part for one in clauses for part in _split_after_an_exception(one)]:
        if joined and (whole := with_exception(joined[-1], clause) or with_exception(clause, joined[-1])):
            joined[-1] = whole
        else:
            joined.append(clause)
    return joined


def _split_after_an_exception(clause: Clause) -> list[Clause]:
    """For "apart from the gloves remove everything", which has no comma."""
    cues = read_cues()
    verb = next((index for index, span in enumerate(clause.spans) if span.text in cues["clearing"]), 0)
    head, tail = clause.part(clause.spans[:verb]), clause.part(clause.spans[verb:])
    length = cues["sparing"].at(head.core, 0)[0] if head.core and "not" not in head.core else 0
    return [head, tail] if 0 < length < len(head.core) and with_exception(tail, head) else [clause]


def with_exception(sweeping: Clause, sparing: Clause) -> Clause | None:
    """One clause for both, if the first removes everything and the second names what is to stay."""
    if not (sweeping.says("clearing") and sweeping.says("sweeping")):
        return None
    for index in range(len(sparing.spans)):
        rest = sparing.part(sparing.spans[index:])
        if length := read_cues()["sparing"].at(rest.words, 0)[0]:
            spared = _after_words(rest.spans, length)
            return sweeping.part([*sweeping.spans, TaggedSpan(["except"], "not"), *(spared or sparing.spans[:index])])
    return None


def _after_words(spans: list[TaggedSpan], count: int) -> list[TaggedSpan]:
    """The spans that follow the first `count` words."""
    for index, span in enumerate(spans):
        if count <= 0:
            return spans[index:]
        count -= len(span.words)
    return []
