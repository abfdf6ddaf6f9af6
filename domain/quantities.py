"""The quantities in which a shop sells something."""

from shopper.domain.base import Frozen
from shopper.domain.words import listed


class QuantityRule(Frozen):
    minimum: int = 1  # a multiple of the step
    maximum: int | None = None
    step: int = 1

    def __str__(self) -> str:
        """Completes "The shop sells it ..."."""
        if self.maximum == 1:
            return "only one to an order"
        bounds, parts = [], []
        if self.minimum > self.step:
            bounds.append(f"at least {self.minimum:,}")
        if self.maximum:
            bounds.append(f"at most {self.maximum:,}")
        if self.step > 1:
            parts.append(f"in multiples of {self.step:,}")
        if bounds:
            parts.append(f"{listed(bounds)} to an order")
        return ", ".join(parts)

    def allows(self, quantity: int) -> bool:
        return self.nearest(quantity) == quantity

    def nearest(self, quantity: int, stock: int | None = None) -> int | None:
        """The most that is allowed up to that quantity, or else the minimum. None if not even that can be had."""
        ceilings = [limit for limit in (self.maximum, stock) if limit is not None]
        if any(ceiling < self.minimum for ceiling in ceilings):
            return None
        most = min([quantity, *ceilings])
        return max(most - most % self.step, self.minimum)

    def around(self, quantity: int, stock: int | None = None) -> list[int]:
        """The allowed quantities on either side of that one."""
        sides = (self.nearest(quantity, stock), self.nearest(quantity + self.step - 1, stock))
        return sorted({side for side in sides if side})
