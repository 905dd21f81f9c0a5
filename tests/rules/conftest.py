"""Fixtures for the tests of rules."""

import pytest


@pytest.fixture
def rules_without(tmp_path):
    """A house rules file that switches these rules off."""

    def write(*switches):
        path = tmp_path / "house.yaml"
        path.write_text(f"extends: gorgana\nname: house\noff: [{', '.join(switches)}]", "utf-8")
        return path

    return write
