/* A project's table of contents, in which LDtk lists the entities of some kinds with their places
 * in the world. */
#pragma once

#include "formats/ldtk/level.h"

/* In pixels: what LDtk leaves between the levels of a row or a column. */
#define MW_LDTK_LEVEL_SPACING 48

typedef struct {
  /* Of the level in its world, in pixels. In a row or a column of levels, LDtk works it out and
   * gives entities no place of their own in the world. */
  double origin[2];
  gboolean is_linear;

  /*< private >*/
  const MwLdtkLevel *level;
  MwTreeEdit *tree;
  const char *world_iid;
  /* From an entity's iid to its entry, and to that in the list from before LDtk 1.5. */
  GHashTable *entries;
  GHashTable *old_entries;
} MwLdtkToc;

/* @tree is for the project's file, and NULL if there is none. */
MwLdtkToc mw_ldtk_toc_new (const MwLdtkLevel *level, MwTreeEdit *tree);
void mw_ldtk_toc_clear (MwLdtkToc *self);

/* For an entity that is changed or removed. */
void mw_ldtk_toc_update (MwLdtkToc *self, const MwObjectEdit *edit);
/* For one that is copied or made. */
void mw_ldtk_toc_add (MwLdtkToc *self, const MwObjectEdit *edit, const MwNode *layer,
                      const char *iid);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwLdtkToc, mw_ldtk_toc_clear)
