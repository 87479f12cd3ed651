/* Writes generated levels into a folder, as "level-01.maze" and so on. */
#pragma once

#include "core/level.h"

typedef enum {
  MW_CAMPAIGN_CREATE,
  MW_CAMPAIGN_REPLACE,
  MW_CAMPAIGN_APPEND
} MwCampaignMode;

/* Writes all of the @levels, which are MwLevels, or none. An error begins with the path. @note gets
 * what the designer should know, or NULL. */
gboolean mw_campaign_files_write (const char *folder, const GPtrArray *levels, MwCampaignMode mode,
                                  char **note, GError **error);
