"""Tells a question about the shop from a request for a product, and takes it out of the message."""

from collections.abc import Sequence
from types import UnionType

from shopper.domain import commands as c
from shopper.domain.queries import Query
from shopper.domain.words import phrase, term, tokens
from shopper.tools.language.clause import Clause
from shopper.tools.language.intent_choice import SURE, Read
from shopper.tools.language.spans import TaggedSpan
from shopper.tools.policies.answers import Policies
from shopper.tools.policies.topics import PolicyQuestion, normalized, pattern, read_question

_SEARCHES = c.Search | c.Refine | c.Browse
_LOOKS = _SEARCHES | c.Ask | c.Show | c.Compare | c.Page
_ONLY_ASK = c.CancelOrder | c.Readdress | c.Contact  # read from a question, these change nothing yet
_NOT_FOLLOWED = ("unclear", "off_topic", "advice", "help", "okay", "policy", "how_to_buy", "how_to_change")
_PERSONAL = frozenset(["i", "my", "you", "your", "u", "ur"])
_BEFORE_A_THING = frozenset(["a", "an", "the", "my", "these", "this", "on", "for", "of", "about", "with", "to"])
_BUYING = frozenset(["buy", "order", "purchase", "checkout", "check", "cart", "basket", "yes", "it", "this", "one"])
_POSTING = frozenset(["send", "post", "ship", "mail"])
_POINTING = frozenset(["it", "its", "this", "they", "these", "them", "one", "product"])


def split_off_policy(reads: list[Read], policies: Policies) -> tuple[list[Read], c.AskPolicy | None]:
    """The clauses that ask for something else, and the question for the shop."""
    asking = [read for read in reads if _is_for_the_shop(read, policies)]
    if not reads or not (asking or _is_told_in_parts(reads)):
        return reads, None
    message = reads[0].clause.setting.message
    is_a_complaint = read_question(message).has("contact")
    others = [read for read in reads if read not in asking and _stands_alone(read, is_a_complaint)]
    question = _text_without(reads, others) if others else message
    has_a_change = any(map(_is_a_change, others))
    others += [read for read in asking if _is_also_a_request(read, has_a_change)]
    return [read for read in reads if read in others], c.AskPolicy(question=question)


def _text_without(reads: list[Read], others: list[Read]) -> str:
    return ". ".join(_as_typed(read.clause) for read in reads if read not in others)


def _is_also_a_request(read: Read, beside_a_change: bool) -> bool:
    """For example, "add it, as long as returns are free" still leads to an offer to add it."""
    is_an_offer = _is_only(read, c.Suggest) and not _asks(read.clause)
    return (is_an_offer and (beside_a_change or _opens_with_an_order(read.clause))) or _is_about_an_order(read)


def is_left_to_the_shop(reads: list[Read], commands: list[c.Command], policies: Policies) -> bool:
    """Whether a message that leads nowhere means a topic, or is a question that only the shop could answer."""
    if not reads:
        return False
    clause, scene = reads[-1].clause, reads[-1].clause.setting.scene
    if scene.question or not (_is_unfollowed(commands) or _is_a_search_for_nothing(reads, commands, policies)):
        return False
    if policies.read(clause.setting.message).topics:
        return True
    is_of_nothing_known = commands == [c.Chat()] and not (scene.has_product or scene.cart)
    is_not_of_buying = commands == [c.Chat(about="how_to_buy")] and _BUYING.isdisjoint(tokens(clause.setting.message))
    return (is_of_nothing_known or is_not_of_buying) and _asks(clause) and policies.exist()


def _is_a_search_for_nothing(reads: list[Read], commands: list[c.Command], policies: Policies) -> bool:
    """The search itself comes last, as it is slow."""
    names_goods = any(read.clause.has("KIND", "NAME", "BRAND") or read.clause.says("seeking") for read in reads)
    if names_goods or not all(isinstance(x, c.Search) for x in commands) or not policies.exist():
        return False
    return not any(map(_finds_products, reads))


def _is_for_the_shop(read: Read, policies: Policies) -> bool:
    clause, text = read.clause, _as_typed(read.clause)
    question = read_question(text)
    if _may_answer_the_profile_question(clause, question) or read.commands == [c.Recall(export=True)]:
        return False
    if _is_only(read, c.Undo) and not _POSTING.isdisjoint(clause.words):
        return bool(question.topics)  # "send the mug back" is no wish to have it back in the cart
    if _is_a_change(read):
        return _is_only(read, _ONLY_ASK) and _asks(clause) and policies.have_an_entry_for(text)
    if question.topics and not _only_mentions(clause, question):
        return not _is_about_products(read, question)
    if read.commands == [c.Chat(about="policy")]:
        if clause.says("policy"):
            return True
        if read.score >= SURE:
            return not _is_about_the_open_product(clause)
    return _may_be_in_an_faq(read) and _is_in_an_faq(read, text, policies)


