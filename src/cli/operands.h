/* The files that a command's operands name. */
#pragma once

#include <glib.h>

typedef struct {
  char *path;
  /* The folder that it was found in, or NULL if it was given itself. */
  const char *folder;
  /* Where it stands in campaign order. */
  guint place;
  /* The MwDiagnostics about its folder, if it is the first there; else NULL. */
  GPtrArray *warnings;
} MwOperandFile;

/* Of MwOperandFile. Prints its own errors, and sets @has_empty_folder. */
GArray *mw_operands_list_files (char **operands, gboolean in_campaign_order,
                                gboolean *has_empty_folder);
