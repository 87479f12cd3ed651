/* Follows a document and keeps its verdict and solution current. Nothing it gives out is ever
 * stale: what is not known for the level as it is now is missing.
 *
 * Signals:
 *   verdict-changed ()     Within the document's "changed", and when a slow verdict arrives.
 *   solved (guint parts)   These MwParts of the solution came, went or were replaced.
 */
#pragma once

#include "model/document/document.h"
#include "solve/judging/connectivity.h"
#include "solve/solution.h"

#define MW_TYPE_SOLVER (mw_solver_get_type ())
G_DECLARE_FINAL_TYPE (MwSolver, mw_solver, MW, SOLVER, GObject)

/* Takes @prepared, which may be NULL: a connectivity that was built while the level was loading. */
MwSolver *mw_solver_new (MwDocument *document, MwConnectivity *prepared);

/* The optional parts to work out. The length and warnings, or the reach of an unsolvable level,
 * always are. */
void mw_solver_request (MwSolver *self, MwParts parts);

/* NULL for a moment after an edit of millions of cells. */
const MwVerdict *mw_solver_get_verdict (MwSolver *self);
const MwSolution *mw_solver_get_solution (MwSolver *self);

/* The parts that are on their way. */
MwParts mw_solver_get_pending (MwSolver *self);

/* Of a search that is on its way, from 0 to 1. */
double mw_solver_get_progress (MwSolver *self, MwAlgorithm algorithm);
