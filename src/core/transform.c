#include "core/transform.h"

#include "core/symmetry.h"

static MwCell
shifted (MwCell cell, MwCell by)
{
  return mw_cell_is_set (cell) ? mw_cell_add (cell, by) : MW_NO_CELL;
}

static MwCell
turned (MwCell cell, MwRect bounds, MwTransform transform)
{
  switch (mw_cell_is_set (cell) ? transform : MW_INVERT) {
  case MW_FLIP_LEFT_RIGHT:
    return MW_CELL (cell.row, bounds.cols - 1 - cell.col);
  case MW_FLIP_TOP_BOTTOM:
    return MW_CELL (bounds.rows - 1 - cell.row, cell.col);
  case MW_TURN_RIGHT:
    return MW_CELL (cell.col, bounds.rows - 1 - cell.row);
  case MW_TURN_LEFT:
    return MW_CELL (bounds.cols - 1 - cell.col, cell.row);
  default:
    return cell;
  }
}

static MwDirection
turned_direction (MwDirection direction, MwTransform transform)
{
  MwRect around = { 0, 0, 3, 3 };
  MwCell ahead = turned (mw_cell_step (MW_CELL (1, 1), direction), around, transform);

  return ahead.row == 1 ? (ahead.col == 0 ? MW_LEFT : MW_RIGHT) : ahead.row == 0 ? MW_UP : MW_DOWN;
}

static void
turn_fixtures (MwLevel *to, const MwLevel *from, MwTransform transform)
{
  g_autoptr (GArray) list = mw_fixtures_list (from->details.fixtures);

  for (guint i = 0; i < list->len; i++) {
    MwFixture *fixture = &g_array_index (list, MwFixture, i);

    fixture->cell = turned (fixture->cell, mw_level_bounds (from), transform);
    fixture->arrow = turned_direction (fixture->arrow, transform);
    if (!fixture->is_loose)
      fixture->partner = turned (fixture->partner, mw_level_bounds (from), transform);
  }
  mw_level_set_fixtures (to, list);
}

/* A loose teleporter finds its other end again, if that cell is still bare floor. */
static void
stamp_fixtures (MwLevel *self, const MwLevel *piece, MwCell corner)
{
  const MwFixtures *fixtures = piece->details.fixtures;
  g_autoptr (GArray) list = mw_fixtures_list (self->details.fixtures);

  for (int i = 0; i < fixtures->count; i++) {
    MwFixture fixture = fixtures->items[i];

    if (fixture.is_loose &&
        (mw_level_get (self, fixture.partner) != MW_FLOOR ||
         mw_level_get_fixture (self, fixture.partner) != NULL ||
         mw_level_get_fixture (piece, mw_cell_subtract (fixture.partner, corner)) != NULL))
      continue;
    fixture.cell = shifted (fixture.cell, corner);
    fixture.partner = fixture.is_loose ? fixture.partner : shifted (fixture.partner, corner);
    fixture.is_loose = FALSE;
    mw_fixture_list_add (list, fixture);
  }
  mw_level_set_fixtures (self, list);
}

/* Clears the way for reflections. A teleporter that leads out of @rect is no reflection, and stays.
 */
static void
remove_reflected (MwLevel *self, MwRect rect)
{
  const MwFixtures *fixtures = self->details.fixtures;
  g_autoptr (GArray) kept = mw_fixtures_list (NULL);

  for (int i = 0; i < fixtures->count; i++)
    if (!mw_rect_contains (rect, fixtures->items[i].cell) ||
        (fixtures->items[i].pair != 0 && !mw_rect_contains (rect, fixtures->items[i].partner)))
      g_array_append_val (kept, fixtures->items[i]);
  mw_level_set_fixtures (self, kept);
  mw_level_remove_pins (self, rect);
}

