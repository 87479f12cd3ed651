/* Edits that can take long. On a small level one is done at once. On a large one they wait their
 * turn, run on a snapshot off the main thread, and run again if the level changes meanwhile. */
#pragma once

#include "model/document/document.h"

typedef struct {
  /* Edits the level, and returns whether it could. For any thread. */
  gboolean (*run) (MwLevel *level, gpointer data, GCancellable *cancellable);
  /* These may be NULL. They come before each run, and before its result is put into the document.
   */
  void (*prepare) (gpointer data);
  void (*finish) (gpointer data, gboolean is_done);
  GDestroyNotify free_data;
} MwOperation;

gboolean mw_operations_are_quick (const MwLevel *level);
/* As one undo step. Takes @data. */
void mw_operation_perform (const MwOperation *self, MwDocument *document, gpointer data);
gboolean mw_operations_are_pending (MwDocument *document);
/* Returns whether there was any. */
gboolean mw_operations_cancel (MwDocument *document);
