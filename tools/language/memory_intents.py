"""Reads a clause as something to remember or forget about the shopper."""

from shopper.domain import commands as c
from shopper.domain.memory import ANY_KIND, Preference
from shopper.domain.personas import Personas
from shopper.domain.queries import OptionChoice
from shopper.domain.words import holds, phrase, tokens
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues
from shopper.tools.language.query_parser import limits_in
from shopper.tools.language.search_intents import search
from shopper.tools.language.spans import TaggedSpan, number, span_at

MAX_SIZE = 200


def remember(clause: Clause, of_self: bool = False) -> Commands:
    """What is said about someone else only limits the current search."""
    if not _is_a_lasting_statement(clause, of_self):
        return None
    limits = limits_in(clause)
    stated = [*_sizes(clause), *_budget(clause), *likes(clause)]
    if not stated:
        return avoid(clause) if limits.avoid else None
    stated += [Preference(topic="avoid", value=value) for value in limits.avoid]
    return [c.Remember(preferences=tuple(stated), currency=limits.currency), *_applied_now(clause)]


def _is_a_lasting_statement(clause: Clause, of_self: bool) -> bool:
    is_about_the_recipient = clause.utterance.gift and not clause.has_word("i", "im")
    if is_about_the_recipient or clause.is_question:
        return False
    is_about_the_shopper = of_self or clause.has_word("i", "im", "my", "me", "ive")
    return clause.says("lasting") or (is_about_the_shopper and not clause.says("of_this_purchase"))


def _applied_now(clause: Clause) -> list[c.Command]:
    """A new preference also narrows the current search, and a new size is offered for the cart."""
    context = clause.context
    if context.phase == "confirm" and context.cart and clause.has("SIZE"):
        resized = c.Change(ref=clause.ref(), wish=OptionChoice(sizes=clause.values("SIZE")[-1:]))
        return [c.Suggest(guesses=(resized,))]
    if context.phase == "search" and context.query and not clause.has("KIND"):
        return [c.Refine(change=limits_in(clause))]
    return []


def _sizes(clause: Clause) -> list[Preference]:
    """Each size goes with the kind nearest to it: "a medium in gloves and a 9 in boots"."""
    spans = clause.plain
    if "for my" in clause.text and not clause.says("sizing"):  # "small speakers for my desk"
        return []
    sizes = [n for n, span in enumerate(spans) if _is_a_size(span, clause) and not span.negated]
    kinds = [n for n, span in enumerate(spans) if span.tag == "KIND" or span.text in read_cues()["body"]]
    if not sizes:
        return []
    if len(sizes) == len(kinds):
        pairs = list(zip(sizes, kinds, strict=True))
    else:
        pairs = [(sizes[-1], kind) for kind in kinds or [-1]]  # -1 is no span, so any kind
    return [
        Preference(topic="size", value=str(spans[size].value or spans[size].text), kind=span_at(spans, kind).text)
        for size, kind in pairs
    ]


def _is_a_size(span: TaggedSpan, clause: Clause) -> bool:
    """A bare number is a size only beside a word such as "size", "waist" or "wear"."""
    is_small = 0 < (number(span.text) or 0) <= MAX_SIZE
    return span.tag == "SIZE" or (is_small and (clause.says("sizing") or clause.says("body")))


def _budget(clause: Clause) -> list[Preference]:
    max_price = limits_in(clause).max_price
    if max_price is None:
        return []
    kind = next((span.text for span in clause.tagged("KIND")), ANY_KIND)
    if not kind and clause.context.query and not clause.says("lasting"):
        return []  # "my budget is 50" in the middle of a search is about that search
    return [Preference(topic="budget", value=str(max_price), kind=kind)]


def likes(clause: Clause) -> list[Preference]:
    brands = list(clause.values("BRAND"))
    if not brands and ("brand" in clause.topics or clause.context.asking_for_brands):
        brands = [span.text.title() for span in clause.tagged("WORD") if not clause.lexicon.is_english(span.text)]
    colors = [Preference(topic="color", value=color) for color in clause.values("COLOR")]
    return [*colors, *(Preference(topic="brand", value=brand) for brand in brands)]


