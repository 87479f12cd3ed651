/* The files that the operands name, and what can only be said of their levels together. */
#pragma once

#include "cli/finding.h"

typedef struct {
  char *path;
  /* The folder that it was found in, or NULL if it was given itself. */
  const char *folder;
  /* Where it stands in campaign order. */
  guint place;
  /* Those about its folder, if it is the first there; else NULL. */
  GPtrArray *warnings;
} MwMember;

typedef struct {
  /* Of MwMember. */
  GArray *members;
  gboolean has_empty_folder;

  /*< private >*/
  GHashTable *names_by_fingerprint;
  GPtrArray *pending;
  const char *last_folder;
  char *last_name;
  int last_tenths;
} MwRoster;

/* Prints its own errors. */
MwRoster *mw_roster_new (char **operands, gboolean in_campaign_order);
/* Prints the warnings that no level could carry. */
void mw_roster_free (MwRoster *self);

/* Adds to a finding how it stands to those before it. Call it for each, in order. */
void mw_roster_compare (MwRoster *self, MwMember *member, MwFinding *finding,
                        const MwQuestions *questions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRoster, mw_roster_free)
