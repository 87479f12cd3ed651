#include "campaign/difference.h"

#include <glib/gi18n.h>

#include "core/transform.h"
#include "formats/options.h"
#include "formats/patch/shift.h"
#include "formats/text/quoting.h"

#define LISTED_THINGS 12

const char *const mw_change_kind_names[] = { "wall",    "treat", "marker", "pin",
                                             "fixture", "size",  "setting" };

/* Something that stands on a cell. */
typedef struct {
  MwChangeKind kind;
  MwCell cell;
  char *text;
} Thing;

static void
change_clear (gpointer data)
{
  MwChange *change = data;

  g_free (change->name);
  g_free (change->from);
  g_free (change->to);
}

static void
thing_clear (gpointer thing)
{
  g_free (((Thing *) thing)->text);
}

static int
compare_places (const Thing *a, const Thing *b)
{
  return a->kind != b->kind ? (int) a->kind - (int) b->kind : mw_cell_compare (a->cell, b->cell);
}

static int
compare_things (gconstpointer a, gconstpointer b)
{
  int order = compare_places (a, b);

  return order != 0 ? order : strcmp (((const Thing *) a)->text, ((const Thing *) b)->text);
}

static char *
spell_fixture (const MwFixture *fixture, MwCell shift)
{
  g_autofree char *name = mw_meaning_dup_name (mw_meaning_of_fixture (fixture));

  return mw_fixture_takes (fixture, MW_TAKES_PARTNER)
             ? g_strdup_printf ("%s:%d,%d", name, fixture->partner.row + shift.row,
                                fixture->partner.col + shift.col)
             : g_steal_pointer (&name);
}

static GArray *
list_things (const MwLevel *level, MwCell shift)
{
  const MwDetails *details = &level->details;
  GArray *things = g_array_new (FALSE, FALSE, sizeof (Thing));

  g_array_set_clear_func (things, thing_clear);
  for (MwKind kind = MW_START; kind <= MW_END; kind++) {
    MwCell cell = kind == MW_START ? details->start : details->end;

    if (mw_cell_is_set (cell))
      g_array_append_vals (things,
                           &(Thing){ MW_CHANGE_MARKER, mw_cell_add (cell, shift),
                                     g_strdup (mw_meaning_names[kind]) },
                           1);
  }
  for (guint i = 0; i < details->pins->len; i++) {
    const MwPin *pin = &g_array_index (details->pins, MwPin, i);

    g_array_append_vals (
        things, &(Thing){ MW_CHANGE_PIN, mw_cell_add (pin->cell, shift), g_strdup (pin->name) }, 1);
  }
  for (const MwFixture *fixture = details->fixtures->items;
       fixture < details->fixtures->items + details->fixtures->count; fixture++)
    g_array_append_vals (things,
                         &(Thing){ MW_CHANGE_FIXTURE, mw_cell_add (fixture->cell, shift),
                                   spell_fixture (fixture, shift) },
                         1);
  g_array_sort (things, compare_things);
  return things;
}

/* What goes from a cell and what comes onto it are one change. */
static void
add_thing (MwDifference *self, const Thing *thing, gboolean is_new)
{
  MwChange *last = self->changes->len > 0
                       ? &g_array_index (self->changes, MwChange, self->changes->len - 1)
                       : NULL;

  if (last == NULL || compare_places (&(Thing){ last->kind, last->cell }, thing) != 0 ||
      (is_new ? last->to : last->from) != NULL) {
    g_array_append_vals (self->changes, &(MwChange){ thing->kind, thing->cell }, 1);
    last = &g_array_index (self->changes, MwChange, self->changes->len - 1);
  }
  *(is_new ? &last->to : &last->from) = g_strdup (thing->text);
  mw_grid_set (self->others, thing->cell, TRUE);
}

static void
compare_all_things (MwDifference *self)
{
  g_autoptr (GArray) old = list_things (self->before, self->shift);
  g_autoptr (GArray) now = list_things (self->after, MW_CELL (0, 0));

  for (guint i = 0, j = 0; i < old->len || j < now->len;) {
    int order = i == old->len   ? 1
                : j == now->len ? -1
                                : compare_things (&g_array_index (old, Thing, i),
                                                  &g_array_index (now, Thing, j));

    if (order != 0)
      add_thing (self, order < 0 ? &g_array_index (old, Thing, i) : &g_array_index (now, Thing, j),
                 order > 0);
    i += order <= 0;
    j += order >= 0;
  }
}

/* Takes @from and @to. */
static void
compare_setting (MwDifference *self, MwChangeKind kind, const char *name, char *from, char *to)
{
  MwChange change = { kind, MW_NO_CELL, g_strdup (name), from, to };

  if (g_strcmp0 (from, to) != 0)
    g_array_append_val (self->changes, change);
  else
    change_clear (&change);
}

