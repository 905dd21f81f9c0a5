"""The commands for a table that plays from paper: `roll` and `rules`."""

import os

import click


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("dice", nargs=-1, required=True)
@click.option("--seed", help="Roll the same way every time.")
def roll(dice: tuple[str, ...], seed: str | None) -> None:
    """Roll dice, such as 2d6+1 or 4d6kh3."""
    from rushlight.dice.expression import report_roll
    from rushlight.dice.stream import Stream

    try:
        click.echo(report_roll(" ".join(dice), Stream(os.urandom(8).hex() if seed is None else ascii(seed), "roll")))
    except ValueError as fault:
        from rushlight.english.text import printable

        raise click.ClickException(printable(f"{fault}.")) from None


@click.command()
@click.argument("rule", nargs=-1, metavar="[ID]")
@click.option("--rules", "ruleset", default="gorgana", metavar="NAME|FILE", help="Whose numbers to show.")
def rules(rule: tuple[str, ...], ruleset: str) -> None:
    """List the rules, or explain one."""
    from rushlight.english.text import printable
    from rushlight.loading import load_ruleset
    from rushlight.narration.rules_reference import explain
    from rushlight.ui.plain import show

    try:
        show(explain(load_ruleset(ruleset), " ".join(rule)))
    except ValueError as fault:
        raise click.ClickException(printable(str(fault))) from None
