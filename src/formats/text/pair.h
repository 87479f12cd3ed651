#pragma once

#include <glib.h>

/* Parses two whole numbers around one of the @separators, as in "4x5" or "3,0". */
gboolean mw_text_parse_pair (const char *text, const char *separators, int *first, int *second);
