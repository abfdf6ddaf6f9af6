"""Tells a question about the shop from a request for a product, and takes it out of the message."""

from collections.abc import Sequence
from types import UnionType

from shopper.domain import commands as c
from shopper.domain.queries import Query
from shopper.domain.words import phrase, term, tokens
from shopper.tools.language.clause import Clause
from shopper.tools.language.intent_choice import SURE, Reading
from shopper.tools.language.spans import TaggedSpan
from shopper.tools.policies.answers import Policies
from shopper.tools.policies.topics import PolicyQuestion, normalized, pattern, read_question

_SEARCHES = c.Search | c.Refine | c.Browse
_LOOKUPS = _SEARCHES | c.Ask | c.Show | c.Compare | c.Page
_ONLY_ASK = c.CancelOrder | c.Readdress | c.Contact  # read from a question, these change nothing yet
_NOT_UNDERSTOOD = ("unclear", "off_topic", "advice", "help", "okay", "policy", "how_to_buy", "how_to_change")
_PERSONAL = frozenset(["i", "my", "you", "your", "u", "ur"])
_BEFORE_A_THING = frozenset(["a", "an", "the", "my", "these", "this", "on", "for", "of", "about", "with", "to"])
_BUYING = frozenset(["buy", "order", "purchase", "checkout", "check", "cart", "basket", "yes", "it", "this", "one"])
_POSTING = frozenset(["send", "post", "ship", "mail"])
_POINTING = frozenset(["it", "its", "this", "they", "these", "them", "one", "product"])


def split_off_policy(readings: list[Reading], policies: Policies) -> tuple[list[Reading], c.AskPolicy | None]:
    """The clauses that ask for something else, and the question for the shop."""
    asking = [reading for reading in readings if _is_for_the_shop(reading, policies)]
    if not readings or not (asking or _spans_several_clauses(readings)):
        return readings, None
    message = readings[0].clause.utterance.message
    is_a_complaint = read_question(message).has("contact")
    others = [reading for reading in readings if reading not in asking and _stands_alone(reading, is_a_complaint)]
    question = _text_without(readings, others) if others else message
    has_a_change = any(map(_is_a_change, others))
    others += [reading for reading in asking if _is_also_a_request(reading, has_a_change)]
    return [reading for reading in readings if reading in others], c.AskPolicy(question=question)


def _text_without(readings: list[Reading], others: list[Reading]) -> str:
    return ". ".join(_as_typed(reading.clause) for reading in readings if reading not in others)


def _is_also_a_request(reading: Reading, beside_a_change: bool) -> bool:
    """For example, "add it, as long as returns are free" still leads to an offer to add it."""
    is_an_offer = _is_only(reading, c.Suggest) and not _asks(reading.clause)
    return (is_an_offer and (beside_a_change or _opens_with_a_cart_verb(reading.clause))) or _is_about_an_order(reading)


def falls_back_to_policies(readings: list[Reading], commands: list[c.Command], policies: Policies) -> bool:
    """Whether a message that led to nothing is about a policy topic, or only the shop could answer it."""
    if not readings:
        return False
    clause = readings[-1].clause
    context = clause.context
    if context.question or not (_is_not_understood(commands) or _is_a_search_for_nothing(readings, commands, policies)):
        return False
    if policies.read(clause.utterance.message).topics:
        return True
    is_of_nothing_known = commands == [c.Chat()] and not (context.has_product or context.cart)
    is_not_of_buying = commands == [c.Chat(about="how_to_buy")] and _BUYING.isdisjoint(tokens(clause.utterance.message))
    return (is_of_nothing_known or is_not_of_buying) and _asks(clause) and policies.exist()


def _is_a_search_for_nothing(readings: list[Reading], commands: list[c.Command], policies: Policies) -> bool:
    """The search is slow, so it is tried last."""
    names_goods = any(
        reading.clause.has("KIND", "NAME", "BRAND") or reading.clause.says("seeking") for reading in readings
    )
    if names_goods or not all(isinstance(x, c.Search) for x in commands) or not policies.exist():
        return False
    return not any(map(_finds_products, readings))


def _is_for_the_shop(reading: Reading, policies: Policies) -> bool:
    clause = reading.clause
    text = _as_typed(reading.clause)
    question = read_question(text)
    if _may_answer_the_profile_question(clause, question) or reading.commands == [c.Recall(export=True)]:
        return False
    if _is_only(reading, c.Undo) and not _POSTING.isdisjoint(clause.words):
        return bool(question.topics)  # "send the mug back" is a return, not an undo
    if _is_a_change(reading):
        return _is_only(reading, _ONLY_ASK) and _asks(clause) and policies.have_an_entry_for(text)
    if question.topics and not _only_mentions(clause, question):
        return not _is_about_products(reading, question)
    if reading.commands == [c.Chat(about="policy")]:
        if clause.says("policy"):
            return True
        if reading.score >= SURE:
            return not _is_about_the_open_product(clause)
    return _may_be_in_an_faq(reading) and _is_in_an_faq(reading, text, policies)


