import pytest
from support.ucp_merchant import Merchant


@pytest.fixture(params=["rest", "mcp"])
def merchant(request):
    with Merchant(request.param) as opened:
        yield opened
