#include "model/editing/commands.h"

#include "model/document/operations.h"
#include "solve/repair/repair.h"
#include "solve/search/reach.h"

void
mw_edit_change_properties (MwDocument *document, const MwKeyChange *changes, guint n_changes)
{
  MwLevel *level = mw_document_begin_edit (document);

  for (guint i = 0; i < n_changes; i++)
    mw_level_set_property (level, changes[i].key, changes[i].value);
  mw_document_commit_edit (document);
}

void
mw_edit_set_target (MwDocument *document, MwRange target)
{
  g_autofree char *text = target.is_set ? mw_range_to_text (target) : NULL;

  mw_edit_change_properties (document, &(MwKeyChange){ "target", text }, 1);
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

static gboolean
make_symmetric (MwLevel *level, gpointer data, GCancellable *cancellable)
{
  mw_level_make_symmetric (level);
  return TRUE;
}

void
mw_edit_make_symmetric (MwDocument *document)
{
  static const MwOperation operation = { make_symmetric };

  mw_operation_perform (&operation, document, NULL);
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
    mw_pins_add (pins, pin->cell, is_meant ? name : pin->name)->id = pin->id;
  }
  mw_level_take_pins (level, pins);
  mw_document_commit_edit (document);
}

static void
paint_cells (MwLevel *level, const MwGrid *cells, gboolean as_wall)
{
  g_autoptr (MwGrid) mask = mw_grid_copy (cells);

  if (as_wall)
    mw_level_mark_pins (level, mask, FALSE);
  mw_grid_fill_mask (mask, level->locks, FALSE);
  mw_grid_fill_mask (level->walls, mask, as_wall);
  mw_level_tidy (level);
}

void
mw_edit_paint_cells (MwDocument *document, const MwGrid *cells, gboolean as_wall)
{
  /* The edit drops any analysis that the cells belong to. */
  g_autoptr (MwGrid) mask = mw_grid_copy (cells);

  paint_cells (mw_document_begin_edit (document), mask, as_wall);
  mw_document_commit_edit (document);
}

typedef struct {
  MwGrid *cells;
  GClosure *refused;
} Connecting;

static gboolean
connect_cells (MwLevel *level, gpointer data, GCancellable *cancellable)
{
  const MwGrid *cells = ((Connecting *) data)->cells;
  g_autoptr (MwGrid) removed = cells->rows == level->rows && cells->cols == level->cols
                                   ? mw_repair_level (level, cells, cancellable)
                                   : NULL;

  if (removed != NULL)
    paint_cells (level, removed, FALSE);
  return removed != NULL;
}

static void
finish_connecting (gpointer data, gboolean is_done)
{
  g_auto (GValue) instance = G_VALUE_INIT;

  g_value_init (&instance, G_TYPE_POINTER);
  if (!is_done)
    g_closure_invoke (((Connecting *) data)->refused, NULL, 1, &instance, NULL);
}

static void
connecting_free (gpointer data)
{
  mw_grid_free (((Connecting *) data)->cells);
  g_closure_unref (((Connecting *) data)->refused);
  g_free (data);
}

void
mw_edit_connect_cells (MwDocument *document, const MwGrid *cells, GCallback refused,
                       gpointer object)
{
  static const MwOperation operation = { connect_cells, NULL, finish_connecting, connecting_free };
  Connecting connecting = { mw_grid_copy (cells), g_cclosure_new_object_swap (refused, object) };

  g_closure_set_marshal (connecting.refused, g_cclosure_marshal_VOID__VOID);
  g_closure_sink (g_closure_ref (connecting.refused));
  mw_operation_perform (&operation, document, g_memdup2 (&connecting, sizeof connecting));
}

static gboolean
fill_with_treats (MwLevel *level, gpointer data, GCancellable *cancellable)
{
  g_autoptr (MwGrid) reach = mw_reach_from (level, level->details.start, cancellable);

  mw_level_mark_fixtures (level, reach, FALSE);
  for (guint i = 0; i < level->details.pins->len; i++)
    if (!mw_pin_is_pellet (&g_array_index (level->details.pins, MwPin, i)))
      mw_grid_set (reach, g_array_index (level->details.pins, MwPin, i).cell, FALSE);
  mw_grid_fill_mask (level->treats, reach, TRUE);
  mw_level_tidy (level);
  return TRUE;
}

void
mw_edit_fill_with_treats (MwDocument *document)
{
  static const MwOperation operation = { fill_with_treats };

  mw_operation_perform (&operation, document, NULL);
}
