#include "model/browser.h"

#include <glib/gi18n.h>

#include "core/files.h"

struct _MwBrowser {
  GObject parent_instance;

  MwWorkspace *workspace;
  MwLoader *loader;
  /* The level that was asked for and is not shown yet, or NULL. */
  MwListedLevel *wanted;
  /* Which of its file's several levels, or NULL. */
  char *part;
  /* Whether it is to be played, and how. */
  gboolean plays;
  gboolean is_stepwise;
};

G_DEFINE_FINAL_TYPE (MwBrowser, mw_browser, G_TYPE_OBJECT)

enum {
  SETTLED,
  AMBIGUOUS,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static MwFolder *
get_folder (MwBrowser *self)
{
  return mw_workspace_get_folder (self->workspace);
}

static MwSession *
find_session (MwBrowser *self, const char *path)
{
  return mw_library_find (mw_workspace_get_library (self->workspace), path, self->part);
}

static void
settle (MwBrowser *self, MwSession *session)
{
  g_clear_object (&self->wanted);
  if (session != NULL)
    mw_workspace_show (self->workspace, session);
  if (session != NULL && self->plays)
    mw_session_play (session, self->is_stepwise);
  self->plays = FALSE;
  g_signal_emit (self, signals[SETTLED], 0);
}

static void
show_wanted (MwBrowser *self)
{
  const char *path = self->wanted != NULL ? mw_listed_level_get_path (self->wanted) : NULL;
  MwSession *open;
  MwReading *reading;

  if (path == NULL || mw_workspace_get_session (self->workspace) == NULL ||
      mw_jobs_are_busy (mw_workspace_get_jobs (self->workspace)))
    return;
  open = find_session (self, path);
  if (open != NULL) {
    settle (self, open);
    mw_loader_cancel (self->loader);
    return;
  }
  reading = mw_reading_new (path);
  reading->source.must_be_regular = TRUE;
  reading->options.may_ask = TRUE;
  reading->options.level_name = g_strdup (self->part);
  mw_loader_start (self->loader, reading);
}

static void
want (MwBrowser *self, MwListedLevel *level, const char *part)
{
  self->plays &= level != NULL;
  if (level == NULL)
    return;
  g_set_object (&self->wanted, level);
  g_free (self->part);
  self->part = g_strdup (part);
  show_wanted (self);
}

static void
idle_cb (MwBrowser *self, gboolean succeeded)
{
  if (succeeded)
    show_wanted (self);
  else
    settle (self, NULL);
}

static void
slow_cb (MwBrowser *self)
{
  mw_prompter_do (mw_workspace_get_prompter (self->workspace), show_loading, self->loader);
}

static gboolean
needs_asking (const MwLoad *load)
{
  return (load->error == NULL && load->reading->question != NULL) ||
         (load->reading->lacks_neighbour && mw_file_is_granted_alone ());
}

static void
loaded_cb (MwBrowser *self, MwLoad *load)
{
  const char *path = load != NULL ? load->reading->source.path : NULL;

  if (load == NULL || self->wanted == NULL) {
    settle (self, NULL);
  } else if (mw_jobs_are_busy (mw_workspace_get_jobs (self->workspace)) ||
             find_session (self, path) != NULL) {
    show_wanted (self);
  } else if (needs_asking (load)) {
    settle (self, NULL);
    g_signal_emit (self, signals[AMBIGUOUS], 0, path);
  } else if (load->error != NULL) {
    g_autofree char *name = g_filename_display_basename (path);
    g_autofree char *message = mw_reading_describe_error (load->reading, name, load->error);

    settle (self, NULL);
    mw_prompter_tell (mw_workspace_get_prompter (self->workspace), _ ("Could Not Open the Level"),
                      message);
  } else {
    g_autoptr (MwDocument) document = mw_document_new_from_reading (load->reading);
    g_autoptr (MwSession) session =
        mw_session_new (document, g_steal_pointer (&load->connectivity));

    settle (self, session);
  }
}

static void
mw_browser_finalize (GObject *object)
{
  MwBrowser *self = MW_BROWSER (object);

  g_clear_object (&self->wanted);
  g_free (self->part);
  g_object_unref (self->loader);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (mw_browser_parent_class)->finalize (object);
}

static void
mw_browser_class_init (MwBrowserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_browser_finalize;
  signals[SETTLED] = g_signal_new ("settled", MW_TYPE_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[AMBIGUOUS] = g_signal_new ("ambiguous", MW_TYPE_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mw_browser_init (MwBrowser *self)
{
  self->loader = mw_loader_new (TRUE);
  g_signal_connect_object (self->loader, "slow", G_CALLBACK (slow_cb), self, G_CONNECT_SWAPPED);
  /* After, so that the progress is no longer shown. */
  g_signal_connect_object (self->loader, "finished", G_CALLBACK (loaded_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

MwBrowser *
mw_browser_new (MwWorkspace *workspace)
{
  MwBrowser *self = g_object_new (MW_TYPE_BROWSER, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (mw_workspace_get_jobs (workspace), "idle", G_CALLBACK (idle_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "closed", G_CALLBACK (mw_loader_cancel), self->loader,
                           G_CONNECT_SWAPPED);
  return self;
}

MwWorkspace *
mw_browser_get_workspace (MwBrowser *self)
{
  return self->workspace;
}

void
mw_browser_show (MwBrowser *self, guint position)
{
  if (get_folder (self) != NULL)
    want (self, mw_folder_get (get_folder (self), position), NULL);
}

void
mw_browser_show_file (MwBrowser *self, const char *path, const char *part)
{
  if (get_folder (self) != NULL)
    want (self, mw_folder_find_file (get_folder (self), path), part);
}

void
mw_browser_step (MwBrowser *self, gboolean forwards)
{
  MwListedLevel *level =
      self->wanted != NULL ? self->wanted : mw_workspace_get_listed (self->workspace);
  guint position =
      get_folder (self) != NULL ? mw_folder_get_position (get_folder (self), level) : 0;

  if (get_folder (self) == NULL)
    return;
  do
    level = mw_folder_get (get_folder (self), position += forwards ? 1 : -1);
  while (level != NULL && mw_listed_level_get_rating (level) != NULL &&
         mw_listed_level_get_rating (level)->error != NULL);
  want (self, level, NULL);
}

void
mw_browser_play_next (MwBrowser *self)
{
  MwSession *session = mw_workspace_get_session (self->workspace);
  const MwGame *game = mw_session_get_game (session);

  self->plays = get_folder (self) != NULL;
  self->is_stepwise =
      game != NULL && game->chase == NULL && mw_level_has_ghosts (mw_session_get_level (session));
  mw_browser_step (self, TRUE);
}
