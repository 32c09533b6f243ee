"""Times the screens on a pseudo-terminal. Arguments name other programs whose first frame to time."""
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "program"))
from harness import TRISOL, Child

QUIET = 0.004  # a frame has ended when nothing follows for this long
FRAME_BYTES = 300  # more than setting up the terminal takes

# Name, arguments, window, opening keys, and the keys to time in turn.
SCENES = [
    ("menu", "", (80, 24), "", "jk"),
    ("pegs, cursor", "pegs", (80, 24), "", "lh"),
    ("pegs, jump and undo with marks", "pegs --rows 6", (80, 24), "m", "\ru"),
    ("pegs, 300x100, jump and undo", "pegs", (300, 100), "", "\ru"),
    ("100 rows, cursor", "pegs --rows 100", (300, 100), "", "jk"),
    ("100 rows, jump and undo", "pegs --rows 100", (300, 100), "", "\ru"),
    ("100 rows, replay start and end", "watch --rows 100", (300, 100), "", "Gg"),
    ("100 rows, editor", "pegs --rows 100", (300, 100), "e", "\rfu"),
    ("during a search, help", "pegs --rows 12", (80, 24), "S", "??"),
    ("45 cards, step and back", "bulgarian -s 20 5 1 9 10", (80, 24), "", "\ru"),
    ("1,000,000 cards, step and back", "bulgarian -s --cards 1000000 --seed 1", (300, 100), "", "\r\ru"),
    ("1,000,000 cards, sorted, end and back", "bulgarian -s --cards 1000000 --seed 1", (300, 100), "v", "Gug"),
    ("1,000,000 cards, new deal", "bulgarian -s --cards 1000000", (300, 100), "", "n"),
]


def start(command: list[str], size: tuple[int, int], home: str) -> Child:
    env = {"PATH": os.environ["PATH"], "HOME": home, "LANG": "C.UTF-8", "TERM": "xterm-256color"}
    return Child(command, size, env)


def first_frame(command: list[str], home: str) -> float:
    """From the program's exec to the last byte of its first frame."""
    child = start(command, (80, 24), home)
    began = ended = time.perf_counter()
    while child.read(QUIET if len(child.output) > FRAME_BYTES else 5):
        ended = time.perf_counter()
    child.close()
    return ended - began


def key_to_frame(child: Child, key: str) -> tuple[float, int]:
    began = time.perf_counter()
    size = len(child.send(key).read(1))
    ended = time.perf_counter()
    # A large frame comes in pieces; a later frame of an animation is not part of it.
    while more := child.read(0.0005):
        size += len(more)
        ended = time.perf_counter()
    return ended - began, size


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        commands = [[TRISOL], [TRISOL, "pegs"], *([peer] for peer in sys.argv[1:])]
        rounds = [[first_frame(command, home) for command in commands] for _ in range(41)]
        for command, starts in zip(commands, zip(*rounds)):
            name = " ".join([Path(command[0]).name, *command[1:]])
            print(f"first frame, {name}: {1000 * statistics.median(starts):.1f} ms")

        print(f"{'key to updated screen':40}{'median ms':>10}{'99th ms':>10}{'bytes':>8}")
        for name, arguments, size, opening, keys in SCENES:
            child = start([TRISOL, *arguments.split()], size, home).wait("quit").send(opening)
            time.sleep(0.3)
            samples = []
            for key in (keys * 300)[:300]:
                child.read()
                child.output = b""  # or adding to it would soon take longer than a frame
                samples.append(key_to_frame(child, key))
                time.sleep(0.002)
            child.close()
            times = sorted(1000 * seconds for seconds, _ in samples)
            print(f"{name:40}{statistics.median(times):10.1f}{times[len(times) * 99 // 100]:10.1f}"
                  f"{statistics.median(size for _, size in samples):8.0f}", flush=True)

        child = start([TRISOL, "pegs"], (80, 24), home).wait("winnable").send("\r")
        child.read_until_quiet(1)
        before = child.context_switches()
        time.sleep(5)
        print(f"wake-ups in 5 idle seconds: {child.context_switches() - before}")
        child.close()


if __name__ == "__main__":
    main()
