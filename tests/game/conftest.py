"""Fixtures for the tests of saves and replays."""

import pytest

from tests.game.runs import CELLAR


@pytest.fixture
def cellar(tmp_path):
    path = tmp_path / "cellar.yaml"
    path.write_text(CELLAR, encoding="utf-8")
    return path


@pytest.fixture
def save(tmp_path):
    return tmp_path / "runs" / "run.rush"
