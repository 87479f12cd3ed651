#pragma once

#include <glib.h>

/* How many of the bytes belong to a picture of that gdk-pixbuf @type; 0 if it is cut short, which
 * the decoders would fill in without a word. */
gsize mw_picture_measure (GBytes *data, const char *type);
