"""Finds what fits, ranks it for this shopper, and leaves one page of it for a layout to show."""

from shopper.domain import commands as c
from shopper.domain.limits import fitting, has_sizes
from shopper.domain.memory import Event, Preference
from shopper.domain.products import Key, Listing, as_product
from shopper.domain.queries import LIMITS, Findings, Match, OptionChoice, Query
from shopper.domain.ranking import explained, rank
from shopper.domain.recall import with_memory
from shopper.domain.render import details, profiles, requests
from shopper.domain.render.markdown import named, plain, quoted
from shopper.domain.signals import Field
from shopper.domain.words import listed
from shopper.nodes.near_miss import explain_nothing
from shopper.nodes.photos import look_remarks
from shopper.nodes.references import one_listing
from shopper.nodes.requests import at_another_price, by_meaning, in_catalog_terms, kind_of
from shopper.nodes.state import Results
from shopper.nodes.turn import Turn


def search(turn: Turn) -> None:
    command, results = turn.command, turn.state.results
    turn.state.work.has_page = False
    if not (isinstance(command, c.Page) and command.step in ("more", "previous", "back")):
        turn.note_search()
    if isinstance(command, c.Search):
        _begin(turn, command.query)
        _record(turn, turn.query)
    elif isinstance(command, c.Page) and command.step == "similar":
        if listing := one_listing(turn, c.Show(ref=command.ref)):
            _begin(turn, Query(words=kind_of(turn, listing), gift=turn.query.gift), hidden=(listing.key,))
    elif isinstance(command, c.Page) and command.step in ("cheaper", "dearer") and (results.query or turn.state.focus):
        _begin(turn, at_another_price(turn, command))
    elif not results.query and command == c.Page(step="back") and turn.state.just_changed:
        turn.then(c.Suggest(guesses=(c.Undo(),)))
    elif not results.query:
        turn.then(c.Search(query=command.change) if isinstance(command, c.Refine) else c.Browse())
    elif isinstance(command, c.Refine):
        lifted = (*results.query.lifted, *command.drop)
        results.query = results.query.without(*command.drop).refined(command.change).but(lifted=lifted)
        _begin(turn, at_another_price(turn, c.Page(step=command.then)) if command.then else results.query)
    elif isinstance(command, c.Page):
        size = turn.persona.page_size
        _show(turn, max(results.start + {"more": size, "previous": -size}.get(command.step, 0), 0))


def _begin(turn: Turn, query: Query, hidden: tuple[Key, ...] = ()) -> None:
    if not (searchable := in_catalog_terms(turn, query)):
        turn.say("I found nothing here that would help with that.")
        turn.then(c.Browse(query=query.but(words="", need="", hints="")))
        return
    before = turn.state.results
    turn.state.results = Results(query=searchable, hidden=list(hidden), invited=before.invited)
    _show(turn, 0)
    if not turn.state.work.has_page and not searchable.photo and not turn.search(turn.query.without(*LIMITS)).matches:
        turn.state.results = before  # no change of limits can help, so "cheaper" is again about the list on show


def _record(turn: Turn, query: Query) -> None:
    if query.words and not query.gift and turn.state.work.has_page:
        traits = {"brand": next(iter(query.brands), None), "color": next(iter(query.colors), None)}
        turn.tools.shoppers.record(turn.user, [Event(act="search", title=query.words, **traits)])


def _find(turn: Turn, asked: Query) -> tuple[Query, Findings, list[Preference]]:
    """Searches, then again with whatever memory adds for that kind of product."""
    findings, lexicon = turn.search(asked), turn.tools.lexicon
    listings = [match.listing for match in findings.matches]
    if not listings or (any(match.named for match in findings.matches) and not asked.photo):
        return asked, findings, []
    query, used = with_memory(asked, turn.preferences(asked.gift), listings, lexicon)
    avoided = {word for word in query.avoid if not all(fitting(x, Query(avoid=(word,)), lexicon) for x in listings)}
    used = [stated for stated in used if stated.topic != "avoid" or stated.value in avoided]
    return query, turn.search(query) if query != asked else findings, used


