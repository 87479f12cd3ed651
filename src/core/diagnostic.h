/* One thing that is wrong or doubtful about a level. Both programs, export and the generators show
 * or filter the same ones. Once in a list it never changes, and may be shared between threads. */
#pragma once

#include "core/grid.h"

/* Enough to find them by. The message has the count. */
#define MW_MAX_DIAGNOSTIC_CELLS 256

typedef enum {
  /* Fails a level only under --strict. */
  MW_SEVERITY_WARNING,
  MW_SEVERITY_FAILURE,
  /* The level could not be judged. */
  MW_SEVERITY_ERROR,
} MwSeverity;

typedef enum {
  MW_DIAGNOSTIC_UNREADABLE,
  MW_DIAGNOSTIC_UNDECIDED,
  MW_DIAGNOSTIC_VERDICT,
  MW_DIAGNOSTIC_RULE,
  /* An option such as --steps or --rising. */
  MW_DIAGNOSTIC_GATE,
  MW_DIAGNOSTIC_EXPORT_VERDICT,
  MW_DIAGNOSTIC_EXPORT_LENGTH,
  MW_DIAGNOSTIC_GUESS,
  MW_DIAGNOSTIC_IN_WALL,
  MW_DIAGNOSTIC_SECOND_START,
  MW_DIAGNOSTIC_SOFTLOCK,
  MW_DIAGNOSTIC_PELLET,
  MW_DIAGNOSTIC_GHOST,
  MW_DIAGNOSTIC_NO_RUN,
  MW_DIAGNOSTIC_TARGET,
  MW_DIAGNOSTIC_SETTING,
  MW_DIAGNOSTIC_REPEAT,
  MW_DIAGNOSTIC_FOLDER,
  MW_N_DIAGNOSTIC_KINDS
} MwDiagnosticKind;

/* A bit for each MwDiagnosticKind. */
typedef guint MwDiagnosticKinds;
#define MW_DIAGNOSTIC_BIT(kind) (1U << (kind))
#define MW_ALL_DIAGNOSTICS (MW_DIAGNOSTIC_BIT (MW_N_DIAGNOSTIC_KINDS) - 1)

typedef struct {
  MwDiagnosticKind kind;
  MwSeverity severity;
  /* A clause, such as "the pellet at 3,4 cannot be reached". */
  char *message;
  /* Of MwCell; may be empty. */
  GArray *cells;
} MwDiagnostic;

/* As JSON spells them. */
const char *mw_diagnostic_get_kind_name (const MwDiagnostic *self);
const char *mw_diagnostic_get_severity_name (const MwDiagnostic *self);

MwDiagnostic *mw_diagnostic_ref (MwDiagnostic *self);
void mw_diagnostic_unref (MwDiagnostic *self);

/* Passes over MW_NO_CELL. */
void mw_diagnostic_add_cell (MwDiagnostic *self, MwCell cell);
void mw_diagnostic_add_cells (MwDiagnostic *self, const MwGrid *cells);

GPtrArray *mw_diagnostics_new (void);
/* Returns the new one, which belongs to the list, for its cells to be added. */
MwDiagnostic *mw_diagnostics_add (GPtrArray *self, MwDiagnosticKind kind, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void mw_diagnostics_add_all (GPtrArray *self, const GPtrArray *others);
int mw_diagnostics_count (const GPtrArray *self, MwSeverity severity);