/* How a level came about is no part of it, and game options are compared one by one. */
static void
compare_properties (MwDifference *self, const MwLevel *level, gboolean only_new)
{
  const GPtrArray *keys = level->details.properties;

  for (guint i = 0; i < keys->len; i += 2) {
    const char *from = mw_level_get_property (self->before, keys->pdata[i]);

    if (!g_strv_contains ((const char *[]){ "generator", "seed", MW_GAME_OPTIONS_KEY, NULL },
                          keys->pdata[i]) &&
        !(only_new && from != NULL))
      compare_setting (self, MW_CHANGE_SETTING, keys->pdata[i], g_strdup (from),
                       g_strdup (mw_level_get_property (self->after, keys->pdata[i])));
  }
}

static char *
dup_sections (const MwLevel *level)
{
  GBytes *sections = level->details.sections;

  return sections != NULL ? g_utf8_make_valid (g_bytes_get_data (sections, NULL),
                                               (gssize) g_bytes_get_size (sections))
                          : NULL;
}

static void
compare_settings (MwDifference *self, const MwGameOptions *projects, const MwGrid *old_locks)
{
  const MwLevel *before = self->before;
  const MwLevel *after = self->after;
  MwGameOptions old = mw_game_options_of (projects, before);
  MwGameOptions now = mw_game_options_of (projects != NULL ? &projects[1] : NULL, after);

  compare_setting (self, MW_CHANGE_SIZE, NULL,
                   g_strdup_printf ("%dx%d", before->rows, before->cols),
                   g_strdup_printf ("%dx%d", after->rows, after->cols));
  compare_setting (self, MW_CHANGE_SETTING, "wrap", g_strdup (mw_wrap_names[before->details.wrap]),
                   g_strdup (mw_wrap_names[after->details.wrap]));
  for (MwGameOption option = 0; option < MW_N_GAME_OPTIONS; option++)
    compare_setting (self, MW_CHANGE_SETTING, mw_game_option_names[option],
                     mw_game_options_dup_value (&old, option),
                     mw_game_options_dup_value (&now, option));
  compare_properties (self, before, FALSE);
  compare_properties (self, after, TRUE);
  compare_setting (self, MW_CHANGE_SETTING, "sections", dup_sections (before),
                   dup_sections (after));
  /* By their numbers, which are equal if they have only moved. */
  if (!mw_grid_equal (old_locks, after->locks))
    g_array_append_vals (self->changes,
                         &(MwChange){ MW_CHANGE_SETTING, MW_NO_CELL, g_strdup ("locks"),
                                      g_strdup_printf ("%d", mw_grid_count (before->locks)),
                                      g_strdup_printf ("%d", mw_grid_count (after->locks)) },
                         1);
}

static MwGrid *
compare_grids (const MwGrid *old, const MwGrid *now, const MwGrid *unshared)
{
  MwGrid *cells = mw_grid_new_difference (old, now);

  mw_grid_fill_mask (cells, unshared, FALSE);
  return cells;
}

MwDifference *
mw_difference_new (const MwLevel *before, const MwLevel *after, const MwGameOptions projects[2])
{
  MwDifference *self = g_atomic_rc_box_new0 (MwDifference);
  gboolean is_resized = before->rows != after->rows || before->cols != after->cols;
  MwCell shift = is_resized ? mw_level_find_shift (before, after) : MW_CELL (0, 0);
  g_autoptr (MwLevel) old =
      is_resized
          ? mw_level_reframe (before, (MwRect){ -shift.row, -shift.col, after->rows, after->cols },
                              MW_FLOOR)
          : mw_level_copy (before);
  g_autoptr (MwGrid) unshared = mw_grid_new (after->rows, after->cols);

  if (is_resized) {
    mw_grid_invert (unshared);
    mw_grid_fill (unshared, (MwRect){ shift.row, shift.col, before->rows, before->cols }, FALSE);
  }
  *self = (MwDifference){ mw_level_copy (before),
                          mw_level_copy (after),
                          shift,
                          compare_grids (old->walls, after->walls, unshared),
                          .treats = compare_grids (old->treats, after->treats, unshared),
                          g_array_new (FALSE, FALSE, sizeof (MwChange)) };
  g_array_set_clear_func (self->changes, change_clear);
  self->closed = mw_grid_copy (self->opened);
  mw_grid_fill_mask (self->opened, after->walls, FALSE);
  mw_grid_fill_mask (self->closed, self->opened, FALSE);
  self->others = mw_grid_copy (self->treats);
  compare_all_things (self);
  /* A wall's own mark says enough. */
  mw_grid_fill_mask (self->others, self->opened, FALSE);
  mw_grid_fill_mask (self->others, self->closed, FALSE);
  compare_settings (self, projects, old->locks);
  return self;
}

static void
clear (gpointer data)
{
  MwDifference *self = data;

  mw_level_free (self->before);
  mw_level_free (self->after);
  mw_grid_free (self->opened);
  mw_grid_free (self->closed);
  mw_grid_free (self->others);
  mw_grid_free (self->treats);
  g_array_unref (self->changes);
}

