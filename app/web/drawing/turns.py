from shopper.app.web.drawing.blocks import Block, blocks_of
from shopper.app.web.drawing.templates import picture_url, render
from shopper.domain.consent import PLACE_ORDER
from shopper.domain.replies import ADD, BACK, BUY, CHECKOUT, DESCRIPTION, FEATURES, NEXT, PREVIOUS, REVIEWS, Reply
from shopper.nodes.references import MAX_CANDIDATES
from shopper.tools.shops.market import Market

WORDING = {PREVIOUS: "Previous", NEXT: "Next", BACK: "Back to results", BUY: "Buy now", ADD: "Add to cart"}


def with_public_pictures(reply: Reply) -> Reply:
    """A catalog's picture may be a file, and the server's paths are not for its visitors."""
    return reply.but(products=[p.but(image=picture_url(p)) if p.image else p for p in reply.products])


def draw_turn(turn_id: str, said: str, photo: str | None, reply: Reply, market: Market) -> str:
    blocks = blocks_of(reply, market)
    return render(
        "turn.html",
        id=turn_id,
        said=WORDING.get(said, said),
        photo=photo,
        reply=reply,
        blocks=blocks,
        chips={label: WORDING.get(label, label) for label in _undrawn_buttons(reply, blocks)},
        comparable=next((b.products for b in blocks if b.kind == "list" and 1 < len(b.products) <= MAX_CANDIDATES), []),
        several_shops=len({product.shop for product in reply.products}) > 1,
        leading=CHECKOUT,
        place_order=PLACE_ORDER,
    )


def _undrawn_buttons(reply: Reply, blocks: list[Block]) -> list[str]:
    kinds, choices = {block.kind for block in blocks}, set(reply.question.choices if reply.question else [])
    drawn = {label for p in reply.products for label in (p.id, f"{p.shop}/{p.id}", ADD, BUY)} - choices
    drawn |= {DESCRIPTION, FEATURES, REVIEWS} if any(block.tabs for block in blocks) else set()
    drawn |= {PLACE_ORDER} if "quote" in kinds else set()
    drawn |= choices if "choices" in kinds else set()
    return [label for label in reply.buttons if label not in drawn]
