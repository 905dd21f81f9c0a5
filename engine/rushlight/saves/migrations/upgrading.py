"""Applies the migrations in order."""

from rushlight.saves.migrations.migration import Migration, migrate
from rushlight.saves.migrations.to_format_2 import ToFormat2
from rushlight.saves.save_file import Frame

MIGRATIONS: list[type[Migration]] = [ToFormat2]


def upgraded(frames: list[Frame], format_: int) -> list[Frame]:
    for migration in MIGRATIONS:
        if migration.to > format_:
            frames = migrate(frames, migration)
    return frames
