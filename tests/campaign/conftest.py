from functools import partial

import pytest

from tests.campaign import ford


@pytest.fixture(scope="session")
def ford_file(tmp_path_factory):
    return ford.write(tmp_path_factory.mktemp("ford"))


@pytest.fixture
def campaign(ford_file):
    return partial(ford.begin, ford_file)
