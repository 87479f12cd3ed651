/* A libFuzzer target over the readers written here. Whatever is read must also survive being saved.
 */
#include "core/random.h"
#include "core/transform.h"
#include "formats/format.h"
#include "formats/patch/patch.h"
#include "formats/picture/decoding.h"
#include "formats/reader.h"
#include "solve/judging/verdict.h"

#define MAX_CHECKED_CELLS 100000

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

/* The length chooses, so that every sample is a seed as it stands. */
static void
choose_options (MwReadOptions *options, const guint8 *data, size_t size)
{
  g_autofree char *list = g_strndup ((const char *) data + size - MIN (size, 12), MIN (size, 12));

  options->keeps_sheet = size % 3 != 0;
  if (size % 7 == 0)
    mw_read_options_set (options, "sides", "left=1,top=2,right=4,bottom=8,treat=16", NULL);
  if (size % 11 < 3)
    mw_read_options_set (options, "level", "2", NULL);
  if (size % 5 != 0)
    return;
  options->legend = mw_legend_new ();
  mw_legend_add_list (options->legend, "wall", "#,X,3..9,layer:Walls", NULL);
  mw_legend_add_list (options->legend, "gate", "-,2", NULL);
  mw_legend_add_list (options->legend, "start", "P,name:player", NULL);
  mw_legend_add_list (options->legend, "teleporter", "T,1,name:Coin", NULL);
  mw_legend_add_list (options->legend, "key:red", "K,name:Blinky", NULL);
  mw_legend_add_list (options->legend, "pellet", list, NULL);
  g_strfreev (mw_legend_to_lines (options->legend));
}

typedef struct {
  MwTreeEdit *edit;
  MwRandom random;
} Scribbler;

/* The indentation of a new child would join it. */
static gboolean
has_text (const MwNode *element)
{
  MW_NODE_FOREACH (child, element)
    if (child->type == MW_NODE_TEXT)
      return TRUE;
  return FALSE;
}

static gboolean
scribble_cb (const MwNode *node, const MwNode *parent, gpointer data)
{
  Scribbler *self = data;
  int choice = mw_random_below (&self->random, 8);
  gboolean is_xml = mw_node_is (parent, MW_NODE_ELEMENT);

  if (choice == 0 && parent != NULL && (!is_xml || node->type == MW_NODE_ATTRIBUTE)) {
    mw_tree_edit_remove (self->edit, node);
    return FALSE;
  }
  if (choice == 1 && mw_node_string (node) != NULL)
    mw_tree_edit_set_string (self->edit, node, "<\"é\\'&\n");
  else if (choice == 2 && mw_node_is (parent, MW_NODE_ARRAY))
    mw_tree_edit_insert (self->edit, parent, node, "{}");
  else if (choice == 3 && node->type == MW_NODE_ELEMENT && !has_text (node))
    mw_tree_edit_append (self->edit, node, "<new/>");
  return TRUE;
}

/* However a valid text is laid out, its changed copy is valid and has just those changes. */
static void
try_editing_tree (MwTree *tree, size_t size)
{
  const MwNode *root =
      mw_tree_get_syntax (tree) != MW_SYNTAX_NONE ? mw_tree_get_root (tree, NULL, NULL) : NULL;
  g_autoptr (MwTreeEdit) edit = mw_tree_edit_new (root);
  g_autoptr (GBytes) text = NULL;
  g_autoptr (MwTree) result = NULL;
  g_autoptr (GError) error = NULL;

  if (root == NULL)
    return;
  mw_node_walk (root, scribble_cb, &(Scribbler){ edit, { size } });
  text =
      g_string_free_to_bytes (mw_splices_apply (mw_tree_edit_finish (edit), mw_node_span (root)));
  result = mw_tree_new (text);
  root = mw_tree_get_root (result, NULL, &error);
  g_assert_no_error (error);
  g_assert_null (mw_tree_edit_find_unexplained (edit, root));
}

/* An edit may be refused, but only with a cause. */
static void
try_patching (const MwReading *model, size_t size)
{
  MwRandom random = { size };
  int margin = size % 6 == 1;
  g_autoptr (MwLevel) level = mw_level_reframe (
      model->level, (MwRect){ -margin, 0, model->level->rows + margin, model->level->cols },
      MW_WALL);
  g_autoptr (MwPatch) patch = NULL;
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 3; i++) {
    MwCell cell =
        MW_CELL (mw_random_below (&random, level->rows), mw_random_below (&random, level->cols));

    mw_level_set (level, cell, (MwKind) mw_random_below (&random, MW_N_KINDS));
    if (i == 0 && level->details.pins->len > 0) {
      g_autofree char *name = g_strdup (g_array_index (level->details.pins, MwPin, 0).name);

      mw_level_remove_pins (level, (MwRect){ 0, 0, level->rows / 2, level->cols });
      mw_level_add_pin (level, cell, name);
    }
  }
  level->details.wrap = size % 4 == 0 ? MW_WRAP_LEFT_RIGHT : level->details.wrap;
  mw_level_tidy (level);
  patch = mw_patch_new (model, level, NULL, &error);
  g_assert_true ((patch == NULL) != (error == NULL));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (MwReading) reading = mw_reading_new ("/nonexistent/level");
  g_autoptr (MwReading) again = mw_reading_new (NULL);
  g_autoptr (GError) error = NULL;
  gboolean is_read;
  int steps;

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  reading->source.data = g_bytes_new (data, size);
  reading->options.may_ask = size % 2;
  choose_options (&reading->options, data, size);
  /* The other picture decoders are not ours to fuzz; a plain BMP reaches all of our own code. */
  if (mw_picture_get_type (reading->source.data) != NULL &&
      (size < 54 || data[0] != 'B' || data[14] != 40 || data[30] != 0))
    return 0;
  is_read = mw_reading_run (reading, &error);
  try_editing_tree (reading->source.tree, size);
  if (!is_read) {
    g_assert_nonnull (error);
    return 0;
  }
  g_assert_no_error (error);
  g_free (mw_reading_describe_notes (reading, " "));
  if (reading->level->rows * reading->level->cols > MAX_CHECKED_CELLS)
    return 0;
  g_assert_false (mw_verdict_compute (reading->level, &steps, NULL).start_on_wall);
  if (reading->options.keeps_sheet && reading->level_path == NULL)
    try_patching (reading, size);
  g_clear_pointer (&reading->level->details.original_text, g_bytes_unref);
  again->source.data = mw_format_native ()->write (reading->level, NULL, NULL);
  mw_reading_run (again, &error);
  g_assert_no_error (error);
  g_assert_true (mw_grid_equal (again->level->walls, reading->level->walls) &&
                 mw_grid_equal (again->level->treats, reading->level->treats));
  g_assert_cmpint (again->level->details.pins->len, ==, reading->level->details.pins->len);
  g_assert_true (
      mw_fixtures_equal (again->level->details.fixtures, reading->level->details.fixtures));
  return 0;
}
