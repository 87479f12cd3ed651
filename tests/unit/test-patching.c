#include <math.h>

#include "core/transform.h"
#include "formats/patch/pairing.h"
#include "formats/patch/patch.h"
#include "formats/patch/shift.h"
#include "formats/reader.h"
#include "support.h"

#define MAP                                                                                        \
  "<map orientation='orthogonal' width='4' height='2' tilewidth='8' tileheight='8'>\n"             \
  "<layer name='Walls'><data encoding='csv'>0,0,0,0,1,1,1,1</data></layer>\n"                      \
  "<layer name='Decor'><data><tile/><tile/><tile/><tile gid='5'/>"                                 \
  "<tile/><tile/><tile/><tile/></data></layer>\n"                                                  \
  "<objectgroup><object name='start' x='0' y='0'/><object id='2' x='25' y='1'/></objectgroup>\n"   \
  "<imagelayer name='Sky'/></map>"

typedef enum {
  SPLICES_ASTRAY,
  MOVES_A_TRIGGER,
  REPAINTS_DECOR,
  N_FAULTS
} Fault;

static const MwFormat *sound_format;
static Fault fault;

static gboolean
patch_badly (MwPatch *patch, GError **error)
{
  const MwNode *root = patch->model->root;
  const MwNode *walls = mw_node_get_element (root, "layer");
  const MwNode *start = mw_node_get_element (mw_node_get_element (root, "objectgroup"), "object");

  if (fault == SPLICES_ASTRAY)
    mw_splices_add (mw_tree_edit_open (patch->edit, NULL),
                    mw_node_span (mw_node_get (mw_node_get_element (root, "imagelayer"), "name")),
                    "Sea");
  else if (fault == MOVES_A_TRIGGER)
    mw_tree_edit_put_number (patch->edit, start + 1, "x", 26);
  else if (fault == REPAINTS_DECOR)
    mw_tree_edit_put_number (patch->edit, &mw_node_get_element (walls + 1, "data")->children[3],
                             "gid", 0);
  return sound_format->patch (patch, error);
}

/* Each of these results has the right walls and markers. */
static void
a_writer_that_does_harm_is_stopped (void)
{
  static const char *const causes[] = { "line 5 would change", "would change at 0,3",
                                        "“Decor” would change at 0,3", NULL };
  g_autoptr (MwReading) model = reading_of ("m.tmx", MAP);
  g_autoptr (MwLevel) level = NULL;
  MwFormat faulty;

  g_assert_true (mw_patch_read_model (&model, NULL));
  level = mw_level_copy (model->level);
  mw_level_set (level, MW_CELL (0, 1), MW_WALL);
  sound_format = model->format;
  faulty = *sound_format;
  faulty.patch = patch_badly;
  model->format = &faulty;
  for (fault = 0; fault <= N_FAULTS; fault++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (MwPatch) patch = mw_patch_new (model, level, NULL, &error);

    if (causes[fault] == NULL)
      g_assert_no_error (error);
    else
      g_assert_true (patch == NULL && strstr (error->message, causes[fault]) != NULL);
  }
}

static GArray *
random_cells (int count, MwRandom *random)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (MwCell));

  for (int i = 0; i < 36; i++)
    if (mw_random_below (random, 36 - i) < count - (int) cells->len)
      g_array_append_vals (cells, &MW_CELL (i / 6, i % 6), 1);
  return cells;
}

static double
measure (const GArray *from, guint first, const GArray *to, guint second)
{
  MwCell step =
      mw_cell_subtract (g_array_index (from, MwCell, first), g_array_index (to, MwCell, second));

  return hypot (step.row, step.col);
}

