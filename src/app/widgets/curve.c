#include "app/widgets/curve.h"

#include "app/widgets/theme.h"
#include "solve/search.h"

#define PADDING 7

struct _MwCurve {
  GtkDrawingArea parent_instance;

  GArray *tenths;
  int highlighted;
};

G_DEFINE_FINAL_TYPE (MwCurve, mw_curve, GTK_TYPE_DRAWING_AREA)

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MwCurve *self = MW_CURVE (area);
  const MwPalette *palette = mw_theme_get_palette ();
  int count = self->tenths != NULL ? (int) self->tenths->len : 0;
  double step = (width - 2.0 * PADDING) / MAX (count - 1, 1);

  mw_colour_use (cr, palette->grid, 0.35);
  for (int band = 0; band <= 5; band++) {
    int y = PADDING + band * (height - 2 * PADDING) / 5;

    cairo_rectangle (cr, PADDING, y, width - 2 * PADDING, 1);
  }
  cairo_fill (cr);
  for (int pass = 0; pass < 2; pass++) {
    for (int i = 0; i < count; i++) {
      int tenths = g_array_index (self->tenths, int, i);
      double y = height - PADDING - MAX (tenths, 0) * (height - 2.0 * PADDING) / 1000;

      if (pass == 0 && tenths >= 0)
        cairo_line_to (cr, PADDING + i * step, y);
      if (pass == 0 || (step < 5 && tenths >= 0 && i != self->highlighted))
        continue;
      cairo_arc (cr, PADDING + i * step, y, i == self->highlighted ? 5 : 2.5, 0, 2 * G_PI);
      mw_colour_use (cr, tenths >= 0 ? palette->route[MW_BFS] : palette->marks[MW_MARK_OFFENCES],
                     1);
      if (tenths >= 0)
        cairo_fill (cr);
      else
        cairo_stroke (cr);
    }
    mw_colour_use (cr, palette->route[MW_BFS], 1);
    cairo_set_line_width (cr, 1.5);
    cairo_stroke (cr);
  }
}

static void
mw_curve_finalize (GObject *object)
{
  g_clear_pointer (&MW_CURVE (object)->tenths, g_array_unref);
  G_OBJECT_CLASS (mw_curve_parent_class)->finalize (object);
}

static void
mw_curve_class_init (MwCurveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_curve_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mw_curve_init (MwCurve *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
}

void
mw_curve_set_scores (MwCurve *self, GArray *tenths, int highlighted)
{
  g_clear_pointer (&self->tenths, g_array_unref);
  self->tenths = g_array_ref (tenths);
  self->highlighted = highlighted;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