/* Bare floor with the properties of @other. */
static MwLevel *
new_like (const MwLevel *other, int rows, int cols)
{
  MwLevel *self = mw_level_new (rows, cols);

  mw_details_clear (&self->details);
  mw_details_copy (&self->details, &other->details);
  self->details.start = self->details.end = MW_NO_CELL;
  mw_level_take_pins (self, mw_pins_new ());
  mw_fixtures_unref (self->details.fixtures);
  self->details.fixtures = mw_fixtures_new (NULL);
  return self;
}

static void
add_pins (GArray *to, const GArray *from, MwCell shift, MwRect bounds)
{
  for (guint i = 0; i < from->len; i++) {
    const MwPin *pin = &g_array_index (from, MwPin, i);

    if (mw_rect_contains (bounds, shifted (pin->cell, shift)))
      mw_pins_add (to, shifted (pin->cell, shift), pin->name)->id = pin->id;
  }
}

static void
turn_grid (MwGrid *to, const MwGrid *from, MwTransform transform)
{
  for (MwCell cell = MW_NO_CELL; mw_grid_next (from, &cell);)
    mw_grid_set (to, turned (cell, mw_grid_bounds (from), transform), TRUE);
}

/* Copies the first half of the level over the second. */
static void
reflect_half (MwLevel *self, gboolean left_right, gboolean top_bottom)
{
  int rows = top_bottom ? self->rows / 2 : self->rows;
  int cols = top_bottom ? self->cols : self->cols / 2;
  MwCell corner = MW_CELL (self->rows - rows, self->cols - cols);
  g_autoptr (MwLevel) half =
      rows > 0 && cols > 0 ? mw_level_reframe (self, (MwRect){ 0, 0, rows, cols }, MW_FLOOR) : NULL;

  if (half == NULL)
    return;
  half->details.start = half->details.end = MW_NO_CELL;
  for (int i = 0; i < left_right + top_bottom; i++) {
    g_autoptr (MwLevel) flipped =
        mw_level_transform (half, i < left_right ? MW_FLIP_LEFT_RIGHT : MW_FLIP_TOP_BOTTOM);

    mw_level_assign (half, flipped);
  }
  remove_reflected (self, (MwRect){ corner.row, corner.col, rows, cols });
  mw_level_stamp (self, half, corner);
}

MwLevel *
mw_level_reframe (const MwLevel *self, MwRect frame, MwKind outside)
{
  MwLevel *framed = new_like (self, frame.rows, frame.cols);

  mw_level_paint (framed, mw_level_bounds (framed), outside);
  mw_level_stamp (framed, self, MW_CELL (-frame.row, -frame.col));
  return framed;
}

MwLevel *
mw_level_cut (const MwLevel *self, MwRect rect)
{
  const MwFixtures *fixtures = self->details.fixtures;
  MwLevel *piece = mw_level_reframe (self, rect, MW_FLOOR);
  g_autoptr (GArray) list = mw_fixtures_list (piece->details.fixtures);

  for (int i = 0; i < fixtures->count; i++) {
    const MwFixture *fixture = &fixtures->items[i];

    if (fixture->pair != 0 && !mw_rect_contains (rect, fixture->partner))
      mw_fixture_list_add (list,
                           (MwFixture){ shifted (fixture->cell, MW_CELL (-rect.row, -rect.col)),
                                        fixture->kind, fixture->partner, TRUE });
  }
  mw_level_set_fixtures (piece, list);
  return piece;
}

