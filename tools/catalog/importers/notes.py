from collections import Counter


class Notes:
    """Remarks for the owner. One that is made for many rows is given once, with a count."""

    def __init__(self) -> None:
        self._remarks: dict[str, None] = {}
        self._counts: Counter[str] = Counter()

    def say(self, remark: str) -> None:
        self._remarks[remark] = None

    def count(self, remark: str, times: int = 1) -> None:
        self._counts[remark] += times

    def written(self) -> list[str]:
        return [*self._remarks, *(f"{remark}: {count:,}." for remark, count in self._counts.items())]
