/* Mazewright's own pictures, which are known by their exact colours. */
#pragma once

#include "formats/picture/decoding.h"

/* Sets the reading's level. FALSE, with nothing changed, if it is not such a picture. */
gboolean mw_own_picture_read (MwReading *reading, GdkPixbuf *pixbuf);