MwLevel *
mw_level_transform (const MwLevel *self, MwTransform transform)
{
  gboolean is_turn = transform == MW_TURN_RIGHT || transform == MW_TURN_LEFT;
  MwLevel *result =
      new_like (self, is_turn ? self->cols : self->rows, is_turn ? self->rows : self->cols);
  MwSymmetry symmetry = mw_symmetry_of (self);
  MwRect bounds = mw_level_bounds (self);

  turn_grid (result->walls, self->walls, transform);
  turn_grid (result->treats, self->treats, transform);
  turn_grid (result->locks, self->locks, transform);
  result->details.start = turned (self->details.start, bounds, transform);
  result->details.end = turned (self->details.end, bounds, transform);
  if (transform == MW_INVERT)
    mw_grid_invert (result->walls);
  for (guint i = 0; i < self->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (self->details.pins, MwPin, i);

    mw_pins_add (result->details.pins, turned (pin->cell, bounds, transform), pin->name)->id =
        pin->id;
    if (transform == MW_INVERT)
      mw_grid_set (result->walls, pin->cell, FALSE);
  }
  if (is_turn && (symmetry == MW_LEFT_RIGHT || symmetry == MW_TOP_BOTTOM))
    mw_symmetry_assign (result, symmetry == MW_LEFT_RIGHT ? MW_TOP_BOTTOM : MW_LEFT_RIGHT);
  if (is_turn && self->details.wrap != MW_WRAP_NONE && self->details.wrap != MW_WRAP_BOTH)
    result->details.wrap ^= MW_WRAP_BOTH;
  turn_fixtures (result, self, transform);
  mw_level_tidy (result);
  return result;
}

void
mw_level_clear (MwLevel *self, MwRect rect)
{
  if (mw_rect_contains (rect, self->details.start))
    self->details.start = MW_NO_CELL;
  if (mw_rect_contains (rect, self->details.end))
    self->details.end = MW_NO_CELL;
  mw_level_remove_fixtures (self, rect);
  mw_level_paint (self, rect, MW_FLOOR);
  mw_level_remove_pins (self, rect);
  mw_grid_fill (self->locks, rect, FALSE);
}

void
mw_level_stamp (MwLevel *self, const MwLevel *piece, MwCell corner)
{
  g_autoptr (MwGrid) old_walls = mw_grid_copy (self->walls);
  g_autoptr (MwGrid) pinned = mw_grid_new (piece->rows, piece->cols);
  GArray *pins = mw_pins_new ();

  mw_grid_paste (self->walls, piece->walls, corner);
  mw_grid_paste (self->treats, piece->treats, corner);
  mw_grid_paste (self->locks, piece->locks, corner);
  mw_level_set (self, shifted (piece->details.start, corner), MW_START);
  mw_level_set (self, shifted (piece->details.end, corner), MW_END);
  mw_level_mark_pins (piece, pinned, TRUE);
  for (guint i = 0; i < self->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (self->details.pins, MwPin, i);

    if (mw_grid_get (pinned, mw_cell_subtract (pin->cell, corner)))
      continue;
    mw_pins_add (pins, pin->cell, pin->name)->id = pin->id;
    if (!mw_grid_get (old_walls, pin->cell))
      mw_grid_set (self->walls, pin->cell, FALSE);
  }
  add_pins (pins, piece->details.pins, corner, mw_level_bounds (self));
  mw_level_take_pins (self, pins);
  stamp_fixtures (self, piece, corner);
  /* Painting nothing still frees the markers' cells. */
  mw_level_paint (self, (MwRect){ 0 }, MW_FLOOR);
}

void
mw_level_make_symmetric (MwLevel *self)
{
  MwSymmetry symmetry = mw_symmetry_of (self);

  if (symmetry == MW_LEFT_RIGHT || symmetry == MW_BOTH_WAYS)
    reflect_half (self, TRUE, FALSE);
  if (symmetry == MW_TOP_BOTTOM || symmetry == MW_BOTH_WAYS)
    reflect_half (self, FALSE, TRUE);
  if (symmetry == MW_HALF_TURN)
    reflect_half (self, TRUE, TRUE);
  if (symmetry == MW_HALF_TURN && self->rows % 2 == 1) {
    MwRect middle = { self->rows / 2, 0, 1, self->cols };
    g_autoptr (MwLevel) row = mw_level_reframe (self, middle, MW_FLOOR);

    reflect_half (row, TRUE, FALSE);
    remove_reflected (self, middle);
    mw_level_stamp (self, row, MW_CELL (middle.row, 0));
  }
}
