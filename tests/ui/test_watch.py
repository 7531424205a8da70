from tests.shell import STORED, war

EXAMPLE = STORED / "example-replay.yaml"


def test_pause_step_faster_and_slower(terminal):
    screen = terminal(f"war replay {EXAMPLE} --watch --delay 60").shows("Round 1", "speed 1x")
    screen.press("++").shows("speed 4x").press("-").shows("speed 2x").press(" ").shows("paused")
    screen.press("n").shows("Round 2").press("n").shows("CPU trades A♦ for 9♦")
    screen.press("nnnn").shows("Round 4", "CPU won the war")
    assert (screen.press("q").ends(), screen.is_restored) == (0, True)
    assert b"verified" in screen.raw


def test_a_paused_game_stands_still_and_then_runs_to_its_end(terminal):
    screen = terminal(f"war replay {EXAMPLE} --watch --delay 0.01").press(" ").shows("paused")
    assert "Round 1" in screen.settle(0.5).text
    assert screen.press(" ").ends() == 0
    assert "CPU wins: you have no cards left." in screen.text


def test_watching_starts_at_from_with_the_table_as_it_stood(terminal):
    terminal(f"war replay {EXAMPLE} --watch --delay 60 --from 4").shows("Round 4", "You  2 cards", "----")


def test_keys_come_from_the_terminal_when_the_replay_is_piped_in(terminal):
    screen = terminal(f"sh -c 'cat {EXAMPLE} | war replay - --watch --delay 60'").shows("Round 1")
    assert screen.press("n").shows("Round 2").press("q").ends() == 0


def test_leaving_auto_early_still_gives_the_whole_game(terminal):
    screen = terminal("war auto --seed 42 --watch --delay 60 -o game.yaml").shows("Round 1").press("q")
    assert screen.ends() == 0
    assert "90 rounds" in war("replay game.yaml").stdout


def test_watching_can_step_backwards(terminal):
    screen = terminal(f"war replay {EXAMPLE} --watch --delay 60 --from 4").shows("Round 4")
    screen.press("b").shows("Round 3", "paused").press("bbbb").shows("Round 2").press("bb").shows("Round 1")
