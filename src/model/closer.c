#include "model/closer.h"

#include <glib/gi18n.h>

#define LISTED_NAMES 8

struct _MwCloser {
  GObject parent_instance;

  MwWorkspace *workspace;
  /* The sessions that the open question is about, or NULL. */
  GPtrArray *asked;
  gboolean is_waiting;
  gboolean is_saving;
  /* While all are being saved without closing: the session to go back to. */
  MwSession *home;
};

G_DEFINE_FINAL_TYPE (MwCloser, mw_closer, G_TYPE_OBJECT)

static gboolean
is_unsaved (MwSession *session)
{
  mw_document_commit_edit (mw_session_get_document (session));
  return mw_document_is_modified (mw_session_get_document (session));
}

/* The shown one first. */
static GPtrArray *
list_unsaved (MwCloser *self)
{
  g_autoptr (GPtrArray) held =
      mw_library_list (mw_workspace_get_library (self->workspace), self->workspace);
  GPtrArray *unsaved = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < held->len; i++)
    if (is_unsaved (held->pdata[i]))
      g_ptr_array_insert (unsaved,
                          held->pdata[i] == mw_workspace_get_session (self->workspace) ? 0 : -1,
                          g_object_ref (held->pdata[i]));
  return unsaved;
}

static gboolean
is_occupied (MwCloser *self)
{
  return mw_workspace_is_busy (self->workspace) || mw_workspace_is_asking (self->workspace);
}

static void
save_next (MwCloser *self)
{
  g_autoptr (GPtrArray) unsaved = list_unsaved (self);
  g_autoptr (MwSession) home = NULL;

  self->is_saving = unsaved->len > 0 && mw_workspace_show (self->workspace, unsaved->pdata[0]);
  if (self->is_saving) {
    mw_saver_save (mw_workspace_get_saver (self->workspace), unsaved->pdata[0]);
    return;
  }
  home = g_steal_pointer (&self->home);
  if (home == NULL)
    mw_closer_start (self);
  else if (mw_library_get_holder (mw_workspace_get_library (self->workspace), home) ==
           self->workspace)
    mw_workspace_show (self->workspace, home);
}

static void
answered_cb (gpointer owner, const char *answer)
{
  MwCloser *self = owner;
  g_autoptr (GPtrArray) sessions = g_steal_pointer (&self->asked);
  MwLibrary *library = mw_workspace_get_library (self->workspace);

  /* Between the dialog's closing and its answer, anything may have happened. */
  if (sessions->pdata[0] != mw_workspace_get_session (self->workspace))
    return;
  if (g_str_equal (answer, "save")) {
    save_next (self);
  } else if (g_str_equal (answer, "discard") && !is_occupied (self)) {
    for (guint i = 0; i < sessions->len; i++)
      if (mw_library_get_holder (library, sessions->pdata[i]) == self->workspace)
        mw_library_close (library, sessions->pdata[i]);
    mw_closer_start (self);
  }
}

static char *
describe (const GPtrArray *sessions)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < MIN (sessions->len, LISTED_NAMES + 1); i++) {
    g_autofree char *name = mw_document_dup_title (mw_session_get_document (sessions->pdata[i]));

    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", i < LISTED_NAMES ? name : "…");
  }
  if (sessions->len == 1)
    return g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."),
                            names->str);
  return g_strdup_printf (
      ngettext ("%u level has changes that will be lost unless they are saved: %s",
                "%u levels have changes that will be lost unless they are saved: %s",
                sessions->len),
      sessions->len, names->str);
}

static void
ask (MwCloser *self, GPtrArray *sessions)
{
  g_autofree char *body = describe (sessions);
  const MwAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "discard", sessions->len > 1 ? _ ("_Discard All") : _ ("_Discard"), MW_ANSWER_DESTRUCTIVE },
    { "save", sessions->len > 1 ? _ ("_Save All") : _ ("_Save"), MW_ANSWER_SUGGESTED },
    { 0 }
  };

  self->asked = g_ptr_array_ref (sessions);
  mw_session_edit (sessions->pdata[0]);
  mw_prompter_do (mw_workspace_get_prompter (self->workspace), ask, _ ("Save Changes?"), body,
                  answers, answered_cb, self);
}

static void
idle_cb (MwCloser *self, gboolean succeeded)
{
  gboolean was_waiting = self->is_waiting;
  gboolean was_saving = self->is_saving;

  self->is_waiting = self->is_saving = FALSE;
  if (!succeeded || was_waiting)
    g_clear_object (&self->home);
  if (succeeded && was_saving)
    save_next (self);
  else if (succeeded && was_waiting)
    mw_closer_start (self);
}

static void
mw_closer_finalize (GObject *object)
{
  g_clear_pointer (&MW_CLOSER (object)->asked, g_ptr_array_unref);
  g_clear_object (&MW_CLOSER (object)->home);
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
  g_autoptr (GPtrArray) unsaved = list_unsaved (self);
  gboolean is_busy = mw_workspace_is_busy (workspace);

  /* An open question comes first, and is never answered for the designer. */
  if (self->asked != NULL || ((is_busy || unsaved->len > 0) && mw_workspace_is_asking (workspace)))
    mw_prompter_do (mw_workspace_get_prompter (workspace), present);
  else if (!mw_workspace_check_idle (workspace))
    self->is_waiting = TRUE;
  else if (unsaved->len == 0)
    mw_workspace_close (workspace);
  else if (mw_workspace_show (workspace, unsaved->pdata[0]))
    ask (self, unsaved);
}

void
mw_closer_save_all (MwCloser *self)
{
  if (self->asked != NULL || !mw_workspace_check_idle (self->workspace) || is_occupied (self))
    return;
  g_set_object (&self->home, mw_workspace_get_session (self->workspace));
  save_next (self);
}