MwDifference *
mw_difference_ref (MwDifference *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
mw_difference_unref (MwDifference *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
mw_difference_is_empty (const MwDifference *self)
{
  return self->changes->len == 0 && mw_difference_count_cells (self) == 0;
}

int
mw_difference_count_cells (const MwDifference *self)
{
  return mw_grid_count (self->opened) + mw_grid_count (self->closed) + mw_grid_count (self->others);
}

void
mw_difference_foreach (const MwDifference *self,
                       void (*func) (const MwChange *change, gpointer data), gpointer data)
{
  g_autoptr (MwGrid) walls = mw_grid_new_difference (self->opened, self->closed);

  for (MwCell cell = MW_NO_CELL; mw_grid_next (walls, &cell);) {
    gboolean is_closed = mw_grid_get (self->closed, cell);

    func (&(MwChange){ MW_CHANGE_WALL, cell, NULL, is_closed ? "floor" : "wall",
                       is_closed ? "wall" : "floor" },
          data);
  }
  for (MwCell cell = MW_NO_CELL; mw_grid_next (self->treats, &cell);) {
    gboolean is_new = mw_grid_get (self->after->treats, cell);

    func (&(MwChange){ MW_CHANGE_TREAT, cell, NULL, is_new ? NULL : "treat",
                       is_new ? "treat" : NULL },
          data);
  }
  for (guint i = 0; i < self->changes->len; i++)
    func (&g_array_index (self->changes, MwChange, i), data);
}

static void
add_phrase (GPtrArray *phrases, const char *format, int count)
{
  if (count > 0)
    g_ptr_array_add (phrases, g_strdup_printf (format, count));
}

static char *
describe_value (const char *value)
{
  if (value == NULL)
    return g_strdup (_ ("none"));
  return *value != '\0' && value[strspn (value, "0123456789.,x")] == '\0' ? g_strdup (value)
                                                                          : mw_text_quote (value);
}

static char *
describe_change (const MwChange *change)
{
  g_autofree char *from = describe_value (change->from);
  g_autofree char *to = describe_value (change->to);
  g_autofree char *name = NULL;

  if (change->kind < MW_CHANGE_SIZE && (change->from == NULL || change->to == NULL))
    return g_strdup_printf (change->to != NULL ? _ ("%s added at %d,%d")
                                               : _ ("%s removed at %d,%d"),
                            change->to != NULL ? to : from, change->cell.row, change->cell.col);
  if (change->kind < MW_CHANGE_SIZE)
    name = g_strdup_printf ("%d,%d", change->cell.row, change->cell.col);
  else if (change->kind == MW_CHANGE_SIZE)
    name = g_strdup (_ ("size"));
  else if (g_str_equal (change->name, "locks"))
    name = g_strdup (_ ("locked cells"));
  else if (g_str_equal (change->name, "wrap"))
    name = g_strdup (_ ("wrapping"));
  else if (g_str_equal (change->name, "sections"))
    name = g_strdup (_ ("the sections after the rows"));
  else
    name = mw_game_option_find (change->name) >= 0 ? g_strdup (change->name)
                                                   : mw_property_describe (change->name);
  return g_strdup_printf ("%s: %s → %s", name, from, to);
}

GPtrArray *
mw_difference_describe (const MwDifference *self)
{
  GPtrArray *phrases = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MwGrid) gone = mw_grid_copy (self->treats);
  int n_opened = mw_grid_count (self->opened);
  int n_closed = mw_grid_count (self->closed);
  int n_removed;
  int n_added;
  int n_things = 0;

  mw_grid_fill_mask (gone, self->after->treats, FALSE);
  n_removed = mw_grid_count (gone);
  n_added = mw_grid_count (self->treats) - n_removed;
  add_phrase (phrases, ngettext ("%d wall opened", "%d walls opened", n_opened), n_opened);
  add_phrase (phrases, ngettext ("%d wall closed", "%d walls closed", n_closed), n_closed);
  add_phrase (phrases, ngettext ("%d treat added", "%d treats added", n_added), n_added);
  add_phrase (phrases, ngettext ("%d treat removed", "%d treats removed", n_removed), n_removed);
  for (guint i = 0; i < self->changes->len; i++)
    if (g_array_index (self->changes, MwChange, i).kind >= MW_CHANGE_SIZE ||
        n_things++ < LISTED_THINGS)
      g_ptr_array_add (phrases, describe_change (&g_array_index (self->changes, MwChange, i)));
  n_things -= LISTED_THINGS;
  add_phrase (phrases,
              ngettext ("%d more change to markers, pins or pieces",
                        "%d more changes to markers, pins or pieces", n_things),
              n_things);
  return phrases;
}

void
mw_difference_mark (const MwDifference *self, MwScene *scene)
{
  scene->marks[MW_MARK_OPENED] = self != NULL ? self->opened : NULL;
  scene->marks[MW_MARK_CLOSED] = self != NULL ? self->closed : NULL;
  scene->marks[MW_MARK_CHANGES] = self != NULL ? self->others : NULL;
}
