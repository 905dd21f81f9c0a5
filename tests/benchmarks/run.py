"""Measures Rushlight beside a peer, and prints the table in docs/performance.md.

uv run python -m tests.benchmarks.run
"""

import os
import pty
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from rushlight import Game
from rushlight.parser.shapes import verbs_in_play
from rushlight.parser.syntax import forget_trees

LOOP = ["take bell", "north", "look", "south", "drop bell", "inventory"]
DEPENDENCIES = "click, lark, msgpack, platformdirs, prompt_toolkit, yaml; from pydantic import BaseModel"
RUSHLIGHT = [str(Path(sys.executable).with_name("rushlight"))]
ROOM = """
  room {n}:
    name: Gallery {n}
    text: A long gallery with a bench under a shuttered window. Somebody has chalked a number on the pillar.
    lit: true
    features: {{bench: Worn smooth., window: Nailed shut., pillar: It says {n}.}}
"""


def corridor(folder, rooms):
    """Lit rooms in a row, a round apart so that the party does not starve in 10,000 turns."""
    parts = ["title: Corridor\nitems: {bell: A hand bell.}\nrooms:"]
    for n in range(rooms):
        parts.append(ROOM.format(n=n) + "    items: bell\n" * (n == 0))
        parts.append(f"    exits: {{north: {{to: room {n + 1}, time: 1 round}}}}" * (n + 1 < rooms))
    path = folder / f"corridor-{rooms}.yaml"
    path.write_text("".join(parts), "utf-8")
    return path


