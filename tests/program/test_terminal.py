"""The faults that curses games are known for."""
import random
import re
import signal
import termios
import time

from harness import TRISOL, Case, eventually

# Each screen: the arguments, the keys that reach it, and something that it shows at any size.
SCREENS = [
    ([], "", "Watch the solver"),
    ([], "jj\r", "Arrowhead"),
    (["bulgarian", "-s", 20, 5, 1, 9, 10], "\r", r"19 +4 +8 +9 +5.*new"),
    (["bulgarian", "-s", 45], "e20 5", "total 25.*Piles: 20 5"),
    (["bulgarian", "-s", 45], "c", "this game: 36"),
    (["bulgarian", "-s", 45], "p", "1 predecessor"),
    (["pegs"], "\r", "jump 1 . winnable.*15"),
    (["pegs"], "e", "5 rows . winnable"),
    (["pegs"], "?", "A peg jumps"),
    (["watch", "--rows", 7, "--hole", 1], "", "No winning"),
]


def styled_cells(game):
    """Each visible character with its place and style, however tmux happens to spell the styles."""
    cells, style, x, y = [], {}, 0, 0
    for codes, character in re.findall(r"\033\[([\d;]*)m|(.)", game.screen("-e"), re.S):
        if character.strip():
            cells.append((x, y, character, sorted(style.items())))
        if character:
            x, y = (0, y + 1) if character == "\n" else (x + 1, y)
        for code in re.findall(r"38;5;\d+|\d+", codes):
            kind = "colour" if code[0] == "3" else code
            style = {} if code == "0" else {k: v for k, v in (style | {kind: code}).items() if v not in ("39", "49")}
    return cells


class Window(Case):
    def open(self, args, keys, shows, **options):
        game = self.tmux(*args, **options).wait("quit")
        return (game.type(keys) if keys else game).wait(shows)

    def assert_equals_a_full_redraw(self, game):
        seen = []

        def rests():
            seen.append(styled_cells(game))
            time.sleep(0.15)
            return seen[-4:] == [seen[-1]] * 4
        eventually(rests, game.screen)
        # Wiping the pane behind the program's back shows when the redraw has arrived.
        with open(game.tmux("display", "-p", "#{pane_tty}").strip(), "w") as tty:
            tty.write("\033[2J")
        game.wait_gone("quit").keys("C-l").wait("quit")
        self.assertEqual(styled_cells(game), seen[-1])

    def test_every_screen_survives_every_size(self):
        for args, keys, shows in SCREENS:
            with self.subTest(shows):
                game = self.open(args, keys, shows)
                for size in ((1, 1), (40, 12), (300, 100), (1, 1), (80, 24)):
                    game.resize(*size)
                    game.wait(r"\A.?\n\Z" if size == (1, 1) else shows + rf".*(quit|cancel)\s*\Z")

    def test_resizing_during_an_animation_is_not_a_key(self):
        game = self.open(["bulgarian", "-s", 20, 5, 1, 9, 10], "--\r", "round 1 ")
        game.resize(1, 1).resize(80, 24).wait(r"round 1 .*\n +19 +4 +8 +9 +5 ")
        self.assert_equals_a_full_redraw(game)

    def test_plain_ascii_in_the_c_locale(self):
        for args, keys, shows in SCREENS:
            with self.subTest(shows):
                screen = self.open(args, keys, shows, LANG="C").screen()
                self.assertTrue(screen.isascii(), screen)
                self.assertNotRegex(screen, r"\?(?! help| +this help)")

    def test_cursor_and_selection_show_without_colour(self):
        board = self.write("b", "4\no\no*\no**\nooo*\n")
        for env in ({"TERM": "vt100", "LANG": "C"}, {"NO_COLOR": "1"}):
            game = self.tmux("pegs", board, size=(40, 12), **env).wait(r"\[[*●]\]").type("jll\r").wait(r"\[[+◎]\].*[@◉]")
            self.assertNotRegex(game.screen("-e"), r"\033\[(3[0-8]|4[0-8])")

    def test_the_background_is_left_alone(self):
        self.assertNotRegex(self.open(["pegs"], "m", "ways").screen("-e"), r"\033\[4[0-8]")

    def test_pasted_text_is_never_an_action(self):
        game = self.tmux("bulgarian", "-s", 45).wait("round 0")
        game.tmux("set-buffer", "q\nn 20,\n25\n")
        game.tmux("paste-buffer", "-p")
        game.keys("Enter").wait(r"round 1 .*44 1").keys("e").wait("Piles:")
        game.tmux("paste-buffer", "-p")
        game.wait("Piles: q n 20, 25")

    def test_a_paste_ends_even_if_its_end_mark_comes_in_pieces(self):
        child = self.pty("pegs").wait("quit").send("\033[200~a\033[\033")
        time.sleep(0.2)
        self.assertEqual(child.send("[201~q").status(), 0)

    def test_unknown_key_sequences_are_not_taken_apart(self):
        self.tmux("pegs").wait("jump 0").type("\033[1;5D\033[99q\033Oq\r").wait("1  4-1")

    def test_held_keys_do_not_queue_animations(self):
        # At the slowest speed these rounds would take four minutes to show.
        self.open(["bulgarian", "-s", 2000], "--" + "\r" * 100, "round 100 ")

    def test_the_screen_equals_a_full_redraw_after_any_keys(self):
        rng = random.Random(1)
        for args, keys in ((["pegs", "--rows", 6], "hjkl\r\r\twurmtb"), (["pegs", "--rows", 40], "jjkhl\t\r"),
                           (["bulgarian", "-s"], "\r\r\ruvnwgG")):
            game = self.tmux(*args).wait("quit")
            for _ in range(40):
                game.type(rng.choice(keys))
            game.type("?").wait("Help").keys("Escape").wait_gone("Help")
            self.assert_equals_a_full_redraw(game)

    def test_suspending_and_resuming(self):
        shell = self.tmux(command="bash --norc -i", PS1="ready>").wait("ready>").enter(f"{TRISOL} pegs").wait("jump 0")
        shell.keys("C-z").wait("Stopped.*ready>")
        self.assertEqual(shell.tmux("display", "-p", "#{alternate_on}#{cursor_flag}#{mouse_any_flag}"), "010\n")
        shell.resize(60, 20).enter("fg").wait("jump 0").keys("Right", "Right", "Enter").wait(r"jump 1.*quit\s*\Z")
        self.assertEqual(shell.tmux("display", "-p", "#{alternate_on}#{cursor_flag}#{mouse_any_flag}"), "101\n")
        shell.keys("C-z").wait("Stopped.*Stopped").enter("kill %1; sleep 0.1; while jobs %1; do sleep 0.1; done").wait("Terminated")


