"""What shoppers did, and the owner's report on it."""

from typing import Literal

from shopper.domain.base import Frozen
from shopper.domain.money import Money

ActivityKind = Literal["search", "no_results", "not_understood", "unanswered", "opened", "cart", "order"]


class Count(Frozen):
    subject: str
    count: int


class Ranking(Frozen):
    total: int
    top: list[Count]


class Funnel(Frozen):
    """How many shoppers came at least this far."""

    persona: str
    searched: int
    carted: int
    ordered: int


class ActivityReport(Frozen):
    days: int
    orders: int  # at the imported shops, and not cancelled
    sales: list[Money]  # their totals, for each currency
    searches_by_day: list[Count]
    searches: Ranking
    found_nothing: Ranking
    not_understood: Ranking
    unanswered: Ranking  # questions about the shop that its policies do not cover
    opened: Ranking
    funnels: list[Funnel]  # everyone first, then each persona

    @property
    def rankings(self) -> dict[str, Ranking]:
        return {
            "Searches": self.searches,
            "Searches that found nothing": self.found_nothing,
            "Products opened": self.opened,
            "Messages not understood": self.not_understood,
            "Questions the policies do not answer": self.unanswered,
        }
