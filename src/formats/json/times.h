/* A level's par and record, as the JSON export, index.json and `record --json` give them. */
#pragma once

#include "solve/record/record.h"

/* Ends with NULL. */
extern const char *const mw_json_time_keys[];

/* The value for one of those keys, which is null where the @record has none. */
char *mw_json_dup_time (const MwRecord *record, int index);
/* All the members, each after the @separator. */
void mw_json_append_times (GString *out, const MwRecord *record, const char *separator);
