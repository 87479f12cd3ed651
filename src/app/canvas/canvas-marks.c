/* What the canvas draws outside its tiles, so that moving it redraws nothing else. */
#include "app/canvas/canvas-private.h"
#include "core/symmetry.h"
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
  double x = area.col + area.cols / 2.0;
  double y = area.row + area.rows / 2.0;
  cairo_t *cr;

  if (!mw_cell_is_set (cell) || bounds.size.width <= 0)
    return;
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  mw_symbol_draw_marker (cr, self->palette, kind, x, y, area.cols);
  cairo_destroy (cr);
}

/* Two tones, so that it shows on wall and floor alike. */
static void
snapshot_frame (MwCanvas *self, GtkSnapshot *snapshot, MwRect cells, float alpha)
{
  const MwPalette *palette = self->palette;
  MwRect area = locate_at_least (self, cells, SMALLEST_CURSOR);
  int density = self->viewport.density;

  outline (self, snapshot, mw_rect_grow (area, -density), 2 * density,
           to_rgba (palette->cursor, alpha));
  outline (self, snapshot, mw_rect_grow (area, density), density, to_rgba (palette->floor, alpha));
}

static void
snapshot_axes (MwCanvas *self, GtkSnapshot *snapshot, MwSymmetry symmetry)
{
  MwRect level = mw_viewport_locate (&self->viewport, self->viewport.level);
  int width = 2 * self->viewport.density;
  MwRect centre = { level.row + (level.rows - width) / 2, level.col + (level.cols - width) / 2,
                    width, width };
  /* A half turn has no axis, only a small cross on its centre. */
  MwRect reach = mw_rect_grow (symmetry == MW_HALF_TURN ? centre : level, 5 * width);
  GdkRGBA colour = to_rgba (self->palette->pin, 0.6F);

  if (symmetry != MW_TOP_BOTTOM)
    fill (self, snapshot, (MwRect){ reach.row, centre.col, reach.rows, width }, colour);
  if (symmetry != MW_LEFT_RIGHT)
    fill (self, snapshot, (MwRect){ centre.row, reach.col, width, reach.cols }, colour);
}

static void
snapshot_cursor (MwCanvas *self, GtkSnapshot *snapshot, MwSymmetry symmetry)
{
  const MwTool *tool = mw_editor_get_tool (self->editor);
  int size = (tool->flags & MW_TOOL_SIZED) && !(tool->flags & MW_TOOL_FILLABLE)
                 ? mw_editor_get_brush (self->editor)->size
                 : 1;
  gboolean is_reflected = !(tool->flags & (MW_TOOL_SELECTS | MW_TOOL_MARKER));
  MwRect images[MW_MAX_IMAGES];
  int count =
      mw_symmetry_reflect (is_reflected ? symmetry : MW_ASYMMETRIC, self->viewport.level,
                           mw_brush_footprint (size, mw_editor_get_cursor (self->editor)), images);

  for (int i = count - 1; i >= 0; i--)
    snapshot_frame (self, snapshot, mw_rect_intersect (images[i], self->viewport.level),
                    i == 0 ? 1 : 0.45F);
}

static void
snapshot_alert (MwCanvas *self, GtkSnapshot *snapshot, MwCell cell, MwColour colour)
{
  MwRect area = mw_canvas_locate_marker (self, cell);
  graphene_rect_t bounds = to_bounds (self, mw_rect_grow (area, area.cols / 2));
  cairo_t *cr;

  if (!mw_cell_is_set (cell) || bounds.size.width <= 0)
    return;
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  mw_symbol_draw_alert (cr, self->palette, colour, area.col + area.cols / 2.0,
                        area.row + area.rows / 2.0, area.cols);
  cairo_destroy (cr);
}

/* The cells that the verdict, its warning or a chosen problem speaks of. */
static void
snapshot_culprits (MwCanvas *self, GtkSnapshot *snapshot)
{
  MwSolver *solver = mw_session_get_solver (self->session);
  const MwVerdict *verdict = mw_solver_get_verdict (solver);
  const MwSoftlock *softlock = mw_solver_get_solution (solver)->softlock;

  for (gsize i = 0; verdict != NULL && mw_verdict_get_status (verdict) == MW_UNSOLVABLE &&
                    i < G_N_ELEMENTS (verdict->culprits);
       i++)
    snapshot_alert (self, snapshot, verdict->culprits[i], self->palette->error);
  if (softlock != NULL)
    snapshot_alert (self, snapshot, mw_softlock_get_point_of_no_return (softlock),
                    self->palette->warning);
  for (guint i = 0; self->pointed_out != NULL && i < self->pointed_out->len; i++)
    snapshot_alert (self, snapshot, g_array_index (self->pointed_out, MwCell, i),
                    self->palette->cursor);
}

MwRect
mw_canvas_locate_marker (MwCanvas *self, MwCell cell)
{
  return locate_at_least (self, mw_rect_spanning (cell, cell), SMALLEST_MARKER);
}

void
mw_canvas_snapshot_sheet (MwCanvas *self, GtkSnapshot *snapshot)
{
  const MwPalette *palette = self->palette;
  MwRect area = mw_viewport_locate (&self->viewport, self->viewport.level);

  outline (self, snapshot, area, self->viewport.density, to_rgba (palette->grid, 0.6F));
  fill (self, snapshot, area, to_rgba (mw_colour_mix (palette->floor, palette->wall, 100), 1));
}

void
mw_canvas_snapshot_marks (MwCanvas *self, GtkSnapshot *snapshot)
{
  const MwLevel *level = mw_document_get_level (mw_editor_get_document (self->editor));
  const MwReplay *replay = self->playback != NULL ? mw_playback_get_replay (self->playback) : NULL;
  MwRect selected = mw_selection_get_rect (mw_editor_get_selection (self->editor));
  MwCell first_click = mw_editor_get_first_click (self->editor);
  MwSymmetry symmetry = mw_symmetry_of (level);

  if (self->game != NULL) {
    if (!mw_canvas_is_fogged (self, level->details.end))
      snapshot_marker (self, snapshot, MW_END, level->details.end);
    mw_canvas_snapshot_game (self, snapshot);
    return;
  }
  if (symmetry != MW_ASYMMETRIC)
    snapshot_axes (self, snapshot, symmetry);
  snapshot_marker (self, snapshot, MW_END, level->details.end);
  snapshot_marker (self, snapshot, MW_START, level->details.start);
  snapshot_culprits (self, snapshot);
  if (mw_cell_is_set (first_click))
    snapshot_frame (self, snapshot, mw_rect_spanning (first_click, first_click), 1);
  if (replay != NULL && mw_cell_is_set (replay->current))
    outline (self, snapshot,
             locate_at_least (self, mw_rect_spanning (replay->current, replay->current),
                              SMALLEST_CURSOR),
             3 * self->viewport.density,
             to_rgba (self->palette->route[mw_playback_get_algorithm (self->playback)], 1));
  if (!mw_rect_is_empty (selected)) {
    fill (self, snapshot, mw_viewport_locate (&self->viewport, selected),
          to_rgba (self->palette->cursor, 0.2F));
    snapshot_frame (self, snapshot, selected, 1);
  }
  if (mw_cell_is_set (mw_editor_get_cursor (self->editor)) && !self->is_panning)
    snapshot_cursor (self, snapshot, symmetry);
}
