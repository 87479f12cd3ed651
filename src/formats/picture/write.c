#include "formats/picture/write.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>

#include "formats/text/quoting.h"
#include "render/page.h"
#include "render/scene.h"
#include "render/shapes.h"
#include "render/symbols.h"

#define DEFAULT_CELL 16
#define MAX_VECTOR_CELLS (2049 * 2049)
/* cairo keeps up to a kilobyte for each. */
#define MAX_VECTOR_SYMBOLS 200000
#define VECTOR_CELL 16

/* A picture is drawn in strips, to keep the renderer's working memory small. */
#define STRIP 512

/* A scene with the walk that it borrows. */
typedef struct {
  MwScene scene;
  MwTour *tour;
  MwTrace *trace;
} Subject;

static void
subject_clear (Subject *self)
{
  g_clear_pointer (&self->tour, mw_tour_free);
  g_clear_pointer (&self->trace, mw_trace_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Subject, subject_clear)

static Subject
compose (const MwLevel *level, const MwWriting *writing)
{
  MwVerdict verdict =
      writing->with_route ? mw_verdict_compute (level, NULL, NULL) : (MwVerdict){ 0 };
  MwTour *tour = verdict.treats > 0 && mw_verdict_get_status (&verdict) == MW_SOLVABLE
                     ? mw_tour_new (level, MW_PROOF, NULL)
                     : NULL;
  MwTrace *trace =
      writing->with_route && tour == NULL ? mw_trace_new (level, MW_BFS, &(MwProgress){ 0 }) : NULL;

  return (Subject){ { .level = level,
                      .palette = mw_palette_get (FALSE),
                      .route = trace != NULL ? trace->route : NULL,
                      .tour = tour },
                    tour,
                    trace };
}

static void
draw (const MwScene *scene, cairo_t *cr, int size, gboolean is_vector)
{
  const MwLevel *level = scene->level;

  if (is_vector)
    mw_shapes_draw_as_vectors (scene, cr, size);
  for (int top = 0; !is_vector && top < level->rows * size; top += STRIP) {
    cairo_save (cr);
    cairo_translate (cr, 0, top);
    mw_scene_draw (scene, cr, (MwScale){ size, 1 }, (MwRect){ top, 0, STRIP, level->cols * size });
    cairo_restore (cr);
  }
  mw_symbols_draw_markers (cr, scene->palette, level, size, size);
}

static gboolean
compose_for_vectors (const MwLevel *level, const MwWriting *writing, Subject *subject,
                     GError **error)
{
  gint64 n_symbols = level->details.pins->len + level->details.fixtures->count;

  if (level->rows * level->cols > MAX_VECTOR_CELLS)
    return mw_fail (error, MW_ERROR_TOO_LARGE, _ ("SVG and PDF are limited to %d cells; use PNG"),
                    MAX_VECTOR_CELLS);
  *subject = compose (level, writing);
  n_symbols += subject->tour != NULL    ? subject->tour->length.steps
               : subject->trace != NULL ? subject->trace->steps
                                        : 0;
  if (n_symbols > MAX_VECTOR_SYMBOLS)
    g_set_error (error, MW_ERROR, MW_ERROR_TOO_LARGE,
                 _ ("SVG and PDF are limited to %d pins, pieces and steps of the route; use PNG"),
                 MAX_VECTOR_SYMBOLS);
  return n_symbols <= MAX_VECTOR_SYMBOLS;
}

static gboolean
finish (cairo_t *cr, GError **error)
{
  cairo_surface_t *surface = cairo_get_target (cr);
  cairo_status_t status = cairo_status (cr);

  cairo_surface_finish (surface);
  status = status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status (surface);
  cairo_destroy (cr);
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error_literal (error, MW_ERROR, MW_ERROR_INVALID, cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}

static cairo_t *
begin (cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

static cairo_t *
draw_thumbnail (const MwScene *scene, int fit)
{
  const MwLevel *level = scene->level;
  int width = MAX (fit * level->cols / MAX (level->rows, level->cols), 1);
  int height = MAX (fit * level->rows / MAX (level->rows, level->cols), 1);
  cairo_t *cr = begin (cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height));

  mw_scene_draw_fitted (scene, cr, width, height);
  return cr;
}

GBytes *
mw_png_write (const MwLevel *level, const MwWriting *writing, GError **error)
{
  int largest = MW_MAX_SIDE / MAX (level->rows, level->cols);
  int size = writing->cell_size > 0 ? writing->cell_size : MIN (DEFAULT_CELL, MAX (largest / 4, 1));
  g_autoptr (GString) out = g_string_new (NULL);
  g_auto (Subject) subject = { 0 };
  cairo_t *cr;

  if (size > largest) {
    g_set_error (
        error, MW_ERROR, MW_ERROR_TOO_LARGE,
        _ ("a picture is limited to %d pixels a side, so this level’s cells can be at most %d"),
        MW_MAX_SIDE, largest);
    return NULL;
  }
  subject = compose (level, writing);
  cr = writing->fit > 0 ? draw_thumbnail (&subject.scene, writing->fit)
                        : begin (cairo_image_surface_create (CAIRO_FORMAT_RGB24, level->cols * size,
                                                             level->rows * size));
  if (writing->fit == 0)
    draw (&subject.scene, cr, size, FALSE);
  cairo_surface_write_to_png_stream (cairo_get_target (cr), mw_page_collect, out);
  return finish (cr, error) ? g_string_free_to_bytes (g_steal_pointer (&out)) : NULL;
}

GBytes *
mw_svg_write (const MwLevel *level, const MwWriting *writing, GError **error)
{
  int size = writing->cell_size > 0 ? writing->cell_size : DEFAULT_CELL;
  const char *name = mw_level_get_property (level, "name");
  g_autoptr (GString) out = g_string_new (NULL);
  g_auto (Subject) subject = { 0 };
  cairo_t *cr;

  if (!compose_for_vectors (level, writing, &subject, error))
    return NULL;
  cr = begin (cairo_svg_surface_create_for_stream (mw_page_collect, out, level->cols * size,
                                                   level->rows * size));
  cairo_svg_surface_set_document_unit (cairo_get_target (cr), CAIRO_SVG_UNIT_PX);
  cairo_scale (cr, (double) size / VECTOR_CELL, (double) size / VECTOR_CELL);
  draw (&subject.scene, cr, VECTOR_CELL, TRUE);
  if (!finish (cr, error))
    return NULL;
  if (name != NULL) {
    g_autofree char *escaped = mw_text_escape_xml (name);
    g_autofree char *title = g_strdup_printf ("\n<title>%s</title>", escaped);

    g_string_insert (out, strchr (strstr (out->str, "<svg"), '>') + 1 - out->str, title);
  }
  return g_string_free_to_bytes (g_steal_pointer (&out));
}

GBytes *
mw_pdf_write (const MwLevel *level, const MwWriting *writing, GError **error)
{
  const char *name = mw_level_get_property (level, "name");
  g_autoptr (GString) out = g_string_new (NULL);
  g_auto (Subject) subject = { 0 };
  double top = name != NULL ? 32 : 0;
  double width;
  double height;
  double cell;
  cairo_t *cr;

  if (!compose_for_vectors (level, writing, &subject, error))
    return NULL;
  cr = mw_page_begin (out, name, level->cols > level->rows, &width, &height);
  cell = MIN (MIN (width / level->cols, (height - top) / level->rows), 48);
  if (name != NULL)
    mw_page_write (cr, name, "Sans Bold 14", MW_PAGE_INK, 0, 0, width, TRUE);
  cairo_translate (cr, (width - cell * level->cols) / 2,
                   top + (height - top - cell * level->rows) / 2);
  cairo_scale (cr, cell / VECTOR_CELL, cell / VECTOR_CELL);
  draw (&subject.scene, cr, VECTOR_CELL, TRUE);
  return finish (cr, error) ? g_string_free_to_bytes (g_steal_pointer (&out)) : NULL;
}
