#include "model/library.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "model/document/background-write.h"

struct _MwLibrary {
  GObject parent_instance;

  /* In the order of their opening. */
  GPtrArray *sessions;
  GHashTable *holders;
};

G_DEFINE_FINAL_TYPE (MwLibrary, mw_library, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (MwLibrary *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
mw_library_finalize (GObject *object)
{
  g_ptr_array_unref (MW_LIBRARY (object)->sessions);
  g_hash_table_unref (MW_LIBRARY (object)->holders);
  G_OBJECT_CLASS (mw_library_parent_class)->finalize (object);
}

static void
mw_library_class_init (MwLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_library_finalize;
  changed_signal = g_signal_new ("changed", MW_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mw_library_init (MwLibrary *self)
{
  self->sessions = g_ptr_array_new_with_free_func (g_object_unref);
  self->holders = g_hash_table_new (NULL, NULL);
}

MwLibrary *
mw_library_new (void)
{
  return g_object_new (MW_TYPE_LIBRARY, NULL);
}

void
mw_library_hold (MwLibrary *self, MwSession *session, gpointer holder)
{
  if (!g_hash_table_insert (self->holders, session, holder))
    return;
  g_ptr_array_add (self->sessions, g_object_ref (session));
  g_signal_connect_object (session, "notify::path", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::modified", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  emit_changed (self);
}

gpointer
mw_library_get_holder (MwLibrary *self, MwSession *session)
{
  return g_hash_table_lookup (self->holders, session);
}

void
mw_library_close (MwLibrary *self, MwSession *session)
{
  if (!g_hash_table_remove (self->holders, session))
    return;
  g_signal_handlers_disconnect_by_data (session, self);
  mw_draft_discard (mw_session_get_draft (session));
  g_ptr_array_remove (self->sessions, session);
  emit_changed (self);
}

GPtrArray *
mw_library_list (MwLibrary *self, gpointer holder)
{
  GPtrArray *list = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->sessions->len; i++)
    if (holder == NULL || holder == mw_library_get_holder (self, self->sessions->pdata[i]))
      g_ptr_array_add (list, g_object_ref (self->sessions->pdata[i]));
  return list;
}

MwSession *
mw_library_find (MwLibrary *self, const char *path, const char *part)
{
  for (guint i = 0; i < self->sessions->len; i++) {
    MwDocument *document = mw_session_get_document (self->sessions->pdata[i]);

    if (mw_file_is_same (mw_document_get_path (document), path) &&
        g_strcmp0 (mw_document_get_part (document), part) == 0)
      return self->sessions->pdata[i];
  }
  return NULL;
}

gboolean
mw_library_move (MwLibrary *self, MwSession *session, const char *path, GError **error)
{
  MwDocument *document = mw_session_get_document (session);
  MwSession *other = mw_library_find (self, path, mw_document_get_part (document));
  g_autofree char *old_stamp = mw_file_dup_stamp (mw_document_get_path (document));
  g_autofree char *stamp = mw_file_dup_stamp (path);

  if (other != NULL && other != session)
    return mw_fail (error, MW_ERROR_INVALID, _ ("this file holds another level that is open"));
  /* Through a portal, each path has a stamp of its own. */
  if (g_strcmp0 (old_stamp, mw_document_get_stamp (document)) == 0)
    mw_document_set_stamp (document, stamp);
  mw_document_follow_rename (document, path);
  return TRUE;
}

void
mw_library_secure (MwLibrary *self)
{
  for (guint i = 0; i < self->sessions->len; i++)
    mw_draft_flush (mw_session_get_draft (self->sessions->pdata[i]));
  mw_background_write_wait_for_all ();
}
