"""Measures Rushlight beside a peer, and prints the table in docs/performance.md.

uv run python -m tests.benchmarks.run
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from rushlight import Game
from rushlight.parser.commands import grammar_of
from rushlight.parser.tokens import tokenize

LOOP = ["take bell", "north", "look", "south", "drop bell", "inventory"]
DEPENDENCIES = "click, filelock, lark, msgpack, platformdirs, prompt_toolkit, yaml; from pydantic import BaseModel"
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


def seconds(job, repeats=5):
    """The best of several, since noise only ever adds time."""
    best = float("inf")
    for _ in range(repeats):
        start = time.perf_counter()
        job()
        best = min(best, time.perf_counter() - start)
    return best


def command_seconds(*arguments, typed="", repeats=7):
    return seconds(
        lambda: subprocess.run(arguments, input=typed.encode(), stdout=subprocess.DEVNULL, check=True), repeats
    )


def peer_rate(folder):
    subprocess.run(["uv", "venv", "--quiet", "--python", sys.executable, folder / "peer"], check=True)
    python = next((folder / "peer").glob("*/python"))
    subprocess.run(["uv", "pip", "install", "--quiet", "--python", python, "adventure==1.7"], check=True)
    return max(float(subprocess.check_output([python, Path(__file__).with_name("peer.py")])) for _ in range(5))


def loop_rate(game, laps=200, before_each=None):
    def play():
        for typed in LOOP * laps:
            if before_each:
                before_each()
            reply = game.do(typed)
            assert reply.status == "done" and reply.text

    return len(LOOP) * laps / seconds(play)


def forget_parses(game):
    grammar = grammar_of(game.run)
    return lambda: [cached.cache_clear() for cached in (tokenize, grammar.readings, grammar.leading_verb)]


def at_turn(adventure, turn, save=False):
    game = Game.new(adventure, seed=1, save=save)
    while game.run.turn < turn:
        for typed in LOOP:
            game.do(typed)
    return game


def json_rate(adventure, folder):
    def play(laps):
        save = Path(tempfile.mkdtemp(dir=folder)) / "run.rush"
        return command_seconds(
            *RUSHLIGHT, "play", adventure, "--json", "--save", save, typed="\n".join(LOOP * laps), repeats=1
        )

    return len(LOOP) * 2000 / (min(play(2000) for _ in range(3)) - min(play(0) for _ in range(3)))


def first_prompt_seconds():
    """From starting `play` in a terminal until the first room is on the screen."""
    import pty

    def start():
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

    return min(start() for _ in range(7))


def resume_and_undo_seconds(adventure, folder, turn):
    save = folder / f"turn-{turn}.rush"
    at_turn(adventure, turn, save).close()
    resuming = command_seconds(*RUSHLIGHT, "resume", save, "--json")
    with Game.resume(save) as game:
        return resuming, seconds(lambda: game.do("undo"), repeats=40)


def peak_megabytes(*arguments):
    process = subprocess.Popen([*RUSHLIGHT, *arguments], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
    process.stdin.write("\n".join(LOOP * 50).encode())
    process.stdin.close()
    return os.wait4(process.pid, 0)[2].ru_maxrss / 1024


def row(measure, figure, result, target, met):
    print(f"| {measure} | {figure} | {result} | {target} | {'yes' if met else 'no'} |", flush=True)


def ratio(measure, figure, value, least=None, most=None):
    target = f"at least {least} ×" if least else f"at most {most} ×"
    row(measure, figure, f"{value:.2f} ×", target, value >= least if least else value <= most)


def main(folder):
    os.environ["RUSHLIGHT_HOME"] = str(folder / "home")
    small, large = corridor(folder, 100), corridor(folder, 10_000)
    # Memory comes first: a child starts from the size of this process.
    memory = [peak_megabytes("play", "--json"), peak_megabytes("play", large, "--json")]
    peer, imports = peer_rate(folder), command_seconds(sys.executable, "-c", f"import {DEPENDENCIES}")
    print(f"`adventure` does {peer:,.0f} commands a second, and the dependencies import in {imports * 1000:.0f} ms.\n")
    print("| Measure | Figure | Against | Target | Met |\n|---|---|---|---|---|")

    rate, game = loop_rate(at_turn(small, 100)), at_turn(small, 100)
    ratio("The loop, Python API", f"{rate:,.0f}/s", rate / peer, least=0.25)
    uncached = loop_rate(game, before_each=forget_parses(game))
    print(f"| The same, with no parse cache | {uncached:,.0f}/s | {uncached / peer:.2f} × | | |")
    piped = json_rate(small, folder)
    ratio("The loop, `play --json --save`", f"{piped:,.0f}/s", piped / peer, least=0.07)

    starts = [("Start to first prompt", first_prompt_seconds(), 1.5)]
    starts += [(f"`{' '.join(it)}`", command_seconds(*RUSHLIGHT, *it), 0.5) for it in (["--help"], ["roll", "2d6"])]
    for measure, taken, most in starts:
        ratio(measure, f"{taken * 1000:.0f} ms", taken / imports, most=most)

    simulate = [*RUSHLIGHT, "simulate", "lamplighter", "--runs", "1000", "--json", "--jobs"]
    one, two = (command_seconds(*simulate, jobs, repeats=1) for jobs in "12")
    ratio("`simulate`, 1,000 runs on 2 cores", f"{two:.1f} s", two / (1_200_000 / peer), most=1)
    ratio("The same, speed against 1 core", f"{one:.1f} s on 1", one / two, least=1.7)

    late, vast = loop_rate(at_turn(small, 10_000)), loop_rate(at_turn(large, 100))
    ratio("A command at turn 10,000 against 100", f"{10**6 / late:.0f} µs", rate / late, most=1.3)
    ratio("A command in 10,000 rooms against 100", f"{10**6 / vast:.0f} µs", rate / vast, most=1.3)
    early, later = (resume_and_undo_seconds(small, folder, turn) for turn in (100, 10_000))
    ratio("`resume` at turn 10,000 against 100", f"{later[0] * 1000:.0f} ms", later[0] / early[0], most=2)
    print(f"| The save at turn 10,000 | {(folder / 'turn-10000.rush').stat().st_size / 10**6:.1f} MB | | | |")
    ratio("`undo` at turn 10,000 against 100", f"{later[1] * 10**6:.0f} µs", later[1] / early[1], most=2)

    for measure, peak, most in zip(("first adventure", "10,000 rooms"), memory, (100, 400), strict=True):
        row(f"Peak memory, {measure}", f"{peak:.0f} MB", "", f"under {most} MB", peak < most)


if __name__ == "__main__":
    scratch = Path(tempfile.mkdtemp())
    try:
        main(scratch)
    finally:
        shutil.rmtree(scratch)
