"""Seeded mazes as lists of rows, for tests that write them in other forms."""
import random


def backtracker(rooms_down: int, rooms_across: int, seed: int) -> list[str]:
    """A perfect maze with a gap at the top left and another at the bottom right."""
    generator = random.Random(seed)
    grid = [["#"] * (2 * rooms_across + 1) for _ in range(2 * rooms_down + 1)]
    stack = [(1, 1)]
    while stack:
        r, c = stack[-1]
        grid[r][c] = "."
        ways = [(y, x) for y, x in ((r - 2, c), (r + 2, c), (r, c - 2), (r, c + 2))
                if 0 < y < len(grid) and 0 < x < len(grid[0]) and grid[y][x] == "#"]
        if ways:
            y, x = generator.choice(ways)
            grid[(r + y) // 2][(c + x) // 2] = "."
            stack.append((y, x))
        else:
            stack.pop()
    grid[0][1], grid[-1][-2] = "S", "E"
    return ["".join(row) for row in grid]
