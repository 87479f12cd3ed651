/* Replaces several files together, or none of them. A file keeps its symbolic links, owner,
 * permissions and extended attributes, among which is its ACL. */
#pragma once

#include <glib.h>

/* For a stamp: there must be no such file. */
#define MW_NO_FILE ""

typedef struct MwFileBatch MwFileBatch;

MwFileBatch *mw_file_batch_new (void);
void mw_file_batch_free (MwFileBatch *self);

/* @stamp is what mw_file_dup_stamp() gave before the file was looked at, or NULL if it may be
 * replaced whatever it holds. Without @contents, it is removed. A file that is alone in its batch
 * may be a pipe, a device, or "-" for standard output. */
void mw_file_batch_add (MwFileBatch *self, const char *path, GBytes *contents, const char *stamp);
/* The same, and makes the folders that lead to it. */
void mw_file_batch_add_with_folder (MwFileBatch *self, const char *path, GBytes *contents,
                                    const char *stamp);
gboolean mw_file_batch_has (const MwFileBatch *self, const char *path);
/* The file's stamp, or MW_NO_FILE. */
char *mw_file_batch_dup_stamp (const char *path);

/* Fails with MW_ERROR_CONFLICT if a file no longer has its stamp. An error begins with the path at
 * fault, unless that is the one that the caller has @named. @notes, which may be NULL, gets a
 * clause for each file that had other hard links. */
gboolean mw_file_batch_commit (MwFileBatch *self, const char *named, GPtrArray *notes,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwFileBatch, mw_file_batch_free)
