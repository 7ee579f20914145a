"""The installed game, played with the mouse and the keyboard."""

import resource
from pathlib import Path

from boards import START, optimal_plan, pressed
from game import Game, active_window_title
from player import Player, saved_history
from waiting import DEADLINE_SECONDS, wait_for, wait_until

PLAN = optimal_plan(START)
DETOUR = (0, 0)  # After it, the old plan with this cell added is valid but no longer optimal.


def test_an_imported_board_is_won_at_par_by_following_the_hints(player: Player, board_file: str) -> None:
    game = player.start()
    game.wait_for_label("Level 1:")
    game.import_file(board_file)
    wait_for(game.board, START)
    game.wait_for_label(f"Par {len(PLAN)}")
    assert game.marks() == []

    # The board is wide, so the chase goes sideways until the last three presses, which come row by row.
    first = min(PLAN, key=lambda cell: cell[1])
    hints = [first, *(cell for cell in PLAN if cell != first)]
    for made, cell in enumerate(hints, start=1):
        game.keys("h")
        wait_for(game.marks, [cell])
        game.click(cell)
        wait_for(game.board, pressed(START, *hints[:made]))
    game.wait_for_label("Solved!")
    game.wait_for_label(f"Presses {len(PLAN)}")


def test_the_plan_stays_optimal_after_a_detour_and_an_undo(game: Game) -> None:
    assert DETOUR not in PLAN
    game.keys("p")
    wait_for(game.marks, PLAN)
    game.click(DETOUR)
    wait_for(game.marks, optimal_plan(pressed(START, DETOUR)))
    game.keys("ctrl+z")
    wait_for(game.marks, PLAN)
    game.keys(*["n"] * len(PLAN))
    game.wait_for_label("Solved!")


def test_a_killed_game_resumes_with_its_undo_and_redo(player: Player, game: Game) -> None:
    moves = [(0, 0), (1, 1), (1, 2)]
    game.keys("space", "Down", "Right", "space", "Right", "Return", "ctrl+z")
    wait_for(lambda: saved_history(player.data / "fliptile"), (2, 3))
    player.kill_games()

    game = player.start()
    assert game.board() == pressed(START, *moves[:2])
    game.wait_for_label("Presses 2")
    game.keys("ctrl+shift+z")
    wait_for(game.board, pressed(START, *moves))
    game.keys("ctrl+z", "ctrl+z", "ctrl+z")
    wait_for(game.board, START)


def test_a_press_just_before_quitting_is_kept(player: Player, game: Game) -> None:
    game.keys("space", "ctrl+q")
    assert player.processes[-1].wait(DEADLINE_SECONDS) == 0
    assert player.start().board() == pressed(START, (0, 0))


def test_a_chinese_locale_gets_the_chinese_window(player: Player) -> None:
    player.start(LANG="zh_CN.UTF-8")
    wait_until(active_window_title, lambda title: title.endswith("翻转棋"))


def test_a_search_that_runs_out_of_memory_leaves_the_game_running(player: Player, tmp_path: Path) -> None:
    side = 991  # Its quiet patterns alone take 75 MiB.
    (tmp_path / "large.txt").write_text(f"{side} {side}\n" + ("1" * side + "\n") * side)
    game = player.start(MALLOC_ARENA_MAX="1")
    process = player.processes[-1].pid
    in_use = int(Path(f"/proc/{process}/statm").read_text().split()[0]) * resource.getpagesize()
    resource.prlimit(process, resource.RLIMIT_AS, (in_use + (70 << 20), resource.RLIM_INFINITY))
    game.import_file(str(tmp_path / "large.txt"))
    game.wait_for_label("The search has failed: there is not enough memory")
    game.keys("space")
    game.wait_for_label("Presses 1")
