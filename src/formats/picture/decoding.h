#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "formats/reading.h"

/* The name of gdk-pixbuf's loader for the data, or NULL. */
const char *mw_picture_get_type (GBytes *data);
/* Refuses a picture that is too large or cut short, before it is decoded. */
GdkPixbuf *mw_picture_decode (MwReading *reading, GError **error);
