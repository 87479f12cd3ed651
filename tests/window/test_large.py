import os


def test_a_large_level_is_judged_during_the_stroke(start, tmp_path):
    side = 3001
    rows = ["S" + "." * (side - 1), *["." * side] * (side - 2), "." * (side - 1) + "E"]
    (tmp_path / "large.txt").write_text("\n".join(rows))
    editor = start(tmp_path / "large.txt", title="large.txt")
    editor.expect_verdict("Solvable in 6000 steps")
    editor.keys("1")
    editor.expect_text("route of 6000 steps")
    editor.drag((side, side), (-30, 1500), (side + 30, 1600), release=False)
    editor.expect_verdict("Unsolvable")
    editor.keys("Escape")
    editor.expect_verdict("Solvable in 6000 steps")


def test_a_slow_load_shows_progress_and_can_be_cancelled(start, tmp_path):
    os.mkfifo(tmp_path / "slow.txt")
    with open(tmp_path / "slow.txt", "r+b", buffering=0) as pipe:
        editor = start(tmp_path / "slow.txt", title="")
        editor.expect_text("Opening “slow.txt”")
        editor.click("Cancel")
        editor.wait_for_window("Untitled")
        pipe.write(b"S.E\n")
    editor.drag((21, 31), (0, 5), (20, 5))
    editor.expect_verdict("Unsolvable")
    editor.wait_for_window("• Untitled")
