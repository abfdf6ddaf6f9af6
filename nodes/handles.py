"""The short names by which a model points at products (p3), cart lines (c1) and orders (o2)."""

import re

from shopper.domain import commands as c
from shopper.domain.orders import Line
from shopper.domain.products import Key, as_shown_before
from shopper.nodes.cart_lines import exact_ref
from shopper.nodes.turn import Turn
from shopper.tools.agent.answer_text import KnownProduct
from shopper.tools.agent.tool_calls import BadCallError


class Handles:
    def __init__(self, turn: Turn) -> None:
        self._turn, self._transcript = turn, turn.state.transcript

    def of(self, key: Key) -> str:
        transcript = self._transcript
        if handle := next((handle for handle, known in transcript.handles.items() if known == key), None):
            return handle
        transcript.last_handle += 1
        handle = f"p{transcript.last_handle}"
        transcript.handles[handle] = key
        return handle

    def of_line(self, line: Line) -> str:
        lines = self._turn.agent.lines
        if exact_ref(line) not in lines:
            lines.append(exact_ref(line))
        return f"c{lines.index(exact_ref(line)) + 1}"

    def ref(self, handle: str) -> c.Ref:
        """Text that is not a handle is taken as a product's name, and looked up like one that a shopper typed."""
        if handle in self._transcript.handles:
            return c.Ref(key=self._transcript.handles[handle])
        if handle == "all":
            return c.Ref(every=True)
        lines = {f"c{place}": ref for place, ref in enumerate(self._turn.agent.lines, 1)}
        if handle not in lines and re.fullmatch(r"[pco]\d+\S*", handle):
            raise BadCallError("Give a handle that you were shown. Search to get one.")
        return lines.get(handle) or c.Ref(name=handle)

    def order_ref(self, handles: list[str]) -> c.OrderRef:
        orders = self._turn.services.orders.of(self._turn.user)
        ids = {f"o{place}": order.id for place, order in enumerate(orders, 1)} | {x.id.lower(): x.id for x in orders}
        if not ids.keys() >= {handle.lower() for handle in handles}:
            raise BadCallError("The shopper has no such order.")
        return c.OrderRef(ids=tuple(dict.fromkeys(ids[handle.lower()] for handle in handles)))

    def known(self) -> dict[str, KnownProduct]:
        """Each as its shop has it now, at the price that it was last shown or found at if that still holds."""
        state = self._turn.state
        known = {}
        searches = state.this_turn.agent.searches if state.this_turn.agent else []
        seen = {p.key: p for p in [*state.shown, *(p for search in searches for p in search.products)]}
        for handle, key in self._transcript.handles.items():
            if listing := self._turn.services.market.lookup(key):
                known[handle] = KnownProduct(listing, as_shown_before(listing, seen.get(key)))
        return known


def handles_in(text: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"\bp\d+\b", text)))
