#include "app/widgets/curve.h"

#include "app/widgets/theme.h"
#include "render/chart.h"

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

  if (self->tenths != NULL)
    mw_chart_draw (cr, palette, self->tenths, self->highlighted, width, height);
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
