/* Every open session. A file has one, and each has one holder, which answers for closing it.
 *
 * Signals:
 *   changed ()   A session came or went, or its file or modified state changed.
 */
#pragma once

#include "model/session.h"

#define MW_TYPE_LIBRARY (mw_library_get_type ())
G_DECLARE_FINAL_TYPE (MwLibrary, mw_library, MW, LIBRARY, GObject)

MwLibrary *mw_library_new (void);

/* Adds the session, or hands it to another holder. */
void mw_library_hold (MwLibrary *self, MwSession *session, gpointer holder);
/* NULL if the session is not in the library. */
gpointer mw_library_get_holder (MwLibrary *self, MwSession *session);
/* Drops the session with its draft, whether or not it is saved. */
void mw_library_close (MwLibrary *self, MwSession *session);

/* References to the sessions of a @holder, or with NULL to all. */
GPtrArray *mw_library_list (MwLibrary *self, gpointer holder);
/* The session of a file, under whatever name. @part is for a file with several levels. */
MwSession *mw_library_find (MwLibrary *self, const char *path, const char *part);

/* Gives the session another @path to the same file, unless that has a session of its own. */
gboolean mw_library_move (MwLibrary *self, MwSession *session, const char *path, GError **error);

/* Brings every draft up to date, and waits for that and all other writes. */
void mw_library_secure (MwLibrary *self);
