/* Printable pages, and text on them. */
#pragma once

#include "render/palette.h"

#define MW_PAGE_INK 0x241f31

/* A cairo_write_func_t that appends to a GString. */
cairo_status_t mw_page_collect (void *string, const unsigned char *data, unsigned int length);

/* Begins an A4 PDF in @out, with the origin inside margins that also suit US Letter. Sets the room
 * inside them, in points. @title may be NULL. */
cairo_t *mw_page_begin (GString *out, const char *title, gboolean is_wide, double *width,
                        double *height);

/* One line of plain text, cut short to @width. */
void mw_page_write (cairo_t *cr, const char *text, const char *font, MwColour colour, double x,
                    double y, double width, gboolean centred);
