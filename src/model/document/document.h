/* An open level, its history and its file.
 *
 * Signals:
 *   changed (GArray *rects)  The level changed, perhaps in the middle of an edit. The MwRects cover
 *                            the cells that did; NULL means that the size changed.
 *   working ()               An operation joined or left the queue; see operations.h.
 *   settled ()               An edit ended, or the history, file or modified state changed.
 */
#pragma once

#include "formats/format.h"

#define MW_TYPE_DOCUMENT (mw_document_get_type ())
G_DECLARE_FINAL_TYPE (MwDocument, mw_document, MW, DOCUMENT, GObject)

/* Keeps a copy of @level. @path is NULL for a level that has no file. */
MwDocument *mw_document_new (const MwLevel *level, const char *path);

/* For a @reading that has been run. */
MwDocument *mw_document_new_from_reading (const MwReading *reading);

/* Takes over the level of a new @reading of its file, as an undo step that leaves it unmodified. */
void mw_document_reload (MwDocument *self, const MwReading *reading);

/* For unsaved work on a game's file from an earlier run. The level and the stamp stay. It takes the
 * options of the @reading and, if that @is_read, its level as the original. @sidecar_checksum is
 * that of the original then, or NULL. */
void mw_document_resume (MwDocument *self, const MwReading *reading, gboolean is_read,
                         const char *sidecar_checksum);

/* A reading, yet to be run, that would read the file the way it was read before. */
MwReading *mw_document_prepare_reading (MwDocument *self);

/* The stamp of the file when it was last read or written; see mw_file_dup_stamp(). */
const char *mw_document_get_stamp (MwDocument *self);
void mw_document_set_stamp (MwDocument *self, const char *stamp);

const MwLevel *mw_document_get_level (MwDocument *self);

/* The level without the edit that is under way. */
const MwLevel *mw_document_get_settled_level (MwDocument *self);

/* An edit is one undo step. Change the level that begin returns, call update to show the changes so
 * far, and end with commit or cancel. Beginning another edit, undoing or redoing commits it too. */
MwLevel *mw_document_begin_edit (MwDocument *self);
void mw_document_update_edit (MwDocument *self);
void mw_document_commit_edit (MwDocument *self);
void mw_document_cancel_edit (MwDocument *self);
gboolean mw_document_is_editing (MwDocument *self);

void mw_document_announce_work (MwDocument *self);

/* Makes the level equal to @level, as one edit. */
void mw_document_apply (MwDocument *self, const MwLevel *level);

gboolean mw_document_can_undo (MwDocument *self);
gboolean mw_document_can_redo (MwDocument *self);
void mw_document_undo (MwDocument *self);
void mw_document_redo (MwDocument *self);
/* As mw_history_get_time(). */
gint64 mw_document_get_step_time (MwDocument *self, gboolean is_undo);

/* Whether it has been changed since it was read or saved. */
gboolean mw_document_is_edited (MwDocument *self);
/* Whether it is edited or stranded, so that closing it would lose something. */
gboolean mw_document_is_modified (MwDocument *self);
/* For as long as its file is missing or cannot be read. */
void mw_document_set_stranded (MwDocument *self, gboolean is_stranded);

/* For a level that exists nowhere else, even before it is edited. */
void mw_document_mark_unsaved (MwDocument *self);

const char *mw_document_get_path (MwDocument *self);

void mw_document_follow_rename (MwDocument *self, const char *path);
/* Which of its file's several levels this is, or NULL. */
const char *mw_document_get_part (MwDocument *self);

/* The file's name with the part's, else the level's, else "Untitled". */
char *mw_document_dup_title (MwDocument *self);
/* A name for its file in that format. */
char *mw_document_suggest_name (MwDocument *self, const MwFormat *format);

/* The format in which Save may write to the path without asking; NULL for a foreign file. */
const MwFormat *mw_document_get_format (MwDocument *self);
void mw_document_set_format (MwDocument *self, const MwFormat *format);

/* Writes off the main thread. The file becomes the document's own unless its format loses
 * something. Without @force, it may fail with MW_ERROR_WOULD_DESTROY. */
void mw_document_save_async (MwDocument *self, const char *path, const MwFormat *format,
                             gboolean force, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);
gboolean mw_document_save_finish (MwDocument *self, GAsyncResult *result, GError **error);
/* Clauses on what the designer should know of the replaced file. */
const GPtrArray *mw_document_save_get_notes (GAsyncResult *result);
gboolean mw_document_is_saving (MwDocument *self);

/* What a game's own file held when it was last read or written. */
typedef struct {
  MwLevel *level;
  const MwFormat *format;
  /* Changes each time. */
  guint serial;
  /* As mw_sidecar_checksum(); NULL if that is not known. */
  char *sidecar_checksum;
  /* On what in the sidecar did not fit the level, or NULL. */
  char *sidecar_note;
} MwOriginal;

/* NULL unless the document stands for such a file. */
const MwOriginal *mw_document_get_original (MwDocument *self);
/* Where its sidecar is or would be; NULL without an original. */
char *mw_document_locate_sidecar (MwDocument *self);

/* It counts as saving in between. Begin returns the place in the history that end is to mark as
 * saved, unless nothing was @written. */
guint64 mw_document_begin_writing_back (MwDocument *self);
void mw_document_end_writing_back (MwDocument *self, const MwLevel *written, guint64 position,
                                   const char *stamp, const char *sidecar_checksum);
