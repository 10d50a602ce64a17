import pytest

from tests.campaign.gm import GM


@pytest.fixture
def gm():
    return GM()


@pytest.fixture
def player():
    """A second device."""
    return GM()
