#include "model/editing/commands.h"

#include "solve/reach.h"
#include "solve/repair.h"

void
mw_edit_change_keys (MwDocument *document, const MwKeyChange *changes, guint n_changes)
{
  MwLevel *level = mw_document_begin_edit (document);

  for (guint i = 0; i < n_changes; i++)
    mw_level_set_key (level, changes[i].key, changes[i].value);
  mw_document_commit_edit (document);
}

void
mw_edit_set_target (MwDocument *document, MwRange target)
{
  g_autofree char *text = target.is_set ? mw_range_to_text (target) : NULL;

  mw_edit_change_keys (document, &(MwKeyChange){ "target", text }, 1);
}

void
mw_edit_set_rule (MwDocument *document, MwRule rule, gboolean is_on)
{
  mw_rule_set (mw_document_begin_edit (document), rule, is_on);
  mw_document_commit_edit (document);
}

void
mw_edit_set_symmetry (MwDocument *document, MwSymmetry symmetry)
{
  mw_symmetry_assign (mw_document_begin_edit (document), symmetry);
  mw_document_commit_edit (document);
}

void
mw_edit_set_wrap (MwDocument *document, MwWrap wrap, gboolean is_on)
{
  MwDetails *details = &mw_document_begin_edit (document)->details;

  details->wrap = is_on ? details->wrap | wrap : details->wrap & ~wrap;
  mw_document_commit_edit (document);
}

void
mw_edit_make_symmetric (MwDocument *document)
{
  mw_level_make_symmetric (mw_document_begin_edit (document));
  mw_document_commit_edit (document);
}

void
mw_edit_reframe (MwDocument *document, MwRect frame, MwKind outside)
{
  g_autoptr (MwLevel) framed = mw_level_reframe (mw_document_get_level (document), frame, outside);

  mw_document_apply (document, framed);
}

void
mw_edit_remove_end (MwDocument *document)
{
  MwLevel *level = mw_document_begin_edit (document);

  mw_level_set (level, level->details.end, MW_FLOOR);
  mw_document_commit_edit (document);
}

void
mw_edit_delete (MwEditor *editor)
{
  MwDocument *document = mw_editor_get_document (editor);
  MwCell cursor = mw_editor_get_cursor (editor);

  if (!mw_rect_is_empty (mw_selection_get_rect (mw_editor_get_selection (editor)))) {
    mw_selection_delete (mw_editor_get_selection (editor));
  } else if (mw_cell_is_set (cursor)) {
    mw_level_clear (mw_document_begin_edit (document), mw_rect_spanning (cursor, cursor));
    mw_document_commit_edit (document);
  }
}

void
mw_edit_rename_pin (MwDocument *document, MwCell cell, const char *name)
{
  MwLevel *level = mw_document_begin_edit (document);
  const char *old_name = mw_level_get_pin (level, cell);
  MwCell images[MW_MAX_IMAGES];
  int n_images =
      mw_symmetry_reflect_cell (mw_symmetry_of (level), mw_level_bounds (level), cell, images);
  GArray *pins = mw_pins_new ();

  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);
    gboolean is_meant = FALSE;

    for (int j = 0; j < n_images; j++)
      is_meant |= mw_cell_equal (pin->cell, images[j]) && g_strcmp0 (pin->name, old_name) == 0;
    mw_pins_add (pins, pin->cell, is_meant ? name : pin->name);
  }
  mw_level_take_pins (level, pins);
  mw_document_commit_edit (document);
}

void
mw_edit_paint_cells (MwDocument *document, const MwGrid *cells, gboolean as_wall)
{
  /* The edit drops any analysis that the cells belong to. */
  g_autoptr (MwGrid) mask = mw_grid_copy (cells);
  MwLevel *level = mw_document_begin_edit (document);

  if (as_wall)
    mw_level_mark_pins (level, mask, FALSE);
  mw_grid_fill_mask (mask, level->locks, FALSE);
  mw_grid_fill_mask (level->walls, mask, as_wall);
  mw_level_tidy (level);
  mw_document_commit_edit (document);
}

gboolean
mw_edit_connect_cells (MwDocument *document, const MwGrid *cells)
{
  g_autoptr (MwGrid) removed =
      mw_repair_keeping_style (mw_document_get_level (document), cells, NULL);

  if (removed != NULL)
    mw_edit_paint_cells (document, removed, FALSE);
  return removed != NULL;
}

void
mw_edit_fill_with_treats (MwDocument *document)
{
  MwLevel *level = mw_document_begin_edit (document);
  g_autoptr (MwGrid) reach = mw_reach_from (level, level->details.start, NULL);

  mw_level_mark_fixtures (level, reach, FALSE);
  for (guint i = 0; i < level->details.pins->len; i++)
    if (!mw_pin_is_pellet (&g_array_index (level->details.pins, MwPin, i)))
      mw_grid_set (reach, g_array_index (level->details.pins, MwPin, i).cell, FALSE);
  mw_grid_fill_mask (level->treats, reach, TRUE);
  mw_level_tidy (level);
  mw_document_commit_edit (document);
}
