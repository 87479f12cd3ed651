/* Keeps a copy of a document's unsaved work under the state directory. A draft is a .maze file with
 * a few properties more, and a lock beside it that tells a running editor's drafts from a dead
 * one's.
 *
 * Signals:
 *   failed (const char *cause)   Emitted once, until a draft has been written again.
 */
#pragma once

#include "model/document/draft-properties.h"

#define MW_TYPE_DRAFT (mw_draft_get_type ())
G_DECLARE_FINAL_TYPE (MwDraft, mw_draft, MW, DRAFT, GObject)

MwDraft *mw_draft_new (MwDocument *document);
MwDocument *mw_draft_get_document (MwDraft *self);
const MwDraftSource *mw_draft_get_source (MwDraft *self);
/* The folder in whose window the level is to be recovered, or NULL. */
void mw_draft_set_folder (MwDraft *self, const char *folder);

/* Starts on what has not been written yet, without the usual delay. */
void mw_draft_flush (MwDraft *self);

/* Removes the file and writes no more. Merely dropping the object leaves the file for recovery. */
void mw_draft_discard (MwDraft *self);

/* The drafts that no running editor holds, each with its recovered document. Those that cannot be
 * read are renamed, and their new paths added to @set_aside. */
GPtrArray *mw_draft_recover_all (GPtrArray *set_aside);
