#include "solve/shapes.h"

/* Four neighbours and a teleporter's partner. */
#define MAX_JOINS (MW_N_DIRECTIONS + 1)

/* In the first layer. Both ends of a teleporter count, though only one may be stood on. */
static void
mark_reached (const MwLevel *level, const MwField *field, guint8 *is_reached)
{
  const MwFixtures *fixtures = level->details.fixtures;

  for (int i = 0; i < field->n_reached; i++)
    is_reached[field->order[i] % field->layer_size] = TRUE;
  for (int i = 0; i < fixtures->count; i++)
    if (fixtures->items[i].kind == MW_TELEPORTER &&
        is_reached[mw_field_index (field, fixtures->items[i].cell)])
      is_reached[mw_field_index (field, fixtures->items[i].partner)] = TRUE;
}

static int
get_neighbour (const MwLevel *level, const MwField *field, int index, MwDirection direction)
{
  if (index == MW_BLOCKED)
    return MW_BLOCKED;
  return mw_field_index (field,
                         mw_level_get_neighbour (level, mw_field_cell (field, index), direction));
}

/* Lists those of the cells joined to @index that @is_among has. Returns how many. */
static int
list_joins (const MwLevel *level, const MwField *field, const guint8 *is_among, int index,
            int joins[MAX_JOINS])
{
  const MwFixture *fixture = mw_level_get_fixture (level, mw_field_cell (field, index));
  int count = 0;

  for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
    joins[count] = get_neighbour (level, field, index, direction);
    count += is_among[joins[count]];
  }
  if (fixture != NULL && fixture->kind == MW_TELEPORTER) {
    joins[count] = mw_field_index (field, fixture->partner);
    count += is_among[joins[count]];
  }
  return count;
}

static void
count_ways (MwShapes *shapes, int n_ways)
{
  shapes->dead_ends += n_ways == 1;
  shapes->junctions += n_ways >= 3;
}

/* Euler's formula counts every hole; four cells of floor are not one that anybody walks round. */
static int
count_loops (gint64 ends_of_joins, int n_cells, int open_squares)
{
  return (int) (ends_of_joins / 2 - n_cells + 1 - open_squares);
}

static MwShapes
count_with_rules (const MwLevel *level, const MwField *field, guint8 *is_reached)
{
  MwShapes shapes = { 0 };
  gint64 ends_of_joins = 0;
  int open_squares = 0;
  int n_cells = 0;
  int joins[MAX_JOINS];

  mark_reached (level, field, is_reached);
  for (int index = 0; index < field->layer_size; index++) {
    int right;

    if (!is_reached[index])
      continue;
    right = get_neighbour (level, field, index, MW_RIGHT);
    n_cells++;
    count_ways (&shapes, mw_field_count_ways (field, index));
    ends_of_joins += list_joins (level, field, is_reached, index, joins);
    open_squares += is_reached[right] && is_reached[get_neighbour (level, field, index, MW_DOWN)] &&
                    is_reached[get_neighbour (level, field, right, MW_DOWN)];
  }
  /* On a torus without walls, the last square fills no hole that the others left. */
  shapes.loops = count_loops (ends_of_joins, n_cells, MIN (open_squares, n_cells - 1));
  return shapes;
}

MwShapes
mw_shapes_count (const MwLevel *level, const MwField *field, guint8 *restrict is_reached)
{
  MwShapes shapes = { 0 };
  gint64 ends_of_joins = 0;
  int open_squares = 0;

  if (field->link_of != NULL)
    return count_with_rules (level, field, is_reached);
  for (int i = 0; i < field->n_reached; i++) {
    const guint8 *at = field->walls + field->order[i];
    int n_ways = mw_field_count_ways (field, field->order[i]);

    is_reached[field->order[i]] = TRUE;
    count_ways (&shapes, n_ways);
    ends_of_joins += n_ways;
    open_squares += !(at[1] | at[field->stride] | at[field->stride + 1]);
  }
  shapes.loops = count_loops (ends_of_joins, field->n_reached, open_squares);
  return shapes;
}

static gboolean
is_needed (const MwLevel *level, MwCell cell)
{
  return mw_cell_equal (cell, level->details.start) || mw_cell_equal (cell, level->details.end) ||
         mw_level_get_opener (level, cell) != 0;
}

/* Peels each dead end back to where it leaves the rest. */
static void
mark_branches_with_rules (const MwLevel *level, const MwField *field, guint8 *marks)
{
  g_autofree guint8 *is_left = g_malloc0 (field->layer_size);

  mark_reached (level, field, is_left);
  for (int first = 0; first < field->layer_size; first++) {
    int joins[MAX_JOINS];

    for (int index = first;
         is_left[index] && list_joins (level, field, is_left, index, joins) == 1 &&
         !is_needed (level, mw_field_cell (field, index));
         index = joins[0]) {
      is_left[index] = FALSE;
      for (int twin = index; twin < field->size; twin += field->layer_size)
        marks[twin] = TRUE;
    }
  }
}

void
mw_shapes_mark_branches (const MwLevel *level, const MwField *field, guint8 *restrict marks)
{
  int start = mw_field_index (field, level->details.start);
  int end =
      mw_cell_is_set (level->details.end) ? mw_field_index (field, level->details.end) : start;

  if (field->link_of != NULL) {
    mark_branches_with_rules (level, field, marks);
    return;
  }
  /* A branch's cells lie further from the start than its root, so one pass backwards peels it off.
   */
  for (int i = field->n_reached - 1; i >= 0; i--) {
    int index = field->order[i];
    int n_ways = mw_field_count_ways (field, index) - marks[index - 1] - marks[index + 1] -
                 marks[index - field->stride] - marks[index + field->stride];

    marks[index] = n_ways <= 1 && index != start && index != end;
  }
}