def _may_answer_the_profile_question(clause: Clause, question: PolicyQuestion) -> bool:
    """As "fast delivery" may."""
    return bool(clause.context.profile_question) and not _asks(clause) and not question.has("contact")


def _only_mentions(clause: Clause, question: PolicyQuestion) -> bool:
    """The word "delivery" does not make "something for my delivery driver" a question for the shop."""
    is_vague = all("exact" in topic.flags for topic in question.topics)
    return is_vague and bool(question.details) and not _asks(clause) and question.words[-1] not in question.cues


def _spans_several_clauses(readings: list[Reading]) -> bool:
    """Whether only the clauses together have a topic: "I got my kettle yesterday. It's broken"."""
    question = read_question(readings[0].clause.utterance.message)
    if len(readings) < 2 or any(map(_is_a_change, readings)) or readings[0].clause.context.profile_question:
        return False
    return bool(question.topics) and not any(read_question(_as_typed(reading.clause)).topics for reading in readings)


def _is_about_products(reading: Reading, question: PolicyQuestion) -> bool:
    clause, context = reading.clause, reading.clause.context
    if _cues_name_a_product(clause, question):
        return True
    if question.has("contact"):
        return False
    if question.has("listing") and (context.focus or context.shown):
        is_pointed_at = clause.has("NAME", "POSITION") or not _POINTING.isdisjoint(clause.words)
        if is_pointed_at or (context.focus and context.phase == "explore") or clause.first_word == "which":
            return _is_only(reading, _LOOKUPS) or _is_about_the_open_product(clause)
    return _is_only(reading, _SEARCHES) and _seeks_a_product(clause, question)


def _cues_name_a_product(clause: Clause, question: PolicyQuestion) -> bool:
    """A shop may sell gift wrap, shipping boxes or a "Return of the King" poster."""
    cues = set(map(term, question.cues)) - clause.lexicon.idle_terms
    if not cues or not all(clause.utterance.is_in_a_name(word) for word in question.cues if term(word) in cues):
        return False
    if any(cues <= set(phrase(span.text)) for span in clause.tagged("NAME") if len(span.words) > 1):
        return True
    if _asks(clause) and not clause.says("seeking"):
        return False
    asked = set(map(term, question.words))
    matches = clause.utterance.view.finder.find(Query(words=" ".join(question.words))).matches
    return any(asked <= set(phrase(f"{x.listing.title} {x.listing.category or ''}")) for x in matches)


def _seeks_a_product(clause: Clause, question: PolicyQuestion) -> bool:
    """True for "boots with free shipping", and false for "free shipping on boots?"."""
    spans = clause.plain
    things = [n for n, x in enumerate(spans) if x.tag in ("KIND", "BRAND") and question.cues.isdisjoint(x.words)]
    if not things:
        return False
    cues = question.cues - clause.lexicon.stop_words
    cue = next((n for n, span in enumerate(spans) if not cues.isdisjoint(span.words)), len(spans))
    is_sought = clause.is_request or clause.first_word in ("any", "which")
    if things[0] < cue:
        return is_sought or not (_asks(clause) or clause.says("past_purchase") or "policy" in clause.words)
    return _cue_describes_the_product(clause, cue, things[0], is_sought)


def _cue_describes_the_product(clause: Clause, cue: int, product: int, is_sought: bool) -> bool:
    if is_sought and _is_an_adjective(clause.plain[:product], cue):
        return True
    between = clause.plain[cue + 1 : product]
    is_a_compound = all(span.tag != "idle" for span in between) and "to" not in clause.words  # "shipping boxes"
    return is_a_compound and (is_sought or not _asks(clause))


def _is_an_adjective(lead: Sequence[TaggedSpan], cue: int) -> bool:
    """The cue is an adjective in "an easy to ship white vase", but not in "a refund on a vase"."""
    before, after = ({word for span in spans for word in span.words} for spans in (lead[:cue], lead[cue:]))
    return bool(before & {"a", "an"}) and _BEFORE_A_THING.isdisjoint(after)


def _may_be_in_an_faq(reading: Reading) -> bool:
    clause = reading.clause
    if clause.has("POSITION", "PRICE") or (clause.context.asks in ("email", "address") and not _asks(clause)):
        return False
    if _is_about_the_open_product(clause) and (_points_at_a_product(clause) or _PERSONAL.isdisjoint(clause.words)):
        return False  # its listing comes first
    return not reading.commands or _is_only(reading, _LOOKUPS | c.Suggest | c.Chat) or _asks(clause)


