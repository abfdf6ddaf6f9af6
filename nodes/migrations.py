"""Migrates the open question of a conversation that was stored in the first format."""

from typing import Any

FORMAT = 2

Json = dict[str, Any]


def upgraded(state: Json) -> Json:
    if state.get("format") == FORMAT:
        return state
    state = state | {"format": FORMAT}
    if waiting := state.get("waiting"):
        state["waiting"] = _waiting(waiting)
    if (work := state.get("work")) and work.get("answering"):
        state["work"] = work | {"answering": _waiting(work["answering"])}
    return state


def _waiting(waiting: Json) -> Json:
    offers = waiting.get("offers", {})
    waiting = waiting | {
        "offers": {label: [_command(command) for command in commands] for label, commands in offers.items()},
        "held": [_command(command) for command in waiting.get("held", [])],
        "pending": _command(waiting["pending"]) if waiting.get("pending") else None,
    }
    for command in offers.get("Yes", []):
        if command.get("confirmed"):
            waiting |= {"approval": "cancel" if command["do"] == "cancel" else "erase", "pending": _command(command)}
    return waiting


def _command(command: Json) -> Json:
    if command["do"] == "cancel" and command.get("confirmed"):
        return {"do": "cancel", "order": {"ids": [command["words"]]}}
    if "line" not in command:
        return command
    ref = command["ref"] | {"options": command["line"]}
    if command.get("others"):
        return {"do": "remove", "ref": {"every": True}, "keep": [ref]}
    return command | {"ref": ref}
