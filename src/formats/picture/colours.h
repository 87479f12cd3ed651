/* Pictures that a game reads as its level, with a pixel or a square of one exact colour for each
 * cell. Their values are spelled as by mw_value_is_colour(). */
#pragma once

#include "formats/reading.h"

/* NULL unless the picture has few colours. */
MwSheet *mw_colours_split (GdkPixbuf *pixbuf);
/* A value as 0xRRGGBBAA. */
guint32 mw_colour_parse (const char *value);

gboolean mw_colours_are_named (const MwReading *reading);
gboolean mw_colours_include_walls (const MwReading *reading, const MwSheet *colours);
/* Leaves out the blank part, if the level is a small drawing on a large canvas. */
void mw_colours_crop (MwReading *reading, MwSheet *colours);
/* Says how the walls of this picture can be named. @colours may be NULL. */
gboolean mw_colours_refuse_walls (MwReading *reading, const MwSheet *colours, GError **error);

/* Gives each colour the meaning that most of its cells have in the sheet of the picture's @tones.
 * Returns whether the level is to be read by the colours. */
gboolean mw_colours_adopt (MwReading *reading, MwSheet *colours, const MwSheet *tones);
/* Takes the sheet, and sets the reading's level. */
gboolean mw_colours_read (MwReading *reading, MwSheet *colours, GError **error);