class Process(Case):
    def test_without_a_usable_terminal_the_plain_command_is_named(self):
        for args in ([], ["pegs"], ["watch"]):
            self.assertIn("trisol solve", self.run_trisol(*args, status=2).err)
            for term in ("dumb", "no-such-terminal", ""):
                self.assertEqual(self.pty(*args, TERM=term).wait("trisol solve").status(), 2)
        self.assertEqual(self.pty("bulgarian", 3, TERM="dumb").wait("Done!").status(), 0)

    def test_every_way_out_restores_the_terminal(self):
        for leave, status in ((lambda child: child.send("q"), 0), (lambda child: child.send("\x03"), -signal.SIGINT),
                              (lambda child: child.send("\x13").process.terminate(), -signal.SIGTERM)):
            child = self.pty("pegs", "--rows", 12).wait("quit").send("S").wait("Searching")
            leave(child)
            self.assertEqual(child.status(), status)
            self.assertEqual(termios.tcgetattr(child.slave), child.modes_before)
            for mode in (b"1049", b"1000", b"2004"):
                self.assertEqual(re.findall(rb"\033\[\?%s([hl])" % mode, child.output)[-1], b"l")

    def test_it_exits_when_its_terminal_closes(self):
        for ignore in ((), (signal.SIGHUP,)):
            for args in ([], ["bulgarian"], ["bulgarian", "-u"]):
                child = self.pty(*args, ignore=ignore).wait("Enter")
                child.hang_up()
                self.assertIn(child.status(), (0, -signal.SIGHUP))

    def test_it_does_not_wake_while_idle(self):
        child = self.pty("pegs").wait("winnable").send("\r")

        def sleeps():
            child.read_until_quiet()
            before = child.context_switches()
            time.sleep(1.2)
            return child.context_switches() == before
        self.assertGreater(child.context_switches(), 0)
        self.assertTrue(sleeps() or sleeps())

    def test_a_cursor_move_writes_under_100_bytes(self):
        for rows, size in ((5, (80, 24)), (5, (300, 100)), (9, (80, 24)), (100, (300, 100))):
            child = self.pty("pegs", "--rows", rows, size=size).wait("winnable")
            child.read_until_quiet()
            for key in "jkjlh":
                written = child.send(key).read(30) + child.read_until_quiet(0.05)
                self.assertTrue(0 < len(written) < 100, written)

    def test_thousands_of_random_keys_clicks_and_resizes(self):
        rng = random.Random(2)
        keys = [*"\r\r\r\r\t hjklhjkluurgGtmbcsSenpvfx+-?0123456789,", "\033", "\033", "\x7f", "\x15", "é", "\033[200~1\033[201~"]
        for args, env in (([], {}), (["pegs", "--rows", 30], {"LANG": "C"}), (["bulgarian"], {"TERM": "vt100"})):
            child = self.pty(*args, **env).wait("quit")
            size = (80, 24)
            for _ in range(2500):
                roll = rng.random()
                if roll < 0.02:
                    size = rng.choice([(1, 2), (40, 12), (300, 100), (rng.randint(1, 130), 2 * rng.randint(1, 25))])
                    child.resize(*size)
                elif roll < 0.2:
                    # Heights are even, so an odd row is never the key bar, where a click could quit.
                    y = rng.randrange(1, size[1], 2)
                    child.send(f"\033[<0;{rng.randint(1, size[0])};{y}M")
                else:
                    child.send(rng.choice(keys))
                child.read(0.002)
                self.assertIsNone(child.process.poll(), child.output[-3000:])
            self.assertEqual(child.send("\033\033\033q").status(), 0, child.output[-3000:])
