#include "app/window/file-actions.h"

#include "app/dialogs/export-dialog.h"
#include "app/window/actions.h"
#include "model/jobs/exporting-all.h"
#include "model/jobs/exporting.h"
#include "model/jobs/saving.h"
#include "model/jobs/write-back.h"

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_saving_start (workspace, MW_SAVE);
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_saving_start (workspace, MW_SAVE_AS);
}

static void
write_back_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_saving_start (workspace, MW_SAVE_BACK);
}

static void
reload_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_monitor_reload (mw_session_get_monitor (mw_workspace_get_session (workspace)));
}

static void
cancel_jobs_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_jobs_cancel (mw_workspace_get_jobs (workspace));
}

static void
export_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  MwSession *session = mw_workspace_get_session (workspace);
  const MwExport *last = mw_session_get_export (session);

  if (last != NULL && mw_action_is (action, "export-again"))
    mw_exporting_start (workspace, NULL);
  else
    g_signal_connect_object (mw_export_dialog_show (mw_actions_get_window (workspace),
                                                    mw_session_get_level (session), last, FALSE),
                             "result", G_CALLBACK (mw_exporting_start), workspace,
                             G_CONNECT_SWAPPED);
}

static void
export_all_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  MwSession *session = mw_workspace_get_session (workspace);
  const char *like = mw_level_get_property (mw_session_get_level (session), MW_LIKE_KEY);
  g_autoptr (MwExport) last =
      mw_export_recall (mw_folder_get_path (mw_workspace_get_folder (workspace)));
  const MwGameArt *art =
      last == NULL && like != NULL ? mw_skin_get_art (mw_session_get_skin (session)) : NULL;

  if (!mw_jobs_check_idle (mw_workspace_get_jobs (workspace)))
    return;
  if (last == NULL && like != NULL)
    last = mw_export_copy (
        &(MwExport){ .model = (char *) like, .is_into = art != NULL && art->wants_joining });
  g_signal_connect_object (mw_export_dialog_show (mw_actions_get_window (workspace),
                                                  mw_session_get_level (session), last, TRUE),
                           "result", G_CALLBACK (mw_exporting_all_start), workspace,
                           G_CONNECT_SWAPPED);
}

static void
export_on_save_cb (GSimpleAction *action, GVariant *state, gpointer workspace)
{
  MwSession *session = mw_workspace_get_session (workspace);
  const MwExport *last = mw_session_get_export (session);

  if (last != NULL)
    mw_session_set_export (session, &(MwExport){ last->writing, g_variant_get_boolean (state) });
}

void
mw_file_actions_add (MwWorkspace *workspace)
{
  static const GActionEntry actions[] = {
    { "save", save_cb },
    { "save-as", save_as_cb },
    { "write-back", write_back_cb },
    { "cancel-jobs", cancel_jobs_cb },
    { "reload", reload_cb },
    { "export-as", export_cb },
    { "export-again", export_cb },
    { "export-all", export_all_cb },
    { "export-on-save", NULL, NULL, "false", export_on_save_cb },
  };

  mw_actions_add (workspace, actions);
}

void
mw_file_actions_update (MwWorkspace *workspace)
{
  const MwExport *last = mw_session_get_export (mw_workspace_get_session (workspace));
  MwDocument *document = mw_session_get_document (mw_workspace_get_session (workspace));
  GSimpleAction *on_save = mw_actions_find (mw_actions_get_window (workspace), "export-on-save");

  mw_actions_enable (workspace, "reinterpret",
                     mw_document_get_path (document) != NULL &&
                         mw_document_get_format (document) != mw_format_native ());
  mw_actions_enable (workspace, "export-all", mw_workspace_get_folder (workspace) != NULL);
  mw_actions_enable (workspace, "write-back", mw_write_back_is_possible (document));
  mw_actions_enable (
      workspace, "show-art",
      mw_skin_get_artwork (mw_session_get_skin (mw_workspace_get_session (workspace))) != NULL);
  g_simple_action_set_enabled (on_save, last != NULL);
  g_simple_action_set_state (on_save, g_variant_new_boolean (last != NULL && last->on_save));
}
