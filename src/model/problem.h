/* A diagnostic and the level that it is about, as an item of a list. */
#pragma once

#include <gio/gio.h>

#include "campaign/level-entry.h"

#define MW_TYPE_PROBLEM (mw_problem_get_type ())
G_DECLARE_FINAL_TYPE (MwProblem, mw_problem, MW, PROBLEM, GObject)

struct _MwProblem {
  GObject parent_instance;

  /* NULL for a mere note. */
  MwDiagnostic *diagnostic;
  /* The message as a sentence, and the level's name or NULL. Paths are from the folder. */
  char *text;
  char *where;
  /* Of the level. Both may be NULL. */
  char *path;
  char *part;
};

/* Appends one to the @list for each of the @diagnostics. @entry and @folder may be NULL. */
void mw_problems_add (GPtrArray *list, const GPtrArray *diagnostics, const MwLevelEntry *entry,
                      const char *folder);
void mw_problems_add_notes (GPtrArray *list, const GPtrArray *notes, const char *folder);
/* The gravest first, and else as they were. */
void mw_problems_sort (GPtrArray *list);
