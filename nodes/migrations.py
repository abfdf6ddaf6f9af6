"""Migrates the values of a conversation that was stored in an older format. The checkpointer renames its keys."""

from typing import Any

FORMAT = 3

Json = dict[str, Any]

_RENAMED_VALUES = {"dearest": "priciest", "dearer": "pricier"}
_FIELDS_WITH_THOSE = ("sort", "pick", "step", "then")


def upgraded(state: Json) -> Json:
    if state.get("format") == FORMAT:
        return state
    state = {key: _with_renamed_values(value) for key, value in state.items()} | {"format": FORMAT}
    if waiting := state.get("pending_input"):
        state["pending_input"] = _pending_input(waiting)
    if (this_turn := state.get("this_turn")) and this_turn.get("answering"):
        state["this_turn"] = this_turn | {"answering": _pending_input(this_turn["answering"])}
    return state


def _with_renamed_values(value: Any, field: str = "") -> Any:
    if isinstance(value, dict):
        return {key: _with_renamed_values(inner, key) for key, inner in value.items()}
    if isinstance(value, list):
        return [_with_renamed_values(inner) for inner in value]
    if isinstance(value, str) and field in _FIELDS_WITH_THOSE:
        return _RENAMED_VALUES.get(value, value)
    return value


def _pending_input(waiting: Json) -> Json:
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
