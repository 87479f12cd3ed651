/* House rules: optional checks that a level keeps in its "rules" property. */
#pragma once

#include "core/level.h"

typedef enum {
  MW_NO_DEAD_ENDS,
  MW_NO_OPEN_AREAS,
  MW_CLOSED_BORDER,
  MW_SYMMETRY_KEPT,
  MW_EVERY_DOOR_NEEDED,
  MW_N_RULES
} MwRule;

/* Their names in files, ending with NULL. */
extern const char *const mw_rule_names[];

/* The words of the property, known or not. Some may be empty. */
GStrv mw_rules_list (const MwLevel *level);
gboolean mw_rule_is_on (const MwLevel *level, MwRule rule);
void mw_rule_set (MwLevel *level, MwRule rule, gboolean is_on);

/* The cells that break it, whether or not it is on. The start and end may be dead ends or gaps, and
 * a pen around ghost pins open. A door is not needed if the level can be solved with a wall there.
 */
MwGrid *mw_rule_find_offenders (const MwLevel *level, MwRule rule);
/* Counts them for each rule that is on, and sets them in @offenders unless that is NULL. Returns
 * the sum. */
int mw_rules_check (const MwLevel *level, int counts[MW_N_RULES], MwGrid *offenders);

/* The pen is every cell within this many rows and columns of a ghost's pin, and what gates keep the
 * player from. */
#define MW_PEN_REACH 2
