from shopper.domain.errors import ShopError, ShopperError


class NoBrowserError(ShopperError):
    """Playwright or Chromium is missing, or does not start."""


class TaskError(ShopperError):
    """A task that cannot be started as it was given."""


class StoppedError(ShopError):
    """A run that cannot go on. The message is a clause that says why."""


class HumanRequiredError(StoppedError):
    """The site asks for a login or a CAPTCHA."""


class UnavailableError(StoppedError):
    """The shop does not have the product, the option or the quantity."""
