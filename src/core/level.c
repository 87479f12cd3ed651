#include "core/level.h"

static gboolean
pins_equal (const GArray *ours, const GArray *theirs)
{
  if (ours->len != theirs->len)
    return FALSE;
  for (guint i = 0; ours != theirs && i < ours->len; i++) {
    const MwPin *a = &g_array_index (ours, MwPin, i);
    const MwPin *b = &g_array_index (theirs, MwPin, i);

    if (!mw_cell_equal (a->cell, b->cell) || !g_str_equal (a->name, b->name))
      return FALSE;
  }
  return TRUE;
}

static gboolean
properties_equal (const GPtrArray *ours, const GPtrArray *theirs)
{
  if (ours->len != theirs->len)
    return FALSE;
  for (guint i = 0; i < ours->len; i++)
    if (!g_str_equal (ours->pdata[i], theirs->pdata[i]))
      return FALSE;
  return TRUE;
}

static void
add_cell (GArray *rects, MwCell cell)
{
  MwRect rect = mw_rect_spanning (cell, cell);

  if (mw_cell_is_set (cell))
    g_array_append_val (rects, rect);
}

static void
add_move (GArray *rects, MwCell from, MwCell to)
{
  if (mw_cell_equal (from, to))
    return;
  add_cell (rects, from);
  add_cell (rects, to);
}

static void
clear_markers (MwLevel *self)
{
  const MwCell markers[] = { self->details.start, self->details.end };

  for (gsize i = 0; i < G_N_ELEMENTS (markers); i++) {
    mw_grid_set (self->walls, markers[i], FALSE);
    mw_grid_set (self->treats, markers[i], FALSE);
  }
}

/* Gives the fixtures in the rows of @rect the wall or floor that they need. */
static void
restore_ground (MwLevel *self, MwRect rect)
{
  const MwFixtures *fixtures = self->details.fixtures;

  for (int i = mw_fixtures_seek (fixtures, MW_CELL (rect.row, 0));
       i < fixtures->count && fixtures->items[i].cell.row < rect.row + rect.rows; i++) {
    const MwFixture *fixture = &fixtures->items[i];

    mw_grid_set (self->walls, fixture->cell, mw_fixture_get_ground (fixture) == MW_ON_WALL);
    if (mw_fixture_get_ground (fixture) != MW_ON_FLOOR_OR_TREAT)
      mw_grid_set (self->treats, fixture->cell, FALSE);
  }
}

static gboolean
can_stand_on (const MwFixture *fixture, MwKind kind)
{
  MwFixtureGround ground = mw_fixture_get_ground (fixture);

  return ground == MW_ON_WALL
             ? kind == MW_WALL
             : kind == MW_FLOOR || (kind == MW_TREAT && ground == MW_ON_FLOOR_OR_TREAT);
}

static gboolean
is_marker (const MwLevel *self, MwCell cell)
{
  return mw_cell_equal (cell, self->details.start) || mw_cell_equal (cell, self->details.end);
}

void
mw_details_copy (MwDetails *to, const MwDetails *from)
{
  *to = *from;
  g_array_ref (to->pins);
  mw_fixtures_ref (to->fixtures);
  g_ptr_array_ref (to->properties);
  if (to->sections != NULL)
    g_bytes_ref (to->sections);
  if (to->original_text != NULL)
    g_bytes_ref (to->original_text);
}

void
mw_details_clear (MwDetails *self)
{
  g_clear_pointer (&self->pins, g_array_unref);
  g_clear_pointer (&self->fixtures, mw_fixtures_unref);
  g_clear_pointer (&self->properties, g_ptr_array_unref);
  g_clear_pointer (&self->sections, g_bytes_unref);
  g_clear_pointer (&self->original_text, g_bytes_unref);
}

static gboolean
details_equal (const MwDetails *self, const MwDetails *other)
{
  gboolean same_sections = self->sections != NULL && other->sections != NULL
                               ? g_bytes_equal (self->sections, other->sections)
                               : self->sections == other->sections;

  return same_sections && mw_cell_equal (self->start, other->start) &&
         mw_cell_equal (self->end, other->end) && pins_equal (self->pins, other->pins) &&
         properties_equal (self->properties, other->properties) && self->wrap == other->wrap &&
         mw_fixtures_equal (self->fixtures, other->fixtures);
}

MwLevel *
mw_level_new (int rows, int cols)
{
  g_autoptr (MwGrid) walls = mw_grid_new (rows, cols);

  return mw_level_new_from_grid (walls);
}

MwLevel *
mw_level_new_from_grid (const MwGrid *walls)
{
  MwLevel *self = g_new0 (MwLevel, 1);

  self->rows = walls->rows;
  self->cols = walls->cols;
  self->walls = mw_grid_copy (walls);
  self->treats = mw_grid_new (walls->rows, walls->cols);
  self->locks = mw_grid_copy (self->treats);
  self->details.start = MW_NO_CELL;
  self->details.end = MW_NO_CELL;
  self->details.pins = mw_pins_new ();
  self->details.fixtures = mw_fixtures_new (NULL);
  self->details.properties = g_ptr_array_new_with_free_func (g_free);
  return self;
}

