/* A file split into cells, each holding a symbol that has not been given a meaning yet. */
#pragma once

#include "core/level.h"
#include "formats/legend.h"
#include "formats/text/lines.h"
#include "formats/tilemap/pictures.h"

#define MW_MAX_SYMBOLS 256

/* The symbol of an empty cell, and of the cells past the end of a short row. */
#define MW_BLANK 0

typedef struct {
  /* Numbers and booleans are spelled one way: "1.0" is "1", and "TRUE" is "true". */
  char *text;
  int count;
  /* Where it first stands. */
  MwCell first;
  int line;
  gboolean has_meaning;
  MwMeaning meaning;
  /* The reader made it up, as it does for the walls of a drawing, so a legend need not name it. */
  gboolean is_built_in;
  /* It is floor only because an option made it so. */
  gboolean is_unexplained;
  MwTileImage image;
} MwSymbol;

/* Where a cell's value stands in the file's text, in bytes. */
typedef struct {
  guint32 offset;
  guint32 length;
} MwOrigin;

typedef struct {
  guint8 *cells;
  int length;
  int line;
  /* One for each cell, or NULL. */
  MwOrigin *origins;
  /* Where a row of characters begins, even if it has none. */
  guint32 offset;
} MwSheetRow;

typedef struct {
  /* Of MwSheetRow. */
  GArray *rows;
  int cols;
  MwSymbol symbols[MW_MAX_SYMBOLS];
  int n_symbols;
  /* Whether an editor may have stripped floor from the ends of rows. */
  gboolean may_be_ragged;
  /* Whether the file does not mark its rows, so that only the game knows their length. */
  gboolean is_folded;
  /* Whether any blank is written as a space, and is not just empty. */
  gboolean has_spaces;
  /* Whether a backslash only protects the next character. */
  gboolean has_escapes;
  /* If cells are characters, how many each takes, and how far it is from one to the next; else 0.
   */
  int width;
  int pitch;
  /* The meanings of the dialect that it was read in, or NULL. */
  MwLegend *dialect;
  /* Whether the file itself tells walls from floor, so that a legend may leave that out. */
  gboolean knows_walls;
  /* If it was drawn from MwLists: those, which it borrows. */
  GPtrArray *lists;
  /* Markers that the file gives apart from its cells, or MW_NO_CELL. */
  MwCell stated_start;
  MwCell stated_end;
  /* Set when a row, the sheet or the symbols outgrew their limit; the excess is dropped. */
  gboolean too_large;
  int line_of_excess_symbol;
  /*< private >*/
  GHashTable *tokens;
  const char *text;
  GArray *building_origins;
  guint8 by_ascii[128];
  guint8 building[MW_MAX_SIDE + 2];
  int n_building;
} MwSheet;

MwSheet *mw_sheet_new (void);
/* From now on, cells remember their place in @text, which all that is added must be part of. */
void mw_sheet_track_origins (MwSheet *self, GBytes *text);
void mw_sheet_free (MwSheet *self);

/* The number of the symbol with this token, which is added if it is new. */
guint8 mw_sheet_intern (MwSheet *self, MwSpan token);

/* Adds a symbol whose meaning the format itself settles. */
guint8 mw_sheet_define (MwSheet *self, const char *text, MwKind kind);
/* The same for one that is not a value of the file. */
guint8 mw_sheet_build_in (MwSheet *self, const char *text, MwKind kind);

static inline void
mw_sheet_add (MwSheet *self, guint8 symbol)
{
  if (self->n_building < (int) sizeof self->building)
    self->building[self->n_building++] = symbol;
  else
    self->too_large = TRUE;
}

static inline void
mw_sheet_add_text (MwSheet *self, MwSpan text)
{
  guint8 known =
      text.length == 1 && (guchar) text.text[0] < 128 ? self->by_ascii[(guchar) text.text[0]] : 0;

  if (G_UNLIKELY (self->text != NULL))
    g_array_append_vals (self->building_origins, &(MwOrigin){ text.text - self->text, text.length },
                         1);
  mw_sheet_add (self, known != 0 ? known : mw_sheet_intern (self, text));
}

/* For a cell whose token in the file is more than its value. */
void mw_sheet_move_last_origin (MwSheet *self, MwSpan text);

void mw_sheet_end_row (MwSheet *self, int line);

void mw_sheet_add_blank_rows (MwSheet *self, int rows, int cols);

/* Adds a row with a cell for every @step-th character. */
void mw_sheet_add_characters (MwSheet *self, MwSpan row, int step);

/* Cuts its only row into rows of @cols cells. */
void mw_sheet_fold (MwSheet *self, int cols);

/* Keeps only the cells inside @rect. */
void mw_sheet_crop (MwSheet *self, MwRect rect);

/* Fills in the count and first place of every symbol, once all rows are in. */
void mw_sheet_take_census (MwSheet *self);

static inline MwSheetRow *
mw_sheet_row (const MwSheet *self, int row)
{
  return &g_array_index (self->rows, MwSheetRow, row);
}

MwRect mw_sheet_bounds (const MwSheet *self);
guint8 mw_sheet_get (const MwSheet *self, MwCell cell);

/* The symbol if any cell holds it, else NULL. */
MwSymbol *mw_sheet_find (MwSheet *self, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSheet, mw_sheet_free)
