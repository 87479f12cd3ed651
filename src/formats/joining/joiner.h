/* Adds levels to a file that holds several, and takes them out again. A new level is a copy of the
 * text of one that is there, the model, once that has been patched. */
#pragma once

#include "formats/patch/patch.h"

typedef struct {
  /* A reading of the file itself, whose chosen level is the model. */
  const MwReading *file;
  MwTreeEdit *edit;
  /* For the other files that levels are kept in. */
  MwFileBatch *batch;
  /* The paths of those whose levels have been removed, which may be written again. */
  GPtrArray *freed;
  GPtrArray *notes;
  int n_added;

  /* The joiner's own, which is freed with the join. */
  gpointer data;
  GDestroyNotify free_data;
  char *last_name;
} MwJoin;

struct MwJoiner {
  /* For each level of the @file, GBytes that differ if anything in it does. NULL if its levels
   * cannot be told apart from what surrounds them. */
  GPtrArray *(*list_texts) (const MwReading *file, GError **error);
  /* The levels with these numbers, as guints. */
  void (*remove) (MwJoin *join, const GArray *levels);
  /* Returns the new level's text, as `list_texts` will. */
  GBytes *(*add) (MwJoin *join, const MwPatch *patch, GError **error);
  /* Called after the last. May be NULL. */
  void (*finish) (MwJoin *join);
};

extern const MwJoiner mw_code_joiner;
extern const MwJoiner mw_plain_joiner;
extern const MwJoiner mw_ldtk_joiner;

void mw_join_clear (MwJoin *self);

/* For joiners. The next name in a row such as "LEVEL2", "LEVEL3", that the file does not have yet.
 * The first follows the @last. */
const char *mw_join_make_name (MwJoin *self, const char *last);
/* The model's @unit of text as the @patch has it, with its name, if that is not empty, replaced. */
char *mw_join_copy_text (const MwPatch *patch, MwSpan unit, MwSpan old_name, const char *name);
const char *mw_join_get_newline (const MwJoin *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwJoin, mw_join_clear)