def _show(turn: Turn, start: int) -> None:
    state, results = turn.state, turn.state.results
    query, findings, used = _find(turn, turn.query)
    if findings.look and findings.look.problem:
        turn.say(findings.look.problem)
        state.results.query = None
        return
    unpriced = [listing for listing in findings.unpriced if listing.key not in results.hidden and not query.limits]
    if not findings.matches and query.words and not query.photo and (renamed := by_meaning(turn, turn.query)):
        results.query = renamed
        query, findings, used = _find(turn, renamed)
    if not findings.matches and query.sizes and _has_no_sizes(turn, query):
        turn.say(f"These are not listed by size, so I can't check for {plain(listed(query.sizes, 'or'))}.")
        results.query = turn.query.without("sizes")
        query, findings, used = _find(turn, turn.query)
    state.phase, state.in_view = "search", "products"
    matches = [match for match in findings.matches if match.listing.key not in results.hidden]
    if not results.seen:
        turn.say(" ".join(_remarks(turn, query, findings, used)))
    if not matches and not unpriced:
        explain_nothing(turn, query, findings)
    elif start >= len(matches) + len(unpriced):
        turn.say(f"That is all I have for {results.request}. You could loosen a limit, or look for something else.")
    else:
        stated = turn.query.but(words=" ".join(findings.repairs.get(w.lower(), w) for w in query.words.split()))
        results.request = requests.request(stated, findings.currency or turn.currency)
        _fill_page(turn, matches, unpriced, query, start)


def _has_no_sizes(turn: Turn, query: Query) -> bool:
    matches = turn.search(Query(words=query.words, photo=query.photo)).matches
    return bool(matches) and not any(has_sizes(match.listing) for match in matches)


def _fill_page(turn: Turn, matches: list[Match], unpriced: list[Listing], query: Query, start: int) -> None:
    """Pages that were already shown keep their order, whatever has been learned since. The unpriced come last."""
    state, results = turn.state, turn.state.results
    ranked = rank(Field(matches, turn.preferences(query.gift), turn.personas.ethical_words), turn.persona, query)
    places = {key: place for place, key in enumerate(results.seen)}
    ranked.sort(key=lambda entry: places.get(entry[0].listing.key, len(places)))
    page = [explained(match, reasons, query) for match, reasons in ranked[start : start + turn.persona.page_size]]
    page += map(as_product, unpriced[max(start - len(ranked), 0) :][: turn.persona.page_size - len(page)])
    results.seen += [product.key for product in page if product.key not in places]
    results.start, results.total, results.named = (
        start,
        len(ranked) + len(unpriced),
        bool(ranked) and ranked[0][0].named,
    )
    state.shown, state.wish, state.work.has_page = page, OptionChoice(), True
    leads = query.sort or any(match.named for match, _ in ranked[start : start + 1])
    state.focus = page[0] if len(page) == 1 or leads else None


def _remarks(turn: Turn, query: Query, findings: Findings, used: list[Preference]) -> list[str]:
    remarks = [f"I read {quoted(typed)} as {quoted(word)}." for typed, word in findings.repairs.items()]
    remarks += look_remarks(findings.look, bool(findings.matches)) if findings.look else []
    if used:
        remarks.append(f"I remember that {listed(profiles.preferences(used, turn.currency))}.")
    remarks += [details.unpriced(listing) for listing in findings.unpriced[:2] if query.limits]
    if not findings.matches:
        return remarks
    remarks += [f"{named(listing)} is sold out." for listing in findings.sold_out[:2]]
    if findings.unmatched:
        remarks.append(f"No listing here mentions {listed([quoted(word) for word in findings.unmatched], 'or')}.")
    if findings.currency:
        remarks.append(f"I compared prices in {findings.currency} only.")
    if query.sort in ("best_rated", "popular") and all(match.listing.rating is None for match in findings.matches):
        remarks.append("These listings have no ratings to sort by.")
        turn.state.results.query = turn.query.but(sort=None)
    return remarks
