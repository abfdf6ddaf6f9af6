from shopper.app.web.drawing.blocks import ReplyBlock, blocks_of
from shopper.app.web.drawing.cards import ProductCard, card_of
from shopper.app.web.drawing.checkout import choices_on, details_asked
from shopper.app.web.drawing.citations import Citations
from shopper.app.web.drawing.pictures import Pictures
from shopper.app.web.drawing.templates import render
from shopper.domain import commands as c
from shopper.domain import replies as r
from shopper.domain.consent import PLACE_ORDER
from shopper.domain.orders import Line
from shopper.domain.products import Product, as_shown_before
from shopper.nodes.references import MAX_CANDIDATES
from shopper.nodes.state import Conversation
from shopper.tools.services import Services

WORDING = {r.PREVIOUS: "Previous", r.NEXT: "Next", r.BACK: "Back to results", r.BUY: "Buy now", r.ADD: "Add to cart"}


def draw_turn(
    turn_id: str, said: str, photo: str | None, reply: r.Reply, state: Conversation, services: Services, user: str
) -> str:
    """`state` is the conversation as this turn left it."""
    blocks = blocks_of(reply, services)
    pictures = Pictures(services)
    cards = [[card_of(product, state, services, pictures) for product in block.products] for block in blocks]
    asked_about = _asked_about(reply, state, services, pictures)
    kit = _kit(blocks, state)
    drawn = _drawn_buttons(reply, blocks, state)
    if kit:
        drawn.add(r.ADD_ALL)
    if reply.question and asked_about:
        drawn.update(reply.question.choices)
    mentioned: list[Product | Line] = [*reply.products, *filter(None, [state.focus]), *state.shown, *reply.cart]
    return render(
        "turn.html",
        id=turn_id,
        said=WORDING.get(said, said),
        photo=photo,
        reply=reply,
        blocks=blocks,
        cards=cards,
        kit=kit,
        asked_about=asked_about,
        changed=_just_changed(reply, state),
        pictures=pictures,
        citations=Citations(services, (one.key for one in mentioned)),
        details=details_asked(reply, state.pending_input, services, user),
        choices=choices_on(reply.quote, services) if reply.quote else None,
        chips={label: WORDING.get(label, label) for label in reply.buttons if label not in drawn},
        comparable=[] if kit else _comparable(blocks),
        several_shops=len({product.shop for product in reply.products}) > 1,
        leading=r.CHECKOUT,
        place_order=PLACE_ORDER,
    )


def _asked_about(reply: r.Reply, state: Conversation, services: Services, pictures: Pictures) -> ProductCard | None:
    """The product whose options are asked for, so that all of them can be picked in one step."""
    pending = state.pending_input.pending
    is_asked = reply.question and reply.question.kind == "option" and not state.pending_input.asks_how_many
    if not is_asked or not isinstance(pending, c.Add) or not pending.ref.key:
        return None
    if not (listing := services.market.lookup(pending.ref.key)):
        return None
    before = next((product for product in state.shown if product.key == listing.key), None)
    card = card_of(as_shown_before(listing, before).replace(why=[]), state, services, pictures)
    return card if card.picker.options else None


def _kit(blocks: list[ReplyBlock], state: Conversation) -> ReplyBlock | None:
    keys = {one.ref.key for one in state.pending_input.offers.get(r.ADD_ALL, []) if isinstance(one, c.Add)}
    listed = (block for block in blocks if block.kind in ("list", "mentioned", "comparison"))
    return next((block for block in listed if keys == {product.key for product in block.products}), None)


def _comparable(blocks: list[ReplyBlock]) -> list[Product]:
    return next((one.products for one in blocks if one.kind == "list" and 1 < len(one.products) <= MAX_CANDIDATES), [])


def _just_changed(reply: r.Reply, state: Conversation) -> list[Line]:
    """The cart lines that this turn changed. Empty with a quote, which shows its lines itself."""
    is_changed = state.just_changed and "cart" in state.undo_history[-1]
    return state.changed_lines if is_changed and not reply.quote else []


def _drawn_buttons(reply: r.Reply, blocks: list[ReplyBlock], state: Conversation) -> set[str]:
    """The buttons that a block already has a control for, and that so need no chip."""
    kinds = {block.kind for block in blocks}
    choices = set(reply.question.choices if reply.question else [])
    drawn = set()
    for product in reply.products:
        drawn |= {product.id, f"{product.shop}/{product.id}", r.ADD, r.BUY} - choices
    if any(block.tabs for block in blocks):
        drawn |= {r.DESCRIPTION, r.FEATURES, r.REVIEWS}
    if "quote" in kinds:
        drawn.add(PLACE_ORDER)
        for label, commands in state.pending_input.offers.items():
            if isinstance(commands[0], c.ChooseShipping):
                drawn.add(label)
    if "choices" in kinds:
        drawn |= choices
    return drawn