def avoid(clause: Clause) -> Commands:
    """Unlike "I hate clay", "I don't want clay" applies to this purchase only."""
    return None if "want" in clause.words and not clause.says("lasting") else _avoid_from_now_on(clause)


def _avoid_from_now_on(clause: Clause) -> Commands:
    context = clause.context
    values = _disliked(clause)
    if not values or clause.is_question or _is_part_of_a_request(clause):
        return None
    refine = c.Refine(change=limits_in(clause).replace(avoid=values, brands=(), colors=()))
    if clause.utterance.gift:
        return [refine]
    remembered = c.Remember(preferences=tuple(Preference(topic="avoid", value=value) for value in values))
    return [remembered, refine] if context.phase == "search" and context.query else [remembered]


def _is_part_of_a_request(clause: Clause) -> bool:
    """As in "not the second one", and "show me hats but skip Acme"."""
    if any(span.tag in ("POSITION", "PRICE") for span in clause.plain):
        return True
    first = next((span.tag for span in clause.plain if span.tag in ("KIND", "not")), None)
    return first == "KIND" and clause.says("asking") and not clause.says("lasting")


def _disliked(clause: Clause) -> tuple[str, ...]:
    """The negated brands, colours and materials. Failing that, any of those; and failing that, any negated word."""
    traits = list(filter(_is_a_trait, clause.plain))
    negated_traits = [span for span in traits if span.negated]
    negated_words = [span for span in clause.plain if span.negated and span.tag in ("WORD", "KIND")]
    spans = negated_traits or traits or negated_words
    return tuple(dict.fromkeys(span.value if span.tag == "BRAND" else span.text for span in spans))


def _is_a_trait(span: TaggedSpan) -> bool:
    return span.tag in ("BRAND", "COLOR") or span.text in read_cues()["material"]


def vegan(clause: Clause) -> list[c.Command]:
    avoided = dict.fromkeys([*sorted(clause.lexicon["animal"]), *limits_in(clause).avoid])
    remembered = c.Remember(preferences=tuple(Preference(topic="avoid", value=value) for value in avoided))
    return [remembered, c.Refine()] if clause.context.phase == "search" else [remembered]


def refine(clause: Clause) -> Commands:
    """With no search to change, a size or a dislike is something to remember."""
    limits = limits_in(clause)
    if not clause.context.query and not clause.has("KIND", "WORD", "NAME") and not clause.utterance.gift:
        stands_alone = len(tokens(clause.utterance.message)) <= len(clause.words) + 1
        if limits.avoid and stands_alone and clause.context.phase != "confirm":
            return _avoid_from_now_on(clause)
        if stated := remember(clause):
            return stated
    return search(clause)


def allow_again(clause: Clause) -> Commands:
    """As in "I don't mind wool any more". Only `memory_reading` forgets a size, an address and the like."""
    traits = [span.text for span in clause.spans if _is_a_trait(span)]
    if not traits or clause.is_question or clause.says("clearing"):
        return None
    return [c.Forget(words=" ".join(traits))]


def new_contact(clause: Clause) -> Commands:
    if not clause.says("renewing") or not (clause.is_instruction or "dont live" in clause.text):
        return None
    return [c.Contact(renew="email" if "email" in clause.topics else "address")]


def named_persona(clause: Clause, personas: Personas) -> Commands:
    """A word such as "ethical" names a persona only on its own, or when said about the shopper."""
    said = phrase(" ".join(clause.words_outside_names))
    of_self = clause.has_word("im", "am", "me", "persona", "mode", "style", "profile", "shopper", "buyer")
    if clause.has("KIND", "not") or clause.is_question:
        return None
    for key, persona in personas.personas.items():
        names = [phrase(name) for name in (persona.name, key.replace("_", " "), *persona.also_called)]
        if any(holds(said, name) and (of_self or said == name) for name in names):
            return [c.SetPersona(persona=key)]
    return None
