#include "model/workspace.h"

struct _MwWorkspace {
  GObject parent_instance;

  MwLibrary *library;
  MwPrompter *prompter;
  MwJobs *jobs;
  MwSession *session;
  MwFolder *folder;
  gboolean is_placeholder;
};

G_DEFINE_FINAL_TYPE (MwWorkspace, mw_workspace, G_TYPE_OBJECT)

enum {
  PROP_SESSION = 1,
  PROP_FOLDER,
  N_PROPS
};

enum {
  WRITTEN,
  DETACHED,
  CLOSED,
  CHANGES_FOUND,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static MwListedLevel *
find_listed (MwWorkspace *self, MwSession *session)
{
  return self->folder != NULL && session != NULL
             ? mw_folder_find_document (self->folder, mw_session_get_document (session))
             : NULL;
}

static void
tell_draft (MwWorkspace *self, MwSession *session)
{
  mw_draft_set_folder (mw_session_get_draft (session), find_listed (self, session) != NULL
                                                           ? mw_folder_get_path (self->folder)
                                                           : NULL);
}

/* A level that has changed on disk shows how, once it is looked at. */
static void
show_listed (MwWorkspace *self)
{
  MwListedLevel *listed = find_listed (self, self->session);
  g_autoptr (MwLevel) before = listed != NULL ? mw_listed_level_show (listed) : NULL;

  if (before == NULL)
    return;
  mw_reviser_mark_changes (mw_session_get_reviser (self->session), before);
  g_signal_emit (self, signals[CHANGES_FOUND], 0);
}

static void
link_folder (MwWorkspace *self)
{
  g_autoptr (GPtrArray) sessions = mw_library_list (self->library, NULL);
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();

  for (guint i = 0; i < sessions->len; i++)
    g_ptr_array_add (documents, mw_session_get_document (sessions->pdata[i]));
  if (self->folder != NULL)
    mw_folder_link_documents (self->folder, documents);
  for (guint i = 0; i < sessions->len; i++)
    if (mw_library_get_holder (self->library, sessions->pdata[i]) == self)
      tell_draft (self, sessions->pdata[i]);
}

/* A level that was only looked at is not worth keeping once its file is gone or broken. */
static void
library_changed_cb (MwWorkspace *self)
{
  g_autoptr (GPtrArray) held = mw_library_list (self->library, self);

  link_folder (self);
  for (guint i = 0; i < held->len; i++) {
    MwDocument *document = mw_session_get_document (held->pdata[i]);

    if (!mw_session_is_shown (held->pdata[i]) && mw_document_is_modified (document) &&
        !mw_document_is_edited (document))
      mw_library_close (self->library, held->pdata[i]);
  }
}

static void
leave (MwWorkspace *self, MwSession *session)
{
  MwDocument *document = mw_session_get_document (session);
  gboolean is_listed = find_listed (self, session) != NULL;

  if (mw_library_get_holder (self->library, session) != self)
    return;
  mw_document_commit_edit (document);
  /* What the list could not lead back to must not vanish with its edits, or with its only copy. */
  if (mw_document_is_modified (document) && !(is_listed && mw_document_is_edited (document)))
    g_signal_emit (self, signals[DETACHED], 0, session);
  else if (is_listed)
    mw_session_set_shown (session, FALSE);
  else
    mw_library_close (self->library, session);
}

static void
mw_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MwWorkspace *self = MW_WORKSPACE (object);

  g_value_set_object (value, id == PROP_SESSION ? (gpointer) self->session : self->folder);
}

static void
mw_workspace_finalize (GObject *object)
{
  MwWorkspace *self = MW_WORKSPACE (object);

  g_clear_object (&self->session);
  g_clear_object (&self->folder);
  g_object_unref (self->jobs);
  g_object_unref (self->library);
  G_OBJECT_CLASS (mw_workspace_parent_class)->finalize (object);
}

