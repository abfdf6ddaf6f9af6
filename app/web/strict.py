import json

from pydantic import ConfigDict, model_validator

from shopper.domain.base import Frozen


class StrictModel(Frozen):
    """The base of every request body."""

    model_config = ConfigDict(extra="forbid", defer_build=False)  # FastAPI warns of a body that is built late

    @model_validator(mode="before")
    @classmethod
    def _is_unicode(cls, given: object) -> object:
        """JSON can spell half of a surrogate pair, which no database will store."""
        try:
            json.dumps(given, ensure_ascii=False, default=repr).encode()
        except UnicodeEncodeError as error:
            raise ValueError("it holds a broken character") from error
        return given
