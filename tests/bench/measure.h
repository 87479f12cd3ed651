#pragma once

#include <glib.h>

/* A steady clock, in milliseconds. */
double now (void);

/* Sorts @samples, an array of doubles. */
double percentile (GArray *samples, int percent);

/* Sets @best to the quickest of five runs of @work, in milliseconds. */
#define MEASURE(best, work)                                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    (best) = G_MAXDOUBLE;                                                                          \
    for (int attempt = 0; attempt < 5; attempt++) {                                                \
      double began = now ();                                                                       \
      work;                                                                                        \
      began = now () - began;                                                                      \
      (best) = MIN (best, began);                                                                  \
    }                                                                                              \
  }                                                                                                \
  G_STMT_END
