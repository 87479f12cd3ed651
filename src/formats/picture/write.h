/* Pictures of a level, drawn by the canvas's renderer. */
#pragma once

#include "formats/format.h"

GBytes *mw_png_write (const MwLevel *level, const MwWriting *writing, GError **error);
GBytes *mw_svg_write (const MwLevel *level, const MwWriting *writing, GError **error);
GBytes *mw_pdf_write (const MwLevel *level, const MwWriting *writing, GError **error);
