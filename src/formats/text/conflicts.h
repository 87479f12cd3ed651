#pragma once

#include <glib.h>

/* Fails with MW_ERROR_CONFLICT, and sets @line, if version control has left its markers in the
 * text. */
gboolean mw_text_check_conflicts (GBytes *text, int *line, GError **error);
