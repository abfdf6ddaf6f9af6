"""Small talk, and messages that lead nowhere. Each answer points back to shopping."""

from shopper.domain import commands as c
from shopper.domain.render.markdown import bullets
from shopper.domain.replies import CHECKOUT
from shopper.nodes.inquiry import what_we_sell
from shopper.nodes.turn import Turn

_HELP = [
    "Find things: “running shoes under $100”, “something to keep my hands warm”",
    "Look closer: “tell me about the second one”, “is it waterproof?”, “compare 1 and 3”",
    "Buy: “add it in medium”, “checkout”, “my orders”. I never order without your yes",
    "Watch and check: “tell me if it drops below $80”, or paste a product's link",
    "Remember: “my shoe size is 9”, “what do you know about me?”, “personalize”",
]
ANSWERS: dict[c.Smalltalk, str] = {
    "thanks": "You're welcome! Anything else?",
    "bye": "Goodbye! I'll remember what you told me.",
    "help": f"I'm a shopping assistant. Here is what I can do:\n\n{bullets(_HELP)}",
    "policy": "I only know the product listings, so I can't speak for the shop on delivery, returns, payment or "
    "discount codes. I never take a payment myself.",
    "how_to_buy": "Say “buy it” and I'll show you the whole order with its total. Nothing is ordered until you say "
    "yes to that.",
    "okay": "Take your time. I'm here when you need me.",
    "agree": "Good.",
    "amend": "An order can't be changed once it is placed. Say “cancel my order”, and then order what you meant.",
    "off_topic": "I can only help with shopping here.",
    "unclear": "Sorry, I didn't follow that.",
}


def clarify(turn: Turn) -> None:
    command, talk = turn.command, turn.talk
    turn.leave_passing_phase()
    if isinstance(command, c.Chat) and command.about == "agree" and talk.work.answering.quote_id:
        turn.say("To order I need a plain “yes” and nothing more.")
        turn.then(c.Checkout())
        return
    if isinstance(command, c.Refuse):
        turn.say(command.cause)
    elif isinstance(command, c.Chat):
        turn.say(ANSWERS[command.about])
        if command.about in ("off_topic", "unclear", "agree"):
            turn.close_with(_way_on(turn))
    elif isinstance(command, c.Yes):
        turn.say("No quote is waiting for a yes, so I have ordered nothing new.")
        turn.close_with(_way_on(turn))
    else:
        turn.say("All right.")
        turn.close_with(_way_on(turn))
    if talk.work.answering.quote_id and talk.cart:
        turn.close_with("I have not placed the order. Say “checkout” to see it again.")
    if talk.cart and not talk.work.todo:
        turn.offer(CHECKOUT, c.Checkout())


def _way_on(turn: Turn) -> str:
    if turn.talk.cart:
        return "Say “checkout” to order what is in your cart, or tell me what else you need."
    if turn.talk.focus and turn.talk.phase == "explore":
        return "You can ask about this product, say “add it”, or look for something else."
    if turn.talk.shown:
        return "You can ask about a product by its number, say “add” and the number, or look for something else."
    return f"What are you looking for? {what_we_sell(turn)}".strip()
