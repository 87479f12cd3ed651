#include "formats/guard.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "formats/checksum.h"
#include "formats/json/times.h"
#include "formats/stated-game.h"
#include "formats/tiled/parts.h"

#define LISTED_EXTRAS 6

/* Git and formatters change line endings and indentation, and that is nobody's work. */
static gboolean
differ_only_in_spacing (GBytes *a, GBytes *b)
{
  gsize sizes[2];
  const char *texts[] = { g_bytes_get_data (a, &sizes[0]), g_bytes_get_data (b, &sizes[1]) };
  gsize at[2] = { 0 };

  for (;;) {
    for (int i = 0; i < 2; i++)
      while (at[i] < sizes[i] && g_ascii_isspace (texts[i][at[i]]))
        at[i]++;
    if (at[0] == sizes[0] || at[1] == sizes[1])
      return at[0] == sizes[0] && at[1] == sizes[1];
    if (texts[0][at[0]++] != texts[1][at[1]++])
      return FALSE;
  }
}

static gboolean
is_like (const MwNode *old, const MwNode *now)
{
  g_autoptr (GBytes) ours = NULL;
  g_autoptr (GBytes) theirs = NULL;

  if (old->type != MW_NODE_TEXT || now->type != MW_NODE_TEXT)
    return mw_node_is_like (old, now);
  ours = g_bytes_new_static (old->value, strlen (old->value));
  theirs = g_bytes_new_static (now->value, strlen (now->value));
  return differ_only_in_spacing (ours, theirs);
}

/* Another release may estimate differently, so figures and times are not worked out again. */
static gboolean
is_derived (const MwNode *node, const MwNode *parent, const MwNode *root)
{
  const char *property = mw_node_get_string (node, "name");

  if (parent == root && mw_node_is (root, MW_NODE_OBJECT))
    return g_str_equal (node->name, "length") || g_str_equal (node->name, "difficulty") ||
           g_strv_contains (mw_json_time_keys, node->name);
  return property != NULL && g_strv_contains (mw_stated_time_names, property) &&
         parent == mw_tiled_get_part (root, "properties");
}

/* NOLINTBEGIN(misc-no-recursion): the parsers limit the depth. */
/* Whether @now has all that @old has, in that order. It may have more, as a later release's export
 * does. The @checksum of the old @root need not agree. */
static gboolean
is_within (const MwNode *old, const MwNode *now, const MwNode *root, const MwNode *checksum)
{
  const MwNode *other = NULL;

  if (old == checksum)
    return g_strcmp0 (old->name, now->name) == 0;
  if (!is_like (old, now))
    return FALSE;
  MW_NODE_FOREACH (child, old) {
    if (is_derived (child, old, root))
      continue;
    do
      other = mw_node_next (now, other);
    while (other != NULL && !is_within (child, other, root, checksum));
    if (other == NULL)
      return FALSE;
  }
  return TRUE;
}
/* NOLINTEND(misc-no-recursion) */

/* A comment or a DOCTYPE beside the root is in no tree. */
static gboolean
is_only_root (const MwReading *reading)
{
  MwSpan all = mw_span_of (reading->source.text);
  MwSpan root = mw_node_span (reading->root);

  return memchr (all.text, '!', root.text - all.text) == NULL &&
         mw_span_trim_lines (mw_span_between (mw_span_end (root), mw_span_end (all))).length == 0;
}

static gboolean
is_as_written (const MwFormat *format, const MwReading *old)
{
  return format->is_as_written != NULL && format->is_as_written (old->source.data);
}

static gboolean
can_be_written_again (const MwFormat *format)
{
  return format != NULL && format->write != NULL && format->is_as_written == NULL;
}

/* The format in which Mazewright would have written exactly this file, or NULL. */
static const MwFormat *
find_own_format (MwReading *old, const MwFormat *likely)
{

  if (is_as_written (likely, old))
    return likely;
  for (const MwFormat *format = mw_formats; format->name != NULL; format++)
    if (is_as_written (format, old))
      return format;
  old->format = mw_format_recognise (old);
  return can_be_written_again (old->format) && old->format->read (old, NULL) &&
                 mw_guard_is_export (old)
             ? old->format
             : NULL;
}

static char *
describe_extras (MwReading *old)
{
  g_autoptr (GPtrArray) extras = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  if (old->format != NULL && old->format->list_extras != NULL)
    old->format->list_extras (old, extras);
  if (extras->len == 0)
    return g_strdup (_ ("contents that Mazewright did not write"));
  if (extras->len > LISTED_EXTRAS) {
    g_ptr_array_set_size (extras, LISTED_EXTRAS);
    g_ptr_array_add (extras, g_strdup ("…"));
  }
  return g_strjoinv (", ", (char **) extras->pdata);
}

/* A file whose name promises one format is not an export in another, but the wrong file. */
static gboolean
is_mistaken (const MwReading *old, const MwFormat *own, const MwFormat *wanted)
{
  return !g_str_equal (own->extension, wanted->extension) &&
         (own == mw_format_native () || mw_source_has_extension (&old->source, own->extension));
}

