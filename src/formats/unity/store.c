/* Writes the cells of a Tilemap, and keeps what Unity derives from them right: how many cells use
 * each entry of its arrays, and the rectangle around them. */
#include <glib/gi18n.h>

#include "formats/unity/scene.h"
#include "formats/unity/unity.h"

static void
append_lines (GString *text, MwSpan lines, const char *newline)
{
  g_string_append_len (text, lines.text, lines.length);
  if (text->len > 0 && text->str[text->len - 1] != '\n')
    g_string_append (text, newline);
}

/* A new cell is a copy of the text of one that has its tile. */
static void
append_cell (GString *text, const MwScene *scene, const MwSceneLayer *layer,
             const MwSceneCell *cell)
{
  const MwNode *entry =
      cell->index >= 0 ? mw_node_nth (mw_unity_document_get (layer->data, "m_Tiles"), cell->index)
                       : mw_scene_get_tile (scene, cell->gid)->data;
  g_autoptr (GArray) splices = mw_splices_new ();
  g_autoptr (GString) lines = NULL;

  mw_unity_set_number (splices, mw_node_get (mw_node_get (entry, "first"), "x"), cell->x);
  mw_unity_set_number (splices, mw_node_get (mw_node_get (entry, "first"), "y"), -1 - cell->y);
  lines = mw_splices_apply (splices, mw_unity_get_lines (layer->data, entry));
  append_lines (
      text, (MwSpan){ lines->str, (int) lines->len, 0 },
      mw_span_get_newline (mw_node_span (((const MwUnityDocument *) layer->data)->whole)));
}

static void
update_counts (GArray *splices, const MwScene *scene, const MwSceneLayer *layer,
               const GArray *cells)
{
  for (MwUnityArray array = 0; array < MW_N_UNITY_ARRAYS; array++) {
    const MwNode *entries = mw_unity_document_get (layer->data, mw_unity_array_names[array]);
    g_autofree int *counts = g_new0 (int, mw_node_length (entries) + 1);

    for (guint i = 0; i < cells->len; i++)
      counts[MIN ((guint) mw_scene_get_tile (scene, g_array_index (cells, MwSceneCell, i).gid)
                      ->key.numbers[array],
                  mw_node_length (entries))]++;
    for (guint i = 0; i < mw_node_length (entries); i++)
      mw_unity_set_number (splices, mw_node_get (mw_node_nth (entries, i), "m_RefCount"),
                           counts[i]);
  }
}

/* As in Unity, the rectangle only ever grows. */
static void
update_bounds (GArray *splices, const MwSceneLayer *layer, const GArray *cells)
{
  for (int axis = 0; axis < 2; axis++) {
    const MwNode *origin =
        mw_node_get (mw_unity_document_get (layer->data, "m_Origin"), axis == 0 ? "x" : "y");
    const MwNode *size =
        mw_node_get (mw_unity_document_get (layer->data, "m_Size"), axis == 0 ? "x" : "y");
    double low = mw_node_number (origin, 0);
    double high = low + mw_node_number (size, 0);

    for (guint i = 0; i < cells->len; i++) {
      int place = axis == 0 ? g_array_index (cells, MwSceneCell, i).x
                            : -1 - g_array_index (cells, MwSceneCell, i).y;

      low = MIN (low, place);
      high = MAX (high, place + 1);
    }
    mw_unity_set_number (splices, origin, low);
    mw_unity_set_number (splices, size, high - low);
  }
}

/* The @text is whole lines, and may be empty. */
static void
replace_list (GArray *splices, const MwUnityDocument *document, const MwNode *list,
              const char *text)
{
  MwSpan lines = mw_unity_get_lines (document, list);
  const char *key_end =
      mw_span_end (mw_span_trim_lines (mw_span_between (document->whole->text, lines.text)));
  g_autofree char *empty = g_strconcat (" {}", mw_span_get_newline (lines), NULL);

  if (*text != '\0')
    mw_splices_add (splices, lines, text);
  else
    mw_splices_add (splices, mw_span_between (key_end, mw_span_end (lines)), empty);
}

/* Unity lists the frames of each animated cell. It works them out again for one that has none. */
static void
drop_animations (GArray *splices, const MwSceneLayer *layer, const GArray *cells)
{
  const MwNode *list = mw_unity_document_get (layer->data, "m_AnimatedTiles");
  g_autoptr (GHashTable) kept = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  if (mw_node_length (list) == 0)
    return;
  for (const MwSceneCell *cell = (void *) cells->data;
       cell < (const MwSceneCell *) (void *) cells->data + cells->len; cell++)
    if (cell->index >= 0)
      g_hash_table_add (kept, g_strdup_printf ("%d %d", cell->x, -1 - cell->y));
  MW_NODE_FOREACH (entry, list) {
    const MwNode *place = mw_node_get (entry, "first");
    g_autofree char *key = g_strdup_printf ("%.0f %.0f", mw_node_get_number (place, "x", 0),
                                            mw_node_get_number (place, "y", 0));

    if (g_hash_table_contains (kept, key))
      append_lines (text, mw_unity_get_lines (layer->data, entry), "\n");
  }
  replace_list (splices, layer->data, list, text->str);
}

static gboolean
store (const MwMapEdit *edit, GError **error)
{
  const MwScene *scene = mw_scene_of_edit (edit);
  GArray *splices = mw_tree_edit_open (edit->patch->edit, NULL);

  for (guint i = 0; i < scene->layers->len; i++) {
    const MwSceneLayer *layer = scene->layers->pdata[i];
    const MwNode *list = mw_unity_document_get (layer->data, "m_Tiles");
    g_autoptr (GArray) cells = mw_scene_list_new_cells (edit, i);
    g_autoptr (GString) text = g_string_new (NULL);

    if (cells == NULL)
      continue;
    if (*list->text != '-')
      return mw_fail (error, MW_ERROR_INVALID,
                      _ ("the cells of layer “%s” are not laid out as Unity writes them"),
                      layer->name);
    for (guint cell = 0; cell < cells->len; cell++)
      append_cell (text, scene, layer, &g_array_index (cells, MwSceneCell, cell));
    replace_list (splices, layer->data, list, text->str);
    update_counts (splices, scene, layer, cells);
    update_bounds (splices, layer, cells);
    drop_animations (splices, layer, cells);
  }
  mw_patch_note (edit->patch, _ ("Unity has not opened this scene; open and save it there, so that "
                                 "it makes the colliders anew"));
  return mw_unity_store_objects (edit, error);
}

gboolean
mw_unity_patch (MwPatch *patch, GError **error)
{
  return mw_map_patch (patch, store, error);
}
