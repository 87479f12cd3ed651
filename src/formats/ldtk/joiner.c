/* A new level of a project needs ids of its own, a place in the world, its entries in the table of
 * contents, and perhaps a file. */
#include "formats/joining/joiner.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/ldtk/toc.h"

typedef struct {
  MwTreeEdit *edit;
  /* From each of the model's iids to the copy's. */
  GHashTable *iids;
  const char *name;
  const char *path;
  double uid;
  /* From the model's place in the world to the copy's. */
  double shift[2];
  gboolean is_linear;
} Copy;

static const MwNode *
find_world (const MwNode *project, const MwNode *level)
{
  MW_NODE_FOREACH (world, mw_node_get (project, "worlds"))
    if (level->text > world->text && level->text < world->text + world->length)
      return world;
  return project;
}

static double
find_next_uid (const MwReading *file)
{
  const GPtrArray *levels = mw_ldtk_list_levels (file);
  double next = mw_node_get_number (file->root, "nextUid", 0);

  for (guint i = 0; i < levels->len; i++)
    next = fmax (next, mw_node_get_number (levels->pdata[i], "uid", 0) + 1);
  return next;
}

/* LDtk lays a file out anew whenever it saves, which is no change. */
static GBytes *
squeeze (MwSpan text)
{
  GString *out = g_string_sized_new (text.length);

  for (int i = 0; i < text.length; i++)
    if (!g_ascii_isspace (text.text[i]))
      g_string_append_c (out, text.text[i]);
  return g_string_free_to_bytes (out);
}

static GPtrArray *
list_texts (const MwReading *file, GError **error)
{
  const GPtrArray *levels = file->source.contents != NULL ? mw_ldtk_list_levels (file) : NULL;
  GPtrArray *texts;

  if (levels == NULL) {
    mw_fail (error, MW_ERROR_INVALID,
             _ ("this file is one level of a project; add levels to the project itself"));
    return NULL;
  }
  texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  for (guint i = 0; i < levels->len; i++) {
    const char *reference = mw_node_get_string (levels->pdata[i], "externalRelPath");
    g_auto (MwSource) own = { reference != NULL
                                  ? mw_source_locate_neighbour (&file->source, reference)
                                  : NULL,
                              .must_be_regular = TRUE };

    g_ptr_array_add (
        texts, squeeze (own.path != NULL && mw_source_load (&own, NULL, NULL) && own.text != NULL
                            ? mw_span_of (own.text)
                            : mw_node_span (levels->pdata[i])));
  }
  return texts;
}

/* Of the table of contents, in the form of LDtk 1.5 and in the one before. */
static void
foreach_entry (const MwNode *project, const MwNode *level,
               void (*func) (const MwNode *entry, guint kind, const char *list, gpointer data),
               gpointer data)
{
  static const char *const lists[] = { "instancesData", "instances" };
  const MwNode *toc = mw_node_get (project, "toc");

  for (guint i = 0; i < 2 * mw_node_length (toc); i++) {
    MW_NODE_FOREACH (entry, mw_node_get (mw_node_nth (toc, i / 2), lists[i % 2])) {
      const char *iid =
          mw_node_get_string (i % 2 ? entry : mw_node_get (entry, "iids"), "levelIid");

      if (iid != NULL && g_strcmp0 (iid, mw_node_get_string (level, "iid")) == 0)
        func (entry, i / 2, lists[i % 2], data);
    }
  }
}

static void
remove_entry_cb (const MwNode *entry, guint kind, const char *list, gpointer edit)
{
  mw_tree_edit_remove (edit, entry);
}

