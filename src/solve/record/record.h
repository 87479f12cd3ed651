/* A level's record: the fastest run that loses no life, in the very game that F5 plays. The work is
 * counted, so every machine finds the same run. */
#pragma once

#include <gio/gio.h>

#include "solve/chase/playtest.h"
#include "solve/judging/verdict.h"

/* Against ghosts, it is looked for on levels of up to so many cells. */
#define MW_RECORD_CELLS (128 * 128)

typedef enum {
  /* The level cannot be solved, or is too large. */
  MW_RECORD_NOT_SOUGHT,
  MW_RECORD_NOT_FOUND,
  MW_RECORD_FASTEST_FOUND,
  /* It equals a proven par. */
  MW_RECORD_PROVEN,
} MwRecordStatus;

typedef struct {
  MwRecordStatus status;
  MwGameOptions options;
  /* Unless it was not sought. */
  MwLength par;
  /* The rest is for one that was found. */
  int ticks;
  double seconds;
  /* The seconds that earn gold, silver and bronze. */
  double medals[MW_N_MEDALS];
  /* The MwDirection that is pressed in each tick, in a game with MW_USUAL_SEED. */
  GBytes *keys;
} MwRecord;

/* As JSON spells them, and marked for translation. */
extern const char *const mw_medal_names[MW_N_MEDALS];

/* For any level, under the @options in force. It means nothing if the work was cancelled. */
MwRecord *mw_record_find (const MwLevel *level, const MwGameOptions *options,
                          GCancellable *cancellable);
void mw_record_free (MwRecord *self);

/* What to warn of if it is MW_RECORD_NOT_FOUND, as a clause. */
const char *mw_record_get_warning (void);

static inline gboolean
mw_record_is_found (const MwRecord *self)
{
  return self != NULL && self->status >= MW_RECORD_FASTEST_FOUND;
}

/* The best medal that a run of so many @ticks earns, or MW_N_MEDALS. */
int mw_record_award_medal (const MwRecord *self, int ticks);

/* The percentage of the bots' games that earn the @medal, or a better one. */
double mw_record_get_medal_share (const MwRecord *self, const MwPlaytest *test, int medal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRecord, mw_record_free)
