"""Steps that search, or look at products. They change nothing, so only their values need ground."""

from shopper.domain import commands as c
from shopper.domain.queries import LIMITS, Query
from shopper.domain.words import phrase
from shopper.tools.language.llm.claims import Claim
from shopper.tools.language.llm.errors import UngroundedError
from shopper.tools.language.llm.grounds import mentions
from shopper.tools.language.paging import LIMIT_OF


def _query(claim: Claim) -> Query:
    limits = claim.limits()
    taken = {stem for value in (*limits.sizes, *limits.brands, *limits.avoid) for stem in phrase(value)}
    taken |= {f"{bound:f}" for bound in (limits.min_price, limits.max_price) if bound}
    wanted = " ".join(word for word in claim.step.thing.split() if not taken.issuperset(phrase(word)))
    query = limits.but(words=_whole_name(claim, claim.said.words(wanted)))
    if not (query.words or query.limits or query.sort):
        raise UngroundedError("nothing to search for")
    return query


def _whole_name(claim: Claim, words: str) -> str:
    """Part of a title may be the title of something else."""
    names = [span.text for span in claim.named.spans("NAME") if words and {*phrase(words)} <= {*phrase(span.text)}]
    return names[0] if names and claim.alone else words


def search(claim: Claim) -> list[c.Command]:
    query, last = _query(claim), claim.scene.query
    if last and not query.words:
        return [c.Refine(change=query)]
    narrowing = last is not None and not last.words and claim.scene.asks == "clarify"
    return [c.Search(query=last.refined(query) if last and narrowing else query)]


def need(claim: Claim) -> list[c.Command]:
    """The kinds that meet a need come from the lexicon, as they do without a model."""
    query = _query(claim)
    if not query.words:
        raise UngroundedError("no need is stated")
    purpose = " ".join(span.text for span in claim.said.spans("WORD", "KIND", "idle", "not"))
    return [c.Search(query=query.but(need=purpose))]


def refine(claim: Claim) -> list[c.Command]:
    query, last = _query(claim), claim.scene.query
    known = set(phrase(last.words)) if last else set()
    kinds = [span.text for span in claim.said.spans("KIND") if not known.issuperset(phrase(span.text))]
    if not last or (kinds and any(isinstance(command, c.Search) for command in claim.builtin)):
        return search(claim)
    change = query.but(words=" ".join(word for word in query.words.split() if not known.issuperset(phrase(word))))
    return [c.Refine(change=change)]


def lift(claim: Claim) -> list[c.Command]:
    if not claim.scene.query or claim.said.spans("PRICE"):
        raise UngroundedError("no limit to lift")
    topics = {topic for clause in claim.clauses for topic in clause.topics}
    return [c.Refine(drop=tuple(limit for topic, limit in LIMIT_OF.items() if topic in topics) or LIMITS)]


def browse(claim: Claim) -> list[c.Command]:
    return [c.Browse(query=claim.limits())]


def page(step: c.Step, claim: Claim) -> list[c.Command]:
    if not (claim.scene.query or claim.scene.has_product or (step == "similar" and claim.refs())):
        raise UngroundedError("no list to move in")
    if step == "similar":
        return [c.Page(step=step, ref=claim.ref())]
    limits = claim.limits().but(sort=None)
    if limits.limits:
        return [
            c.Refine(
                change=limits, then=step if step in ("cheaper", "dearer") and "price" not in limits.limits else None
            )
        ]
    return [c.Page(step=step, ref=c.Ref(positions=claim.positions()))]


def _target(claim: Claim) -> c.Ref:
    ref = claim.ref()
    if not ref.name and not (claim.scene.shown if ref else claim.scene.has_product):
        raise UngroundedError("no product to look at")
    return ref


def show(tab: c.Tab, claim: Claim) -> list[c.Command]:
    if not (ref := _target(claim)) and not claim.scene.focus:
        raise UngroundedError("no one product to open")
    return [c.Show(ref=ref, wish=claim.wish(), tab=tab)]


def ask(about: c.Subject, claim: Claim) -> list[c.Command]:
    """The question is the shopper's own, and the listing answers it."""
    clauses = [clause for clause in claim.clauses if clause.is_question or mentions(clause, "ask")]
    if not clauses and not any(isinstance(command, c.Ask) for command in claim.builtin):
        raise UngroundedError("nothing is asked")
    clauses = clauses or claim.clauses
    words = ["it" if span.tag in ("NAME", "POSITION") else span.text for clause in clauses for span in clause.spans]
    return [c.Ask(ref=_target(claim), wish=claim.wish(), question=" ".join(words), about=about)]


def compare(advise: bool, claim: Claim) -> list[c.Command]:
    places = [number for number in claim.named.numbers() if 0 < number <= len(claim.scene.shown)]
    refs = [ref for ref in claim.refs() if not ref.pick] or [c.Ref(positions=(place,)) for place in places]
    if not refs and not claim.scene.shown:
        raise UngroundedError("nothing to compare")
    return [c.Compare(refs=tuple(refs), advise=advise)]
