/* Shows the analysis, and offers its cures. */
#include <glib/gi18n.h>

#include "app/window/window-private.h"
#include "core/flood.h"
#include "solve/repair.h"

static const MwGrid *
get_marks (MwWindow *self, MwMark mark)
{
  const MwAnalysis *analysis = mw_analyst_get_analysis (self->analyst);

  return analysis != NULL ? analysis->marks[mark] : NULL;
}

static void
paint_cells (MwWindow *self, const MwGrid *cells, gboolean as_wall)
{
  /* The edit drops the analysis that the cells belong to. */
  g_autoptr (MwGrid) mask = cells != NULL ? mw_grid_copy (cells) : NULL;
  MwLevel *level =
      mask != NULL && self->game == NULL ? mw_document_begin_edit (self->document) : NULL;

  if (level == NULL)
    return;
  if (as_wall)
    mw_level_mark_pins (level, mask, FALSE);
  mw_grid_fill_mask (mask, level->locks, FALSE);
  mw_grid_fill_mask (level->walls, mask, as_wall);
  mw_level_tidy (level);
  mw_document_commit_edit (self->document);
}

static void
repair_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  paint_cells (self, get_marks (self, MW_MARK_REPAIR), FALSE);
}

static void
fill_sealed_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  paint_cells (self, get_marks (self, MW_MARK_SEALED), TRUE);
}

static void
connect_sealed_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const MwGrid *sealed = get_marks (self, MW_MARK_SEALED);
  g_autoptr (MwGrid) removed =
      sealed != NULL ? mw_repair_keeping_style (
                           mw_document_get_level (mw_window_get_document (self)), sealed, NULL)
                     : NULL;

  if (sealed != NULL && removed == NULL)
    mw_window_show_toast (self, _ ("Locked walls are in the way"));
  paint_cells (self, removed, FALSE);
}

static void
fill_treats_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MwWindow *self = data;
  MwLevel *level = mw_document_begin_edit (self->document);
  g_autoptr (MwGrid) reach = mw_flood (level->walls, level->details.start, NULL);

  mw_level_mark_pins (level, reach, FALSE);
  mw_grid_fill_mask (level->treats, reach, TRUE);
  mw_level_tidy (level);
  mw_document_commit_edit (self->document);
}

static void
enable (MwWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (mw_window_get_action (self, name), enabled && self->game == NULL);
}

void
mw_window_init_analysis (MwWindow *self)
{
  static const GActionEntry actions[] = {
    { "repair", repair_cb },
    { "fill-sealed", fill_sealed_cb },
    { "connect-sealed", connect_sealed_cb },
    { "fill-treats", fill_treats_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

void
mw_window_show_analysis (MwWindow *self)
{
  const MwAnalysis *analysis = mw_analyst_get_analysis (self->analyst);
  const MwGrid *repair = get_marks (self, MW_MARK_REPAIR);
  gboolean has_sealed =
      analysis != NULL && analysis->marks[MW_MARK_SEALED] != NULL && analysis->unreachable > 0;
  MwScene marks = { 0 };

  if (analysis != NULL) {
    memcpy (marks.marks, analysis->marks, sizeof marks.marks);
    marks.marks[MW_MARK_BRANCHES] =
        mw_window_is_on (self, "show-branches") ? marks.marks[MW_MARK_BRANCHES] : NULL;
    marks.marks[MW_MARK_SEALED] =
        mw_window_is_on (self, "show-sealed") ? marks.marks[MW_MARK_SEALED] : NULL;
    marks.marks[MW_MARK_CHOKEPOINTS] =
        mw_window_is_on (self, "show-chokepoints") ? marks.marks[MW_MARK_CHOKEPOINTS] : NULL;
    marks.marks[MW_MARK_LOST_TREATS] =
        analysis->status == MW_UNSOLVABLE ? marks.marks[MW_MARK_LOST_TREATS] : NULL;
    marks.marks[MW_MARK_OFFENCES] =
        mw_level_get_key (mw_document_get_level (self->document), "rules") != NULL
            ? marks.marks[MW_MARK_OFFENCES]
            : NULL;
    marks.heat = mw_window_is_on (self, "show-heat") ? analysis->heat : NULL;
    marks.tour = mw_window_is_on (self, "show-tour") ? analysis->tour : NULL;
  }
  marks.marks[MW_MARK_CHANGES] = self->changes;
  mw_canvas_set_marks (self->canvas, &marks);
  mw_difficulty_panel_update (self->panel, self->document, analysis);
  mw_verdict_bar_show_repair (self->verdict_bar, repair != NULL ? mw_grid_count (repair) : 0);
  enable (self, "repair", repair != NULL);
  enable (self, "fill-sealed", has_sealed);
  enable (self, "connect-sealed", has_sealed);
  enable (self, "fill-treats",
          mw_cell_is_set (mw_document_get_level (self->document)->details.start));
}

void
mw_window_show_prediction (MwWindow *self)
{
  mw_verdict_bar_show_prediction (
      self->verdict_bar, self->game == NULL ? mw_analyst_get_prediction (self->analyst) : NULL);
}
