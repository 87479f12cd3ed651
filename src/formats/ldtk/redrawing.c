/* A tile stays, with the picture that chance gave it, for as long as its rule would draw it. Rules
 * that go by chance draw no new ones, since only LDtk has their random numbers. */
#include "formats/ldtk/rules.h"

typedef struct {
  const MwMapEdit *edit;
  const MwLdtkRules *rules;
  /* From each cell that is drawn again to its stored tiles. */
  GHashTable *cells;
  /* For each rule, the text of its new tiles. */
  GPtrArray *drawn;
} Redrawing;

static double
get_origin (const MwNode *tile, int index)
{
  return mw_node_number (mw_node_nth (mw_node_get (tile, "d"), index), -1);
}

static gpointer
to_key (double number)
{
  return GINT_TO_POINTER (number >= 0 && number < G_MAXINT ? (int) number : -1);
}

static const MwLdtkRule *
get_rule (const Redrawing *self, guint index)
{
  return &g_array_index (self->rules->list, MwLdtkRule, index);
}

static void
add_surroundings (Redrawing *self, int cell, int radius)
{
  int rows = self->edit->plan->after->rows;
  int cols = self->edit->plan->after->cols;

  for (int row = MAX (cell / cols - radius, 0); row <= MIN (cell / cols + radius, rows - 1); row++)
    for (int col = MAX (cell % cols - radius, 0); col <= MIN (cell % cols + radius, cols - 1);
         col++)
      if (!g_hash_table_contains (self->cells, to_key (row * cols + col)))
        g_hash_table_insert (self->cells, to_key (row * cols + col), g_ptr_array_new ());
}

/* A layer can give way to the tiles that were painted by hand in another. */
static void
spare_painted_cells (Redrawing *self, const MwNode *layer)
{
  const MwLdtkLevel *level = self->edit->map->data;
  double uid = mw_node_get_number (mw_ldtk_find_layer_definition (level, layer),
                                   "autoTilesKilledByOtherLayerUid", -1);

  MW_NODE_FOREACH (other, mw_node_get (level->node, "layerInstances"))
    if (mw_node_get_number (other, "layerDefUid", -2) == uid)
      MW_NODE_FOREACH (tile, mw_node_get (other, "gridTiles"))
        g_hash_table_remove (self->cells, to_key (get_origin (tile, 0)));
}

/* Takes the tiles of this rule and flip out of the @stale ones, and says whether there were any. */
static gboolean
keep_tiles (const Redrawing *self, const MwLdtkRule *rule, int flip, GPtrArray *stale,
            gboolean *is_covered)
{
  guint n_stale = stale->len;

  for (guint i = stale->len; i > 0; i--) {
    const MwNode *tile = stale->pdata[i - 1];

    if (get_origin (tile, 0) != rule->uid || mw_node_get_number (tile, "f", 0) != flip)
      continue;
    *is_covered |= mw_ldtk_rule_covers (self->rules, rule, mw_node_get_number (tile, "t", -1));
    g_ptr_array_remove_index_fast (stale, i - 1);
  }
  return stale->len < n_stale;
}

static void
redraw_cell (const Redrawing *self, int cell, GPtrArray *stale)
{
  gboolean is_covered = FALSE;

  for (guint i = 0; i < self->rules->list->len && !is_covered; i++) {
    const MwLdtkRule *rule = get_rule (self, i);

    for (int flip = 0; flip < MW_LDTK_N_FLIPS && !(is_covered && rule->breaks_on_match); flip++)
      if (mw_ldtk_rule_matches (self->rules, rule, self->edit->tiles->pdata[0], cell, flip) &&
          !keep_tiles (self, rule, flip, stale, &is_covered) && !rule->is_random)
        is_covered |= mw_ldtk_rule_draw (self->rules, rule, cell, flip, self->drawn->pdata[i]);
  }
  for (guint i = 0; i < stale->len; i++)
    mw_tree_edit_remove (self->edit->patch->edit, stale->pdata[i]);
}

/* The list is in the order of drawing, which begins with the last rule. */
static void
insert_drawn (const Redrawing *self, const MwNode *list)
{
  g_autoptr (GHashTable) last_tiles = g_hash_table_new (NULL, NULL);
  const MwNode *sibling = NULL;

  MW_NODE_FOREACH (tile, list)
    g_hash_table_insert (last_tiles, to_key (get_origin (tile, 0)), (gpointer) tile);
  for (guint i = self->drawn->len; i > 0; i--) {
    const GPtrArray *tiles = self->drawn->pdata[i - 1];
    const MwNode *last = g_hash_table_lookup (last_tiles, to_key (get_rule (self, i - 1)->uid));

    sibling = last != NULL ? last : sibling;
    for (guint tile = 0; tile < tiles->len; tile++)
      mw_tree_edit_insert (self->edit->patch->edit, list, sibling, tiles->pdata[tile]);
  }
}

void
mw_ldtk_redraw (const MwMapEdit *edit, const MwNode *layer, const MwLdtkRules *rules)
{
  g_autoptr (GHashTable) cells =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GPtrArray) drawn = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  Redrawing self = { edit, rules, cells, drawn };
  const MwNode *list = mw_node_get (layer, "autoLayerTiles");
  const guint32 *old = g_array_index (edit->map->chunks, MwChunk, 0).gids;
  const guint32 *now = edit->tiles->pdata[0];
  int n_cells = edit->plan->after->rows * edit->plan->after->cols;
  int radius = 0;

  for (guint i = 0; i < rules->list->len; i++) {
    radius = MAX (radius, get_rule (&self, i)->radius);
    g_ptr_array_add (drawn, g_ptr_array_new_with_free_func (g_free));
  }
  for (int cell = 0; cell < n_cells; cell++)
    if (old[cell] != now[cell])
      add_surroundings (&self, cell, radius);
  spare_painted_cells (&self, layer);
  MW_NODE_FOREACH (tile, list) {
    GPtrArray *stored = g_hash_table_lookup (cells, to_key (get_origin (tile, 1)));

    if (stored != NULL)
      g_ptr_array_add (stored, (gpointer) tile);
  }
  for (int cell = 0; cell < n_cells; cell++)
    if (g_hash_table_contains (cells, to_key (cell)))
      redraw_cell (&self, cell, g_hash_table_lookup (cells, to_key (cell)));
  insert_drawn (&self, list);
}
