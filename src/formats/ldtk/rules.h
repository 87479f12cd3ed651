/* The rules by which LDtk draws a layer's tiles from an IntGrid. */
#pragma once

#include "formats/ldtk/level.h"

/* A rule is tried as it is, mirrored in x, in y, and in both. Those are a tile's "f". */
#define MW_LDTK_N_FLIPS 4

typedef struct {
  const MwNode *node;
  double uid;
  /* It draws on only some of the cells that it matches. */
  gboolean is_random;
  gboolean breaks_on_match;
  /* Its pattern reaches this far from the cell. */
  int radius;

  /*< private >*/
  int flips;
  double outside;
  GArray *conditions;
} MwLdtkRule;

typedef struct {
  /* Of MwLdtkRule: those that are switched on, in the order in which they are tried. Earlier ones
   * are drawn on top. */
  GArray *list;

  /*< private >*/
  const MwNode *definition;
  const MwNode *tileset;
  MwSpan opaque_tiles;
  int rows;
  int cols;
  double cell_size;
  /* From a value of the IntGrid to how a pattern names its group. */
  GHashTable *groups;
} MwLdtkRules;

/* NULL unless the project has rules for the @layer, in the form that LDtk has used since 1.5. */
MwLdtkRules *mw_ldtk_rules_new (const MwTileMap *map, const MwNode *layer);
void mw_ldtk_rules_free (MwLdtkRules *self);

gboolean mw_ldtk_rule_matches (const MwLdtkRules *self, const MwLdtkRule *rule,
                               const guint32 *values, int cell, int flip);

/* Whether the rule, having drawn the tile with that @id, keeps all later ones off the cell. */
gboolean mw_ldtk_rule_covers (const MwLdtkRules *self, const MwLdtkRule *rule, double id);

/* Adds the text of each tile that it draws for the cell, and says whether one of them covers it. */
gboolean mw_ldtk_rule_draw (const MwLdtkRules *self, const MwLdtkRule *rule, int cell, int flip,
                            GPtrArray *tiles);

/* redrawing.c: runs the rules again around the cells whose values the @edit changes. */
void mw_ldtk_redraw (const MwMapEdit *edit, const MwNode *layer, const MwLdtkRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLdtkRules, mw_ldtk_rules_free)
