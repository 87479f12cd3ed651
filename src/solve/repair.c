#include "solve/repair.h"

#include "core/symmetry.h"
#include "solve/field.h"
#include "solve/rule-repair.h"

/* Connecting the nearest goal and starting again finds shortcuts between goals, but costs a search
 * each time. After this much work the rest are connected in one go, which keeps the time linear. */
#define CAREFUL_VISITS 8000000
#define CAREFUL_SEARCHES 3

enum {
  UNSEEN,
  BARRED,
  ORIGIN,
  REACHED
};
enum {
  NO_GOAL,
  GOAL
};

typedef struct {
  int index;
  int n_border_walls;
} Breach;

typedef struct {
  MwField *field;
  MwRect inner;
  guint8 *blank;
  /* REACHED plus the direction of the step onto the cell. */
  guint8 *marks;
  guint8 *goals;
  MwGrid *removed;
} Repair;

static int
compare_breaches (gconstpointer a, gconstpointer b)
{
  return ((const Breach *) a)->n_border_walls - ((const Breach *) b)->n_border_walls;
}

/* Walks all floor from a breach, and lists the walls around it as the next ones. */
static void
spread (Repair *self, Breach from, GArray *next_breaches, GArray *found)
{
  MwField *field = self->field;
  int length = 0;

  field->order[length++] = from.index;
  for (int i = 0; i < length; i++) {
    if (self->goals[field->order[i]])
      g_array_append_val (found, field->order[i]);
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      int next = field->order[i] + field->moves[direction];

      if (self->marks[next] != UNSEEN)
        continue;
      self->marks[next] = REACHED + direction;
      if (field->walls[next]) {
        Breach breach = { next, from.n_border_walls +
                                    !mw_rect_contains (self->inner, mw_field_cell (field, next)) };

        g_array_append_val (next_breaches, breach);
      } else {
        field->order[length++] = next;
      }
    }
  }
}

/* Removes the walls on the way back, until that joins a way that was opened before. */
static void
open_way (Repair *self, int index)
{
  for (self->goals[index] = NO_GOAL; self->marks[index] != BARRED;) {
    guint8 mark = self->marks[index];

    if (self->field->walls[index])
      mw_grid_set (self->removed, mw_field_cell (self->field, index), TRUE);
    self->field->walls[index] = FALSE;
    self->marks[index] = BARRED;
    if (mark != ORIGIN)
      index -= self->field->moves[mark - REACHED];
  }
}

/* One search, in rounds of one more wall each. Returns how many goals it connected. */
static int
connect_some (Repair *self, int start, int n_goals, gboolean only_nearest)
{
  g_autoptr (GArray) breaches =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (Breach)), &(Breach){ start, 0 }, 1);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (int));
  gboolean is_done = FALSE;

  memcpy (self->marks, self->blank, self->field->size);
  self->marks[start] = ORIGIN;
  for (int round = 0;
       breaches->len > 0 && !is_done && !g_cancellable_is_cancelled (self->field->cancellable);
       round++) {
    g_autoptr (GArray) current = breaches;

    breaches = g_array_new (FALSE, FALSE, sizeof (Breach));
    g_array_sort (current, compare_breaches);
    for (guint i = 0; i < current->len && !is_done; i++) {
      guint before = found->len;

      spread (self, g_array_index (current, Breach, i), breaches, found);
      is_done = (int) found->len == n_goals || (only_nearest && round > 0 && found->len > before);
    }
  }
  for (guint i = 0; i < found->len; i++)
    open_way (self, g_array_index (found, int, i));
  return (int) found->len;
}

static guint8 *
unpack (const MwField *field, const MwGrid *grid, guint8 outside)
{
  guint8 *bytes = memset (g_malloc (field->size), outside, field->size);

  for (int row = 0; row < grid->rows; row++)
    mw_grid_unpack_row (grid, row, 0, grid->cols, bytes + mw_field_index (field, MW_CELL (row, 0)));
  return bytes;
}

MwGrid *
mw_repair_connect (const MwGrid *walls, MwCell start, const MwGrid *goals, const MwGrid *forbidden,
                   GCancellable *cancellable)
{
  g_autoptr (MwField) field = mw_field_new (walls, cancellable);
  g_autoptr (MwGrid) removed = mw_grid_new (walls->rows, walls->cols);
  g_autofree guint8 *blank = unpack (field, forbidden != NULL ? forbidden : removed, BARRED);
  g_autofree guint8 *is_goal = unpack (field, goals, NO_GOAL);
  g_autofree guint8 *marks = g_malloc (field->size);
  Repair self = {
    field, mw_rect_grow (mw_grid_bounds (walls), -1), blank, marks, is_goal, removed
  };
  int n_careful = MAX (CAREFUL_VISITS / field->size, CAREFUL_SEARCHES);

  for (int n_goals = mw_grid_count (goals), n_connected; n_goals > 0; n_goals -= n_connected)
    if ((n_connected =
             connect_some (&self, mw_field_index (field, start), n_goals, n_careful-- > 0)) == 0)
      return NULL;
  return g_steal_pointer (&removed);
}

MwGrid *
mw_repair_list_goals (const MwLevel *level)
{
  MwGrid *goals = mw_grid_copy (level->treats);

  mw_grid_set (goals, level->details.end, TRUE);
  return goals;
}

/* The walls that must stay: gates, locked ones and the images of both. */
static MwGrid *
list_forbidden (const MwLevel *level, const MwGrid *floor)
{
  MwGrid *forbidden = mw_grid_copy (level->locks);

  mw_level_mark_fixtures (level, forbidden, TRUE);
  mw_grid_fill_mask (forbidden, floor, FALSE);
  mw_symmetry_spread (mw_symmetry_of (level), forbidden);
  mw_grid_fill_mask (forbidden, floor, FALSE);
  return forbidden;
}

MwGrid *
mw_repair_level (const MwLevel *level, const MwGrid *goals, GCancellable *cancellable)
{
  g_autoptr (MwGrid) floor = mw_grid_copy (level->walls);
  g_autoptr (MwGrid) own_goals = goals == NULL ? mw_repair_list_goals (level) : NULL;
  g_autoptr (MwGrid) forbidden = NULL;
  MwGrid *removed;

  mw_grid_invert (floor);
  forbidden = list_forbidden (level, floor);
  if (mw_level_is_plain (level))
    removed = mw_repair_connect (level->walls, level->details.start,
                                 goals != NULL ? goals : own_goals, forbidden, cancellable);
  else if (goals != NULL)
    removed = mw_rule_repair_connect (level, goals, forbidden, cancellable);
  else
    removed = mw_rule_repair_solve (level, own_goals, forbidden, cancellable);
  if (removed != NULL) {
    mw_symmetry_spread (mw_symmetry_of (level), removed);
    mw_grid_fill_mask (removed, floor, FALSE);
  }
  return removed;
}
