/* What the canvas draws outside its tiles, so that moving it redraws nothing else. */
#include "app/canvas-private.h"
#include "render/symbols.h"

/* In logical pixels. */
#define SMALLEST_MARKER 16
#define SMALLEST_CURSOR 5

static GdkRGBA
to_rgba (MwColour colour, float alpha)
{
  return (GdkRGBA){ (float) (colour >> 16 & 0xff) / 255, (float) (colour >> 8 & 0xff) / 255,
                    (float) (colour & 0xff) / 255, alpha };
}

/* Cuts off what lies far outside the view, which renderers cannot all cope with. */
static graphene_rect_t
to_bounds (MwCanvas *self, MwRect area)
{
  area = mw_rect_intersect (
      area, mw_rect_grow ((MwRect){ 0, 0, self->viewport.height, self->viewport.width }, 64));
  return GRAPHENE_RECT_INIT (area.col, area.row, area.cols, area.rows);
}

static void
fill (MwCanvas *self, GtkSnapshot *snapshot, MwRect area, GdkRGBA colour)
{
  graphene_rect_t bounds = to_bounds (self, area);

  if (bounds.size.width > 0)
    gtk_snapshot_append_color (snapshot, &colour, &bounds);
}

/* Draws just outside @area, as four strips, so that only they count as changed when it moves. */
static void
outline (MwCanvas *self, GtkSnapshot *snapshot, MwRect area, int width, GdkRGBA colour)
{
  MwRect outer = mw_rect_grow (area, width);

  fill (self, snapshot, (MwRect){ outer.row, outer.col, width, outer.cols }, colour);
  fill (self, snapshot, (MwRect){ area.row + area.rows, outer.col, width, outer.cols }, colour);
  fill (self, snapshot, (MwRect){ area.row, outer.col, area.rows, width }, colour);
  fill (self, snapshot, (MwRect){ area.row, area.col + area.cols, area.rows, width }, colour);
}

static MwRect
locate_at_least (MwCanvas *self, MwRect cells, int smallest)
{
  MwRect area = mw_viewport_locate (&self->viewport, cells);

  return mw_rect_grow (area,
                       MAX (smallest * self->viewport.density - MAX (area.rows, area.cols), 0) / 2);
}

static void
snapshot_marker (MwCanvas *self, GtkSnapshot *snapshot, MwKind kind, MwCell cell)
{
  MwRect area = mw_canvas_locate_marker (self, cell);
  graphene_rect_t bounds = to_bounds (self, area);
  cairo_t *cr;

  if (!mw_cell_is_set (cell) || bounds.size.width <= 0)
    return;
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  mw_symbol_draw_marker (cr, mw_canvas_get_palette (), kind, area.col + area.cols / 2.0,
                         area.row + area.rows / 2.0, area.cols);
  cairo_destroy (cr);
}

/* Two tones, so that it shows on wall and floor alike. */
static void
snapshot_frame (MwCanvas *self, GtkSnapshot *snapshot, MwRect cells, float alpha)
{
  const MwPalette *palette = mw_canvas_get_palette ();
  MwRect area = locate_at_least (self, cells, SMALLEST_CURSOR);
  int density = self->viewport.density;

  outline (self, snapshot, mw_rect_grow (area, -density), 2 * density,
           to_rgba (palette->cursor, alpha));
  outline (self, snapshot, mw_rect_grow (area, density), density, to_rgba (palette->floor, alpha));
}

MwRect
mw_canvas_locate_marker (MwCanvas *self, MwCell cell)
{
  return locate_at_least (self, mw_rect_spanning (cell, cell), SMALLEST_MARKER);
}

void
mw_canvas_snapshot_sheet (MwCanvas *self, GtkSnapshot *snapshot)
{
  const MwPalette *palette = mw_canvas_get_palette ();
  MwRect area = mw_viewport_locate (&self->viewport, self->viewport.level);

  outline (self, snapshot, area, self->viewport.density, to_rgba (palette->grid, 0.6F));
  fill (self, snapshot, area, to_rgba (mw_colour_mix (palette->floor, palette->wall, 100), 1));
}

void
mw_canvas_snapshot_marks (MwCanvas *self, GtkSnapshot *snapshot)
{
  const MwLevel *level = mw_document_get_level (mw_editor_get_document (self->editor));
  MwCell cursor = mw_editor_get_cursor (self->editor);

  snapshot_marker (self, snapshot, MW_END, level->details.end);
  snapshot_marker (self, snapshot, MW_START, level->details.start);
  if (mw_cell_is_set (cursor) && !self->is_panning)
    snapshot_frame (self, snapshot, mw_rect_spanning (cursor, cursor), 1);
}
