#include "app/window/design-actions.h"

#include <glib/gi18n.h>

#include "app/dialogs/compare-dialog.h"
#include "app/dialogs/tile-dialog.h"
#include "app/dialogs/variants-dialog.h"
#include "app/window/actions.h"
#include "model/editing/commands.h"

/* NULL if there are none. */
static const MwGrid *
get_marks (gpointer workspace, MwMark mark)
{
  const MwAnalysis *analysis =
      mw_analyst_get_analysis (mw_session_get_analyst (mw_workspace_get_session (workspace)));
  const MwGrid *marks = analysis != NULL ? analysis->marks[mark] : NULL;

  return marks != NULL && mw_grid_next (marks, &MW_NO_CELL) ? marks : NULL;
}

static void
repair_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_edit_paint_cells (mw_actions_get_document (workspace), get_marks (workspace, MW_MARK_REPAIR),
                       FALSE);
}

static void
fill_sealed_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_edit_paint_cells (mw_actions_get_document (workspace), get_marks (workspace, MW_MARK_SEALED),
                       TRUE);
}

static void
connecting_refused_cb (MwPrompter *window)
{
  mw_prompter_do (window, toast, _ ("Locked walls are in the way"));
}

static void
connect_sealed_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_edit_connect_cells (mw_actions_get_document (workspace), get_marks (workspace, MW_MARK_SEALED),
                         G_CALLBACK (connecting_refused_cb), mw_actions_get_window (workspace));
}

static MwSession *
stop_playing (gpointer workspace)
{
  MwSession *session = mw_workspace_get_session (workspace);

  if (mw_session_get_mode (session) == MW_MODE_PLAYING)
    mw_session_edit (session);
  return session;
}

static void
nudge_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  MwSession *session = stop_playing (workspace);
  const MwVerdict *verdict = mw_solver_get_verdict (mw_session_get_solver (session));
  MwRange target;

  mw_range_parse (mw_level_get_property (mw_session_get_level (session), "target"), &target);
  if (verdict == NULL || mw_verdict_get_status (verdict) != MW_SOLVABLE)
    mw_prompter_do (mw_workspace_get_prompter (workspace), toast,
                    _ ("The level must be solvable first"));
  else if (!mw_action_is (action, "tune"))
    mw_reviser_nudge (mw_session_get_reviser (session), mw_action_is (action, "make-harder"));
  else if (target.is_set)
    mw_reviser_tune (mw_session_get_reviser (session), target);
}

static void
cancel_tuning_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  mw_reviser_cancel (mw_session_get_reviser (mw_workspace_get_session (workspace)));
}

static void
open_folder_cb (GtkWidget *window, const char *path)
{
  gtk_widget_activate_action (window, "win.open-path", "^ay", path);
}

static void
variants_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  MwSession *session = stop_playing (workspace);
  MwDocument *document = mw_session_get_document (session);
  MwDifficulty difficulty;
  gboolean is_campaign = mw_action_is (action, "campaign");
  const MwOriginal *original = mw_document_get_original (document);
  g_autoptr (MwReading) own_file = original != NULL && original->format->patch != NULL
                                       ? mw_document_prepare_reading (document)
                                       : NULL;
  MwVariantsRequest request = { mw_session_get_variant_search (session, is_campaign),
                                mw_document_get_settled_level (document),
                                mw_selection_get_rect (mw_session_get_selection (session)),
                                mw_document_get_path (document),
                                mw_session_get_difficulty (session, &difficulty) ? &difficulty
                                                                                 : NULL,
                                is_campaign,
                                mw_skin_get_art (mw_session_get_skin (session)),
                                own_file };
  MwVariantsDialog *dialog = mw_variants_dialog_show (mw_actions_get_window (workspace), &request);

  g_signal_connect_object (dialog, "replace", G_CALLBACK (mw_reviser_replace),
                           mw_session_get_reviser (session), G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "open-folder", G_CALLBACK (open_folder_cb),
                           mw_actions_get_window (workspace), G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "open-copy", G_CALLBACK (mw_workspace_open_aside), workspace,
                           G_CONNECT_SWAPPED);
}

static const MwGrid *
get_guesses (gpointer workspace)
{
  const MwArtwork *artwork =
      mw_skin_get_artwork (mw_session_get_skin (mw_workspace_get_session (workspace)));

  return artwork != NULL && mw_grid_next (artwork->guessed, &MW_NO_CELL) ? artwork->guessed : NULL;
}

/* For the guess that is nearest to the pointer. */
static void
choose_tile_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  MwSession *session = stop_playing (workspace);
  const MwGrid *guesses = get_guesses (workspace);
  MwCell cursor = mw_editor_get_cursor (mw_session_get_editor (session));
  MwCell nearest = MW_NO_CELL;
  int least = G_MAXINT;

  for (MwCell cell = MW_NO_CELL; guesses != NULL && mw_grid_next (guesses, &cell);) {
    int distance = ABS (cell.row - cursor.row) + ABS (cell.col - cursor.col);

    nearest = distance < least ? cell : nearest;
    least = MIN (least, distance);
  }
  if (guesses != NULL)
    mw_tile_dialog_show (mw_actions_get_window (workspace), mw_session_get_document (session),
                         mw_skin_get_art (mw_session_get_skin (session)), nearest);
}

static void
show_changes_cb (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  MwSession *session = mw_workspace_get_session (workspace);
  MwDifference *changes = mw_reviser_get_changes (mw_session_get_reviser (session));
  const MwGameOptions *project = mw_session_get_project_game (session);

  if (changes != NULL)
    mw_compare_dialog_show (mw_actions_get_window (workspace), changes,
                            (const char *[]){ _ ("Before"), _ ("Now") },
                            (MwGameOptions[]){ *project, *project });
}

void
mw_design_actions_add (MwWorkspace *workspace)
{
  static const GActionEntry actions[] = {
    { "repair", repair_cb },
    { "fill-sealed", fill_sealed_cb },
    { "connect-sealed", connect_sealed_cb },
    { "variants", variants_cb },
    { "campaign", variants_cb },
    { "make-harder", nudge_cb },
    { "make-easier", nudge_cb },
    { "tune", nudge_cb },
    { "choose-tile", choose_tile_cb },
    { "cancel-tuning", cancel_tuning_cb },
    { "show-changes", show_changes_cb },
  };

  mw_actions_add (workspace, actions);
}

void
mw_design_actions_update (MwWorkspace *workspace)
{
  gboolean is_editable =
      mw_session_get_mode (mw_workspace_get_session (workspace)) != MW_MODE_PLAYING;
  gboolean has_sealed = is_editable && get_marks (workspace, MW_MARK_SEALED) != NULL;

  mw_actions_enable (workspace, "repair",
                     is_editable && get_marks (workspace, MW_MARK_REPAIR) != NULL);
  mw_actions_enable (workspace, "choose-tile", is_editable && get_guesses (workspace) != NULL);
  mw_actions_enable (workspace, "show-changes",
                     mw_reviser_get_changes (
                         mw_session_get_reviser (mw_workspace_get_session (workspace))) != NULL);
  mw_actions_enable (workspace, "fill-sealed", has_sealed);
  mw_actions_enable (workspace, "connect-sealed", has_sealed);
}
