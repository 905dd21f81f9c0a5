"""Fixtures for every test."""

import pytest

from tests.table import set_table


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test touches a real player's saves."""
    monkeypatch.setenv("RUSHLIGHT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def table():
    return set_table