static void
mw_workspace_class_init (MwWorkspaceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mw_workspace_get_property;
  object_class->finalize = mw_workspace_finalize;
  properties[PROP_SESSION] =
      g_param_spec_object ("session", NULL, NULL, MW_TYPE_SESSION, G_PARAM_READABLE);
  properties[PROP_FOLDER] =
      g_param_spec_object ("folder", NULL, NULL, MW_TYPE_FOLDER, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  signals[WRITTEN] = g_signal_new ("written", MW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[DETACHED] = g_signal_new ("detached", MW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, MW_TYPE_SESSION);
  signals[CHANGES_FOUND] = g_signal_new ("changes-found", MW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[CLOSED] = g_signal_new ("closed", MW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
mw_workspace_init (MwWorkspace *self)
{
}

MwWorkspace *
mw_workspace_new (MwLibrary *library, MwPrompter *prompter)
{
  MwWorkspace *self = g_object_new (MW_TYPE_WORKSPACE, NULL);

  self->library = g_object_ref (library);
  self->prompter = prompter;
  self->jobs = mw_jobs_new (prompter);
  g_signal_connect_object (library, "changed", G_CALLBACK (library_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}

MwLibrary *
mw_workspace_get_library (MwWorkspace *self)
{
  return self->library;
}

MwPrompter *
mw_workspace_get_prompter (MwWorkspace *self)
{
  return self->prompter;
}

MwJobs *
mw_workspace_get_jobs (MwWorkspace *self)
{
  return self->jobs;
}

MwSession *
mw_workspace_get_session (MwWorkspace *self)
{
  return self->session;
}

MwFolder *
mw_workspace_get_folder (MwWorkspace *self)
{
  return self->folder;
}

void
mw_workspace_set_folder (MwWorkspace *self, MwFolder *folder)
{
  g_return_if_fail (self->folder == NULL);

  self->folder = g_object_ref (folder);
  g_signal_connect_object (folder, "scanned", G_CALLBACK (link_folder), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (folder, "scanned", G_CALLBACK (show_listed), self, G_CONNECT_SWAPPED);
  link_folder (self);
  show_listed (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FOLDER]);
}

MwListedLevel *
mw_workspace_get_listed (MwWorkspace *self)
{
  return find_listed (self, self->session);
}

gboolean
mw_workspace_show (MwWorkspace *self, MwSession *session)
{
  MwWorkspace *holder = mw_library_get_holder (self->library, session);
  MwWorkspace *showing = holder != NULL && holder->session == session ? holder : NULL;
  g_autoptr (MwSession) old = NULL;

  if (showing == self)
    return TRUE;
  if (mw_workspace_is_occupied (self) ||
      (showing != NULL && (showing->folder != NULL || mw_workspace_is_occupied (showing)))) {
    MwWorkspace *in_the_way = showing == NULL || mw_workspace_is_occupied (self) ? self : showing;

    mw_prompter_do (in_the_way->prompter, present);
    return FALSE;
  }
  if (mw_workspace_get_listed (self) != NULL)
    mw_listed_level_hide (mw_workspace_get_listed (self));
  old = self->session;
  self->session = g_object_ref (session);
  self->is_placeholder = FALSE;
  mw_session_set_shown (session, TRUE);
  mw_library_hold (self->library, session, self);
  tell_draft (self, session);
  if (showing != NULL)
    mw_workspace_close (showing);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SESSION]);
  show_listed (self);
  if (old != NULL)
    leave (self, old);
  return TRUE;
}

void
mw_workspace_open_aside (MwWorkspace *self, const MwLevel *level)
{
  g_autoptr (MwDocument) document = mw_document_new (level, NULL);
  g_autoptr (MwSession) session = mw_session_new (document, NULL);

  mw_document_mark_unsaved (document);
  g_signal_emit (self, signals[DETACHED], 0, session);
}

void
mw_workspace_mark_placeholder (MwWorkspace *self)
{
  self->is_placeholder = TRUE;
}

gboolean
mw_workspace_is_placeholder (MwWorkspace *self)
{
  MwDocument *document = self->session != NULL ? mw_session_get_document (self->session) : NULL;

  return self->is_placeholder && document != NULL && self->folder == NULL &&
         !mw_workspace_is_occupied (self) && mw_document_get_path (document) == NULL &&
         !mw_document_can_undo (document) && !mw_document_can_redo (document);
}

gboolean
mw_workspace_is_occupied (MwWorkspace *self)
{
  return mw_jobs_are_busy (self->jobs) || mw_prompter_is_asking (self->prompter);
}

void
mw_workspace_close (MwWorkspace *self)
{
  g_autoptr (GPtrArray) held = mw_library_list (self->library, self);
  g_autoptr (MwSession) shown = g_steal_pointer (&self->session);

  g_signal_handlers_disconnect_by_data (self->library, self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SESSION]);
  for (guint i = 0; i < held->len; i++)
    mw_library_close (self->library, held->pdata[i]);
  g_signal_emit (self, signals[CLOSED], 0);
}
