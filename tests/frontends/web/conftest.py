import pytest

from assistant.frontends.web.server import Page
from tests.table import Player


@pytest.fixture
def table():
    with Player("The Salt Road", "ensemble", seed=1) as table:
        yield table


@pytest.fixture
def served(table):
    with Page(table, port=0) as page:
        yield page
