from driver import wait


def test_a_repair_is_offered_and_is_one_undo_step(edit):
    editor, level = edit("#######/#S#.#E#/#######")
    editor.click("Remove 2 Walls")
    editor.expect_verdict("Solvable in 4 steps")
    editor.keys("ctrl+z")
    editor.expect_verdict("Unsolvable")
    assert "•" not in editor.title()


def test_hovering_foretells_the_click_with_its_symmetry(edit):
    editor, level = edit("S../.../E..", "symmetry: left-right\n")
    editor.hover(level.size, (1, 2))
    editor.expect_text("A click lengthens the route by 2")
    editor.keys("bracketright", "bracketright")
    editor.expect_text("A click blocks the only route")


def test_the_panel_judges_against_a_target_and_house_rules(edit):
    editor, level = edit("S..E#./#.####")
    editor.click("Target and House Rules")
    editor.click("Aim for a range")
    editor.expect_text("Too easy")
    editor.click("No dead ends")
    editor.expect_text("No dead ends (1 cell)")
    editor.click("Open a Way In")
    editor.keys("shift+t")
    level.expect_saved(editor, "S**E**/#*####")
    assert "target: 40..60\nrules: no-dead-ends\n" in level.path.read_text()


def test_a_folder_keeps_edits_order_and_going_past_a_bad_file(start, tmp_path):
    folder = tmp_path / "set"
    folder.mkdir()
    for name, row in (("a", "S...E"), ("b", "S."), ("c", "S.E..")):
        (folder / f"{name}.maze").write_text(f"mazewright 1\nsize: 1x5\n\n{row}\n")
    editor = start(folder, title="a.maze")
    editor.expect_text("Unreadable: row 0")
    editor.click("Order by Difficulty")
    wait(lambda: (folder / "levels.order").exists())
    assert (folder / "levels.order").read_text() == "c.maze\na.maze\nb.maze\n"
    editor.drag((1, 5), (0, 1))
    editor.keys("Page_Up")
    editor.wait_for_window("c.maze")
    editor.expect_text("• a.maze")
    editor.keys("ctrl+d")
    editor.wait_for_window("c_2.maze")
    editor.keys("alt+Up")
    wait(lambda: (folder / "levels.order").read_text().startswith("c_2.maze\nc.maze"))
    editor.keys("ctrl+w")
    editor.expect_text("“a.maze” has changes")
    editor.keys("Return")
    editor.wait_for_exit()
    assert "S#..E" in (folder / "a.maze").read_text()
