"""Pure routers: each reads the state and names the next node."""

from shopper.domain.memory import Status
from shopper.nodes.state import State

NODE_FOR = {
    **dict.fromkeys(["greet", "browse"], "inquiry"),
    **dict.fromkeys(["search", "refine", "page"], "search"),
    **dict.fromkeys(["show", "ask", "compare", "save", "reject"], "explore"),
    **dict.fromkeys(["add", "change", "remove", "cart", "checkout", "reorder"], "confirm"),
    **dict.fromkeys(["remember", "forget", "recall", "contact"], "remember"),
    **dict.fromkeys(["orders", "cancel", "readdress"], "orders"),
    **dict.fromkeys(["watch", "unwatch", "watches"], "watch"),
    **dict.fromkeys(["chat", "refuse", "yes", "no", "skip", "answer", "suggest"], "clarify"),
    "undo": "undo",
    "retake": "ask_profile",
    "persona": "assign_persona",
}
# Where the phase gives a command another meaning.
NODE_IN_PHASE = {
    "email": dict.fromkeys(["contact", "skip", "no", "yes", "chat", "answer"], "collect_email"),
    "profiling": dict.fromkeys(["answer", "skip", "no", "yes", "chat", "undo"], "record_answer"),
    "confirm": dict.fromkeys(["contact", "no", "skip"], "confirm"),
}
ONBOARDING_STEP = {Status.NEW: "collect_email", Status.ONBOARDING: "ask_profile"}
_NEVER_HELD = {"refuse", "persona", "forget", "recall"}


def route_command(state: State) -> str:
    work = state["work"]
    command = work["command"]["do"]
    if command == "yes" and work["answering"]["quote_id"]:
        return "finalize"
    if node := NODE_IN_PHASE.get(state["phase"], {}).get(command):
        return node
    starts_onboarding = command in ("greet", "retake") or (work["must_onboard"] and command not in _NEVER_HELD)
    return (ONBOARDING_STEP.get(work["status"]) if starts_onboarding else None) or NODE_FOR[command]


def route_on(state: State) -> str:
    """A message may hold several commands."""
    return "understand" if state["work"]["todo"] else "respond"


def after_email(state: State) -> str:
    return route_on(state) if state["work"]["status"] == Status.NEW else "ask_profile"


def after_question(state: State) -> str:
    return route_on(state) if state["waiting"]["question"] else "assign_persona"


def route_on_persona(state: State) -> str:
    work = state["work"]
    return f"show_{work['layout']}" if work["has_page"] else route_on(state)
