"""Finds what fits, ranks it for this shopper, and leaves one page of it for a layout to show."""

from shopper.domain import commands as c
from shopper.domain.memory import Event, Preference
from shopper.domain.products import Key, Listing, as_product
from shopper.domain.queries import LIMITS, Findings, Limit, Match, OptionChoice, Query
from shopper.domain.ranking import explained
from shopper.domain.render import details, profiles, requests, sources
from shopper.domain.render.markdown import named, plain, quoted
from shopper.domain.words import listed, phrase
from shopper.nodes.finder import drop_unchecked_limits, find, offer_filters, ranked_for_shopper
from shopper.nodes.model_search import FLOOR, search_for_model
from shopper.nodes.near_miss import explain_nothing
from shopper.nodes.photos import look_remarks
from shopper.nodes.query_resolution import at_another_price, in_catalog_terms, kind_of, query_by_meaning
from shopper.nodes.references import one_listing
from shopper.nodes.sets import change_set, search_set
from shopper.nodes.state import Results
from shopper.nodes.turn import Turn


def search(turn: Turn) -> None:
    if call := turn.reading_call:
        call.result = search_for_model(turn)
        return
    _search_for_shopper(turn)
    this_turn = turn.state.this_turn
    this_turn.continues = this_turn.has_page
    this_turn.layout = "list" if turn.state.results.is_a_set else turn.persona.layout


def _search_for_shopper(turn: Turn) -> None:
    command, results = turn.command, turn.state.results
    turn.state.this_turn.has_page = False
    if not _is_paging(command):
        turn.note_search()
    match command:
        case c.Search():
            _start_search(turn, command.query)
            record_search(turn, turn.query)
        case c.SearchSet():
            search_set(turn, command)
        case c.Refine() | c.Page() if results.set and _is_about_the_set(turn, command):
            change_set(turn, results.set, command)
        case c.Refine() if results.query:
            _refine(turn, results.query, command)
        case c.Refine():
            turn.then(c.Search(query=command.change))
        case c.Page():
            _serve_page(turn, command)


def _is_paging(command: c.Command | None) -> bool:
    """Whether it only moves through the results, which is nothing to undo."""
    return isinstance(command, c.Page) and command.step in ("more", "previous", "back")


def _serve_page(turn: Turn, page: c.Page) -> None:
    """Shows another page of the last search, or products that are similar or at another price."""
    results = turn.state.results
    if page.step == "similar":
        if listing := one_listing(turn, c.Show(ref=page.ref)):
            _start_search(turn, Query(words=kind_of(turn, listing), gift=turn.query.gift), hidden=(listing.key,))
    elif page.step in ("cheaper", "pricier") and (results.query or turn.state.focus):
        _start_search(turn, at_another_price(turn, page))
    elif results.query:
        size = turn.persona.page_size
        starts = {"more": results.end or results.start + size, "previous": max(results.start - size, 0)}
        _show_results(turn, starts.get(page.step, results.start))
    elif page == c.Page(step="back") and turn.state.just_changed:
        turn.then(c.Suggest(guesses=(c.Undo(),)))
    else:
        turn.then(c.Browse())


def _is_about_the_set(turn: Turn, command: c.Refine | c.Page) -> bool:
    """While one product of the set is open, "anything cheaper?" is about that product."""
    if isinstance(command, c.Refine) or _is_paging(command):
        return True
    return command.step == "cheaper" and not command.ref.positions and not command.ref.name and not turn.state.focus


def _refine(turn: Turn, last: Query, refine: c.Refine) -> None:
    change = refine.change
    if change.is_only_a_need and not turn.services.needs.bears_on(change.need, last.words):
        _start_search(turn, change if " " in change.need else Query(words=change.need))  # a lone word may name a thing
        return
    if change.measures and (named_one := turn.state.focus) and turn.state.results.total == 1 and not last.limits:
        last = last.replace(words=kind_of(turn, named_one), described="")  # a bigger one is another product
    query = last.without(*refine.drop).without_words(refine.drop_words).refined(change.replace(is_only_a_need=False))
    query = query.replace(lifted=(*last.lifted, *refine.drop))
    _update_floor(turn, query, [*refine.drop, *change.limits])
    if refine.then:
        turn.state.results.query = query
    _start_search(turn, at_another_price(turn, c.Page(step=refine.then)) if refine.then else query)


def _update_floor(turn: Turn, query: Query, changed: list[Limit]) -> None:
    """A limit that the shopper took off or replaced with a button holds for a model's next search too."""
    transcript = turn.state.transcript
    moved = [limit for limit in changed if limit in FLOOR]
    if moved and transcript.limits.words:
        now = Query(max_price=query.max_price, sizes=query.sizes, avoid=query.avoid)
        transcript.limits = transcript.limits.without(*moved).refined(now.without(*set(FLOOR).difference(moved)))
    if "price" in moved:
        transcript.budget = None


def _start_search(turn: Turn, query: Query, hidden: tuple[Key, ...] = ()) -> None:
    if not (searchable := in_catalog_terms(turn, query)):
        turn.say("I found nothing here that would help with that.")
        turn.then(c.Browse(query=query.replace(words="", need="", hints="", is_only_a_need=False)))
        return
    before = turn.state.results
    turn.state.results = Results(
        query=drop_unchecked_limits(turn, searchable, before.query), hidden=list(hidden), invited=before.invited
    )
    _show_results(turn, 0)
    if (
        not turn.state.this_turn.has_page
        and not searchable.photo
        and not turn.search(turn.query.without(*LIMITS)).matches
    ):
        turn.state.results = before  # no change of limits can help, so "cheaper" is again about the list on show


