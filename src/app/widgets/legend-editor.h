/* A file's values as buttons, any number of which can be given one meaning.
 *
 * Signals:
 *   assigned (GStrv values, const char *meaning)   The meaning is one of mw_meaning_names.
 */
#pragma once

#include <adwaita.h>

#define MW_TYPE_LEGEND_EDITOR (mw_legend_editor_get_type ())
G_DECLARE_FINAL_TYPE (MwLegendEditor, mw_legend_editor, MW, LEGEND_EDITOR, AdwBin)

/* Of MwSymbol. */
void mw_legend_editor_set_symbols (MwLegendEditor *self, const GArray *symbols);
