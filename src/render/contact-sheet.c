#include "render/contact-sheet.h"

#include "render/page.h"

#define ACROSS 3
#define DOWN 4
#define GAP 12
#define LINE 11
#define PIXELS_PER_POINT 4

struct MwContactSheet {
  GString *out;
  cairo_t *cr;
  double width;
  double height;
  int count;
};

MwContactSheet *
mw_contact_sheet_new (void)
{
  MwContactSheet *self = g_new0 (MwContactSheet, 1);

  self->out = g_string_new (NULL);
  self->cr = mw_page_begin (self->out, NULL, FALSE, &self->width, &self->height);
  return self;
}

void
mw_contact_sheet_add (MwContactSheet *self, const MwScene *scene, const char *const *captions)
{
  int place = self->count++ % (ACROSS * DOWN);
  int row = place / ACROSS;
  double width = (self->width + GAP) / ACROSS - GAP;
  double picture = (self->height + GAP) / DOWN - GAP - 3 * LINE - 4;

  if (place == 0 && self->count > 1)
    cairo_show_page (self->cr);
  cairo_save (self->cr);
  cairo_translate (self->cr, place % ACROSS * (width + GAP), row * (self->height + GAP) / DOWN);
  for (int i = 0; captions[i] != NULL; i++)
    mw_page_write (self->cr, captions[i], i == 0 ? "Sans Bold 8" : "Sans 7", 0,
                   picture + 4 + i * LINE, width, TRUE);
  cairo_scale (self->cr, 1.0 / PIXELS_PER_POINT, 1.0 / PIXELS_PER_POINT);
  if (scene->level != NULL)
    mw_scene_draw_fitted (scene, self->cr, (int) (width * PIXELS_PER_POINT),
                          (int) (picture * PIXELS_PER_POINT));
  cairo_restore (self->cr);
}

GBytes *
mw_contact_sheet_finish (MwContactSheet *self)
{
  g_autofree MwContactSheet *sheet = self;

  cairo_surface_finish (cairo_get_target (sheet->cr));
  cairo_destroy (sheet->cr);
  return g_string_free_to_bytes (sheet->out);
}