def _may_answer_the_profile_question(clause: Clause, question: PolicyQuestion) -> bool:
    """As "fast delivery" may."""
    return bool(clause.setting.scene.profile_question) and not _asks(clause) and not question.has("contact")


def _only_mentions(clause: Clause, question: PolicyQuestion) -> bool:
    """A lone word such as "delivery" makes no question of "something for my delivery driver"."""
    is_vague = all("exact" in topic.flags for topic in question.topics)
    return is_vague and bool(question.details) and not _asks(clause) and question.words[-1] not in question.cues


def _is_told_in_parts(reads: list[Read]) -> bool:
    """ "I got my kettle yesterday. It's broken." """
    question = read_question(reads[0].clause.setting.message)
    if len(reads) < 2 or any(map(_is_a_change, reads)) or reads[0].clause.setting.scene.profile_question:
        return False
    return bool(question.topics) and not any(read_question(_as_typed(read.clause)).topics for read in reads)


def _is_about_products(read: Read, question: PolicyQuestion) -> bool:
    clause, scene = read.clause, read.clause.setting.scene
    if _cues_name_a_product(clause, question):
        return True
    if question.has("contact"):
        return False
    if question.has("listing") and (scene.focus or scene.shown):
        is_pointed_at = clause.has("NAME", "POSITION") or not _POINTING.isdisjoint(clause.words)
        if is_pointed_at or (scene.focus and scene.phase == "explore") or clause.core[:1] == ["which"]:
            return _is_only(read, _LOOKS) or _is_about_the_open_product(clause)
    return _is_only(read, _SEARCHES) and _seeks_a_product(clause, question)


def _cues_name_a_product(clause: Clause, question: PolicyQuestion) -> bool:
    """A shop may sell gift wrap, shipping boxes or a "Return of the King" poster."""
    cues = set(map(term, question.cues)) - clause.setting.lexicon.idle_terms
    reader = clause.setting.view.reader
    if not cues or not all(reader.knows_word(word, ["name"]) for word in question.cues if term(word) in cues):
        return False
    if any(cues <= set(phrase(span.text)) for span in clause.tagged("NAME") if len(span.words) > 1):
        return True
    if _asks(clause) and not clause.says("seeking"):
        return False
    asked = set(map(term, question.words))
    matches = clause.setting.view.finder.find(Query(words=" ".join(question.words))).matches
    return any(asked <= set(phrase(f"{x.listing.title} {x.listing.category or ''}")) for x in matches)


def _seeks_a_product(clause: Clause, question: PolicyQuestion) -> bool:
    """True for "boots with free shipping", and false for "free shipping on boots?"."""
    spans = clause.plain
    things = [n for n, x in enumerate(spans) if x.tag in ("KIND", "BRAND") and question.cues.isdisjoint(x.words)]
    if not things:
        return False
    cues = question.cues - clause.setting.lexicon.stop_words
    cue = next((n for n, span in enumerate(spans) if not cues.isdisjoint(span.words)), len(spans))
    is_sought = _is_a_request(clause) or clause.first_word in ("any", "which")
    if things[0] < cue:
        return is_sought or not (_asks(clause) or clause.says("past_purchase") or "policy" in clause.words)
    return _cue_describes_the_product(clause, cue, things[0], is_sought)


def _cue_describes_the_product(clause: Clause, cue: int, product: int, is_sought: bool) -> bool:
    if is_sought and _is_an_adjective(clause.plain[:product], cue):
        return True
    between = clause.plain[cue + 1 : product]
    is_a_compound = all(span.tag != "idle" for span in between) and "to" not in clause.words  # "shipping boxes"
    return is_a_compound and (is_sought or not _asks(clause))


def _is_a_request(clause: Clause) -> bool:
    return clause.says("seeking") or clause.says("request")


def _is_an_adjective(lead: Sequence[TaggedSpan], cue: int) -> bool:
    """The cue is one in "an easy to ship white vase", and not in "a refund on a vase"."""
    before, after = ({word for span in spans for word in span.words} for spans in (lead[:cue], lead[cue:]))
    return bool(before & {"a", "an"}) and _BEFORE_A_THING.isdisjoint(after)


def _may_be_in_an_faq(read: Read) -> bool:
    clause = read.clause
    if clause.has("POSITION", "PRICE") or (clause.setting.scene.asks in ("email", "address") and not _asks(clause)):
        return False
    if _is_about_the_open_product(clause) and (_points_at_a_product(clause) or _PERSONAL.isdisjoint(clause.words)):
        return False  # its listing comes first
    return not read.commands or _is_only(read, _LOOKS | c.Suggest | c.Chat) or _asks(clause)


