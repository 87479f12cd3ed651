/* The part of level.h that is about pins. */
#include "core/level.h"

static void
pin_clear (gpointer pin)
{
  g_ref_string_release (((MwPin *) pin)->name);
}

static GArray *
copy_pins_outside (const GArray *pins, MwRect rect)
{
  GArray *kept = mw_pins_new ();

  for (guint i = 0; i < pins->len; i++) {
    MwPin pin = g_array_index (pins, MwPin, i);

    if (mw_rect_contains (rect, pin.cell))
      continue;
    g_ref_string_acquire (pin.name);
    g_array_append_val (kept, pin);
  }
  return kept;
}

static const MwPin *
find_pin (const MwLevel *self, MwRect rect)
{
  for (guint i = 0; i < self->details.pins->len; i++)
    if (mw_rect_contains (rect, g_array_index (self->details.pins, MwPin, i).cell))
      return &g_array_index (self->details.pins, MwPin, i);
  return NULL;
}

gboolean
mw_pin_is_ghost (const MwPin *pin)
{
  for (const char *at = pin->name; *at != '\0'; at++)
    if (g_ascii_strncasecmp (at, MW_GHOST_NAME, strlen (MW_GHOST_NAME)) == 0)
      return TRUE;
  return FALSE;
}

gboolean
mw_pin_is_pellet (const MwPin *pin)
{
  return g_ascii_strcasecmp (pin->name, MW_PELLET_NAME) == 0;
}

GArray *
mw_pins_new (void)
{
  GArray *pins = g_array_new (FALSE, FALSE, sizeof (MwPin));

  g_array_set_clear_func (pins, pin_clear);
  return pins;
}

MwPin *
mw_pins_add (GArray *pins, MwCell cell, const char *name)
{
  static int next_id;
  /* A pin takes one line of a file. */
  g_autofree char *line = g_strstrip (g_strdelimit (g_strdup (name), "\r\n", ' '));
  MwPin pin = { cell, g_ref_string_new (*line != '\0' ? line : "pin"),
                g_atomic_int_add (&next_id, 1) };

  g_array_append_val (pins, pin);
  return &g_array_index (pins, MwPin, pins->len - 1);
}

void
mw_level_take_pins (MwLevel *self, GArray *pins)
{
  g_array_unref (self->details.pins);
  self->details.pins = pins;
}

MwPin *
mw_level_add_pin (MwLevel *self, MwCell cell, const char *name)
{
  if (!mw_level_contains (self, cell))
    return NULL;
  mw_level_take_pins (self, copy_pins_outside (self->details.pins, mw_rect_spanning (cell, cell)));
  return mw_pins_add (self->details.pins, cell, name);
}

void
mw_level_remove_pins (MwLevel *self, MwRect rect)
{
  if (find_pin (self, rect) != NULL)
    mw_level_take_pins (self, copy_pins_outside (self->details.pins, rect));
}

const MwPin *
mw_level_find_pin (const MwLevel *self, MwCell cell)
{
  return find_pin (self, mw_rect_spanning (cell, cell));
}

const char *
mw_level_get_pin (const MwLevel *self, MwCell cell)
{
  const MwPin *pin = mw_level_find_pin (self, cell);

  return pin != NULL ? pin->name : NULL;
}

void
mw_level_mark_pins (const MwLevel *self, MwGrid *cells, gboolean value)
{
  for (guint i = 0; i < self->details.pins->len; i++)
    mw_grid_set (cells, g_array_index (self->details.pins, MwPin, i).cell, value);
}

int
mw_level_count_ghosts (const MwLevel *self)
{
  int count = 0;

  for (guint i = 0; i < self->details.pins->len; i++)
    count += mw_pin_is_ghost (&g_array_index (self->details.pins, MwPin, i));
  return count;
}
