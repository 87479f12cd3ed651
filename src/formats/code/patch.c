#include "formats/code/patch.h"

#include <glib/gi18n.h>

#include "formats/code/literal.h"
#include "formats/patch/sheet-patch.h"

static gboolean
have_same_values (const MwSheet *sheet, const MwSheet *other)
{
  MwRect bounds = mw_sheet_bounds (sheet);

  if (other == NULL || other->cols != bounds.cols || (int) other->rows->len != bounds.rows)
    return FALSE;
  for (int i = 0; i < bounds.rows * bounds.cols; i++) {
    MwCell cell = mw_rect_get_cell (bounds, i);

    if (!g_str_equal (sheet->symbols[mw_sheet_get (sheet, cell)].text,
                      other->symbols[mw_sheet_get (other, cell)].text))
      return FALSE;
  }
  return TRUE;
}

/* A game that eats the dots out of its only level keeps a second copy, to refill it from. */
static MwReading *
read_twin (const MwReading *model)
{
  g_autoptr (MwReading) twin = NULL;

  if (model->levels->len != 2 || model->overlays->len > 0)
    return NULL;
  twin = mw_reading_new_like (model);
  mw_read_options_assign (&twin->settings, &model->settings);
  g_free (twin->settings.level_name);
  twin->settings.level_name = g_strdup (model->levels->pdata[!model->chosen_level]);
  if (!mw_literal_read (twin, NULL) || !have_same_values (model->sheet, twin->sheet))
    return NULL;
  /* With the start and the wrapping that the options give. */
  mw_level_free (twin->level);
  twin->level = mw_level_copy (model->level);
  return g_steal_pointer (&twin);
}

/* A variant takes the place of the level as a whole. An edit may be meant to set the two apart. */
gboolean
mw_literal_patch (MwPatch *patch, GError **error)
{
  g_autoptr (MwReading) twin = NULL;
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  MwPatch second = *patch;
  gboolean is_patched;

  if (!mw_sheet_patch (patch, error))
    return FALSE;
  twin =
      mw_level_get_property (patch->level, MW_LIKE_KEY) != NULL ? read_twin (patch->model) : NULL;
  if (twin == NULL)
    return TRUE;
  second.model = twin;
  second.notes = notes;
  is_patched = mw_sheet_patch (&second, error);
  g_clear_pointer (&second.plan, mw_plan_free);
  mw_patch_note (patch, _ ("the file has the level twice, and both were replaced"));
  return is_patched;
}