MwLevel *
mw_level_copy (const MwLevel *self)
{
  MwLevel *copy = g_memdup2 (self, sizeof *self);

  copy->walls = mw_grid_copy (self->walls);
  copy->treats = mw_grid_copy (self->treats);
  copy->locks = mw_grid_copy (self->locks);
  mw_details_copy (&copy->details, &self->details);
  return copy;
}

void
mw_level_assign (MwLevel *self, const MwLevel *other)
{
  g_autoptr (MwLevel) copy = mw_level_copy (other);
  MwLevel old = *self;

  *self = *copy;
  *copy = old;
}

void
mw_level_free (MwLevel *self)
{
  mw_grid_free (self->walls);
  mw_grid_free (self->treats);
  mw_grid_free (self->locks);
  mw_details_clear (&self->details);
  g_free (self);
}

gboolean
mw_level_equal (const MwLevel *self, const MwLevel *other)
{
  return details_equal (&self->details, &other->details) &&
         mw_grid_equal (self->walls, other->walls) && mw_grid_equal (self->treats, other->treats) &&
         mw_grid_equal (self->locks, other->locks);
}

MwRect
mw_level_bounds (const MwLevel *self)
{
  return mw_grid_bounds (self->walls);
}

gboolean
mw_level_contains (const MwLevel *self, MwCell cell)
{
  return mw_rect_contains (mw_level_bounds (self), cell);
}

gboolean
mw_level_is_walkable (const MwLevel *self, MwCell cell)
{
  return mw_level_contains (self, cell) && !mw_grid_get (self->walls, cell);
}

MwKind
mw_level_get (const MwLevel *self, MwCell cell)
{
  if (!mw_level_is_walkable (self, cell))
    return MW_WALL;
  if (mw_cell_equal (cell, self->details.start))
    return MW_START;
  if (mw_cell_equal (cell, self->details.end))
    return MW_END;
  return mw_grid_get (self->treats, cell) ? MW_TREAT : MW_FLOOR;
}

void
mw_level_get_row (const MwLevel *self, int row, guint8 *kinds)
{
  guint8 treats[MW_MAX_SIDE];
  int cols = self->cols;

  G_STATIC_ASSERT (MW_FLOOR == 0 && MW_WALL == 1);
  mw_grid_unpack_row (self->walls, row, 0, cols, kinds);
  mw_grid_unpack_row (self->treats, row, 0, cols, treats);
  for (int col = 0; col < cols; col++)
    kinds[col] |= treats[col] * MW_TREAT;
  if (self->details.end.row == row)
    kinds[self->details.end.col] = MW_END;
  if (self->details.start.row == row)
    kinds[self->details.start.col] = MW_START;
}

void
mw_level_set (MwLevel *self, MwCell cell, MwKind kind)
{
  const MwFixture *fixture = mw_level_get_fixture (self, cell);

  if (!mw_level_contains (self, cell))
    return;
  if (fixture != NULL && !can_stand_on (fixture, kind))
    mw_level_remove_fixtures (self, mw_rect_spanning (cell, cell));
  mw_grid_set (self->walls, cell, kind == MW_WALL);
  mw_grid_set (self->treats, cell, kind == MW_TREAT);
  if (mw_cell_equal (cell, self->details.start))
    self->details.start = MW_NO_CELL;
  if (mw_cell_equal (cell, self->details.end))
    self->details.end = MW_NO_CELL;
  if (kind == MW_START)
    self->details.start = cell;
  if (kind == MW_END)
    self->details.end = cell;
}

void
mw_level_paint (MwLevel *self, MwRect rect, MwKind kind)
{
  g_return_if_fail (kind != MW_START && kind != MW_END);

  mw_grid_fill (self->walls, rect, kind == MW_WALL);
  mw_grid_fill (self->treats, rect, kind == MW_TREAT);
  clear_markers (self);
  restore_ground (self, rect);
}

void
mw_level_sprinkle (MwLevel *self, MwRect rect)
{
  mw_grid_fill_between (self->treats, rect, self->walls);
  clear_markers (self);
  restore_ground (self, rect);
}

void
mw_level_tidy (MwLevel *self)
{
  restore_ground (self, mw_level_bounds (self));
  mw_grid_fill_mask (self->treats, self->walls, FALSE);
  clear_markers (self);
}

MwGrid *
mw_level_list_goals (const MwLevel *self)
{
  MwGrid *goals = mw_grid_copy (self->treats);

  mw_grid_set (goals, self->details.end, TRUE);
  return goals;
}

const char *
mw_level_get_property (const MwLevel *self, const char *name)
{
  const GPtrArray *properties = self->details.properties;

  for (guint i = 0; i < properties->len; i += 2)
    if (g_str_equal (properties->pdata[i], name))
      return properties->pdata[i + 1];
  return NULL;
}

