"""Where the request that is being served came from."""

from contextvars import ContextVar

# Set while our own web page's request is served. Unlike state or config, no caller of the graph can write it.
ON_PAGE = ContextVar("on_page", default=False)
# Likewise, the network address that an HTTP request came from.
CALLER_NETWORK = ContextVar("caller_network", default="")