/* Counts through every way of giving each of the @few one of the @many. */
static double
find_least_distance (const GArray *few, const GArray *many)
{
  double least = INFINITY;

  for (int way = 0; way < (int) pow (many->len, few->len); way++) {
    double sum = 0;

    for (guint i = 0, rest = way, taken = 0; i < few->len; i++, rest /= many->len) {
      sum += taken >> rest % many->len & 1 ? INFINITY : measure (few, i, many, rest % many->len);
      taken |= 1U << rest % many->len;
    }
    least = MIN (least, sum);
  }
  return least;
}

static void
moved_things_are_paired_by_the_least_distance_in_all (void)
{
  MwRandom random = { 1 };

  for (int round = 0; round < 200; round++) {
    g_autoptr (GArray) from = random_cells (1 + round % 5, &random);
    g_autoptr (GArray) to = random_cells (1 + round / 5 % 5, &random);
    g_autofree int *partners = mw_pair_cells (from, to);
    guint taken = 0;
    double sum = 0;

    for (guint i = 0; i < from->len; i++) {
      sum += partners[i] >= 0 ? measure (from, i, to, partners[i]) : 0;
      taken |= partners[i] >= 0 ? 1U << partners[i] : 0;
    }
    g_assert_cmpint (__builtin_popcount (taken), ==, MIN (from->len, to->len));
    g_assert_cmpfloat_with_epsilon (
        sum, from->len < to->len ? find_least_distance (from, to) : find_least_distance (to, from),
        1e-6);
  }
}

static void
a_crowd_that_is_nudged_keeps_its_order (void)
{
  g_autoptr (GArray) from = g_array_new (FALSE, FALSE, sizeof (MwCell));
  g_autoptr (GArray) to = g_array_new (FALSE, FALSE, sizeof (MwCell));
  g_autofree int *partners = NULL;

  for (int i = 0; i < 10000; i++) {
    g_array_append_vals (from, &MW_CELL (i / 100 * 4, i % 100 * 4), 1);
    g_array_append_vals (to, &MW_CELL (i / 100 * 4 + 1, i % 100 * 4), 1);
  }
  partners = mw_pair_cells (from, to);
  for (int i = 0; i < 10000; i++)
    g_assert_cmpint (partners[i], ==, i);
}

static void
a_border_or_a_crop_is_found_under_a_few_edits (void)
{
  MwRandom random = { 2 };

  for (int round = 0; round < 100; round++) {
    g_autoptr (MwLevel) before = random_level (24, 30, 40, &random);
    g_autoptr (MwLevel) after = NULL;
    int margins[4];
    MwCell shift;

    for (int side = 0; side < 4; side++)
      margins[side] = mw_random_below (&random, 5) * (round % 2 ? -1 : 1);
    after = mw_level_reframe (before,
                              (MwRect){ -margins[0], -margins[1], 24 + margins[0] + margins[2],
                                        30 + margins[1] + margins[3] },
                              MW_WALL);
    for (int i = 0; i < 6; i++)
      mw_level_set (after, random_cell (after, &random), (MwKind) (i % MW_N_KINDS));
    shift = mw_level_find_shift (before, after);
    g_assert_cmpint (shift.row, ==, margins[0]);
    g_assert_cmpint (shift.col, ==, margins[1]);
  }
}

static void
another_level_of_the_same_size_has_not_moved (void)
{
  MwRandom random = { 3 };

  for (int round = 0; round < 100; round++) {
    g_autoptr (MwLevel) before = random_level (9, 11, 40, &random);
    g_autoptr (MwLevel) after = random_level (9, 11, 40, &random);

    g_assert_true (mw_cell_equal (mw_level_find_shift (before, after), MW_CELL (0, 0)));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (a_writer_that_does_harm_is_stopped);
  ADD_TEST (moved_things_are_paired_by_the_least_distance_in_all);
  ADD_TEST (a_crowd_that_is_nudged_keeps_its_order);
  ADD_TEST (a_border_or_a_crop_is_found_under_a_few_edits);
  ADD_TEST (another_level_of_the_same_size_has_not_moved);
  return g_test_run ();
}