void
mw_level_set_property (MwLevel *self, const char *name, const char *value)
{
  g_autoptr (GPtrArray) old = self->details.properties;
  GPtrArray *properties = g_ptr_array_new_full (old->len + 2, g_free);
  gboolean is_new = mw_level_get_property (self, name) == NULL;

  for (guint i = 0; i < old->len + (is_new ? 2 : 0); i += 2) {
    const char *own = i < old->len ? old->pdata[i] : name;
    const char *kept = g_str_equal (own, name) ? value : old->pdata[i + 1];

    if (kept == NULL)
      continue;
    g_ptr_array_add (properties, g_strdup (own));
    g_ptr_array_add (properties, g_strdup (kept));
  }
  self->details.properties = properties;
}

const MwFixture *
mw_level_get_fixture (const MwLevel *self, MwCell cell)
{
  return self->details.fixtures->count > 0 ? mw_fixtures_get (self->details.fixtures, cell) : NULL;
}

gboolean
mw_level_has_fixtures_or_wraps (const MwLevel *self)
{
  return self->details.fixtures->count > 0 || self->details.wrap != MW_WRAP_NONE;
}

void
mw_level_set_fixtures (MwLevel *self, const GArray *list)
{
  g_autoptr (GArray) kept = mw_fixtures_list (NULL);

  for (guint i = 0; i < list->len; i++) {
    MwFixture fixture = g_array_index (list, MwFixture, i);

    if (mw_level_contains (self, fixture.cell) && !is_marker (self, fixture.cell))
      g_array_append_val (kept, fixture);
  }
  mw_fixtures_unref (self->details.fixtures);
  self->details.fixtures = mw_fixtures_new (kept);
  restore_ground (self, mw_level_bounds (self));
}

void
mw_level_remove_fixtures (MwLevel *self, MwRect rect)
{
  const MwFixtures *fixtures = self->details.fixtures;
  g_autoptr (GArray) kept = NULL;
  int first = mw_fixtures_seek (fixtures, MW_CELL (rect.row, rect.col));
  int end = mw_fixtures_seek (fixtures, MW_CELL (rect.row + rect.rows, 0));

  while (first < end && !mw_rect_contains (rect, fixtures->items[first].cell))
    first++;
  if (first >= end)
    return;
  kept = mw_fixtures_list (NULL);
  for (int i = 0; i < fixtures->count; i++)
    if (!mw_rect_contains (rect, fixtures->items[i].cell))
      g_array_append_val (kept, fixtures->items[i]);
  mw_level_set_fixtures (self, kept);
}

void
mw_level_mark_fixtures (const MwLevel *self, MwGrid *cells, gboolean value)
{
  for (int i = 0; i < self->details.fixtures->count; i++)
    mw_grid_set (cells, self->details.fixtures->items[i].cell, value);
}

static void
add_pins (GArray *rects, const GArray *pins)
{
  for (guint i = 0; i < pins->len; i++)
    add_cell (rects, g_array_index (pins, MwPin, i).cell);
}

/* Whether a cell on the edge is a tunnel's mouth depends on the cell across from it. */
static void
add_facing_edges (GArray *rects, const MwLevel *self)
{
  for (guint i = 0, count = rects->len; i < count; i++) {
    MwRect rect = g_array_index (rects, MwRect, i);

    for (int far = 0; far < 2; far++) {
      if ((self->details.wrap & MW_WRAP_LEFT_RIGHT) &&
          (far ? rect.col == 0 : rect.col + rect.cols == self->cols))
        g_array_append_vals (rects, &(MwRect){ rect.row, far * (self->cols - 1), rect.rows, 1 }, 1);
      if ((self->details.wrap & MW_WRAP_TOP_BOTTOM) &&
          (far ? rect.row == 0 : rect.row + rect.rows == self->rows))
        g_array_append_vals (rects, &(MwRect){ far * (self->rows - 1), rect.col, 1, rect.cols }, 1);
    }
  }
}

GArray *
mw_level_diff (const MwLevel *self, const MwLevel *other)
{
  GArray *rects = g_array_new (FALSE, FALSE, sizeof (MwRect));

  mw_grid_diff (self->walls, other->walls, rects);
  add_facing_edges (rects, self);
  mw_grid_diff (self->treats, other->treats, rects);
  mw_grid_diff (self->locks, other->locks, rects);
  add_move (rects, self->details.start, other->details.start);
  add_move (rects, self->details.end, other->details.end);
  if (!pins_equal (self->details.pins, other->details.pins)) {
    add_pins (rects, self->details.pins);
    add_pins (rects, other->details.pins);
  }
  /* Tunnels and teleporters are drawn from one side of the level to the other. */
  if (self->details.wrap != other->details.wrap ||
      !mw_fixtures_equal (self->details.fixtures, other->details.fixtures))
    g_array_append_vals (rects, &(MwRect){ 0, 0, self->rows, self->cols }, 1);
  return rects;
}
