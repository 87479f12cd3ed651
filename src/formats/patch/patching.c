/* The part of patch.h that is for formats. */
#include <glib/gi18n.h>

#include "formats/patch/patch.h"
#include "formats/patch/shift.h"

MwPlan *
mw_patch_begin_plan (MwPatch *self, gboolean can_shift)
{
  const MwLevel *old = self->model->level;

  self->plan = mw_plan_new (old, self->level,
                            can_shift ? mw_level_find_shift (old, self->level) : MW_CELL (0, 0),
                            self->ancestor);
  return self->plan;
}

MwTreeEdit *
mw_patch_add_file (MwPatch *self, const MwSource *source, const MwNode *root)
{
  MwFileEdit *file = mw_file_edit_new (source, root);

  g_ptr_array_add (self->files, file);
  return file->edit;
}

void
mw_patch_set_data (MwPatch *self, GBytes *data)
{
  ((MwFileEdit *) self->files->pdata[0])->result.data = data;
}

void
mw_patch_note (MwPatch *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->notes, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
mw_patch_add_loss (MwPatch *self, const char *thing, MwCell cell, gboolean is_referred_to)
{
  g_ptr_array_add (self->losses,
                   g_strdup_printf (is_referred_to
                                        ? _ ("%s at %d,%d, which something else refers to")
                                        : _ ("%s at %d,%d, with its properties"),
                                    thing, cell.row, cell.col));
}

const MwSource *
mw_patch_get_result (const MwPatch *self, guint index)
{
  MwSource *result =
      index < self->files->len ? &((MwFileEdit *) self->files->pdata[index])->result : NULL;

  if (result != NULL)
    mw_source_load (result, NULL, NULL);
  return result;
}