static gboolean
keeps_locks (const MwLevel *old, const MwLevel *level)
{
  return !mw_grid_next (old->locks, &MW_NO_CELL) ||
         (old->rows == level->rows && old->cols == level->cols &&
          mw_grid_count_shared (old->locks, level->locks) == mw_grid_count (old->locks));
}

static char *
describe_dropped (const MwLevel *old, const MwLevel *level)
{
  g_autoptr (GPtrArray) dropped = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  const GPtrArray *keys = old->details.properties;

  for (guint i = 0; i < keys->len; i += 2)
    if (!mw_property_goes_with_cells (keys->pdata[i]) &&
        g_strcmp0 (keys->pdata[i + 1], mw_level_get_property (level, keys->pdata[i])) != 0)
      g_ptr_array_add (dropped, mw_property_describe (keys->pdata[i]));
  if (!keeps_locks (old, level))
    g_ptr_array_add (dropped, g_strdup (_ ("locks")));
  if (old->details.sections != NULL &&
      (level->details.sections == NULL ||
       !g_bytes_equal (old->details.sections, level->details.sections)))
    g_ptr_array_add (dropped, g_strdup (_ ("the sections after the rows")));
  return dropped->len > 0 ? g_strjoinv (", ", (char **) dropped->pdata) : NULL;
}

static char *
describe_loss (const MwGuard *self, const MwWriting *writing, GBytes *contents)
{
  g_autofree char *stamp = mw_file_dup_stamp (writing->path);
  gboolean has_changed = self->stamp != NULL && g_strcmp0 (stamp, self->stamp) != 0;
  g_autoptr (MwReading) old = mw_reading_new (writing->path);
  g_autoptr (GBytes) blank = g_bytes_new_static ("", 0);
  g_autofree char *checksum = NULL;
  const MwFormat *own;

  if (self->stamp != NULL && !has_changed && writing->format == mw_format_native ())
    return NULL;
  if (!mw_source_load (&old->source, NULL, NULL))
    return describe_extras (old);
  checksum = self->checksum != NULL ? mw_guard_checksum (old->source.data) : NULL;
  if (g_bytes_equal (old->source.data, contents) ||
      differ_only_in_spacing (old->source.data, blank) ||
      (checksum != NULL && g_str_equal (checksum, self->checksum)))
    return NULL;
  own = find_own_format (old, writing->format);
  if (own != NULL ? has_changed || checksum != NULL
                  : has_changed && old->format == mw_format_native ())
    return g_strdup (_ ("changes that another program has made"));
  if (own == NULL)
    return describe_extras (old);
  if (is_mistaken (old, own, writing->format))
    return g_strdup_printf (_ ("a level in another format (%s)"), own->name);
  /* A document whose stamp agrees has seen those changes. */
  if (self->stamp == NULL && mw_checksum_is_stale (old->root))
    return g_strdup (_ ("changes that were made since it was exported"));
  if (own == mw_format_native () && self->spares_levels)
    return g_strdup (_ ("the level that it holds"));
  return own == mw_format_native () && self->successor != NULL
             ? describe_dropped (old->level, self->successor)
             : NULL;
}

gboolean
mw_guard_is_export (const MwReading *reading)
{
  const MwNode *root = reading->root;
  MwWriting writing = { reading->format,
                        .cell_size = MIN (reading->tile_size, MW_LARGEST_CELL_SIZE),
                        .project = mw_project_get_game (reading->project),
                        .figures = &(MwFigures){ .length = -1, .tenths = -1 },
                        .record = &(MwRecord){ 0 },
                        .is_edited = TRUE };
  g_autoptr (GBytes) again = can_be_written_again (reading->format)
                                 ? reading->format->write (reading->level, &writing, NULL)
                                 : NULL;
  g_autoptr (MwTree) tree = again != NULL && root != NULL ? mw_tree_new (again) : NULL;

  if (tree == NULL)
    return again != NULL && differ_only_in_spacing (again, reading->source.data);
  return is_only_root (reading) && mw_tree_get_root (tree, NULL, NULL) != NULL &&
         is_within (root, mw_tree_get_root (tree, NULL, NULL), root, mw_checksum_find (root));
}

char *
mw_guard_checksum (GBytes *contents)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_MD5, contents);
}

gboolean
mw_guard_check (const MwGuard *self, const MwWriting *writing, GBytes *contents, GError **error)
{
  g_autofree char *loss = !self->force && !g_str_equal (writing->path, "-") &&
                                  g_file_test (writing->path, G_FILE_TEST_IS_REGULAR)
                              ? describe_loss (self, writing, contents)
                              : NULL;

  if (loss != NULL)
    g_set_error_literal (error, MW_ERROR, MW_ERROR_WOULD_DESTROY, loss);
  return loss == NULL;
}
