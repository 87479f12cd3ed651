/* The lines of an INI file. GKeyFile cannot tell which line a key is on, and takes "\" for an
 * escape. */
#pragma once

#include "formats/text/lines.h"

typedef enum {
  MW_INI_FILLER,
  MW_INI_SECTION,
  MW_INI_KEY,
  MW_INI_UNKNOWN
} MwIniLineType;

typedef struct {
  MwIniLineType type;
  /* Of the section or key. */
  char *name;
  char *value;
} MwIniLine;

MwIniLine mw_ini_line_parse (MwSpan text);
void mw_ini_line_clear (MwIniLine *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwIniLine, mw_ini_line_clear)