def _is_in_an_faq(reading: Reading, text: str, policies: Policies) -> bool:
    clause = reading.clause
    finds_products = _finds_products(reading)
    if _may_be_shopping(clause) and (finds_products or _is_only(reading, c.Refine | c.Page | c.Show | c.Compare)):
        return False
    if policies.have_an_entry_for(text):
        return True
    if not _leads_nowhere(reading, finds_products) or not _asks(clause) or _points_at_a_product(clause):
        return False
    if _is_about_the_business(clause):
        return not _is_only(reading, c.Suggest) or policies.speak_of(text)
    return not (_may_be_shopping(clause) and clause.has("KIND")) and policies.speak_of(text)


def _may_be_shopping(clause: Clause) -> bool:
    return clause.is_request or "sell" in clause.words or not (_asks(clause) or clause.first_word == "my")


def _leads_nowhere(reading: Reading, finds_products: bool) -> bool:
    return (
        _is_not_understood(reading.commands)
        or _is_only(reading, c.Suggest)
        or (_is_only(reading, _LOOKUPS) and not finds_products)
    )


def _is_about_the_business(clause: Clause) -> bool:
    is_about_products = clause.has("KIND", "BRAND") and (_may_be_shopping(clause) or "your" in clause.words)
    return bool(pattern("of_the_shop").search(normalized(clause.text))) and not is_about_products


def _finds_products(reading: Reading) -> bool:
    utterance = reading.clause.utterance
    queries = [command.query for command in reading.commands if isinstance(command, c.Search)]
    if utterance.context.has_live_shops:
        return bool(queries)
    return any(query.need or utterance.view.finder.find(query, most=1).matches for query in queries)


def _points_at_a_product(clause: Clause) -> bool:
    is_pointing = clause.has("NAME") or not _POINTING.isdisjoint(clause.words) or clause.first_word == "which"
    return clause.context.has_product and is_pointing


def _is_about_the_open_product(clause: Clause) -> bool:
    context = clause.context
    return bool(context.focus) and context.phase == "explore" and not context.gate


def _stands_alone(reading: Reading, is_a_complaint: bool) -> bool:
    """Whether a clause asks for something of its own, and does not only lead up to the question."""
    clause = reading.clause
    if not reading.commands or _is_only(reading, c.Chat | c.Greet | c.Suggest | c.Browse | c.No | c.Yes):
        return _is_only(reading, c.Suggest) and not is_a_complaint and _opens_with_a_cart_verb(clause)
    if not _is_only(reading, _LOOKUPS):
        return _is_a_change(reading) or not is_a_complaint
    if clause.is_request:
        return clause.has("KIND", "NAME", "POSITION")
    is_a_story = is_a_complaint or clause.says("past_purchase") or clause.first_word in ("i", "im", "my", "if")
    is_a_question = _asks(clause) and _is_only(reading, c.Ask)
    return not is_a_story and (clause.has("KIND", "NAME", "POSITION") or is_a_question)


def _is_about_an_order(reading: Reading) -> bool:
    """For example, "when will my order arrive?" also shows the order."""
    if _is_only(reading, c.ListOrders):
        return {"my", "order"} <= set(reading.clause.words)
    if _is_only(reading, c.ShowCart):
        return "total" in reading.clause.words
    return (_is_a_change(reading) and not _is_only(reading, c.Undo)) or reading.commands == [
        c.Chat(about="how_to_cancel")
    ]


def _opens_with_a_cart_verb(clause: Clause) -> bool:
    return clause.first_word in ("add", "buy", "order", "remove", "ill")


def _is_a_change(reading: Reading) -> bool:
    read_only = c.Suggest | c.Chat | c.ListOrders | c.ShowCart | c.Recall
    return reading.intent in ("change", "answer") and not _is_only(reading, read_only)


def _is_not_understood(commands: Sequence[c.Command]) -> bool:
    return all(isinstance(x, c.Chat) and x.about in _NOT_UNDERSTOOD for x in commands)


def _is_only(reading: Reading, kinds: type | UnionType) -> bool:
    return bool(reading.commands) and all(isinstance(command, kinds) for command in reading.commands)


def _asks(clause: Clause) -> bool:
    return clause.is_question or "?" in clause.words or clause.first_word in ("do", "can", "will", "any", "am")


def _as_typed(clause: Clause) -> str:
    """Undoes spelling correction, which goes by the catalog and so may not know a policy's words."""
    return (
        " ".join(clause.utterance.typed.get(word, word) for word in clause.words).replace(" ?", "?").replace(" ,", ",")
    )
