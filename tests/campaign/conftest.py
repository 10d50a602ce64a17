import pytest

from tests.campaign.gm import GM, seeded


@pytest.fixture(autouse=True)
def _seeded():
    with seeded(0):
        yield


@pytest.fixture
def gm():
    return GM()


@pytest.fixture
def player():
    """A second device."""
    return GM()
