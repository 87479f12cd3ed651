#include "generate/node-pins.h"

#include "core/movement.h"
#include "solve/search/reach.h"

/* Of the nodes, and of the other floor. */
#define FEWEST_PERCENT 85
#define MOST_STRAY_PERCENT 30
#define FEWEST_PINS 12

static gboolean
is_node (const MwLevel *level, MwCell cell)
{
  gboolean is_open[MW_N_DIRECTIONS];

  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
    is_open[direction] =
        mw_level_is_walkable (level, mw_level_get_neighbour (level, cell, direction));
  return (is_open[MW_LEFT] || is_open[MW_RIGHT]) && (is_open[MW_UP] || is_open[MW_DOWN]);
}

static const MwPin *
get_pin (const MwLevel *level, guint index)
{
  return &g_array_index (level->details.pins, MwPin, index);
}

/* The name that most pins have, if any has (Boyer and Moore). */
static const char *
find_usual_name (const MwLevel *level)
{
  const MwPin *leader = NULL;

  for (guint i = 0, lead = 0; i < level->details.pins->len; i++) {
    leader = lead == 0 ? get_pin (level, i) : leader;
    lead += g_str_equal (leader->name, get_pin (level, i)->name) ? 1 : -1;
  }
  return leader != NULL && !mw_pin_is_ghost (leader) && !mw_pin_is_pellet (leader) ? leader->name
                                                                                   : NULL;
}

const char *
mw_node_pins_find_name (const MwLevel *level)
{
  const char *name = level->details.pins->len >= FEWEST_PINS ? find_usual_name (level) : NULL;
  g_autoptr (MwGrid) reach = NULL;
  gint64 n_cells[2] = { 0 };
  gint64 n_pins[2] = { 0 };

  if (name == NULL)
    return NULL;
  reach = mw_reach_from (level, level->details.start, NULL);
  for (MwCell cell = MW_NO_CELL; mw_grid_next (reach, &cell);)
    n_cells[is_node (level, cell)]++;
  for (guint i = 0; i < level->details.pins->len; i++)
    n_pins[is_node (level, get_pin (level, i)->cell)] +=
        g_str_equal (get_pin (level, i)->name, name) &&
        mw_grid_get (reach, get_pin (level, i)->cell);
  return n_pins[TRUE] >= FEWEST_PINS && 100 * n_pins[TRUE] >= FEWEST_PERCENT * n_cells[TRUE] &&
                 100 * n_pins[FALSE] <= MOST_STRAY_PERCENT * n_cells[FALSE]
             ? name
             : NULL;
}

static void
copy_pin (GArray *pins, const MwPin *pin)
{
  mw_pins_add (pins, pin->cell, pin->name)->id = pin->id;
}

static GArray *
list_other_pins (const MwLevel *level, const char *name)
{
  GArray *pins = mw_pins_new ();

  for (guint i = 0; i < level->details.pins->len; i++)
    if (!g_str_equal (get_pin (level, i)->name, name))
      copy_pin (pins, get_pin (level, i));
  return pins;
}

void
mw_node_pins_remove (MwLevel *level)
{
  const char *name = mw_node_pins_find_name (level);

  if (name != NULL)
    mw_level_take_pins (level, list_other_pins (level, name));
}

void
mw_node_pins_place (MwLevel *level, const MwLevel *source)
{
  const char *name = mw_node_pins_find_name (source);
  g_autoptr (MwGrid) bare = NULL;
  GArray *pins;

  if (name == NULL)
    return;
  bare = mw_reach_from (level, level->details.start, NULL);
  mw_level_take_pins (level, list_other_pins (level, name));
  mw_level_mark_pins (level, bare, FALSE);
  pins = list_other_pins (level, name);
  /* One that stood on no node was put there for a reason. */
  for (guint i = 0; i < source->details.pins->len; i++) {
    const MwPin *pin = get_pin (source, i);

    if (g_str_equal (pin->name, name) && mw_level_is_walkable (level, pin->cell) &&
        (is_node (level, pin->cell) || !is_node (source, pin->cell))) {
      copy_pin (pins, pin);
      mw_grid_set (bare, pin->cell, FALSE);
    }
  }
  for (MwCell cell = MW_NO_CELL; mw_grid_next (bare, &cell);)
    if (is_node (level, cell))
      mw_pins_add (pins, cell, name);
  mw_level_take_pins (level, pins);
}
