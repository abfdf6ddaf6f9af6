"""Finds the changes in a whole message, where a request may stand among remarks, and "it" may be in another clause."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, takewhile

from shopper.domain import commands as c
from shopper.domain.queries import OptionChoice
from shopper.tools.language.changes.cart import cart_reading, has_a_verb
from shopper.tools.language.changes.caution import has_a_suggestion, suggestion
from shopper.tools.language.changes.combining import ClauseChanges, combined
from shopper.tools.language.changes.editing import COMPLAINTS
from shopper.tools.language.changes.exceptions import with_exception, with_exceptions_joined
from shopper.tools.language.changes.grammar import MAX_PHRASE_WORDS, cart_cues, grammar
from shopper.tools.language.changes.memory import memory_reading
from shopper.tools.language.changes.mentions import PARTS, Mention, mention_in, with_known_words
from shopper.tools.language.changes.orders import order_reading
from shopper.tools.language.changes.situation import Situation
from shopper.tools.language.changes.statements import corrected_statement, stated_sizes
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues
from shopper.tools.language.spans import TaggedSpan, span_at

MAX_CUTS = 6  # tried in one clause


def changes_in(clauses: list[Clause]) -> list[ClauseChanges]:
    """Each clause with the changes that it asks for. A remark beside a request becomes a clause of its own."""
    found: list[ClauseChanges] = []
    for clause in _with_late_verbs_joined(with_exceptions_joined(clauses)):
        found += _read(clause, found)
    if any(one.has(c.Add, c.Change, c.Remove) for one in found):
        found = [one if one.commands else ClauseChanges(one.clause, _possible_change(one.clause)) for one in found]
    return combined(found)


def _with_late_verbs_joined(clauses: list[Clause]) -> list[Clause]:
    """Rewrites "Birch Mug, blue. Add to cart" as "add Birch Mug, blue"."""
    if len(clauses) != 2 or not clauses[0].has("NAME") or cart_cues(clauses[1]) - {"cart", "it"} != {"add"}:
        return clauses
    item, verb = clauses
    if not cart_cues(item) <= {"NAME", "KIND", "BRAND", "SIZE", "COLOR", "OPTION", "the", "in", ","}:
        return clauses
    return [item.part([TaggedSpan(["add"]), *item.spans])] if not verb.is_question else clauses


def _possible_change(clause: Clause) -> Commands:
    """Beside other changes, a clause that gives a cart line another option is offered as a change, not ignored."""
    if "in" not in clause.words or clause.says("browsing"):
        return None
    if not (reading := cart_reading(clause, guessed_verb="set")):
        return None
    named = [x for x in reading.commands if isinstance(x, c.Change) and x.ref.name]
    changes = [change for change in named if not Situation(clause).has_options(change.wish)]
    return [suggestion(changes, clause)] if changes else None


def _read(clause: Clause, earlier: list[ClauseChanges]) -> list[ClauseChanges]:
    commands = _commands(clause, earlier)
    if commands == [c.Chat(about="kept")] and (parts := _before_a_denying_remark(clause, earlier)):
        return parts
    if not _is_sure(commands):
        for head, tail, is_reason in islice(_cuts(clause), MAX_CUTS):
            if whole := with_exception(head, tail) or with_exception(tail, head):
                return [ClauseChanges(whole, _commands(whole, earlier))]
            first = ClauseChanges(head, _commands(head, earlier))
            if _is_sure(first.commands):
                return [first] if is_reason else [first, *_read(tail, [*earlier, first])]
            if not is_reason and _is_sure(last := _commands(tail, [*earlier, first])):
                return [first, ClauseChanges(tail, last)]
    return [ClauseChanges(clause, commands)]


def _before_a_denying_remark(clause: Clause, earlier: list[ClauseChanges]) -> list[ClauseChanges]:
    """The request in "put the jacket back, the shirt won't keep me warm".

    The remark must open with a subject, since a denial right after the comma may retract the request.
    """
    for head, tail, _ in islice(_cuts(clause), MAX_CUTS):
        first = ClauseChanges(head, _commands(head, earlier))
        if first.has(c.Add, c.Change, c.Remove, c.Undo) and tail.core[0] in read_cues()["subject"]:
            return [first]
    return []


def _commands(clause: Clause, earlier: list[ClauseChanges]) -> Commands:
    if not clause.core or (clause.context.asking_for_budget and not has_a_verb(clause)):
        return None
    previous = earlier[-1].clause if earlier else None
    return order_reading(clause, previous) or corrected_statement(clause) or _cart_or_memory_change(clause, earlier)


def _cart_or_memory_change(clause: Clause, earlier: list[ClauseChanges]) -> Commands:
    follows_a_change = any(one.has(c.Add, c.Change) for one in earlier)
    reading = cart_reading(clause, _antecedent(earlier), follows_a_change)
    commands = reading.commands if reading and reading.is_sure else memory_reading(clause) or stated_sizes(clause)
    if not commands:
        return [suggestion(reading.commands, clause)] if reading else None
    if earlier and _casts_doubt(earlier[-1], commands[0], clause):
        return [suggestion(commands, clause)]
    return commands


def _casts_doubt(before: ClauseChanges, command: c.Command, clause: Clause) -> bool:
    """Whether the clause before casts doubt on a change: "maybe, ...", or it spoke of an item that "it" may mean."""
    if before.commands or not isinstance(command, c.Add | c.Change | c.Remove | c.Forget):
        return False
    if any(word in read_cues()["unsettling"] for word in before.clause.core[-1:]):
        return True
    if not command.ref and len(_items_in(before.clause)) > 1:
        return not isinstance(command, c.Add | c.Forget)
    if isinstance(command, c.Change):  # "not XS, that's too tight"
        is_a_complaint = not cart_cues(clause).isdisjoint(COMPLAINTS)
        return is_a_complaint and not command.ref and before.clause.has("SIZE", "N", "KIND")
    if "except" in cart_cues(before.clause):
        return True
    return isinstance(command, c.Remove) and not command.ref and before.clause.has("KIND", "COLOR", "SIZE", "BRAND")


def _is_sure(commands: Commands) -> bool:
    return bool(commands and not has_a_suggestion(commands))


def _cuts(clause: Clause) -> Iterator[tuple[Clause, Clause, bool]]:
    """Where a remark or a reason may end or begin. A condition is neither, so a clause with one stays whole."""
    if clause.says("conditional"):
        return
    for index, span in enumerate(clause.spans):
        is_reason = bool(read_cues()["because"].at(_words_from(clause, index), 0)[0])
        if is_reason or span.text in (",", ":", ";", "so"):
            head, tail = clause.part(clause.spans[:index]), clause.part(clause.spans[index:])
            if head.core and tail.core and (is_reason or span.text == "so" or _is_a_sentence(tail)):
                yield head, tail, is_reason


def _words_from(clause: Clause, index: int) -> list[str]:
    return [word for span in clause.spans[index : index + MAX_PHRASE_WORDS] for word in span.words]


def _is_a_sentence(tail: Clause) -> bool:
    """False for a mere option, as in "the gloves, mauve"."""
    return "but" not in tail.words[:2] and (len(tail.core) > 2 or tail.says("remarking") or has_a_verb(tail))


def _antecedent(earlier: list[ClauseChanges]) -> Mention | None:
    """What "it" refers to within the message: the only item in the previous clause."""
    if not earlier or earlier[-1].has(c.Add):
        return None
    items = _items_in(earlier[-1].clause)
    return replace(items[0], trailing=OptionChoice()) if len(items) == 1 else None


def _items_in(clause: Clause) -> list[Mention]:
    tokens = with_known_words(grammar("cart").tokens(clause), clause)
    items = []
    index = 0
    while index < len(tokens):
        run = list(takewhile(lambda token: token.tag in PARTS, tokens[index:]))
        if run and _starts_an_item(tokens, index):
            items.append(mention_in(run))
            index += len(run)
        else:
            index += 1
    return [item for item in items if _is_known(item, Situation(clause))]


def _is_known(mention: Mention, situation: Situation) -> bool:
    """The bed of "I measured the bed" is not a product that "it" could mean."""
    if mention.ref.name and not mention.is_titled:
        return situation.holds(mention) or situation.shows(mention) > 0
    return mention.names_a_product or bool(mention.leading)


def _starts_an_item(tokens: list[TaggedSpan], index: int) -> bool:
    token = tokens[index]
    is_counted = token.tag in ("N", "QUANTITY") and span_at(tokens, index + 1).tag == "NAME"
    return token.text in ("the", "those", "these") or token.tag == "NAME" or is_counted
