import runpy

import pytest
from support.shop import ROOT


@pytest.fixture
def example():
    """Loads a file of examples/, and returns its names."""
    return lambda name, run_name=None: runpy.run_path(str(ROOT / "examples" / f"{name}.py"), run_name=run_name)
