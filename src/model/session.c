#include "model/session.h"

#include <glib/gi18n.h>

#include "formats/project/project.h"

struct _MwSession {
  GObject parent_instance;

  MwDocument *document;
  MwDraft *draft;
  MwMonitor *monitor;
  MwSkin *skin;
  MwEditor *editor;
  MwReviser *reviser;
  MwSolver *solver;
  MwAnalyst *analyst;
  MwPlaytester *playtester;
  /* For variants and for a campaign. */
  MwVariantSearch *searches[2];
  MwExport *export;
  MwPlayback *playback;
  MwRunner *runner;
  /* As last read. */
  MwGameOptions project_game;

  MwParts overlays;
  gboolean is_shown;
  gboolean is_recovered;

  /* As last notified. */
  char *title;
  char *path;
  gboolean is_modified;
  gboolean had_own_file;
};

G_DEFINE_FINAL_TYPE (MwSession, mw_session, G_TYPE_OBJECT)

enum {
  PROP_TITLE = 1,
  PROP_PATH,
  PROP_MODIFIED,
  PROP_MODE,
  PROP_EXPORT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
notify (MwSession *self, guint property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
follow_path (MwSession *self, const char *path)
{
  /* A copy under a new name must not overwrite the original's export. */
  gboolean is_copy = self->had_own_file && g_file_test (self->path, G_FILE_TEST_EXISTS);

  g_free (self->path);
  self->path = g_strdup (path);
  if (is_copy || self->export == NULL) {
    g_clear_pointer (&self->export, mw_export_free);
    self->export = mw_export_recall (path);
    notify (self, PROP_EXPORT);
  } else {
    mw_export_remember (self->export, path);
  }
  self->project_game = mw_project_find_game (path);
  mw_playtester_restart (self->playtester);
  notify (self, PROP_PATH);
}

static void
document_settled_cb (MwSession *session)
{
  /* Whoever is notified may close it. */
  g_autoptr (MwSession) self = g_object_ref (session);
  gboolean is_modified = mw_document_is_modified (self->document);
  g_autofree char *name = mw_document_dup_title (self->document);
  g_autofree char *title = NULL;

  self->is_recovered &= is_modified;
  title = g_strconcat (is_modified ? "• " : "", name, self->is_recovered ? _ (" (recovered)") : "",
                       NULL);
  g_object_freeze_notify (G_OBJECT (self));
  if (g_strcmp0 (title, self->title) != 0) {
    g_free (self->title);
    self->title = g_steal_pointer (&title);
    notify (self, PROP_TITLE);
  }
  if (g_strcmp0 (mw_document_get_path (self->document), self->path) != 0)
    follow_path (self, mw_document_get_path (self->document));
  self->had_own_file = self->path != NULL && mw_document_get_format (self->document) != NULL;
  if (is_modified != self->is_modified) {
    self->is_modified = is_modified;
    notify (self, PROP_MODIFIED);
  }
  g_object_thaw_notify (G_OBJECT (self));
}

static void
document_changed_cb (MwSession *self)
{
  /* Only a reload can change a level that is being played. */
  mw_runner_stop (self->runner);
}

static void
request_overlays (MwSession *self)
{
  mw_solver_request (self->solver, self->is_shown && self->playback == NULL ? self->overlays : 0);
}

static void
announce_mode (MwSession *self)
{
  notify (self, PROP_MODE);
  request_overlays (self);
}

/* A game ends the playback. */
static void
game_replaced_cb (MwSession *self)
{
  g_autoptr (MwPlayback) ended = NULL;

  if (mw_session_get_game (self) != NULL)
    ended = g_steal_pointer (&self->playback);
  announce_mode (self);
}

/* Takes @playback, which may be NULL, and ends the game. */
static void
set_playback (MwSession *self, MwPlayback *playback)
{
  g_autoptr (MwPlayback) old = self->playback;

  self->playback = playback;
  if (mw_session_get_game (self) != NULL)
    mw_runner_stop (self->runner);
  else if (playback != old)
    announce_mode (self);
}

static MwSession *
create (MwDraft *draft, MwConnectivity *prepared, gboolean is_recovered)
{
  MwSession *self = g_object_new (MW_TYPE_SESSION, NULL);

  self->draft = g_object_ref (draft);
  self->document = g_object_ref (mw_draft_get_document (draft));
  self->solver = mw_solver_new (self->document, prepared);
  self->editor = mw_editor_new (self->document);

  self->monitor = mw_monitor_new (self->document);
  self->skin = mw_skin_new (self->document);
  self->reviser = mw_reviser_new (self->document, self->skin);
  self->analyst = mw_analyst_new (self->editor);
  self->playtester = mw_playtester_new (self->document);
  self->runner = mw_runner_new (self->document, self->playtester);
  self->searches[FALSE] = mw_variant_search_new ();
  self->searches[TRUE] = mw_variant_search_new ();
  self->is_recovered = is_recovered;
  self->project_game = mw_project_find_game (NULL);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "settled", G_CALLBACK (document_settled_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->monitor, "reloaded", G_CALLBACK (mw_reviser_mark_changes),
                           self->reviser, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->runner, "game-replaced", G_CALLBACK (game_replaced_cb), self,
                           G_CONNECT_SWAPPED);
  document_settled_cb (self);
  return self;
}

static void
mw_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MwSession *self = MW_SESSION (object);

  if (id == PROP_TITLE || id == PROP_PATH)
    g_value_set_string (value, id == PROP_TITLE ? self->title : self->path);
  else if (id == PROP_MODIFIED)
    g_value_set_boolean (value, self->is_modified);
  else if (id == PROP_MODE)
    g_value_set_uint (value, mw_session_get_mode (self));
  else
    g_value_set_pointer (value, self->export);
}

static void
mw_session_finalize (GObject *object)
{
  MwSession *self = MW_SESSION (object);

  g_object_unref (self->runner);
  g_clear_object (&self->playback);
  g_clear_pointer (&self->export, mw_export_free);
  g_object_unref (self->searches[FALSE]);
  g_object_unref (self->searches[TRUE]);
  g_object_unref (self->playtester);
  g_object_unref (self->analyst);
  g_object_unref (self->solver);
  g_object_unref (self->reviser);
  g_object_unref (self->editor);
  g_object_unref (self->skin);
  g_object_unref (self->monitor);
  g_object_unref (self->draft);
  g_object_unref (self->document);
  g_free (self->title);
  g_free (self->path);
  G_OBJECT_CLASS (mw_session_parent_class)->finalize (object);
}

static void
mw_session_class_init (MwSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mw_session_get_property;
  object_class->finalize = mw_session_finalize;
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_READABLE);
  properties[PROP_PATH] = g_param_spec_string ("path", NULL, NULL, NULL, G_PARAM_READABLE);
  properties[PROP_MODIFIED] =
      g_param_spec_boolean ("modified", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_MODE] =
      g_param_spec_uint ("mode", NULL, NULL, 0, MW_MODE_PLAYING, MW_MODE_EDITING, G_PARAM_READABLE);
  properties[PROP_EXPORT] = g_param_spec_pointer ("export", NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
mw_session_init (MwSession *self)
{
}

MwSession *
mw_session_new (MwDocument *document, MwConnectivity *prepared)
{
  g_autoptr (MwDraft) draft = mw_draft_new (document);

  return create (draft, prepared, FALSE);
}

MwSession *
mw_session_new_recovered (MwDraft *draft)
{
  return create (draft, NULL, TRUE);
}

MwDocument *
mw_session_get_document (MwSession *self)
{
  return self->document;
}

MwDraft *
mw_session_get_draft (MwSession *self)
{
  return self->draft;
}

MwMonitor *
mw_session_get_monitor (MwSession *self)
{
  return self->monitor;
}

MwSkin *
mw_session_get_skin (MwSession *self)
{
  return self->skin;
}

MwEditor *
mw_session_get_editor (MwSession *self)
{
  return self->editor;
}

MwReviser *
mw_session_get_reviser (MwSession *self)
{
  return self->reviser;
}

MwSolver *
mw_session_get_solver (MwSession *self)
{
  return self->solver;
}

MwAnalyst *
mw_session_get_analyst (MwSession *self)
{
  return self->analyst;
}

MwPlaytester *
mw_session_get_playtester (MwSession *self)
{
  return self->playtester;
}

MwVariantSearch *
mw_session_get_variant_search (MwSession *self, gboolean is_campaign)
{
  return self->searches[is_campaign != FALSE];
}

MwPlayback *
mw_session_get_playback (MwSession *self)
{
  return self->playback;
}

MwRunner *
mw_session_get_runner (MwSession *self)
{
  return self->runner;
}

const MwGame *
mw_session_get_game (MwSession *self)
{
  return mw_runner_get_game (self->runner);
}

const MwExport *
mw_session_get_export (MwSession *self)
{
  return self->export;
}

const MwLevel *
mw_session_get_level (MwSession *self)
{
  return mw_document_get_level (self->document);
}

MwSelection *
mw_session_get_selection (MwSession *self)
{
  return mw_editor_get_selection (self->editor);
}

gboolean
mw_session_is_recovered (MwSession *self)
{
  return self->is_recovered;
}

void
mw_session_set_shown (MwSession *self, gboolean is_shown)
{
  self->is_shown = is_shown;
  if (!is_shown) {
    mw_document_commit_edit (self->document);
    mw_editor_set_cursor (self->editor, MW_NO_CELL);
    mw_session_edit (self);
  }
  mw_analyst_set_paused (self->analyst, !is_shown);
  mw_playtester_set_paused (self->playtester, !is_shown);
  request_overlays (self);
}

gboolean
mw_session_is_shown (MwSession *self)
{
  return self->is_shown;
}

void
mw_session_set_overlays (MwSession *self, MwParts overlays)
{
  self->overlays = overlays;
  request_overlays (self);
}

const MwGameOptions *
mw_session_get_project_game (MwSession *self)
{
  return &self->project_game;
}

void
mw_session_check_project (MwSession *self)
{
  MwGameOptions game = mw_project_find_game (self->path);
  gboolean has_changed = FALSE;

  for (MwGameOption option = 0; option < MW_N_GAME_OPTIONS; option++)
    has_changed |= mw_game_options_differ (&game, &self->project_game, option);
  if (!has_changed)
    return;
  self->project_game = game;
  mw_playtester_restart (self->playtester);
  /* The level's problems are looked for again on this signal. */
  if (!mw_document_is_editing (self->document))
    g_signal_emit_by_name (self->document, "settled");
}

gboolean
mw_session_get_difficulty (MwSession *self, MwDifficulty *difficulty)
{
  const MwAnalysis *analysis = mw_analyst_get_analysis (self->analyst);
  const MwPlaytest *test = mw_playtester_get_result (self->playtester);

  if (analysis == NULL || analysis->status != MW_SOLVABLE ||
      mw_playtester_is_busy (self->playtester))
    return FALSE;
  *difficulty = analysis->difficulty;
  mw_difficulty_take_games (difficulty, mw_session_get_level (self),
                            test != NULL ? test->n_cleared : 0, test != NULL ? test->n_games : 0);
  return TRUE;
}

MwMode
mw_session_get_mode (MwSession *self)
{
  return mw_session_get_game (self) != NULL ? MW_MODE_PLAYING
         : self->playback != NULL           ? MW_MODE_WATCHING
                                            : MW_MODE_EDITING;
}

void
mw_session_edit (MwSession *self)
{
  set_playback (self, NULL);
}

void
mw_session_watch (MwSession *self)
{
  MwPlayback *playback =
      mw_playback_new (self->document, self->overlays == MW_PART_DFS ? MW_DFS : MW_BFS);

  mw_playback_set_playing (playback, TRUE);
  set_playback (self, playback);
}

gboolean
mw_session_play (MwSession *self, gboolean is_stepwise)
{
  mw_document_commit_edit (self->document);
  if (!mw_cell_is_set (mw_session_get_level (self)->details.start))
    return FALSE;
  mw_session_check_project (self);
  mw_runner_play (self->runner, &self->project_game, is_stepwise);
  return TRUE;
}

void
mw_session_set_export (MwSession *self, const MwExport *export)
{
  g_autoptr (MwExport) old = self->export;

  self->export = mw_export_copy (export);
  if (self->path != NULL)
    mw_export_remember (export, self->path);
  notify (self, PROP_EXPORT);
}
