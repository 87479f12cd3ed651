/* Tells the pictures that Mazewright wrote from those that another program has made or saved. They
 * carry no mark, so this goes by the layout that cairo gives a file, which editors do not keep. */
#pragma once

#include <glib.h>

gboolean mw_png_is_as_written (GBytes *data);
gboolean mw_svg_is_as_written (GBytes *data);
gboolean mw_pdf_is_as_written (GBytes *data);
