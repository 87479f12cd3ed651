#include "formats/ghost-homes.h"

#include <glib/gi18n.h>

static int
find_ghost (const GArray *pins, MwCell cell)
{
  for (int i = (int) pins->len - 1; i >= 0; i--)
    if (mw_cell_equal (g_array_index (pins, MwPin, i).cell, cell) &&
        mw_pin_is_ghost (&g_array_index (pins, MwPin, i)))
      return i;
  return -1;
}

static GArray *
copy_pins (const MwLevel *level)
{
  GArray *pins = mw_pins_new ();

  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);

    mw_pins_add (pins, pin->cell, pin->name)->id = pin->id;
  }
  return pins;
}

/* Those that the file does not have. A project's are for the levels that have no ghosts at all. */
static GArray *
list_missing (const MwReading *reading)
{
  GArray *homes;

  if (reading->settings.ghost_homes == NULL || reading->options.is_fragment ||
      (reading->options.ghost_homes == NULL && mw_level_has_ghosts (reading->level)))
    return g_array_new (FALSE, FALSE, sizeof (MwCell));
  homes = mw_ghost_homes_parse (reading->settings.ghost_homes);
  for (guint i = homes->len; i-- > 0;)
    if (find_ghost (reading->level->details.pins, g_array_index (homes, MwCell, i)) >= 0)
      g_array_remove_index (homes, i);
  return homes;
}

char *
mw_ghost_homes_of (const MwLevel *level)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);

    if (mw_pin_is_ghost (pin))
      g_string_append_printf (text, "%s%d,%d", text->len > 0 ? ";" : "", pin->cell.row,
                              pin->cell.col);
  }
  return g_string_free (text, FALSE);
}

void
mw_level_add_ghost (MwLevel *level, MwCell cell)
{
  mw_level_take_pins (level, copy_pins (level));
  mw_pins_add (level->details.pins, cell, MW_GHOST_NAME);
}

gboolean
mw_ghost_homes_place (MwReading *reading, GError **error)
{
  g_autoptr (GArray) homes = list_missing (reading);
  MwLevel *level = reading->level;

  for (guint i = 0; i < homes->len; i++) {
    MwCell cell = g_array_index (homes, MwCell, i);

    if (mw_level_contains (level, cell))
      mw_level_add_ghost (level, cell);
    else if (reading->options.ghost_homes != NULL)
      return mw_reading_fail (
          reading, 0, error,
          _ ("%d,%d is outside the grid, whose last row is %d and last column %d"), cell.row,
          cell.col, level->rows - 1, level->cols - 1);
    else
      mw_reading_note (reading,
                       _ ("the project’s ghost at %d,%d is outside this level, and was left out"),
                       cell.row, cell.col);
  }
  return TRUE;
}

MwLevel *
mw_ghost_homes_remove (const MwReading *model, const MwLevel *level, GError **error)
{
  g_autoptr (GArray) homes = list_missing (model);
  g_autoptr (MwLevel) copy = mw_level_copy (level);
  gboolean has_moved = FALSE;

  if (homes->len == 0 || !mw_level_has_ghosts (level))
    return g_steal_pointer (&copy);
  mw_level_take_pins (copy, copy_pins (level));
  for (guint i = 0; i < homes->len; i++) {
    int index = find_ghost (copy->details.pins, g_array_index (homes, MwCell, i));

    has_moved |= index < 0 && mw_level_contains (level, g_array_index (homes, MwCell, i));
    if (index >= 0)
      g_array_remove_index (copy->details.pins, index);
  }
  /* One ghost in the file would switch all of the project's off. */
  if (!has_moved && (model->options.ghost_homes != NULL || !mw_level_has_ghosts (copy)))
    return g_steal_pointer (&copy);
  mw_fail (error, MW_ERROR_INVALID,
           _ ("the ghosts have changed, but the game places them in code, at %s; “ghost-homes” in "
              "mazewright.ini or --ghost-home says where"),
           model->settings.ghost_homes);
  return NULL;
}
