/* What --legend, --wall and a project make of a file's symbols. */
#pragma once

#include "formats/reading.h"

typedef struct {
  /* NULL if nothing was said. */
  MwLegend *legend;
  /* From --wall alone, so that other symbols keep their usual meanings. */
  gboolean is_walls_only;
  gboolean names_walls;
} MwNaming;

/* @tokens, which may be NULL, has the values as the file spells them. */
MwNaming mw_naming_begin (MwReading *reading, const MwSymbol *symbols, int n_symbols,
                          GHashTable *tokens);
void mw_naming_clear (MwNaming *self);

/* What the options name, if that includes walls; else NULL. It tells which of a file's grids is
 * meant. */
MwLegend *mw_naming_dup_walls (const MwReading *reading);
/* Whether that legend calls the @text a wall, or in a row of characters any of them. */
gboolean mw_naming_finds_wall (const MwLegend *legend, MwSpan text, gboolean is_row);

/* Whether the @legend, which may be NULL, names every character of a @line that is too long for
 * that to be chance. Such a line is a row, however much it looks like words. */
gboolean mw_naming_spells_row (const MwLegend *legend, MwSpan line);

/* Accounts for the unexplained ones among the reading's `symbols`, with a note or an error. */
gboolean mw_naming_finish (const MwNaming *self, MwReading *reading, gboolean has_walls,
                           GError **error);

/* Why the unexplained symbols are a guess; or NULL. They are none where the legend names no floor,
 * and so leaves it to be the rest. */
char *mw_naming_describe_guess (const MwReading *reading);

/* The first few of those symbols for which @is_wanted holds, quoted. Returns how many there are. */
int mw_symbols_list (const GArray *symbols, gboolean (*is_wanted) (const MwSymbol *symbol),
                     char **list);

/* A legend that says outright what a reading that has been run was told or has guessed. */
MwLegend *mw_naming_dup_legend (const MwReading *reading);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwNaming, mw_naming_clear)
