/* What the user can say about how a level is read or written. */
#pragma once

#include "core/geometry.h"
#include "core/level.h"

typedef struct {
  GStrv wall_values;
  MwCell start;
  MwCell end;
  /* In place of the file's own, if `has_wrap`. */
  MwWrap wrap;
  gboolean has_wrap;
  char *layer;
  char *level_name;
  /* From a symbol's text to its MwKind, as the designer chose in the preview. */
  GHashTable *meanings;
  /* Where the file is ambiguous, make a guess and set the reading's `question` instead of failing.
   */
  gboolean may_ask;
  /* For pasted cells, whose edge is not a level's border. */
  gboolean is_fragment;
} MwReadOptions;

MwReadOptions mw_read_options_default (void);
void mw_read_options_assign (MwReadOptions *self, const MwReadOptions *other);
void mw_read_options_clear (MwReadOptions *self);

/* Floor is the other of each pair. */
typedef enum {
  MW_WALL_AS_TRUE,
  MW_WALL_AS_FALSE,
  MW_WALL_AS_ONE,
  MW_WALL_AS_ZERO
} MwWallAs;

/* Both end with NULL. The keys are those that other programs' files can carry. */
extern const char *const mw_wall_as_names[];
extern const char *const mw_exchanged_keys[];

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwReadOptions, mw_read_options_clear)
