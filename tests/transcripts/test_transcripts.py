"""Every transcript of a bundled adventure reads as it was recorded, and ends as its header says."""

from pathlib import Path

import pytest

from rushlight.workshop.transcripts import read_transcript, try_transcript

TRANSCRIPTS = sorted(Path(__file__).parent.glob("*/*.txt"))


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_transcript_plays_as_recorded(path):
    trial = try_transcript(path.parent.name, read_transcript(path))
    assert trial.unmet == []
    assert not trial.diff, "\n".join(trial.diff)
