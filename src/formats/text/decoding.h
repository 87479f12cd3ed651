/* From bytes as people's programs save them to UTF-8. */
#pragma once

#include <glib.h>

/* UTF-8 without a BOM, or NULL if the data is not text. @guessed names an 8-bit encoding that had
 * to be assumed. */
GBytes *mw_text_decode (GBytes *data, const char **guessed);

/* The same for a regular file that must be text. Errors give the cause alone. */
GBytes *mw_text_read_file (const char *path, GError **error);

typedef struct {
  /* NULL for UTF-8. */
  const char *name;
  gsize mark_length;
  gboolean is_guessed;
} MwEncoding;

/* As mw_text_decode(), but leaves in what pasting has done to it. */
GBytes *mw_text_decode_exactly (GBytes *data, MwEncoding *encoding);
