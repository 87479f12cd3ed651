/* A PDF report: a summary and the curve of difficulty, and then the levels with their captions. */
#pragma once

#include "render/scene.h"

enum {
  MW_CAPTION_NAME,
  MW_CAPTION_VERDICT,
  MW_CAPTION_DIFFICULTY,
  MW_CAPTION_TIMES,
  MW_CAPTION_FAULT,
  MW_CAPTION_LINES
};

typedef enum {
  MW_STANDING_PASSED,
  MW_STANDING_WARNED,
  MW_STANDING_FAILED,
  MW_N_STANDINGS
} MwStanding;

typedef struct {
  /* Cards are sorted by this, and else stay in order. */
  guint place;
  /* Either may be NULL. */
  MwLevel *level;
  MwGrid *repair;
  /* All but the first two may be NULL. */
  char *captions[MW_CAPTION_LINES];
  MwStanding standing;
  /* Or -1. */
  int tenths;
} MwCard;

/* An empty array of MwCard, which frees what they point to. */
GArray *mw_cards_new (void);
GBytes *mw_contact_sheet_draw (const char *title, GArray *cards);
