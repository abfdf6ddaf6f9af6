"""Column types that behave on PostgreSQL as they do on SQLite."""

import re

from sqlalchemy import BigInteger, Dialect, Integer, TypeDecorator, types

_ESCAPE = "\ufdd0"  # a noncharacter
_ESCAPED = re.compile(f"{_ESCAPE}([01])")


class _AnyText(TypeDecorator[str]):
    """PostgreSQL refuses the NUL character, so it is escaped."""

    impl = types.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace(_ESCAPE, f"{_ESCAPE}1").replace("\0", f"{_ESCAPE}0")

    def process_result_value(self, value: str | None, dialect: Dialect) -> str | None:
        return value and _ESCAPED.sub(lambda found: "\0" if found[1] == "0" else _ESCAPE, value)


Text = types.Text().with_variant(_AnyText(collation="C"), "postgresql")  # sorts by code point, whatever the locale
Counter = BigInteger().with_variant(Integer(), "sqlite")  # SQLite autoincrements only INTEGER, of 64 bits
