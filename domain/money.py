from decimal import ROUND_HALF_UP, Decimal, InvalidOperation
from functools import cache

import iso4217

from shopper.domain.base import Frozen

SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹"}


@cache
def decimals(currency: str) -> int:
    """Digits of the minor unit. Raises ValueError for a code that is not in ISO 4217."""
    return int(iso4217.Currency(currency).exponent or 0)


class Money(Frozen):
    amount: int
    currency: str

    @classmethod
    def of(cls, major: Decimal | str | float, currency: str) -> "Money":
        """From an amount in major units: Money.of("12.50", "USD")."""
        try:
            minor = Decimal(str(major)).scaleb(decimals(currency))
        except InvalidOperation:
            raise ValueError(f'{major!r} is no amount. Write it like "1299.50".') from None
        return cls(amount=int(minor.to_integral_value(ROUND_HALF_UP)), currency=currency)

    @property
    def major(self) -> Decimal:
        return Decimal(self.amount).scaleb(-decimals(self.currency))

    def __add__(self, other: "Money") -> "Money":
        if other.currency != self.currency:
            raise ValueError(f"cannot add {other.currency} to {self.currency}")
        return self.replace(amount=self.amount + other.amount)

    def __mul__(self, quantity: int) -> "Money":
        return self.replace(amount=self.amount * quantity)

    def __str__(self) -> str:
        return written(self.major, self.currency)


def written(major: Decimal, currency: str) -> str:
    sign = "-" if major < 0 else ""
    return f"{sign}{SYMBOLS[currency]}{abs(major):,f}" if currency in SYMBOLS else f"{major:,f} {currency}"
