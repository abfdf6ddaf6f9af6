"""Finds its place in a history that it shares with a parent graph's other agents."""

from itertools import takewhile

from langchain_core.messages import AnyMessage

from shopper.nodes.context import is_a_subgraph


def message_to_answer(messages: list[AnyMessage], last_reply: str) -> AnyMessage | None:
    """The last one. In a parent graph a hand-off may stand after the shopper's own, and is passed over."""
    if not messages:
        return None
    if is_a_subgraph():
        for message in reversed(messages):
            if message.type == "human":
                return message
            if _is_reply(message, last_reply):
                break
    return messages[-1]


def someone_else_has_spoken(messages: list[AnyMessage], heard: AnyMessage | None, last_reply: str) -> bool:
    """Whether another agent spoke last before that message. A yes would then be to its question, not to ours."""
    earlier = takewhile(lambda message: message is not heard, messages)
    answers = [message for message in earlier if message.type == "ai" and message.text]
    return bool(answers) and not _is_reply(answers[-1], last_reply)


def _is_reply(message: AnyMessage, reply: str) -> bool:
    return message.type == "ai" and bool(reply) and message.text.rstrip().endswith(reply.rstrip())
