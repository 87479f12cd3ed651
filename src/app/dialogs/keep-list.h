/* Shows what variants of a level keep without being told, as locks that can be lifted. */
#pragma once

#include <adwaita.h>

#include "generate/recipe.h"

#define MW_TYPE_KEEP_LIST (mw_keep_list_get_type ())
G_DECLARE_FINAL_TYPE (MwKeepList, mw_keep_list, MW, KEEP_LIST, AdwBin)

/* Once. Returns whether there is more to show than a start, which every level has. */
gboolean mw_keep_list_fill (MwKeepList *self, const MwLevel *level, const MwArtUse *art);
void mw_keep_list_restore (MwKeepList *self, const MwRecipe *recipe);
/* Sets `lifted`, and `treats` unless that is set. */
void mw_keep_list_read (MwKeepList *self, MwRecipe *recipe);
