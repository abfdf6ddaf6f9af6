"""Small talk, and messages that lead nowhere. Each answer points back to shopping."""

from shopper.domain import commands as c
from shopper.domain.facts import quantity_facts
from shopper.domain.render.markdown import bullets, named, plain
from shopper.domain.replies import CHECKOUT
from shopper.nodes.checkout import ask_again
from shopper.nodes.inquiry import what_we_sell
from shopper.nodes.suggestions import suggest
from shopper.nodes.turn import Turn

_HELP = [
    "Find things: “running shoes under $100”, “something to keep my hands warm”",
    "Look closer: “tell me about the second one”, “is it waterproof?”, “compare 1 and 3”",
    "Buy: “add it in medium”, “checkout”, “my orders”. I never order without your yes",
    "Change your mind: “make it 2”, “one size up”, “undo”, “cancel my order”",
    "Ask about the shop: “can I send it back?”, “do you ship to Canada?”, “can I talk to a person?”",
    "Watch and check: “tell me if it drops below $80”, or paste a product's link",
    "Remember: “my shoe size is 9”, “what do you know about me?”, “personalize”",
]
ANSWERS: dict[c.Smalltalk, str] = {
    "thanks": "You're welcome! Anything else?",
    "bye": "Goodbye! I'll remember what you told me.",
    "help": f"I'm a shopping assistant. Here is what I can do:\n\n{bullets(_HELP)}",
    "policy": "Ask me about delivery, returns or payment, and I'll quote what the shop says.",
    "how_to_buy": "Say “buy it” and I'll show you the whole order with its total. Nothing is ordered until you say "
    "yes to that.",
    "okay": "Take your time. I'm here when you need me.",
    "agree": "Good.",
    "how_to_cancel": "Say “cancel my order” and I'll ask you to confirm it. I have cancelled nothing.",
    "how_to_forget": "I have forgotten nothing. Say “what do you know about me?” to see it all, and "
    "“forget my size” or “forget everything” to have it go.",
    "how_to_change": "I have changed nothing. Just tell me, as in “remove the gloves” or “make it two”. "
    "“Undo” takes any change back.",
    "kept": "All right, I changed nothing.",
    "why": "I ask only so that my picks suit you.",
    "advice": "I can't give advice of my own: I only know what the listings and their reviews say. I can search them, "
    "compare products, or quote what one says about your question.",
    "language": "I only understand English. Product names and the buttons work in any case.",
    "amend": "What is in an order can't be changed once it is placed. Say “cancel my order”, and then "
    "order what you meant.",
    "off_topic": "I can only help with shopping here.",
    "unclear": "Sorry, I didn't follow that.",
}


def clarify(turn: Turn) -> None:
    command, state = turn.command, turn.state
    turn.leave_passing_phase()
    if isinstance(command, c.Suggest):
        suggest(turn, command)
        if state.pending_input.question:
            state.pending_input.checking_out |= state.this_turn.answering.checking_out
            return
    if state.this_turn.answering.quote_id and _leaves_the_quote_open(command) and not state.this_turn.todo:
        if isinstance(command, c.Chat) and command.about in ("kept", "unclear"):
            turn.say(ANSWERS[command.about])
        ask_again(turn)
        return
    _reply_to(turn, command)
    if state.cart and not state.this_turn.todo:
        turn.offer(CHECKOUT, c.Checkout())


def _reply_to(turn: Turn, command: c.Command | None) -> None:
    if isinstance(command, c.Refuse):
        turn.say(command.cause)
    elif isinstance(command, c.Chat):
        if command.about == "how_to_buy":
            turn.say(_quantity_rules(turn))
        turn.say(ANSWERS[command.about])
        if command.about in ("off_topic", "unclear", "agree"):
            turn.close_with(_next_step_hint(turn))
    elif isinstance(command, c.Yes):
        turn.say("No quote is waiting for a yes, so I have ordered nothing new.")
        turn.close_with(_next_step_hint(turn))
    elif not turn.state.this_turn.has_page:
        if not turn.state.this_turn.dropped and not isinstance(command, c.Suggest):
            turn.say("All right.")
        turn.close_with(_next_step_hint(turn))


def _quantity_rules(turn: Turn) -> str:
    listing = turn.services.market.lookup(turn.state.focus.key) if turn.state.focus else None
    rules = quantity_facts(listing) if listing else []
    return f"{named(listing)}: {plain('. '.join(rules))}." if listing and rules else ""


def _leaves_the_quote_open(command: c.Command | None) -> bool:
    is_doubtful = isinstance(command, c.Chat) and command.about in ("agree", "thanks", "okay", "unclear", "kept")
    return is_doubtful or isinstance(command, c.Suggest)


def _next_step_hint(turn: Turn) -> str:
    if turn.state.cart:
        return "Say “checkout” to order what is in your cart, or tell me what else you need."
    if turn.state.focus and turn.state.phase == "explore":
        return "You can ask about this product, say “add it”, or look for something else."
    if turn.state.shown:
        return "You can ask about a product by its number, say “add” and the number, or look for something else."
    return f"What are you looking for? {what_we_sell(turn)}".strip()
