from driver import wait

ROOM = "#########/#S......#/#.......#/#.......#/#......E#/#########"


def saved_head(editor, level):
    editor.keys("ctrl+s")
    wait(lambda: "•" not in editor.title() and "mazewright 2" in level.path.read_text())
    return level.path.read_text().split("\n\n")[0].splitlines()[2:]


def test_one_tool_places_every_piece(edit):
    editor, level = edit(ROOM)
    editor.keys("o")
    for cells in [[(2, 1)], [(2, 2)], [(0, 3)]]:
        editor.drag(level.size, *cells)
        editor.keys("x")
    editor.drag(level.size, (3, 1))
    editor.expect_text("Now click the other end")
    editor.drag(level.size, (3, 6))
    editor.keys("x")
    editor.drag(level.size, (2, 4), (3, 4))
    editor.keys("x", "shift+x")
    editor.drag(level.size, (1, 5))
    editor.keys("x")
    editor.drag(level.size, (1, 6))
    editor.expect_text("Door “blue”")
    assert saved_head(editor, level) == [
        "gate: 0,3", "key: 1,5 blue", "door: 1,6 blue", "one-way: 2,4 down",
        "teleporter: 3,1 3,6", "pin: 2,1 ghost", "pin: 2,2 capsule"]


def test_pieces_are_placed_from_the_keyboard(edit):
    editor, level = edit("S...#...E")
    editor.keys("o", "x", "x", "x", "Return", "Right", "Right", "Return", "Right", "Right", "Right",
                "Return")
    editor.expect_verdict("Solvable in 5 steps")
    editor.keys("x", "Right", "shift+Left")
    editor.expect_verdict("Unsolvable: a one-way cell")
    assert saved_head(editor, level) == ["teleporter: 0,2 0,5", "one-way: 0,6 left"]


def test_opening_facing_cells_offers_a_tunnel_that_can_be_played(edit):
    editor, level = edit("#######/#S.#.E#/#######/#######")
    editor.keys("e")
    editor.drag(level.size, (1, 0))
    editor.drag(level.size, (1, 6))
    editor.click("Wrap Around")
    editor.expect_verdict("Solvable in 3 steps")
    editor.keys("F5", "Left", "Left", "Left")
    editor.wait_for_window("")
    editor.expect_text("Finished in 3 Steps")


def test_the_verdict_says_why_and_warns_of_a_trap(edit):
    editor, level = edit("...S...E")
    editor.keys("o", *"xxxxx")
    editor.drag(level.size, (0, 6))
    editor.keys("x")
    editor.drag(level.size, (0, 5))
    editor.expect_verdict("Unsolvable: the red key is behind the red door")
    editor.drag(level.size, (0, 6), (0, 4))
    editor.keys(*"xxxxx")
    editor.drag(level.size, (0, 1), (0, 0))
    editor.expect_text("A player can get stuck from 0,1 on")
    assert editor.verdict() == "Solvable in 4 steps"
    floor = editor.colour_at(level.size, (0, 2))
    editor.click("Show Walk")
    wait(lambda: editor.colour_at(level.size, (0, 2)) != floor)
    editor.keys("F5", "Right")
    editor.expect_text("Keys: red")
