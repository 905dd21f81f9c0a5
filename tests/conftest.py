"""Fixtures for every test."""

import gc
import os

import pytest

from tests.saves.runs import CELLAR
from tests.table import set_table


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config):
    """The whole suite shares the cores. Chosen tests run in one process, which starts sooner."""
    whole_suite = not config.option.file_or_dir and not config.option.keyword and not config.option.usepdb
    if whole_suite and getattr(config.option, "numprocesses", 0) is None and "PYTEST_XDIST_WORKER" not in os.environ:
        config.option.numprocesses = min(4, os.cpu_count() or 1)
    return (yield)


def pytest_collection_finish():
    """Or the collector would sweep the thousands of collected tests again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test touches a real player's saves."""
    monkeypatch.setenv("RUSHLIGHT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def table():
    return set_table


@pytest.fixture
def cellar(tmp_path):
    path = tmp_path / "cellar.yaml"
    path.write_text(CELLAR, encoding="utf-8")
    return path


@pytest.fixture
def save(tmp_path):
    return tmp_path / "runs" / "run.rush"
