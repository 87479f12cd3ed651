/* The table of file formats. */
#pragma once

#include "formats/reading.h"
#include "solve/figures.h"

typedef enum {
  MW_HOLDS_MARKERS = 1 << 0,
  MW_HOLDS_TREATS = 1 << 1,
  MW_HOLDS_PINS = 1 << 2,
  MW_HOLDS_NAME = 1 << 3,
  MW_HOLDS_EXCHANGED_KEYS = 1 << 4,
  MW_HOLDS_OTHER_KEYS = 1 << 5,
  MW_HOLDS_FIXTURES = 1 << 6,
  MW_HOLDS_ALL = (1 << 7) - 1,
} MwHolds;

/* The settings of an MwWriting that a format heeds. */
typedef enum {
  MW_TAKES_WALL_AS = 1 << 0,
  MW_TAKES_CELL_SIZE = 1 << 1,
  MW_TAKES_ROUTE = 1 << 2,
} MwTakes;

#define MW_LARGEST_CELL_SIZE 256

typedef struct MwPatch MwPatch;

typedef struct {
  const MwFormat *format;
  const char *path;
  MwWallAs wall_as;
  /* In pixels; 0 for the default. */
  int cell_size;
  gboolean with_route;
  /* For a thumbnail: the pixels that a PNG's longer side has, in place of a cell size; or 0. */
  int fit;
  /* The level's, if they are known already. */
  const MwFigures *figures;
  /* Without the fields that the first release left out, to recognise its exports. */
  gboolean is_as_first_released;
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
   * Mazewright's own if writing what it reads as gives it back. */
  gboolean (*is_as_written) (GBytes *data);
  /* Writes what must lie beside the file, if anything. */
  gboolean (*write_companion) (const MwWriting *writing, GError **error);

  /* For the formats that can be read. The suffixes, with spaces between, are for file choosers. */
  const char *suffixes;
  /* Most such files beside a game's levels are its art. */
  gboolean is_picture;
  /* Its readings can dress a level: see MwDresser. */
  gboolean has_tiles;
  gboolean (*recognise) (const MwReading *reading);
  gboolean (*read) (MwReading *reading, GError **error);
  /* Adds the splices that make the patch's model hold its level. May be NULL. */
  gboolean (*patch) (MwPatch *patch, GError **error);
  /* Adds, in words, the parts of a file that `write` would not give. May be NULL. */
  void (*list_extras) (MwReading *reading, GPtrArray *extras);
  /* A file without its estimates, which another release may give differently. May be NULL. */
  GBytes *(*strip_estimates) (GBytes *data);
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
