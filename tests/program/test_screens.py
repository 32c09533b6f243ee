"""Plays each screen in tmux."""
import re

from harness import WIN_FROM_1, Case


class Bulgarian(Case):
    def test_stepping_from_the_menu_to_the_end(self):
        game = self.tmux().wait("Bulgarian solitaire").keys("Enter").wait("round 0 · 45 cards")
        game.keys("e").wait("Piles:").enter("20 5 1 9 10").wait("39 rounds to go")
        game.keys("Enter").wait(r"round 1 .*█.*\n +19 +4 +8 +9 +5 .*\n +new")
        game.keys("u").wait(r"round 0 .*\n +20 +5 +1 +9 +10 ").keys("G").wait("Done! Piles 1 to 9 after 39 rounds")
        game.keys("g").wait("round 0").quit()

    def test_it_runs_by_itself_and_pauses(self):
        game = self.tmux("bulgarian", 45).wait("round 1 .*Space pause").keys("Space").wait("Space play")
        game.type("++++ ").wait("Done! .* 36 rounds")

    def test_entry_shows_the_total_and_the_reason(self):
        game = self.tmux("bulgarian", "-u", "-s").wait("Piles:").type("20, 5").wait("2 piles, total 25, not the current 45")
        game.enter(" 0").wait("at least one card.*Piles: 20, 5 0")
        game.keys("BSpace", "Left", "Left", "1", "Home", "DC", "2", "Enter").wait("round 0 · 35 cards")

    def test_the_extremes_read_well(self):
        game = self.tmux("bulgarian", "-s", *[1] * 45).wait("█{45}.*1{45}")
        game.keys("Enter").wait(r"round 1 .*\n +45 ")
        self.assertGreaterEqual(len(re.findall("█{3}", game.screen())), 12)

    def test_sizes_under_narrow_bars_stay_apart(self):
        self.tmux("bulgarian", "-s", *range(20, 0, -1)).wait(r"20  18  16  14  12  10  8.*\n +19  17  15")

    def test_a_cycle_can_be_stepped_round(self):
        game = self.tmux("bulgarian", "-s", 8).wait("4 rounds to the cycle").keys("G")
        game.wait("Cycle of period 4 entered after 4 rounds").keys(*["Enter"] * 6).wait("round 10 .*period 4")

    def test_total_sorted_view_census_worst_and_past(self):
        game = self.tmux("bulgarian", "-s", 1, 8, 1).wait("round 0").keys("v").wait(r"░.*\n +8 +1 +1 ")
        game.keys("p").wait("1 predecessor.*2 2 1 1 1 1 1 1").keys("Enter").wait("round 0.*0  2 2 1 1")
        game.keys("p").wait("Garden of Eden").keys("w").wait("12 rounds to go")
        game.keys("c").wait("42 positions.*this game: 12 rounds").keys("Escape").wait("round 0")
        game.keys("t").enter("20").wait("20 cards").keys("w").wait("23 rounds to the cycle")
        game.keys("t").enter("127").wait("127 cards").keys("c").wait("Unknown").keys("Escape").wait("round 0")
        game.keys("t").enter("120").wait("120 cards").keys("c", "w").wait("210 rounds to go")
        game.keys("t").enter("1000000").wait("1,000,000 cards").keys("n", "Enter", "Enter").wait("round 2 .*tallest")


class Pegs(Case):
    def test_jumping_by_keys_by_mouse_and_by_typing(self):
        game = self.tmux("pegs").wait("14 pegs · jump 0 · winnable").keys("Enter").wait("1  4-1")
        game.click("(?<=█)13(?=█)").wait("2  13-4")
        game.enter("10-8").wait("3  10-8").keys("u", "u").wait("jump 1 ").keys("r").wait("jump 2 ")
        game.click("undo").wait("jump 1 ").keys("g", "l", "l", "Enter").wait("1  6-1")

    def test_a_peg_with_two_jumps_shows_where_it_can_land(self):
        game = self.tmux("pegs", self.write("b", "4\no\no*\no**\nooo*\n"))
        game.wait("4 pegs").click("(?<=█)6(?=█)").wait("«6».*Choose where peg 6 lands")
        self.assertEqual(game.screen().count("╔"), 2)
        game.keys("Escape").wait_gone("╔").keys("Enter", "Down", "Enter").wait("1  6-4")

    def test_an_illegal_jump_says_why(self):
        game = self.tmux("pegs").wait("jump 0").keys("Right", "Enter").wait("Peg 5 cannot jump")
        game.keys("Up", "Up", "Enter").wait("Hole 1 is empty").enter("5-1").wait("not two apart in a straight line.*quit")

    def test_a_win_can_be_undone(self):
        game = self.tmux("pegs").wait("jump 0").enter(*WIN_FROM_1)
        game.wait("You win! 1 peg left in 10 moves, the fewest possible").keys("u").wait("2 pegs")
        game.keys("g").wait("14 pegs").keys("G").wait("You win").keys("n").enter("7").wait("27 pegs")

    def test_a_dead_end_is_announced(self):
        game = self.tmux("pegs", "--hole", 5).wait("jump 0").enter("14-5", "2-9", "12-5", "9-2")
        game.wait("Dead end: 10 pegs left after 4 moves; the fewest possible is 1 peg")

    def test_the_coach_marks_hints_and_names_the_mistake(self):
        game = self.tmux("pegs", "--hole", 5).wait("jump 0").keys("m").wait("12-5 +✓ 775 ways")
        game.enter("12-5", "10-8", "2-9").wait("8-10 +✗ loses").keys("m").enter("8-10", "7-2")
        game.wait(r"lost.*Jump 4 \(8-10\) lost the game").keys("t").wait("No jump wins")
        game.keys("b").wait("jump 3 · winnable")
        for jump in range(4, 14):
            game.keys("t").wait("Hint: jump")
            game.enter(re.search(r"Hint: jump (\d+-\d+)", game.screen())[1]).wait(f"jump {jump} · w")
        game.wait("You win")

    def test_a_small_window_names_the_mistake_even_with_marks_on(self):
        game = self.tmux("pegs", size=(40, 12)).wait("jump 0").keys("m").enter("4-1", "6-4", "13-6")
        game.wait(r"Jump 3 \(13-6\) lost the game")

    def test_the_coach_keeps_to_the_memory_limit(self):
        self.tmux("pegs", "--memory-limit", 1).wait("jump 0 · unknown").keys("t").wait("No hint")

    def test_hiding_the_coach_is_remembered(self):
        self.tmux("pegs").wait("winnable").keys("c").wait_gone("winnable").quit()
        self.tmux("pegs").wait("jump 0\n").keys("c").wait("winnable")

    def test_a_solved_puzzle_is_ticked(self):
        game = self.tmux().click("Peg puzzles").wait("0 of 20 solved").keys("Enter").wait("Arrowhead.*4 pegs")
        game.enter("2-9", "1-6", "6-13").wait("You win").keys("p").wait("1 of 20 solved.*✓ easy.*► Little tent")
        game.enter("77").wait("Random play wins").keys("Right", "Enter").wait("Endless easy 78 .*winnable")


