/* The file that a level is read from, as bytes and as text. */
#pragma once

#include "core/progress.h"
#include "formats/contents.h"
#include "formats/syntax/tree.h"

typedef struct {
  /* Either may be NULL. The file is read from the path unless there is data. */
  char *path;
  GBytes *data;
  /* For a path that was found, not given: a pipe there is an error, and is not waited for. */
  gboolean must_be_regular;
  /* Of the file just before `data` was read from it. */
  char *stamp;
  /* `data` as UTF-8 or NULL, and the name of its encoding if that had to be assumed. */
  GBytes *text;
  const char *guessed_encoding;
  /* Of the text, if there is any. */
  MwTree *tree;
  /* Set by a reader of files that can hold several levels. */
  MwContents *contents;
} MwSource;

/* @to must be empty. */
void mw_source_copy (MwSource *to, const MwSource *from);
void mw_source_clear (MwSource *self);

/* Sets `data`, `text` and `tree`. */
gboolean mw_source_load (MwSource *self, MwProgress *progress, GError **error);

gboolean mw_source_has_extension (const MwSource *self, const char *extension);
/* The path of a file that this one refers to. */
char *mw_source_locate_neighbour (const MwSource *self, const char *reference);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwSource, mw_source_clear)
