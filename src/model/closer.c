#include "model/closer.h"

#include <glib/gi18n.h>

struct _MwCloser {
  GObject parent_instance;

  MwWorkspace *workspace;
  /* The session that the open question is about, or NULL. */
  MwSession *asked;
  gboolean is_waiting;
};

G_DEFINE_FINAL_TYPE (MwCloser, mw_closer, G_TYPE_OBJECT)

static gboolean
is_unsaved (MwSession *session)
{
  mw_document_commit_edit (mw_session_get_document (session));
  return mw_document_is_modified (mw_session_get_document (session));
}

/* The shown one first. */
static MwSession *
find_unsaved (MwCloser *self)
{
  g_autoptr (GPtrArray) held =
      mw_library_list (mw_workspace_get_library (self->workspace), self->workspace);
  MwSession *found = NULL;

  for (guint i = 0; i < held->len; i++)
    if (is_unsaved (held->pdata[i]) &&
        (found == NULL || held->pdata[i] == mw_workspace_get_session (self->workspace)))
      found = held->pdata[i];
  return found;
}

static void
answered_cb (gpointer owner, const char *answer)
{
  MwCloser *self = owner;
  g_autoptr (MwSession) session = g_steal_pointer (&self->asked);

  /* Between the dialog's closing and its answer, anything may have happened. */
  if (session != mw_workspace_get_session (self->workspace))
    return;
  if (g_str_equal (answer, "save")) {
    self->is_waiting = TRUE;
    mw_saver_save (mw_workspace_get_saver (self->workspace), session);
  } else if (g_str_equal (answer, "discard") && !mw_workspace_is_busy (self->workspace) &&
             !mw_workspace_is_asking (self->workspace)) {
    mw_library_close (mw_workspace_get_library (self->workspace), session);
    mw_closer_start (self);
  }
}

static void
ask (MwCloser *self, MwSession *session)
{
  g_autofree char *name = mw_document_dup_title (mw_session_get_document (session));
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."), name);
  const MwAnswer answers[] = { { "cancel", _ ("_Cancel") },
                               { "discard", _ ("_Discard"), MW_ANSWER_DESTRUCTIVE },
                               { "save", _ ("_Save"), MW_ANSWER_SUGGESTED },
                               { 0 } };

  self->asked = g_object_ref (session);
  mw_session_edit (session);
  mw_prompter_do (mw_workspace_get_prompter (self->workspace), ask, _ ("Save Changes?"), body,
                  answers, answered_cb, self);
}

static void
idle_cb (MwCloser *self, gboolean succeeded)
{
  gboolean goes_on = self->is_waiting && succeeded;

  self->is_waiting = FALSE;
  if (goes_on)
    mw_closer_start (self);
}

static void
mw_closer_finalize (GObject *object)
{
  g_clear_object (&MW_CLOSER (object)->asked);
  g_object_unref (MW_CLOSER (object)->workspace);
  G_OBJECT_CLASS (mw_closer_parent_class)->finalize (object);
}

static void
mw_closer_class_init (MwCloserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_closer_finalize;
}

static void
mw_closer_init (MwCloser *self)
{
}

MwCloser *
mw_closer_new (MwWorkspace *workspace)
{
  MwCloser *self = g_object_new (MW_TYPE_CLOSER, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "idle", G_CALLBACK (idle_cb), self, G_CONNECT_SWAPPED);
  return self;
}

void
mw_closer_start (MwCloser *self)
{
  MwWorkspace *workspace = self->workspace;
  MwSession *unsaved = find_unsaved (self);
  gboolean is_busy = mw_workspace_is_busy (workspace);

  /* An open question comes first, and is never answered for the designer. */
  if (self->asked != NULL || ((is_busy || unsaved != NULL) && mw_workspace_is_asking (workspace)))
    mw_prompter_do (mw_workspace_get_prompter (workspace), present);
  else if (is_busy)
    self->is_waiting = TRUE;
  else if (unsaved == NULL)
    mw_workspace_close (workspace);
  else if (mw_workspace_show (workspace, unsaved))
    ask (self, unsaved);
}
