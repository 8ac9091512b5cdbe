"""Times real windows from a link to the board, and measures one that waits for a friend.

Usage, in the lab: bench.py FOLDER_OF_PROGRAMS. `scripts/bench-link` runs it.
"""

import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROGRAMS = Path(sys.argv[1])
RUNS = 5
SECONDS_IDLE = 30
WIDTH, HEIGHT = 800, 600
# The colour of a main button, as Xvfb stores it: blue first.
HONEY = bytes([0x3B, 0xA9, 0xF2])
# On the menu of a new profile.
PLAY_A_FRIEND = (660, 274)


@contextlib.contextmanager
def running(machine, *command, **options):
    line = ["nsenter", f"--net=/run/netns/{machine}", *map(str, command)]
    process = subprocess.Popen(line, stdout=subprocess.PIPE, text=True, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


def until(what, reached):
    deadline = time.monotonic() + 30
    while not (state := reached()):
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting until {what}.")
        time.sleep(0.02)
    return state


class Picture:
    def __init__(self, path):
        # The pixels end Xvfb's file, four bytes each.
        self.pixels = path.read_bytes()[-4 * WIDTH * HEIGHT :]

    def at(self, x, y):
        index = 4 * (y * WIDTH + x)
        return self.pixels[index : index + 3]

    def is_honey(self, x, y):
        return all(abs(seen - part) <= 2 for seen, part in zip(self.at(x, y), HONEY))

    def main_button(self):
        """A spot on the lowest one: it has two stripes above its words, and two below."""
        stripes = [(right, down) for down in (-16, -14, 14, 16) for right in range(-30, 31, 5)]
        for y in range(HEIGHT - 17, 16, -2):
            if all(self.is_honey(730 + right, y + down) for right, down in stripes):
                return 730, y
        return None

    def shows_players(self):
        """A game's sidebar starts with a black stone's card and a white one's."""
        spots = [(0, 0), (7, 0), (-7, 0), (0, 7), (0, -7)]
        return all(self.at(562 + x, 82 + y)[0] < 128 < self.at(562 + x, 146 + y)[0] for x, y in spots)


class Desktop:
    def __init__(self, stack, number):
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        # Xvfb cannot see which numbers are taken outside its own network.
        display = f":{1000 + 2 * (os.getpid() % 25000) + number}"
        flags = f"-displayfd 1 -nolisten tcp -noreset -screen 0 {WIDTH}x{HEIGHT}x24".split()
        xvfb = running("home1", "Xvfb", display, *flags, "-fbdir", self.folder)
        stack.enter_context(xvfb).stdout.readline()
        self.env = dict(os.environ, DISPLAY=display, XDG_RUNTIME_DIR=str(self.folder))
        self.env.update(WINIT_X11_SCALE_FACTOR="1", DBUS_SESSION_BUS_ADDRESS="disabled:")
        self.env.pop("WAYLAND_DISPLAY", None)

    def window(self, machine, *arguments):
        """With a new profile, on an empty screen."""
        self.wait("the last window is gone", lambda picture: picture.at(100, 300) == bytes(3))
        flags = ["--lang", "en", "--window", f"{WIDTH}x{HEIGHT}"]
        flags += ["--data-dir", tempfile.mkdtemp(dir=self.folder), *arguments]
        return running(machine, PROGRAMS / "tengen", *flags, env=self.env, stderr=subprocess.DEVNULL)

    def wait(self, what, seen):
        return until(what, lambda: seen(Picture(self.folder / "Xvfb_screen0")))

    def wait_for_footer(self, label):
        """Returns a spot on the main button in the sidebar's footer."""

        def seen(picture):
            button = picture.main_button()
            return button if button and button[1] > HEIGHT / 2 else None

        return self.wait(f"{label} shows", seen)

    def press(self, label):
        self.wait_for_footer(label)
        # A footer may take a frame to find its height.
        time.sleep(0.2)
        return self.click(self.wait_for_footer(label))

    def click(self, place):
        """Returns the time of the click. The pointer then leaves, so that it lights no button."""
        subprocess.run(["xdotool", "mousemove", *map(str, place), "sleep", "0.3"], env=self.env, check=True)
        clicked = time.monotonic()
        subprocess.run("xdotool click --delay 0 1 mousemove 600 3".split(), env=self.env, check=True)
        return clicked

    def clipboard(self):
        line = ["xclip", "-out", "-selection", "clipboard"]
        return subprocess.run(line, env=self.env, capture_output=True, text=True).stdout.strip()


@contextlib.contextmanager
def inviting(desktop, relay):
    """A window at home1 that waits for a friend. Yields it and its link."""
    with desktop.window("home1", "--name", "Ann", "--relay", relay) as window:
        desktop.wait("the menu shows", Picture.main_button)
        desktop.click(PLAY_A_FRIEND)
        desktop.press("Create the link")

        def copy():
            desktop.press("Copy")
            return desktop.clipboard()

        link = until("the link is copied", copy)
        sockets = ["ss", "--no-header", "--tcp", "--numeric", "state", "established", "dport", "3340"]
        until("the relay is reached", lambda: subprocess.check_output(sockets))
        yield window, link


def time_link_to_board(hosts, guests, relay):
    """Seconds from starting `tengen LINK` to the offer, and from Accept to the board."""
    with inviting(hosts, relay) as (_, link):
        window = guests.window("home2", "--name", "Bo", link)
        started = time.monotonic()
        with window:
            guests.wait_for_footer("Accept")
            to_offer = time.monotonic() - started
            clicked = guests.press("Accept")
            guests.wait("the board shows", Picture.shows_players)
            return to_offer, time.monotonic() - clicked


def ticks(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return int(fields[11]) + int(fields[12])


def measure_waiting(desktop, relay):
    with inviting(desktop, relay) as (window, _):
        # The window goes on drawing for a moment after the last click.
        time.sleep(5)
        before = ticks(window)
        time.sleep(SECONDS_IDLE)
        share = 100 * (ticks(window) - before) / os.sysconf("SC_CLK_TCK") / SECONDS_IDLE
        status = Path(f"/proc/{window.pid}/status").read_text()
        peak = int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6
        print(f"window, waiting for a friend: {share:.2f}% of a core, peak {peak:.0f} MB")


def main(stack):
    hosts, guests = Desktop(stack, 0), Desktop(stack, 1)
    flags = ["relay", "--bind", "203.0.113.1", "--port", "3340", "--data-dir", hosts.folder]
    server = stack.enter_context(running("internet", PROGRAMS / "tengen-server", *flags))
    relay = next(line for line in server.stdout if line.startswith("relay: ")).split()[1]

    for round_trip in (0, 100):
        with running("home2", sys.executable, Path(__file__).with_name("delay.py"), round_trip) as line:
            if not line.stdout.readline():
                sys.exit("The delay could not be set up.")
            runs = [time_link_to_board(hosts, guests, relay) for _ in range(RUNS)]
        to_offer, to_board = map(statistics.median, zip(*runs))
        both = [sum(run) for run in runs]
        print(
            f"round trip {round_trip:3} ms, median of {RUNS}: link to offer {to_offer:.2f} s, "
            f"Accept to board {to_board:.2f} s, both {statistics.median(both):.2f} s "
            f"(slowest {max(both):.2f} s)",
            flush=True,
        )
    measure_waiting(hosts, relay)


with contextlib.ExitStack() as processes:
    main(processes)
