#include "render/page.h"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#define A4_SHORT 595.28
#define A4_LONG 841.89
#define MARGIN 42.0

cairo_status_t
mw_page_collect (void *string, const unsigned char *data, unsigned int length)
{
  g_string_append_len (string, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* cairo fails the whole document on a character that Unicode reserves as none, such as U+FFFE. */
static char *
dup_printable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *printable = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);

    g_string_append_unichar (printable,
                             (c & 0xfffe) == 0xfffe || (c >= 0xfdd0 && c <= 0xfdef) ? 0xfffd : c);
  }
  return g_string_free (printable, FALSE);
}

cairo_t *
mw_page_begin (GString *out, const char *title, gboolean is_wide, double *width, double *height)
{
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      mw_page_collect, out, is_wide ? A4_LONG : A4_SHORT, is_wide ? A4_SHORT : A4_LONG);
  cairo_t *cr = cairo_create (surface);
  g_autofree char *printable = title != NULL ? dup_printable (title) : NULL;

  if (title != NULL)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, printable);
  cairo_surface_destroy (surface);
  *width = (is_wide ? A4_LONG : A4_SHORT) - 2 * MARGIN;
  *height = (is_wide ? A4_SHORT : A4_LONG) - 2 * MARGIN;
  cairo_translate (cr, MARGIN, MARGIN);
  return cr;
}

void
mw_page_write (cairo_t *cr, const char *text, const char *font, MwColour colour, double x, double y,
               double width, gboolean centred)
{
  g_autofree char *printable = dup_printable (text);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  PangoFontDescription *description = pango_font_description_from_string (font);

  pango_cairo_context_set_resolution (pango_layout_get_context (layout), 72);
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_set_font_description (layout, description);
  pango_font_description_free (description);
  pango_layout_set_text (layout, printable, -1);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, centred ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
  mw_colour_use (cr, colour, 1);
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
