/* The table of file formats. */
#pragma once

#include "formats/reading.h"
#include "formats/syntax/tree-edit.h"
#include "solve/rating/figures.h"
#include "solve/record/record.h"

/* The settings of an MwWriting that a format heeds. */
typedef enum {
  MW_TAKES_WALL_AS = 1 << 0,
  MW_TAKES_CELL_SIZE = 1 << 1,
  MW_TAKES_ROUTE = 1 << 2,
} MwTakes;

#define MW_LARGEST_CELL_SIZE 256

typedef struct MwPatch MwPatch;
typedef struct MwJoiner MwJoiner;

typedef struct {
  const MwFormat *format;
  const char *path;
  MwWallAs wall_as;
  /* In pixels; 0 for the default. */
  int cell_size;
  gboolean with_route;
  /* For a thumbnail: the pixels that a PNG's longer side has, in place of a cell size; or 0. */
  int fit;
  /* The game options of the level's project, or NULL. */
  const MwGameOptions *project;
  /* The level's, if they are known already. */
  const MwFigures *figures;
  const MwRecord *record;
  /* It replaces an export that the designer has edited, and so must not pass for an untouched one.
   */
  gboolean is_edited;
  /* May be NULL. Gets clauses on what the designer should know of the replaced file. */
  GPtrArray *notes;
} MwWriting;

struct MwFormat {
  const char *name;
  /* Marked for translation. */
  const char *title;
  /* Set, with `write`, for the formats that can be written. */
  const char *extension;
  MwHolds holds;
  GBytes *(*write) (const MwLevel *level, const MwWriting *writing, GError **error);
  MwTakes takes;
  /* Whether a file has the shape that `write` gives, and no more. Without this, a file is taken for
   * Mazewright's own if writing what it reads as gives all of it back. */
  gboolean (*is_as_written) (GBytes *data);
  /* What must lie beside the file, and its path; or NULL if that is there. May be NULL. */
  GBytes *(*write_companion) (const MwWriting *writing, char **path);

  /* For the formats that can be read. The suffixes, with spaces between, are for file choosers. */
  const char *suffixes;
  /* Most such files beside a game's levels are its art. */
  gboolean is_picture;
  /* Its readings can show a level in their tiles: see MwRetiler. */
  gboolean has_tiles;
  gboolean (*recognise) (const MwReading *reading);
  gboolean (*read) (MwReading *reading, GError **error);
  /* Edits the patch's model so that it holds its level. May be NULL. */
  gboolean (*patch) (MwPatch *patch, GError **error);
  /* Its own editor has never opened what `patch` gives, so the original is never risked. */
  gboolean patches_only_copies;
  /* For a file that can hold several levels; else NULL. */
  const MwJoiner *joiner;
  /* Readies the tree of a patched file to be a copy: adds its nodes that hold paths to @needed, for
   * what cannot be loaded without, or to @mentioned. May be NULL. */
  void (*prepare_copy) (const MwNode *root, MwTreeEdit *edit, GPtrArray *needed,
                        GPtrArray *mentioned);
  /* The same for a file that is neither XML nor JSON: adds the MwSplices that make the @source a
   * file of its own at @path. May be NULL. */
  void (*adapt_copy) (const MwSource *source, const char *path, GArray *splices);
  /* Has a copy say the game options that its @level sets for itself. May be NULL. */
  void (*state_game) (const MwNode *root, MwTreeEdit *edit, const MwLevel *level);
  /* Adds, in words, the parts of a file that `write` would not give. May be NULL. */
  void (*list_extras) (MwReading *reading, GPtrArray *extras);
};

/* In the order in which readers are tried. Ends with a row whose name is NULL. */
extern const MwFormat mw_formats[];

const MwFormat *mw_format_native (void);
const MwFormat *mw_format_recognise (const MwReading *reading);

/* These find formats that can be written, or give NULL. */
const MwFormat *mw_format_named (const char *name);
const MwFormat *mw_format_for_path (const char *path);

/* Adds what of the level the format would leave out to @list, as copies, unless it is there. */
void mw_format_list_loss (const MwFormat *self, const MwLevel *level, GPtrArray *list);
/* The same as a list in words; or NULL. */
char *mw_format_describe_loss (const MwFormat *self, const MwLevel *level);
