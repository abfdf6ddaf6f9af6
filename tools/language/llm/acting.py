"""Steps that change the cart, an order or what is remembered. Each needs ground in the message."""

from shopper.domain import commands as c
from shopper.domain.memory import Preference
from shopper.tools.language.changes.memory import memory_reading
from shopper.tools.language.changes.orders import order_in
from shopper.tools.language.llm.claims import Claim
from shopper.tools.language.llm.errors import UngroundedError
from shopper.tools.language.llm.grounds import ground_for, mentions


def add(buying: bool, whole: Claim) -> list[c.Command]:
    if whole.scene.asks == "option" and not whole.refs():
        return change(whole)
    claim = whole.grounded("add")
    ref = _object_of("add", claim)
    if not ref.name and not claim.scene.has_product:
        raise UngroundedError("no product to add")
    buying = buying and bool(ground_for("checkout", whole.clauses, whole.builtin))
    added = c.Add(ref=ref, wish=claim.wish(), quantity=claim.quantity(), buying=buying, gift=claim.said.setting.gift)
    return [added, c.Checkout()] if buying else [added]


def change(whole: Claim) -> list[c.Command]:
    answers = whole.scene.asks == "option" and not any(clause.is_question for clause in whole.clauses)
    claim = whole if answers else _in_cart(whole, "change")
    wish, quantity = claim.wish(), claim.quantity()
    if not wish and quantity is None:
        raise UngroundedError("nothing to change")
    return [c.Change(ref=c.Ref() if answers else claim.ref(), wish=wish, quantity=quantity)]


def count_on(sign: int, whole: Claim) -> list[c.Command]:
    claim = _in_cart(whole, "one_more" if sign > 0 else "one_less")
    return [c.Change(ref=claim.ref(), wish=claim.wish(), more=sign * (claim.quantity() or 1))]


def remove(whole: Claim) -> list[c.Command]:
    claim = _in_cart(whole, "remove")
    ref = _object_of("remove", claim).but(having=claim.wish().but(words=""))
    return [c.Remove(ref=ref, quantity=claim.quantity())]


def empty_cart(whole: Claim) -> list[c.Command]:
    claim = _in_cart(whole, "remove")
    if any(ref != c.Ref(every=True) for ref in claim.refs(negated=True)) or not _means_all(claim):
        raise UngroundedError("no ground to empty the cart")
    return [c.Remove(ref=c.Ref(every=True))]


def _object_of(act: str, claim: Claim) -> c.Ref:
    """An empty reference means "it", and "drop the price limit" says no such thing."""
    ref = claim.ref(negated=act in ("remove", "reject"))
    pointed = ref or any(mentions(clause, "pointing") for clause in claim.clauses)
    if not pointed and not any(command.do == act for command in claim.builtin):
        raise UngroundedError(f"nothing is named to {act}")
    return ref


def _in_cart(claim: Claim, act: str) -> Claim:
    if not claim.scene.cart:
        raise UngroundedError("the cart is empty")
    return claim.grounded(act)


def _means_all(claim: Claim) -> bool:
    return any(mentions(clause, "everything") for clause in claim.clauses)


def checkout(whole: Claim) -> list[c.Command]:
    whole.grounded("checkout")
    scene = whole.scene
    return [c.Add(buying=True), c.Checkout()] if scene.focus and not scene.cart and not scene.asks else [c.Checkout()]


def cancel_order(whole: Claim) -> list[c.Command]:
    refs = [order_in(clause) for clause in whole.grounded("cancel").clauses]
    return [c.No()] if whole.scene.asks == "confirm" else [c.CancelOrder(order=next(filter(None, refs), c.OrderRef()))]


def save(whole: Claim) -> list[c.Command]:
    return [c.Save(ref=_object_of("save", whole.grounded("save")))]


def reject(whole: Claim) -> list[c.Command]:
    return [c.Reject(ref=_object_of("reject", whole.grounded("reject")))]


def remember(whole: Claim) -> list[c.Command]:
    scene = whole.scene
    claim = whole if scene.asking_for_brands else whole.grounded("remember")
    limits, kind = claim.limits(), claim.said.words(claim.step.thing, ("KIND",))
    kind = kind or next((span.text for span in claim.said.spans("KIND")), "")
    stated = [
        *(Preference(topic="size", value=size, kind=kind) for size in limits.sizes[-1:]),
        *(Preference(topic="budget", value=str(most), kind=kind) for most in [limits.max_price] if most),
        *(Preference(topic="color", value=color) for color in limits.colors),
        *(Preference(topic="brand", value=brand) for brand in limits.brands),
        *(Preference(topic="avoid", value=value) for value in limits.avoid),
    ]
    if not stated or limits.gift:
        raise UngroundedError("nothing of the shopper's own to remember")
    searching = scene.phase == "search" and scene.query and not kind
    change = limits.without("brands") if scene.asking_for_brands else limits
    return [
        c.Remember(preferences=tuple(stated), currency=limits.currency),
        *([c.Refine(change=change)] if searching else []),
    ]


def forget(whole: Claim) -> list[c.Command]:
    """What goes is read from the message alone: a wrong guess here could not be undone."""
    ground = ground_for("forget", whole.clauses, whole.builtin)
    if not (commands := [command for clause in ground for command in memory_reading(clause) or []]):
        raise UngroundedError("no ground to forget")
    return commands


def forget_all(whole: Claim) -> list[c.Command]:
    if not _means_all(whole.grounded("forget")):
        raise UngroundedError("no ground to forget everything")
    return [c.Forget(everything=True)]


def greet(whole: Claim) -> list[c.Command]:
    """A greeting starts a new shopper's questions."""
    whole.grounded("greet")
    return [c.Greet()]


def retake(whole: Claim) -> list[c.Command]:
    whole.grounded("retake")
    return [c.Retake()]


def persona(whole: Claim) -> list[c.Command]:
    """Unless the shopper named one, they are asked which."""
    whole.grounded("persona")
    return [next((command for command in whole.builtin if isinstance(command, c.SetPersona)), c.SetPersona())]


def new_contact(whole: Claim) -> list[c.Command]:
    topics = [topic for clause in whole.grounded("contact").clauses for topic in clause.topics]
    return [c.Contact(renew="email" if "email" in topics else "address")]
