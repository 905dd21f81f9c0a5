"""The command line. Each command's module is imported only when it is needed."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

COMMANDS = {
    "play": "playing.play",
    "resume": "playing.resume",
    "replay": "replaying.replay",
    "new": "checking.new",
    "check": "checking.check",
    "test": "testing.test",
    "report": "reporting.report",
    "map": "mapping.map_",
    "schema": "checking.schema",
    "simulate": "simulating.simulate",
    "generate": "dungeons.generate",
    "import": "dungeons.import_",
    "roll": "table.roll",
    "rules": "table.rules",
}
PLAYING = (None, "play", "resume", "replay")  # Ctrl-C and Ctrl-D are ordinary ways to leave these


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        module, _, function = COMMANDS.get(name, "").partition(".")
        return getattr(import_module(f"rushlight.cli.{module}"), function) if module else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """`help` is what people try first, and `help check` stands for `check --help`."""
        if args == ["help"]:
            click.echo(ctx.get_help())
            ctx.exit(0)
        args = [args[1], "--help"] if args[0] == "help" else args
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            from rushlight.content.problems import did_you_mean

            ctx.fail(f"No such command {args[0]!r}.{did_you_mean(args[0], COMMANDS)}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        """A problem in the input ends with its message and exit status 1, and never a traceback."""
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
            return result
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
            ctx.exit(0)
        except (EOFError, KeyboardInterrupt):
            if ctx.invoked_subcommand not in PLAYING:
                raise
            click.echo(nl=sys.stdout.isatty())  # so that the shell's prompt starts a line
            ctx.exit(0)
        except (click.ClickException, click.exceptions.Exit):
            raise
        except Exception as error:
            from rushlight import ContentError, SaveError
            from rushlight.english.text import printable

            if not isinstance(error, ContentError | SaveError | OSError):
                raise
            about = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else error
            click.echo(str(error) if isinstance(error, ContentError) else printable(f"error: {about}"), err=True)
            ctx.exit(1)


@click.group(cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rushlight")
@click.option("--plain", is_flag=True, help="Lines of text with no cursor movement, for screen readers.")
@click.pass_context
def rushlight(ctx: click.Context, plain: bool) -> None:
    """A referee for solo old-school dungeon crawls. With no command, it shows the title screen."""
    if ctx.invoked_subcommand is None:
        from rushlight.cli.playing import title

        title(plain)


def main() -> None:
    gc.set_threshold(50_000)  # starting up makes many lasting objects and no garbage
    atexit.register(gc.freeze)  # or Python would sweep them all as it leaves
    sys.stdin, sys.stdout = sys.stdin or io.StringIO(), sys.stdout or io.StringIO()  # a closed one is None
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    rushlight(prog_name="rushlight")
