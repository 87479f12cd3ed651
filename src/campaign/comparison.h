/* Two levels with their difference, and the figures of each. */
#pragma once

#include "campaign/difference.h"
#include "solve/rating/figures.h"
#include "solve/record/record.h"

typedef enum {
  MW_FIGURE_VERDICT,
  MW_FIGURE_PAR,
  MW_FIGURE_RECORD,
  MW_FIGURE_DIFFICULTY,
  MW_N_FIGURES
} MwFigure;

/* Each pair is the earlier level's, and then the later one's. */
typedef struct {
  MwDifference *difference;
  MwFigures figures[2];
  MwRecord *records[2];
} MwComparison;

/* This takes as long as rating both. It means nothing if the work was cancelled. */
MwComparison *mw_comparison_new (MwDifference *difference, const MwGameOptions projects[2],
                                 GCancellable *cancellable);
void mw_comparison_free (MwComparison *self);

const char *mw_figure_get_title (MwFigure figure);
/* "291 steps → 288 steps", or the one text if it is the same for both. @differs may be NULL. */
char *mw_comparison_describe_change (const MwComparison *self, MwFigure figure, gboolean *differs);

/* A picture of both with the changes and the figures, in the format of that name: png, svg or pdf.
 */
GBytes *mw_comparison_draw (const MwComparison *self, const char *const names[2],
                            const char *format);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwComparison, mw_comparison_free)