class Replay(Case):
    def test_watching_to_the_end(self):
        self.tmux("watch").wait("jump 1/13").type("+++").wait("1 peg · jump 13/13 · solved")

    def test_controls_and_taking_over(self):
        game = self.tmux("pegs").wait("jump 0").keys("Enter", "s").wait("A solution").keys("G").wait("13/13")
        game.keys("Left").wait("12/13 · paused").keys("g").wait("jump 1/13").keys("S").wait("9 moves, the fewest possible")
        game.keys("g", "Right", "Right", "p").wait("Peg solitaire .*jump 3 · winnable").keys("g").wait("14 pegs")

    def test_a_lost_position_says_why_and_offers_the_best_finish(self):
        game = self.tmux("watch", "--rows", 7, "--hole", 1).wait("No winning sequences: the position class")
        game.keys("b").wait("leaves 2 pegs, the fewest possible").keys("G").wait("2 pegs · jump 25/25")

    def test_a_long_message_hides_no_pegs_in_a_small_window(self):
        game = self.tmux("watch", "--finish", 2, size=(40, 12)).wait("No winning.*best finish")
        self.assertEqual(len(re.findall("[●◆]", game.screen())), 14)

    def test_a_long_search_shows_progress_and_can_be_cancelled(self):
        game = self.tmux("pegs", "--rows", 12).wait("jump 0").keys("S").wait(r"Searching.* [\d,]+ positions")
        game.keys("Escape").wait("Peg solitaire")

    def test_a_search_that_runs_out_says_so(self):
        game = self.tmux("watch", "--rows", 5, "--memory-limit", 1).wait("Undecided.*--memory-limit")
        self.assertNotIn("No winning", game.screen())

    def test_a_jump_list_plays_up_to_its_first_fault(self):
        game = self.tmux("watch", "--jumps", self.write("j", "4-1\n6-4\n1-4\n")).wait("line 3: 1-4 is illegal")
        game.wait("12 pegs · jump 2/2")

    def test_a_large_board_scrolls_with_the_cursor(self):
        game = self.tmux("pegs", "--rows", 100, size=(40, 12)).wait("5,049 pegs")
        game.type("j" * 99 + "l" * 99).wait(r"hole 5050.*\[●\]")


class Editor(Case):
    def test_editing_with_the_verdict_following(self):
        game = self.tmux("pegs").wait("jump 0").keys("e").wait("14 pegs · 5 rows · winnable")
        game.keys("x").wait("end in hole 1").keys("j", "x").wait("lost.*end in hole 2").keys("x").wait("winnable")
        game.keys("+", "+").wait("27 pegs · 7 rows · lost").enter("3").wait("5 pegs · 3 rows")
        game.keys("f").wait("6 pegs").keys("c").wait("0 pegs").keys("u").wait("6 pegs").keys("c")
        game.keys("Enter").click(r"(?<= )4(?= +│)").wait("2 pegs · 3 rows · winnable")
        game.keys("Escape").wait("lose the edits").keys("n", "p").wait("Peg solitaire").keys("Enter").wait("You win")

    def test_saving_asks_before_it_overwrites_and_opening_names_faults(self):
        precious = self.write("b.txt", "3\no\n*?\n*oo\n")
        game = self.tmux().click("Enter a peg").wait("Edit a position").keys("o").enter("b.txt").wait("b.txt:3:2: unknown symbol")
        game.keys("Escape").wait("q quit").keys("w").enter("~/b.txt").wait("Overwrite").keys("n").wait("q quit")
        self.assertIn("?", precious.read_text())
        game.keys("-", "w").enter("b.txt").wait("Overwrite").keys("y").wait("Saved b.txt")
        self.assertEqual(precious.read_text(), "4\n   o\n  * *\n * * *\n* * * *\n")
        game.keys("c").wait("0 pegs").keys("o").enter("b.txt").wait("9 pegs · 4 rows")
        game.keys("w", "C-u").enter("no/such/folder").wait("No such file")
