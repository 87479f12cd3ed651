/* Variants, campaigns, and Make Harder and Easier. */
#include <glib/gi18n.h>

#include "app/dialogs/variants-dialog.h"
#include "app/window/window-private.h"
#include "generate/target-search.h"

typedef struct {
  MwLevel *level;
  gboolean harder;
} Nudge;

static void
nudge_free (gpointer nudge)
{
  mw_level_free (((Nudge *) nudge)->level);
  g_free (nudge);
}

static gpointer
run_nudge (gpointer data, GCancellable *cancellable)
{
  const Nudge *nudge = data;

  return mw_target_search_nudge (nudge->level, nudge->harder, g_random_int (), cancellable);
}

static void
nudged_cb (gpointer self, gpointer result)
{
  g_autoptr (MwLevel) level = result;

  if (level != NULL)
    mw_window_replace_level (self, level, TRUE);
  else
    mw_window_show_toast (self, _ ("No small change to the unlocked walls does that"));
}

static void
nudge_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const MwWork work = { run_nudge, nudged_cb, nudge_free, (GDestroyNotify) mw_level_free };
  MwWindow *self = data;
  const MwVerdict *verdict = mw_solver_get_verdict (self->solver);
  Nudge nudge = { NULL, g_str_equal (g_action_get_name (G_ACTION (action)), "make-harder") };

  mw_window_stop_playing (self);
  if (verdict == NULL || mw_verdict_get_status (verdict) != MW_SOLVABLE) {
    mw_window_show_toast (self, _ ("The level must be solvable first"));
    return;
  }
  nudge.level = mw_level_copy (mw_document_get_level (self->document));
  if (self->nudging == NULL)
    self->nudging = mw_worker_new (&work, self);
  mw_worker_submit (self->nudging, g_memdup2 (&nudge, sizeof nudge), FALSE);
}

static void
order_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_window_stop_playing (self);
  mw_variants_dialog_show (
      self, mw_selection_get_rect (mw_editor_get_selection (MW_WINDOW (self)->editor)),
      g_str_equal (g_action_get_name (G_ACTION (action)), "campaign"));
}

void
mw_window_init_generating (MwWindow *self)
{
  static const GActionEntry actions[] = {
    { "variants", order_cb },
    { "campaign", order_cb },
    { "make-harder", nudge_cb },
    { "make-easier", nudge_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

void
mw_window_forget_changes (MwWindow *self)
{
  g_clear_pointer (&self->nudging, mw_worker_free);
  g_clear_pointer (&self->changes, mw_grid_free);
}

void
mw_window_replace_level (MwWindow *self, const MwLevel *level, gboolean mark_changes)
{
  g_autoptr (MwLevel) before = mw_level_copy (mw_document_get_level (self->document));

  mw_document_apply (self->document, level);
  g_clear_pointer (&self->changes, mw_grid_free);
  if (mark_changes && before->rows == level->rows && before->cols == level->cols)
    self->changes = mw_grid_new_difference (before->walls, level->walls);
  mw_window_show_analysis (self);
}
