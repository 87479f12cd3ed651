/* The result of one attempt at reading one file: what was found, and what had to be guessed. */
#pragma once

#include "core/diagnostic.h"
#include "core/error.h"
#include "formats/grid/sheet.h"
#include "formats/options.h"
#include "formats/project/project.h"
#include "formats/source.h"

/* What a format or a file has a way to say. */
typedef enum {
  MW_HOLDS_MARKERS = 1 << 0,
  MW_HOLDS_TREATS = 1 << 1,
  MW_HOLDS_PINS = 1 << 2,
  MW_HOLDS_NAME = 1 << 3,
  MW_HOLDS_EXCHANGED_KEYS = 1 << 4,
  MW_HOLDS_OTHER_KEYS = 1 << 5,
  MW_HOLDS_FIXTURES = 1 << 6,
  MW_HOLDS_GAME_OPTIONS = 1 << 7,
  MW_HOLDS_ALL = (1 << 8) - 1,
} MwHolds;

typedef struct MwMapReading MwMapReading;

typedef struct {
  /* Set before it is run. The progress may be NULL. */
  MwSource source;
  MwReadOptions options;
  MwProgress *progress;
  /* The file that named this one as its `level_path`, or NULL; and the level that was
   * chosen there. */
  char *container_path;
  char *container_level;
  /* For a file that is only compared, and whose verdict nobody sees. */
  gboolean accepts_guesses;
  /* It checks what a patch has written, and so gets nothing that the game's code adds. */
  gboolean is_read_back;
  /* Of MwSource, or NULL: what such a patch has made of other files. Borrowed. */
  const GPtrArray *patched_files;

  /* The options, filled in from the project if there is one. Readers go by these. */
  MwReadOptions settings;
  MwProject *project;

  const MwFormat *format;
  MwLevel *level;
  GPtrArray *notes;
  /* Of MwDiagnostic: those of the notes that point to a likely mistake. */
  GPtrArray *warnings;
  char *question;
  /* The cells that could be wall or floor, or NULL; why, and the line of the first. */
  MwGrid *guesses;
  char *guess_cause;
  int guess_line;
  /* Whether the question or the error is about those, or about what the floor's symbols mean. */
  gboolean rests_on_guess;
  gboolean may_be_board;
  /* Of MwSymbol: every value in the file and what it was taken for. */
  GArray *symbols;
  /* If the options ask for it, and the file's cells are text. */
  MwSheet *sheet;
  /* Likewise, a reading of each grid that lies over it, with its name as `layer`. See
   * grid/overlays.h. */
  GPtrArray *overlays;
  /* Of an overlay that is a file of its own: the pattern that names it. See companions.h. */
  char *companion_pattern;
  /* Whether a level has one, even if its overlays were not kept. */
  gboolean has_companion;
  /* If the options ask for a sheet, and the file is a tile map. */
  MwMapReading *map;
  GDestroyNotify free_map;
  /* If it is XML or JSON: the root of the source's tree. For plain JSON, also the array of rows and
   * the object that has it, which may be NULL. */
  const MwNode *root;
  const MwNode *grid;
  const MwNode *owner;
  /* What the file could have said, even if its level has none of it. */
  MwHolds holds;
  /* The file that holds the level, if that is another. */
  char *level_path;
  /* The files that it needs, as paths from its own folder. */
  GPtrArray *references;
  /* Whether gaps in the border mean nothing, as when an option has made floor of several values
   * that nothing explains. */
  gboolean has_only_stated_markers;
  /* Whether it is an editor's, with objects as well as a grid. */
  gboolean is_map;
  /* Whether the grid was found among other code; and whether that stands between its rows too, so
   * that no level can be added like it. */
  gboolean is_in_program;
  gboolean is_in_statements;
  /* Of a map, in pixels; or 0. */
  int tile_size;
  /* Of a picture whose blank part was left out: all its cells, counted from the level's first. */
  MwRect canvas;
  /* Whether 0 and 1 could be read either way round, and whether the file hints at one. */
  gboolean is_binary;
  gboolean has_evidence;
  /* The names that `layer` and `level_name` could take, and which were used. */
  GPtrArray *layers;
  GPtrArray *levels;
  guint chosen_layer;
  guint chosen_level;
  /* Whether a file that it refers to was not there, which a sandbox can be the cause of. */
  gboolean lacks_neighbour;
  /* The line that an error is on, or 0. */
  int error_line;
  /* Whether that line is the project's. */
  gboolean is_project_at_fault;
} MwReading;

MwReading *mw_reading_new (const char *path);
MwReading *mw_reading_new_with_options (const char *path, const MwReadOptions *options);

/* A fresh reading with the same options and source. */
MwReading *mw_reading_new_like (const MwReading *other);
void mw_reading_free (MwReading *self);

/* "FILE:LINE: cause" */
char *mw_reading_describe_error (const MwReading *self, const char *file_name, const GError *error);

/* The notes as sentences. */
char *mw_reading_describe_notes (const MwReading *self, const char *separator);

/* For readers. The functions that fail return FALSE, so that they can end a reader. */
void mw_reading_note (MwReading *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Both a note and a warning. Returns that, for its cells to be added. */
MwDiagnostic *mw_reading_warn (MwReading *self, MwDiagnosticKind kind, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
gboolean mw_reading_fail (MwReading *self, int line, GError **error, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Fails with the @cause and its command-line @remedy, unless the designer can be asked. */
gboolean mw_reading_ask (MwReading *self, int line, const char *cause, const char *remedy,
                         GError **error);
gboolean mw_reading_check_size (MwReading *self, int line, gint64 rows, gint64 cols,
                                GError **error);
gboolean mw_reading_report_row (MwReading *self, int row, int rows, GError **error);
/* Sets `root`. */
gboolean mw_reading_parse (MwReading *self, GError **error);
/* Loads a file of XML or JSON that the reading's own refers to into an empty @source, if it is a
 * regular local file. Returns the root of its tree, or NULL. */
const MwNode *mw_reading_parse_neighbour (MwReading *self, const char *reference, MwSource *source,
                                          GError **error);

/* The same for a `path` that the @source has already, in the syntax of @parse if that is not NULL.
 */
const MwNode *mw_reading_parse_source (MwReading *self, MwSource *source, MwParseFunc parse,
                                       GError **error);

/* Sets `chosen_level` to one of the source's contents, and `levels` if there are several. */
gboolean mw_reading_choose_level (MwReading *self, GError **error);

/* Sets `chosen_layer` to the one that `layer` names. */
gboolean mw_reading_find_layer (MwReading *self, GError **error);

/* The first few @names, quoted, for a message that offers a choice. */
char *mw_reading_list_names (const GPtrArray *names);

/* Places the first of the @count starts or ends that a file has, with a note if there are more. */
void mw_reading_place_marker (MwReading *self, MwKind kind, MwCell first, MwCell second, int count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwReading, mw_reading_free)