/* The last uids are given back, so that adding the same levels again changes nothing. */
static void
remove_levels (MwJoin *join, const GArray *levels)
{
  const MwNode *project = join->file->root;
  double first_uid = INFINITY;

  for (guint i = 0; i < levels->len; i++) {
    const MwNode *level = mw_ldtk_list_levels (join->file)->pdata[g_array_index (levels, guint, i)];
    const char *reference = mw_node_get_string (level, "externalRelPath");

    mw_tree_edit_remove (join->edit, level);
    foreach_entry (project, level, remove_entry_cb, join->edit);
    first_uid = fmin (first_uid, mw_node_get_number (level, "uid", INFINITY));
    if (reference != NULL)
      g_ptr_array_add (join->freed, mw_source_locate_neighbour (&join->file->source, reference));
  }
  if (first_uid + levels->len == mw_node_get_number (project, "nextUid", -1))
    mw_tree_edit_set_number (join->edit, mw_node_get (project, "nextUid"), first_uid);
}

static gboolean
make_iids_cb (const MwNode *node, const MwNode *parent, gpointer data)
{
  Copy *self = data;

  if (g_strcmp0 (node->name, "iid") == 0 && mw_node_string (node) != NULL) {
    g_autofree char *seed =
        g_strdup_printf ("%s %s %.0f", mw_node_string (node), self->name, self->uid);

    g_hash_table_insert (self->iids, (gpointer) mw_node_string (node), mw_ldtk_make_iid (seed));
  }
  return g_strcmp0 (node->name, "intGridCsv") != 0;
}

static gboolean
renew_cb (const MwNode *node, const MwNode *parent, gpointer data)
{
  Copy *self = data;
  const char *iid = mw_node_string (node) != NULL
                        ? g_hash_table_lookup (self->iids, mw_node_string (node))
                        : NULL;

  if (iid != NULL)
    mw_tree_edit_set_string (self->edit, node, iid);
  else if (g_strcmp0 (node->name, "levelId") == 0)
    mw_tree_edit_set_number (self->edit, node, self->uid);
  else if (g_strcmp0 (node->name, "__worldX") == 0 && mw_node_is (node, MW_NODE_NUMBER))
    mw_tree_edit_shift_number (self->edit, node, self->shift[0]);
  return g_strcmp0 (node->name, "intGridCsv") != 0 && g_strcmp0 (node->name, "__neighbours") != 0;
}

static char *
copy_level (Copy *self, const MwNode *level)
{
  g_autoptr (MwTreeEdit) edit = self->edit = mw_tree_edit_new (level);

  mw_node_walk (level, renew_cb, self);
  mw_tree_edit_set_string (edit, mw_node_get (level, "identifier"), self->name);
  mw_tree_edit_set_number (edit, mw_node_get (level, "uid"), self->uid);
  mw_tree_edit_replace (edit, mw_node_get (level, "__neighbours"), "[]");
  if (!self->is_linear)
    mw_tree_edit_shift_number (edit, mw_node_get (level, "worldX"), self->shift[0]);
  if (mw_node_get_string (level, "externalRelPath") != NULL)
    mw_tree_edit_set_string (edit, mw_node_get (level, "externalRelPath"), self->path);
  return mw_tree_edit_finish_copy (edit);
}

typedef struct {
  MwJoin *join;
  Copy *copy;
} Listing;

static void
copy_entry_cb (const MwNode *entry, guint kind, const char *list, gpointer data)
{
  Listing *listing = data;
  Copy *self = listing->copy;
  g_autoptr (MwTreeEdit) edit = self->edit = mw_tree_edit_new (entry);
  g_autofree char *text = NULL;

  mw_node_walk (entry, renew_cb, self);
  mw_tree_edit_shift_number (edit, mw_node_get (entry, "worldX"), self->shift[0]);
  mw_tree_edit_shift_number (edit, mw_node_get (entry, "worldY"), self->shift[1]);
  text = mw_tree_edit_finish_copy (edit);
  mw_tree_edit_append (
      listing->join->edit,
      mw_node_get (mw_node_nth (mw_node_get (listing->join->file->root, "toc"), kind), list), text);
}

