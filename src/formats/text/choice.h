#pragma once

#include <glib.h>

/* The position of @word among @names, which end with NULL, in any case; or -1. @word may be NULL.
 */
int mw_text_find_choice (const char *const *names, const char *word);
