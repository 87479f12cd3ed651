/* Makes variants or a campaign from a level, and shows them as they are found.
 *
 * Signals:
 *   replace (const MwLevel *original, const MwLevel *variant, gboolean is_similar)
 *   open-copy (const MwLevel *variant)
 *   open-folder (const char *path)
 */
#pragma once

#include <adwaita.h>

#include "model/solving/variant-search.h"

#define MW_TYPE_VARIANTS_DIALOG (mw_variants_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwVariantsDialog, mw_variants_dialog, MW, VARIANTS_DIALOG, AdwWindow)

typedef struct {
  /* Outlasts the dialog, so that its results do. */
  MwVariantSearch *search;
  const MwLevel *level;
  /* May be empty. */
  MwRect selected;
  /* The level's file and its figures; either may be NULL. */
  const char *path;
  const MwDifficulty *difficulty;
  gboolean is_campaign;
  /* Of the game's file that the level is or is like, and a reading of the one that it is; or NULL.
   */
  MwGameArt *art;
  const MwReading *own_file;
} MwVariantsRequest;

MwVariantsDialog *mw_variants_dialog_show (GtkWindow *parent, const MwVariantsRequest *request);