def timed(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def best_in_turn(*measures, rounds=7):
    """The least of each measure, taken in turn so that all meet the same noise, which only ever adds time."""
    return [min(column) for column in zip(*([it() for it in measures] for _ in range(rounds)), strict=True)]


def command(*arguments, typed=""):
    return lambda: timed(lambda: subprocess.run(arguments, input=typed.encode(), stdout=subprocess.DEVNULL, check=True))


def peer_loop(folder):
    """Like each loop here, a measure of the seconds that one command takes."""
    subprocess.run(["uv", "venv", "--quiet", "--python", sys.executable, folder / "peer"], check=True)
    python = next((folder / "peer").glob("*/python"))
    subprocess.run(["uv", "pip", "install", "--quiet", "--python", python, "adventure==1.7"], check=True)
    return lambda: 1 / float(subprocess.check_output([python, Path(__file__).with_name("peer.py")]))


def loop(game, laps=200, before_each=None):
    def play():
        for typed in LOOP * laps:
            if before_each:
                before_each()
            reply = game.do(typed)
            assert reply.status == "done" and reply.text

    return lambda: timed(play) / (len(LOOP) * laps)


def forget_parses(game):
    verbs = verbs_in_play(game.run)
    return lambda: [forget_trees(), verbs.readings.cache_clear(), verbs.fits.cache_clear()]


def at_turn(adventure, turn, **options):
    game = Game.new(adventure, seed=1, **options)
    while game.run.turn < turn:
        for typed in LOOP:
            game.do(typed)
    return game


def json_loop(adventure, folder, companions, laps=500):
    """From the first answer to the last, so that starting up does not count."""
    (commands := folder / "commands.txt").write_text("\n".join(LOOP * laps), "utf-8")

    def measure():
        save = Path(tempfile.mkdtemp(dir=folder)) / "run.rush"
        arguments = [*RUSHLIGHT, "play", adventure, "--json", "--save", save, "--companions", str(companions)]
        with commands.open() as typed, subprocess.Popen(arguments, stdin=typed, stdout=subprocess.PIPE) as process:
            process.stdout.readline()
            return timed(lambda: [process.stdout.readline() for _ in LOOP * laps]) / (len(LOOP) * laps)

    return measure


def first_prompt():
    """From starting `play` in a terminal until the first room is on the screen."""
    ours, theirs = pty.openpty()
    arguments = [*RUSHLIGHT, "play", "--hero", "warrior", "--seed", "1"]
    began, shown = time.perf_counter(), b""
    with subprocess.Popen(arguments, stdin=theirs, stdout=theirs, env=os.environ | {"TERM": "xterm"}) as process:
        while b"Exits" not in shown:
            shown += os.read(ours, 65536)
        taken = time.perf_counter() - began
        process.kill()
    os.close(ours)
    os.close(theirs)
    return taken


def peak_megabytes(*arguments):
    process = subprocess.Popen([*RUSHLIGHT, *arguments], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
    process.stdin.write("\n".join(LOOP * 50).encode())
    process.stdin.close()
    return os.wait4(process.pid, 0)[2].ru_maxrss / 1024


def row(measure, figure, against="", target="", met=None):
    print(
        f"| {measure} | {figure} | {against} | {target} | {'' if met is None else 'yes' if met else 'no'} |", flush=True
    )


def ratio(measure, figure, value, least=None, most=None):
    target = f"at least {least} ×" if least else f"at most {most} ×"
    row(measure, figure, f"{value:.3g} ×", target, value >= least if least else value <= most)


def commands_a_second(small, folder):
    """Returns the peer's time for a command."""
    uncached = at_turn(small, 100)
    loops = {
        "The loop through the Python API": (loop(at_turn(small, 100)), 0.25),
        "The same, with the hero alone": (loop(at_turn(small, 100, companions=0)), 0.25),
        "The same, with no parse cache": (loop(uncached, before_each=forget_parses(uncached)), None),
        "The loop through `play --json --save`": (json_loop(small, folder, 2), 0.07),
        "The same, with the hero alone, as JSON": (json_loop(small, folder, 0), 0.07),
    }
    peer, *ours = best_in_turn(peer_loop(folder), *(measure for measure, _ in loops.values()))
    row("The loop in `adventure` 1.7", f"{1 / peer:,.0f}/s", "1 ×")
    for (measure, (_, least)), each in zip(loops.items(), ours, strict=True):
        if least:
            ratio(measure, f"{1 / each:,.0f}/s", peer / each, least=least)
        else:
            row(measure, f"{1 / each:,.0f}/s", f"{peer / each:.3g} ×")
    return peer


def starting_up():
    starts = {
        "Start to first prompt": (first_prompt, 1.5),
        "`--help`": (command(*RUSHLIGHT, "--help"), 0.5),
        "`roll 2d6`": (command(*RUSHLIGHT, "roll", "2d6"), 0.5),
    }
    importing = command(sys.executable, "-c", f"import {DEPENDENCIES}")
    imports, *ours = best_in_turn(importing, *(measure for measure, _ in starts.values()))
    row("Importing the runtime dependencies", f"{imports * 1000:.0f} ms", "1 ×")
    for (measure, (_, most)), taken in zip(starts.items(), ours, strict=True):
        ratio(measure, f"{taken * 1000:.0f} ms", taken / imports, most=most)


def simulating(peer):
    simulate = [*RUSHLIGHT, "simulate", "lamplighter", "--runs", "1000", "--json", "--jobs"]
    one, two = best_in_turn(command(*simulate, "1"), command(*simulate, "2"), rounds=2)
    measure = "`simulate`, 1,000 runs on 2 cores, against 1,200,000 of `adventure`'s commands"
    ratio(measure, f"{two:.1f} s", two / (1_200_000 * peer), most=1)
    ratio("Its speed against 1 core", f"{one:.1f} s on 1", one / two, least=1.7)


def checking(folder):
    for rooms in (2_000, 10_000):
        path, seeds, times = folder / "generated.yaml", range(1, 6 if rooms < 10_000 else 3), []
        for seed in seeds:
            command(*RUSHLIGHT, "generate", "--rooms", str(rooms), "--seed", str(seed), "-o", path, "--force")()
            loading = command(*RUSHLIGHT, "play", path, "--plain", "--no-save")
            times.append(best_in_turn(command(*RUSHLIGHT, "check", path), loading, rounds=2))
        check, load = max(times, key=lambda it: it[0] / it[1])
        measure = f"`check` against loading, the worst of {len(seeds)} generated dungeons of {rooms:,} rooms"
        ratio(measure, f"{check:.1f} s", check / load, most=3)


def growing(small, large, folder):
    usual, late, vast = best_in_turn(*(loop(at_turn(*it), 20) for it in ((small, 100), (small, 10_000), (large, 100))))
    ratio("A command at turn 10,000 against turn 100", f"{late * 10**6:.0f} µs", late / usual, most=1.3)
    ratio("A command in 10,000 rooms against 100", f"{vast * 10**6:.0f} µs", vast / usual, most=1.3)
    saves = [folder / "early.rush", folder / "late.rush"]
    for turn, save in zip((100, 10_000), saves, strict=True):
        at_turn(small, turn, save=save).close()
    early, late = best_in_turn(*(command(*RUSHLIGHT, "resume", save, "--json") for save in saves))
    ratio("`rushlight resume` at turn 10,000 against turn 100", f"{late * 1000:.0f} ms", late / early, most=2)
    with Game.resume(saves[0]) as young, Game.resume(saves[1]) as old:
        early, late = best_in_turn(lambda: timed(lambda: young.do("undo")), lambda: timed(lambda: old.do("undo")))
    ratio("`undo` at turn 10,000 against turn 100", f"{late * 10**6:.0f} µs", late / early, most=2)


def save_sizes(small, folder):
    from tests.saves.test_growth import find_a_clue, take_a_note  # late, so that it adds nothing to the peak memory

    def play_a_turn(game, number):
        game.do("drop bell" if number % 2 else "take bell")

    for what, step in {"notes": take_a_note, "clues": find_a_clue, "turns": play_a_turn}.items():
        save, sizes = folder / f"{what}.rush", []
        with Game.new(small, seed=1, save=save) as game:
            for number in range(10_001):
                sizes += [save.stat().st_size / 10**6] if number in (0, 1000, 10_000) else []
                step(game, number)
        empty, few, many = sizes
        measure, figure = f"A save of 10,000 {what} against 1,000", f"{many:.2f} MB, {few:.2f} MB"
        ratio(measure, figure, (many - empty) / (few - empty), most=11)


def main(folder):
    os.environ["RUSHLIGHT_HOME"] = str(folder / "home")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    small, large = corridor(folder, 100), corridor(folder, 10_000)
    print("| Measure | Figure | Ratio | Target | Met |\n|---|---|---|---|---|")
    # Memory comes first, since a child starts from the size of this process.
    for measure, adventure, most in (("first adventure", "lamplighter", 100), ("10,000 rooms", large, 400)):
        peak = peak_megabytes("play", adventure, "--json")
        row(f"Peak memory, {measure}", f"{peak:.0f} MB", "", f"under {most} MB", peak < most)
    peer = commands_a_second(small, folder)
    starting_up()
    growing(small, large, folder)
    save_sizes(small, folder)
    simulating(peer)
    checking(folder)


if __name__ == "__main__":
    scratch = Path(tempfile.mkdtemp())
    try:
        main(scratch)
    finally:
        shutil.rmtree(scratch)