def _is_in_an_faq(read: Read, text: str, policies: Policies) -> bool:
    clause = read.clause
    finds_products = _finds_products(read)
    if _may_be_shopping(clause) and (finds_products or _is_only(read, c.Refine | c.Page | c.Show | c.Compare)):
        return False
    if policies.have_an_entry_for(text):
        return True
    if not _leads_nowhere(read, finds_products) or not _asks(clause) or _points_at_a_product(clause):
        return False
    if _is_about_the_business(clause):
        return not _is_only(read, c.Suggest) or policies.speak_of(text)
    return not (_may_be_shopping(clause) and clause.has("KIND")) and policies.speak_of(text)


def _may_be_shopping(clause: Clause) -> bool:
    return _is_a_request(clause) or "sell" in clause.words or not (_asks(clause) or clause.first_word == "my")


def _leads_nowhere(read: Read, finds_products: bool) -> bool:
    return _is_unfollowed(read.commands) or _is_only(read, c.Suggest) or (_is_only(read, _LOOKS) and not finds_products)


def _is_about_the_business(clause: Clause) -> bool:
    is_about_products = clause.has("KIND", "BRAND") and (_may_be_shopping(clause) or "your" in clause.words)
    return bool(pattern("of_the_shop").search(normalized(clause.text))) and not is_about_products


def _finds_products(read: Read) -> bool:
    setting = read.clause.setting
    queries = [command.query for command in read.commands if isinstance(command, c.Search)]
    if setting.scene.open_range:
        return bool(queries)
    return any(query.need or setting.view.finder.find(query, most=1).matches for query in queries)


def _points_at_a_product(clause: Clause) -> bool:
    is_pointing = clause.has("NAME") or not _POINTING.isdisjoint(clause.words) or clause.core[:1] == ["which"]
    return clause.setting.scene.has_product and is_pointing


def _is_about_the_open_product(clause: Clause) -> bool:
    scene = clause.setting.scene
    return bool(scene.focus) and scene.phase == "explore" and not scene.gate


def _stands_alone(read: Read, is_a_complaint: bool) -> bool:
    """Whether a clause asks for something of its own, and does not only lead up to the question."""
    clause = read.clause
    if not read.commands or _is_only(read, c.Chat | c.Greet | c.Suggest | c.Browse | c.No | c.Yes):
        return _is_only(read, c.Suggest) and not is_a_complaint and _opens_with_an_order(clause)
    if not _is_only(read, _LOOKS):
        return _is_a_change(read) or not is_a_complaint
    if _is_a_request(clause):
        return clause.has("KIND", "NAME", "POSITION")
    is_a_story = is_a_complaint or clause.says("past_purchase") or clause.core[:1] in (["i"], ["im"], ["my"], ["if"])
    is_a_question = _asks(clause) and _is_only(read, c.Ask)
    return not is_a_story and (clause.has("KIND", "NAME", "POSITION") or is_a_question)


def _is_about_an_order(read: Read) -> bool:
    """ "when will my order arrive?" also shows the order."""
    if _is_only(read, c.ListOrders):
        return {"my", "order"} <= set(read.clause.words)
    if _is_only(read, c.ShowCart):
        return "total" in read.clause.words
    return (_is_a_change(read) and not _is_only(read, c.Undo)) or read.commands == [c.Chat(about="how_to_cancel")]


def _opens_with_an_order(clause: Clause) -> bool:
    return clause.core[:1] in (["add"], ["buy"], ["order"], ["remove"], ["ill"])


def _is_a_change(read: Read) -> bool:
    only_tells = c.Suggest | c.Chat | c.ListOrders | c.ShowCart | c.Recall
    return read.intent in ("change", "answer") and not _is_only(read, only_tells)


def _is_unfollowed(commands: Sequence[c.Command]) -> bool:
    return all(isinstance(x, c.Chat) and x.about in _NOT_FOLLOWED for x in commands)


def _is_only(read: Read, kinds: type | UnionType) -> bool:
    return bool(read.commands) and all(isinstance(command, kinds) for command in read.commands)


def _asks(clause: Clause) -> bool:
    return clause.is_question or "?" in clause.words or clause.core[:1] in (["do"], ["can"], ["will"], ["any"], ["am"])


def _as_typed(clause: Clause) -> str:
    """The catalog's spelling is no guide here, since no title need hold the words of a policy."""
    return " ".join(clause.setting.typed.get(word, word) for word in clause.words).replace(" ?", "?").replace(" ,", ",")
