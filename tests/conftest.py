import gc

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")
gc.set_threshold(200_000, 20, 20)  # laying out a page makes a great many small objects, and frees few


@pytest.fixture(scope="session")
def work():
    """The web page's workers, which are slow to start and so are shared."""
    from generator.web.server import warm_work

    with warm_work() as shared, pytest.MonkeyPatch.context() as patch:
        patch.setattr("generator.web.engine.QUICK_TRIALS", range(20, 21))
        yield shared


@pytest.fixture(scope="session")
def browser():
    from browsers import chromium

    with chromium() as shared:
        yield shared
