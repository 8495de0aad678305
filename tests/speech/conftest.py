import pytest

from tests.room import Room


@pytest.fixture
def room():
    with Room() as built:
        yield built