/* In a row or a column it comes last. Elsewhere it lies to the right of all, and touches none. */
static void
find_place (Copy *self, const MwNode *world, const MwNode *model, int n_added)
{
  const char *layout = mw_node_get_string (world, "worldLayout");
  int axis = g_strcmp0 (layout, "LinearVertical") == 0;
  const char *size = axis == 0 ? "pxWid" : "pxHei";
  double gap = g_strcmp0 (layout, "GridVania") == 0
                   ? mw_node_get_number (world, "worldGridWidth", 0)
                   : MW_LDTK_LEVEL_SPACING;
  double own = mw_node_get_number (model, "worldX", 0);
  double end = 0;

  self->is_linear = layout != NULL && g_str_has_prefix (layout, "Linear");
  MW_NODE_FOREACH (level, mw_node_get (world, "levels")) {
    own = self->is_linear && level == model ? end : own;
    end = fmax (end, (self->is_linear ? end : mw_node_get_number (level, "worldX", 0)) +
                         mw_node_get_number (level, size, 0) + gap);
  }
  self->shift[axis] = end + n_added * (mw_node_get_number (model, size, 0) + gap) - own;
}

static const MwNode *
get_root (const MwSource *source)
{
  return source != NULL && source->tree != NULL ? mw_tree_get_root (source->tree, NULL, NULL)
                                                : NULL;
}

static const MwNode *
find_patched (const MwNode *patched, const MwNode *project, const MwNode *level)
{
  const MwNode *world = find_world (project, level);
  const MwNode *owner = world == project
                            ? patched
                            : mw_node_nth (mw_node_get (patched, "worlds"),
                                           world - mw_node_get (project, "worlds")->children);

  return mw_node_nth (mw_node_get (owner, "levels"),
                      level - mw_node_get (world, "levels")->children);
}

static void
add_file (MwJoin *join, const char *reference, const char *text)
{
  g_autofree char *path = mw_source_locate_neighbour (&join->file->source, reference);
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));
  guint place;
  gboolean was_freed = g_ptr_array_find_with_equal_func (join->freed, path, g_str_equal, &place);

  mw_file_batch_add_with_folder (join->batch, path, contents, was_freed ? NULL : MW_NO_FILE);
  if (was_freed)
    g_ptr_array_remove_index (join->freed, place);
}

static GBytes *
add_level (MwJoin *join, const MwPatch *patch, GError **error)
{
  const MwNode *project = join->file->root;
  const MwNode *model = mw_ldtk_list_levels (join->file)->pdata[join->file->chosen_level];
  const MwNode *world = find_world (project, model);
  const MwNode *levels = mw_node_get (world, "levels");
  const char *last =
      mw_node_get_string (mw_node_nth (levels, mw_node_length (levels) - 1), "identifier");
  gboolean is_apart = join->file->level_path != NULL;
  const MwNode *patched = get_root (mw_patch_get_result (patch, is_apart));
  const MwNode *level =
      is_apart ? get_root (mw_patch_get_result (patch, 0)) : find_patched (patched, project, model);
  g_autoptr (GHashTable) iids = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  Copy copy = { NULL, iids, mw_join_make_name (join, last != NULL ? last : "Level_0"),
                .uid = find_next_uid (join->file) + join->n_added };
  g_autofree char *folder =
      is_apart ? g_path_get_dirname (mw_node_get_string (model, "externalRelPath")) : NULL;
  g_autofree char *path = is_apart ? g_strdup_printf ("%s/%s.ldtkl", folder, copy.name) : NULL;
  g_autofree char *text = NULL;
  g_autofree char *stub = NULL;

  copy.path = path;
  find_place (&copy, world, model, join->n_added);
  mw_node_walk (level, make_iids_cb, &copy);
  text = copy_level (&copy, level);
  stub = is_apart ? copy_level (&copy, model) : NULL;
  mw_tree_edit_append (join->edit, levels, is_apart ? stub : text);
  foreach_entry (patched != NULL ? patched : project, model, copy_entry_cb,
                 &(Listing){ join, &copy });
  if (is_apart)
    add_file (join, path, text);
  return squeeze ((MwSpan){ text, (int) strlen (text), 0 });
}

static void
finish (MwJoin *join)
{
  mw_tree_edit_set_number (join->edit, mw_node_get (join->file->root, "nextUid"),
                           find_next_uid (join->file) + join->n_added);
}

const MwJoiner mw_ldtk_joiner = { list_texts, remove_levels, add_level, finish };
