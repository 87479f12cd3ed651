/* Cutting and adding leave many small collision rectangles, at whose seams a game's physics can
 * catch. Those that differ in nothing but their place are laid out anew. */
#include <math.h>

#include "core/areas.h"
#include "formats/tilemap/edit-private.h"

/* The cells that the edit covers exactly, or none if it is anything but a bare rectangle on the
 * grid that is like the @model. */
static MwRect
find_cells (const MwMapEdit *self, const MwObjectEdit *edit, const MwMapObject *model)
{
  const MwMapObject *object = edit->object;
  MwObjectEdit origin = mw_object_edit_new_at (self, edit->layer, (MwRect){ 0, 0, 1, 1 });
  const double sides[] = { (edit->y - origin.y) / origin.height,
                           (edit->x - origin.x) / origin.width, edit->height / origin.height,
                           edit->width / origin.width };

  if (object == NULL || !mw_map_object_is_rectangle (object) || object->has_pivot ||
      object->template_object != NULL || object->properties.digest != 0 ||
      object->meaning.is_gate || g_strcmp0 (object->name, model->name) != 0 ||
      g_strcmp0 (object->class_name, model->class_name) != 0)
    return (MwRect){ 0 };
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (sides[i] != floor (sides[i]) || sides[i] < 0 ||
        sides[i] + (i < 2 ? sides[i + 2] : 0) >
            (i % 2 ? self->plan->after->cols : self->plan->after->rows))
      return (MwRect){ 0 };
  return (MwRect){ (int) sides[0], (int) sides[1], (int) sides[2], (int) sides[3] };
}

/* The old objects come first, so that as many as can be keep their ids. */
static void
lay_out (MwMapEdit *self, const GArray *rects, const GPtrArray *old, const MwMapObject *model)
{
  for (guint i = 0; i < MAX (rects->len, old->len); i++) {
    MwObjectEdit *own = i < old->len ? old->pdata[i] : NULL;
    MwObjectEdit edit;

    if (i >= rects->len) {
      own->action = MW_OBJECT_REMOVED;
      continue;
    }
    edit = mw_object_edit_new_at (self, (int) model->layer, g_array_index (rects, MwRect, i));
    edit.action = own != NULL ? MW_OBJECT_CHANGED : MW_OBJECT_COPIED;
    edit.object = own != NULL ? own->object : model;
    edit.is_cut = TRUE;
    if (own != NULL)
      *own = edit;
    else
      g_array_append_val (self->objects, edit);
  }
}

void
mw_map_edit_merge_rectangles (MwMapEdit *self, const GPtrArray *cut, guint first_added)
{
  const MwObjectEdit *first =
      first_added < self->objects->len
          ? &g_array_index (self->objects, MwObjectEdit, self->objects->len - 1)
      : cut->len > 0 ? cut->pdata[0]
                     : NULL;
  const MwMapObject *model = first != NULL ? first->object : NULL;
  g_autoptr (MwGrid) cells = NULL;
  g_autoptr (GPtrArray) old = g_ptr_array_new ();
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (MwObjectEdit));
  g_autoptr (GArray) rects = NULL;
  guint n_before = self->objects->len - first_added;

  if (model == NULL)
    return;
  cells = mw_grid_new (self->plan->after->rows, self->plan->after->cols);
  for (guint i = 0; i < cut->len; i++) {
    MwObjectEdit *edit = cut->pdata[i];
    MwRect own = edit->action != MW_OBJECT_REMOVED ? find_cells (self, edit, model) : (MwRect){ 0 };

    if (!mw_rect_is_empty (own))
      g_ptr_array_add (old, edit);
    mw_grid_fill (cells, own, TRUE);
  }
  for (guint i = first_added; i < self->objects->len; i++) {
    const MwObjectEdit *edit = &g_array_index (self->objects, MwObjectEdit, i);

    g_array_append_vals (others, edit, mw_rect_is_empty (find_cells (self, edit, model)));
    mw_grid_fill (cells, find_cells (self, edit, model), TRUE);
  }
  rects = mw_grid_cover (cells);
  if (rects->len + others->len >= old->len + n_before)
    return;
  g_array_append_vals (g_array_set_size (self->objects, first_added), others->data, others->len);
  lay_out (self, rects, old, model);
}
