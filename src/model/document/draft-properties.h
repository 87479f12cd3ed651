/* The properties by which a draft says where its level came from, and how that file was read. */
#pragma once

#include "model/document/document.h"

typedef struct {
  MwDocument *document;
  /* The folder that it was open in, or NULL. */
  char *folder;
  /* Drafts of release 1.1 and before name neither a folder nor how their file was read. */
  gboolean is_old;
  /* Whether such a draft may have been matched with its file in the wrong way. */
  gboolean is_guessed;
} MwDraftSource;

/* The document's level with those properties. */
MwLevel *mw_draft_properties_add (const MwDraftSource *source);
/* Makes the document for a @level that has them. This reads the game's file that it came from. */
MwDraftSource mw_draft_properties_restore (const MwLevel *level);