def record_search(turn: Turn, query: Query) -> None:
    if query.words and not query.gift and turn.state.this_turn.has_page:
        traits = {"brand": next(iter(query.brands), None), "color": next(iter(query.colors), None)}
        turn.learn(Event(act="search", title=query.words, **traits))


def _show_results(turn: Turn, start: int) -> None:
    state, results = turn.state, turn.state.results
    query, findings, used = find(turn, turn.query.replace(shown=len(results.seen)))
    if findings.look and findings.look.problem:
        turn.say(findings.look.problem)
        results.query = None
        return
    unpriced = [] if query.limits else [one for one in findings.unpriced if one.key not in results.hidden]
    if renamed := _under_another_name(turn, query, findings):
        results.query = renamed
        query, findings, used = find(turn, renamed)
    state.phase, state.in_view = "search", "products"
    matches = [match for match in findings.matches if match.listing.key not in results.hidden]
    if not results.seen:
        turn.say(" ".join(_remarks(turn, query, findings, used)))
    total = len(matches) + len(unpriced)
    if not total:
        _show_nothing(turn, query, findings)
    elif start >= total:
        turn.say(f"That is all I have for {results.request}. You could loosen a limit, or look for something else.")
    else:
        _store_request(turn, query, findings)
        _fill_page(turn, matches, unpriced, query, start)
        offer_filters(turn, query, matches)


def _under_another_name(turn: Turn, query: Query, findings: Findings) -> Query | None:
    """A second query to try, when the words found nothing."""
    return query_by_meaning(turn, turn.query) if query.words and not query.photo and not findings.matches else None


def _store_request(turn: Turn, query: Query, findings: Findings) -> None:
    """Keeps the request with its spelling corrected, so that a follow-up does not report the corrections again."""
    corrected = turn.query.replace(words=" ".join(findings.repairs.get(w.lower(), w) for w in query.words.split()))
    if findings.repairs:
        turn.state.results.query = corrected
    turn.state.results.request = requests.request(corrected, findings.currency or turn.currency)


def _show_nothing(turn: Turn, query: Query, findings: Findings) -> None:
    market = turn.services.market
    no_shop_was_asked = not (query.photo or market.has_catalog) and market.unasked(query) == market.live_shops
    if no_shop_was_asked:  # live shops need words to search by
        turn.then(c.Browse(query=turn.query))
    else:
        explain_nothing(turn, query, findings)


def _fill_page(turn: Turn, matches: list[Match], unpriced: list[Listing], query: Query, start: int) -> None:
    """Pages that were already shown keep their order, whatever has been learned since. The unpriced come last."""
    state, results = turn.state, turn.state.results
    ranked = ranked_for_shopper(turn, matches, query)
    places = {key: place for place, key in enumerate(results.seen)}
    ranked.sort(key=lambda entry: places.get(entry[0].listing.key, len(places)))
    page = [
        explained(match, reasons, query, turn.services.lexicon)
        for match, reasons in ranked[start : start + turn.persona.page_size]
    ]
    page += map(as_product, unpriced[max(start - len(ranked), 0) :][: turn.persona.page_size - len(page)])
    results.seen += [product.key for product in page if product.key not in places]
    results.start, results.end = start, start + len(page)
    results.total = len(ranked) + len(unpriced)
    results.named = bool(ranked) and ranked[0][0].named
    results.is_a_set = False
    first_stands_out = query.sort or query.superlative or (start < len(ranked) and ranked[start][0].named)
    state.shown = page
    state.focus = page[0] if len(page) == 1 or first_stands_out else None
    state.focus_options = OptionChoice()
    state.this_turn.has_page = True


def _remarks(turn: Turn, query: Query, findings: Findings, used: list[Preference]) -> list[str]:
    remarks = [f"I read {quoted(typed)} as {quoted(word)}." for typed, word in findings.repairs.items()]
    if findings.look:
        remarks += look_remarks(findings.look, bool(findings.matches))
    if not query.photo and (unasked := turn.services.market.unasked(query)):
        remarks.append(sources.unasked(unasked))
    if used:
        remarks.append(f"I remember that {listed(profiles.preferences(used, turn.currency))}.")
    if query.limits:
        remarks += map(details.unpriced, findings.unpriced[:2])
    if findings.matches:
        remarks += _caveats(turn, query, findings)
    return remarks


def _caveats(turn: Turn, query: Query, findings: Findings) -> list[str]:
    """Where the matches fall short of the request. A sort that cannot be done is also dropped from the search."""
    remarks = [f"{named(listing)} is sold out." for listing in findings.sold_out[:2]]
    if findings.unmatched:
        remarks.append(requests.unmentioned(findings.unmatched))
    substances = turn.services.lexicon.terms("substance")
    if unseen := [word for word in query.avoid if phrase(word) and substances.issuperset(phrase(word))]:
        left_out = plain(listed(unseen, "or"))
        remarks.append(f"I left out what mentions {left_out}, but a listing may not name all that is in it.")
    if findings.other_model:
        remarks.append(f"Nothing is listed as plain {quoted(findings.other_model)}. These are other editions of it.")
    if findings.currency:
        remarks.append(f"I compared prices in {findings.currency} only.")
    if query.sort in ("best_rated", "popular") and all(match.listing.rating is None for match in findings.matches):
        remarks.append("These listings have no ratings to sort by.")
        turn.state.results.query = turn.query.replace(sort=None)
    return remarks
