#include "formats/grid/map-objects.h"

#include <glib/gi18n.h>

#define LARGEST_AREA 4096
#define MANY_PINS 5
#define MAX_LISTED_VALUES 512

static void
object_clear (gpointer object)
{
  g_free (((MwPlacedObject *) object)->name);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return mw_cell_compare (((const MwPlacedObject *) a)->cell, ((const MwPlacedObject *) b)->cell);
}

static gboolean
is_listed (const char *word, gsize length, const char *words)
{
  for (gsize n; (n = strcspn (words, " ")) > 0; words += n + strspn (words + n, " ")) {
    gboolean is_plural = (length == n + 1 && g_ascii_tolower (word[n]) == 's') ||
                         (length == n + 2 && g_ascii_strncasecmp (word + n, "es", 2) == 0);

    if ((length == n || is_plural) && g_ascii_strncasecmp (word, words, n) == 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_letter (char c)
{
  return g_ascii_isalpha (c) || (guchar) c >= 128;
}

static MwCell
find_floor (const MwLevel *level, const MwPlacedObject *object)
{
  MwRect area = mw_rect_intersect (object->area, mw_level_bounds (level));

  if (mw_level_is_walkable (level, object->cell))
    return object->cell;
  for (int i = 0; i < MIN (area.rows * area.cols, LARGEST_AREA); i++) {
    MwCell cell = MW_CELL (area.row + i / area.cols, area.col + i % area.cols);

    if (mw_level_is_walkable (level, cell))
      return cell;
  }
  return object->cell;
}

static void
place_treats (MwReading *reading, const GArray *objects)
{
  MwLevel *level = reading->level;
  g_autoptr (MwGrid) buried = mw_grid_new (level->rows, level->cols);
  MwCell first = MW_NO_CELL;
  int count;

  for (guint i = 0; i < objects->len; i++) {
    const MwPlacedObject *object = &g_array_index (objects, MwPlacedObject, i);
    MwCell cell = object->role == MW_ROLE_TREAT ? find_floor (level, object) : MW_NO_CELL;

    if (mw_level_is_walkable (level, cell))
      mw_level_paint (level, mw_rect_spanning (cell, cell), MW_TREAT);
    else
      mw_grid_set (buried, cell, TRUE);
  }
  count = mw_grid_count (buried);
  if (mw_grid_next (buried, &first))
    mw_diagnostic_add_cells (
        mw_reading_warn (reading, MW_DIAGNOSTIC_IN_WALL,
                         ngettext ("%d treat is inside a wall, and was left out: %d,%d",
                                   "%d treats are inside walls, and were left out; the first is "
                                   "%d,%d",
                                   count),
                         count, first.row, first.col),
        buried);
}

/* Returns how many there were. */
static int
place_marker (MwReading *reading, const GArray *objects, MwRole role, MwKind kind)
{
  MwCell cells[] = { MW_NO_CELL, MW_NO_CELL };
  int count = 0;

  for (guint i = 0; i < objects->len; i++) {
    const MwPlacedObject *object = &g_array_index (objects, MwPlacedObject, i);
    MwCell cell = object->role == role ? find_floor (reading->level, object) : MW_NO_CELL;

    if (mw_level_contains (reading->level, cell) && !mw_cell_equal (cell, cells[0]) && count++ < 2)
      cells[count - 1] = cell;
  }
  if (mw_grid_get (reading->level->walls, cells[0]))
    mw_diagnostic_add_cell (
        mw_reading_warn (reading, MW_DIAGNOSTIC_IN_WALL,
                         kind == MW_START
                             ? _ ("the start at %d,%d is inside a wall, which was made floor")
                             : _ ("the end at %d,%d is inside a wall, which was made floor"),
                         cells[0].row, cells[0].col),
        cells[0]);
  mw_reading_place_marker (reading, kind, cells[0], cells[1], count);
  return count;
}

gboolean
mw_name_has_word (const char *name, const char *words)
{
  for (gsize length; name != NULL && *name != '\0'; name += MAX (length, 1)) {
    for (length = 0; is_letter (name[length]); length++)
      if (length > 0 && g_ascii_isupper (name[length]) &&
          (g_ascii_islower (name[length - 1]) ||
           (g_ascii_islower (name[length + 1]) && name[length + 1] != 's')))
        break;
    if (length > 0 && is_listed (name, length, words))
      return TRUE;
  }
  return FALSE;
}

MwRole
mw_role_of_name (const char *name)
{
  if (mw_name_has_word (name, "ghost enemy enemies"))
    return MW_ROLE_NONE;
  if (mw_name_has_word (name, "start"))
    return MW_ROLE_START;
  if (mw_name_has_word (name, "end exit goal finish"))
    return MW_ROLE_END;
  if (mw_name_has_word (name, "player"))
    return MW_ROLE_START;
  if (mw_name_has_word (name, "treat"))
    return MW_ROLE_TREAT;
  return mw_name_has_word (name, "spawn") ? MW_ROLE_SPAWN : MW_ROLE_NONE;
}

MwRole
mw_role_of_kind (const char *name)
{
  gboolean is_dot = mw_name_has_word (name, "dot pill coin");

  if (mw_name_has_word (name, "ghost enemy enemies"))
    return mw_name_has_word (name, "gate door")                       ? MW_ROLE_GATE
           : mw_name_has_word (name, "house pen wall zone area path") ? MW_ROLE_NONE
                                                                      : MW_ROLE_GHOST;
  if (mw_role_of_name (name) > MW_ROLE_SPAWN)
    return mw_role_of_name (name);
  if (mw_name_has_word (name, "wall"))
    return MW_ROLE_WALL;
  if (mw_name_has_word (name, "pellet powerpill energizer") ||
      (is_dot && mw_name_has_word (name, "power big super")))
    return MW_ROLE_PELLET;
  return is_dot                              ? MW_ROLE_TREAT
         : mw_name_has_word (name, "gate")   ? MW_ROLE_GATE
         : mw_name_has_word (name, "pacman") ? MW_ROLE_SPAWN
                                             : mw_role_of_name (name);
}

MwMeaning
mw_role_get_meaning (MwRole role)
{
  static const char *const names[] = { "floor",  "start", "start", "end", "treat",
                                       "pellet", "gate",  "ghost", "wall" };

  return mw_meaning_named (names[role]);
}

GArray *
mw_map_objects_new (void)
{
  GArray *objects = g_array_new (FALSE, FALSE, sizeof (MwPlacedObject));

  g_array_set_clear_func (objects, object_clear);
  return objects;
}

void
mw_map_objects_add (GArray *objects, MwRole role, const char *name, MwCell cell, MwRect area)
{
  MwPlacedObject object = { role, name != NULL && *name != '\0' ? g_strdup (name) : NULL, cell,
                            area };

  if (role != MW_ROLE_NONE || object.name != NULL)
    g_array_append_val (objects, object);
}

void
mw_map_objects_add_meaning (GArray *objects, MwMeaning meaning, MwCell cell, MwRect area)
{
  static const MwRole roles[MW_N_KINDS] = {
    [MW_START] = MW_ROLE_START, [MW_END] = MW_ROLE_END, [MW_TREAT] = MW_ROLE_TREAT
  };

  mw_map_objects_add (objects, meaning.is_gate ? MW_ROLE_GATE : roles[meaning.kind], NULL, cell,
                      area);
  mw_map_objects_add (objects, MW_ROLE_NONE, meaning.pin, cell, area);
}

gboolean
mw_map_objects_look_up (const MwLegend *legend, const char *prefix, const char *name,
                        MwMeaning *meaning)
{
  g_autofree char *value = legend != NULL && name != NULL ? g_strconcat (prefix, name, NULL) : NULL;

  return value != NULL && mw_legend_find (legend, value, meaning);
}

MwSymbol *
mw_map_objects_count (MwReading *reading, const char *prefix, const char *name, MwMeaning meaning)
{
  g_autofree char *value = g_strconcat (prefix, name, NULL);
  GArray *symbols = reading->symbols;
  guint index = 0;

  while (index < symbols->len &&
         !g_str_equal (g_array_index (symbols, MwSymbol, index).text, value))
    index++;
  if (index == symbols->len && (name == NULL || index >= MAX_LISTED_VALUES))
    return NULL;
  if (index == symbols->len)
    g_array_append_vals (symbols,
                         &(MwSymbol){ .text = g_steal_pointer (&value), .meaning = meaning }, 1);
  g_array_index (symbols, MwSymbol, index).count++;
  return &g_array_index (symbols, MwSymbol, index);
}

static void
place_gates (MwLevel *level, const GArray *objects)
{
  g_autoptr (GArray) gates = mw_fixtures_list (level->details.fixtures);

  for (guint i = 0; i < objects->len; i++)
    if (g_array_index (objects, MwPlacedObject, i).role == MW_ROLE_GATE)
      mw_fixture_list_add (gates,
                           (MwFixture){ g_array_index (objects, MwPlacedObject, i).cell, MW_GATE });
  mw_level_set_fixtures (level, gates);
}

/* Named objects are pins, and a verdict that leaves out a level's dots should not pass unremarked.
 */
static void
note_treats_among_pins (MwReading *reading)
{
  const GArray *pins = reading->level->details.pins;
  const char *name = NULL;
  int count = 0;

  for (guint i = 0; i < pins->len; i++) {
    const char *other = g_array_index (pins, MwPin, i).name;

    if (mw_name_has_word (other, "dot pill coin pellet point food") &&
        !mw_name_has_word (other, "spawn way check") && count++ == 0)
      name = other;
  }
  if (count >= MANY_PINS && !mw_grid_next (reading->level->treats, &MW_NO_CELL))
    mw_reading_note (
        reading,
        _ ("objects such as “%s” were read as pins; --legend treat=name:%s makes them treats"),
        name, name);
}

void
mw_map_objects_place (MwReading *reading, GArray *objects)
{
  MwLevel *level = reading->level;
  gboolean has_start = mw_cell_is_set (level->details.start);
  int n_outside = 0;

  for (guint i = 0; i < objects->len; i++)
    has_start |= g_array_index (objects, MwPlacedObject, i).role == MW_ROLE_START;
  for (guint i = 0; i < objects->len; i++) {
    const MwPlacedObject *object = &g_array_index (objects, MwPlacedObject, i);

    if (!mw_level_contains (level, object->cell))
      n_outside++;
    else if (object->name != NULL &&
             (object->role == MW_ROLE_NONE || (object->role == MW_ROLE_SPAWN && has_start)))
      mw_pins_add (level->details.pins, object->cell, object->name);
  }
  g_array_sort (objects, compare_places);
  place_treats (reading, objects);
  place_marker (reading, objects, MW_ROLE_END, MW_END);
  if (place_marker (reading, objects, has_start ? MW_ROLE_START : MW_ROLE_SPAWN, MW_START) > 0 &&
      !has_start)
    mw_reading_note (reading, _ ("a spawn was taken for the start"));
  place_gates (level, objects);
  note_treats_among_pins (reading);
  if (n_outside > 0)
    mw_reading_note (
        reading,
        ngettext ("%d object lies outside the grid", "%d objects lie outside the grid", n_outside),
        n_outside);
}

MwCell
mw_map_objects_find_placed (const MwLevel *level, MwKind kind, MwCell cell, MwRect area)
{
  return kind > MW_WALL ? find_floor (level, &(MwPlacedObject){ .cell = cell, .area = area })
                        : cell;
}
