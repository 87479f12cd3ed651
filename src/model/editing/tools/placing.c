/* The tool that places pieces. A drag that begins on a piece or pin moves it; a click there
 * replaces it, or turns an arrow. */
#include "core/symmetry.h"
#include "model/editing/tools/gesture.h"

/* Unlike mw_symmetry_reflect_cell(), this keeps repeats, so that the images of two cells
 * correspond. */
static int
reflect (const MwLevel *level, MwCell cell, MwCell images[MW_MAX_IMAGES])
{
  MwRect rects[MW_MAX_IMAGES];
  int count = mw_symmetry_reflect (mw_symmetry_of (level), mw_level_bounds (level),
                                   mw_rect_spanning (cell, cell), rects);

  for (int i = 0; i < count; i++)
    images[i] = MW_CELL (rects[i].row, rects[i].col);
  return count;
}

/* Puts down a fixture and its reflections, wherever their cells are vacant. */
static void
place_fixture (MwLevel *level, MwFixture fixture)
{
  MwCell cells[MW_MAX_IMAGES] = { 0 };
  MwCell partners[MW_MAX_IMAGES] = { 0 };
  MwDirection arrow = fixture.arrow;

  reflect (level, fixture.partner, partners);
  for (int i = 0, count = reflect (level, fixture.cell, cells); i < count; i++) {
    g_autoptr (GArray) list = mw_fixtures_list (level->details.fixtures);

    if (!mw_cell_is_vacant (level, cells[i]) ||
        (mw_fixture_takes (&fixture, MW_TAKES_PARTNER) && !mw_cell_is_vacant (level, partners[i])))
      continue;
    fixture.cell = cells[i];
    fixture.partner = partners[i];
    fixture.arrow = mw_symmetry_reflect_direction (mw_symmetry_of (level), i, arrow);
    mw_fixture_list_add (list, fixture);
    mw_level_set_fixtures (level, list);
  }
}

static void
place_pin (MwLevel *level, MwCell cell, gboolean is_pellet)
{
  MwCell cells[MW_MAX_IMAGES];

  for (int i = 0, count = reflect (level, cell, cells); i < count; i++) {
    if (!mw_cell_is_vacant (level, cells[i]))
      continue;
    mw_level_set (level, cells[i], is_pellet ? MW_TREAT : MW_FLOOR);
    mw_level_add_pin (level, cells[i], is_pellet ? MW_PELLET_NAME : MW_GHOST_NAME);
  }
}

/* Takes away what is on a cell, and those of its reflections that are like it. */
static void
lift (MwLevel *level, MwCell cell)
{
  g_autoptr (MwLevel) before = mw_level_copy (level);
  const MwFixture *fixture = mw_level_get_fixture (before, cell);
  const MwPin *pin = mw_level_find_pin (before, cell);
  MwCell cells[MW_MAX_IMAGES];

  for (int i = 0, count = reflect (level, cell, cells); i < count; i++) {
    const MwFixture *other = mw_level_get_fixture (level, cells[i]);

    if (fixture != NULL && other != NULL && other->kind == fixture->kind &&
        (other->key == 0 || other->name == fixture->name))
      mw_level_remove_fixtures (level, mw_rect_spanning (cells[i], cells[i]));
    if (pin != NULL && g_strcmp0 (mw_level_get_pin (level, cells[i]), pin->name) == 0) {
      mw_level_remove_pins (level, mw_rect_spanning (cells[i], cells[i]));
      if (mw_pin_is_pellet (pin))
        mw_grid_set (level->treats, cells[i], FALSE);
    }
  }
}

static MwDirection
direction_of_drag (const MwGesture *gesture)
{
  int down = gesture->current.row - gesture->anchor.row;
  int right = gesture->current.col - gesture->anchor.col;

  if (down == 0 && right == 0)
    return gesture->brush.piece.fixture.arrow;
  return ABS (right) >= ABS (down) ? (right < 0 ? MW_LEFT : MW_RIGHT) : down < 0 ? MW_UP : MW_DOWN;
}

static void
place (const MwGesture *gesture, const MwPiece *piece)
{
  gboolean stays_at_anchor =
      mw_piece_takes (piece, MW_TAKES_PARTNER) || mw_piece_takes (piece, MW_TAKES_DIRECTION);
  MwCell cell = stays_at_anchor ? gesture->anchor : gesture->current;
  MwFixture fixture = piece->fixture;

  if (!mw_cell_is_vacant (gesture->level, cell) || !mw_piece_fits (piece, gesture->level))
    return;
  if (piece->pin != NULL) {
    place_pin (gesture->level, cell, g_str_equal (piece->pin, MW_PELLET_NAME));
    return;
  }
  fixture.cell = cell;
  fixture.partner = gesture->current;
  if (!mw_fixture_takes (&fixture, MW_TAKES_PARTNER) || !mw_cell_equal (cell, fixture.partner))
    place_fixture (gesture->level, fixture);
}

static void
click_on_piece (const MwGesture *gesture)
{
  static const MwDirection clockwise[] = {
    [MW_LEFT] = MW_UP, [MW_UP] = MW_RIGHT, [MW_RIGHT] = MW_DOWN, [MW_DOWN] = MW_LEFT
  };
  const MwFixture *old = mw_level_get_fixture (gesture->level, gesture->anchor);
  MwPiece piece = gesture->brush.piece;

  if (mw_piece_takes (&piece, MW_TAKES_PARTNER) || !mw_piece_fits (&piece, gesture->level))
    return;
  if (mw_fixture_takes (old, MW_TAKES_DIRECTION))
    piece.fixture.arrow = clockwise[old->arrow];
  lift (gesture->level, gesture->anchor);
  place (gesture, &piece);
}

static void
move_fixture (const MwGesture *gesture, MwFixture fixture)
{
  if (!mw_cell_is_vacant (gesture->level, gesture->current))
    return;
  lift (gesture->level, gesture->anchor);
  fixture.cell = gesture->current;
  place_fixture (gesture->level, fixture);
}

void
mw_tool_piece (const MwGesture *gesture)
{
  const MwFixture *fixture = mw_level_get_fixture (gesture->level, gesture->anchor);
  MwPiece piece = gesture->brush.piece;

  if (fixture == NULL && mw_level_find_pin (gesture->level, gesture->anchor) == NULL) {
    piece.fixture.arrow = direction_of_drag (gesture);
    place (gesture, &piece);
  } else if (mw_gesture_is_click (gesture)) {
    click_on_piece (gesture);
  } else if (fixture != NULL) {
    move_fixture (gesture, *fixture);
  } else {
    mw_tool_pin (gesture);
  }
}
