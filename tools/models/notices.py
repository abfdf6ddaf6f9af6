"""What shoppers are told of a lasting failure, for as long as it lasts."""

import threading

from shopper.tools.models.names import RUN_CONTEXT


class Notices:
    """Keeps at most one notice for each setting in a list that also holds others' notices."""

    def __init__(self, shown: list[str]) -> None:
        self._shown = shown
        self._lock = threading.Lock()
        self._by_setting: dict[str, str] = {}

    def post(self, setting: str, notice: str) -> None:
        with self._lock:
            if self._by_setting.get(setting) != notice:
                self._remove(setting)
            self._by_setting[setting] = notice
            if notice not in self._shown:
                self._shown.append(notice)

    def withdraw(self, setting: str) -> None:
        """Also takes down a notice about one run's model, which may never be called again."""
        with self._lock:
            self._remove(setting)
            self._remove(RUN_CONTEXT)

    def _remove(self, setting: str) -> None:
        if (stale := self._by_setting.pop(setting, None)) in self._shown:
            self._shown.remove(stale)
