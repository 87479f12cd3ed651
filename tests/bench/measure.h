#pragma once

#include <glib.h>

/* A steady clock, in milliseconds. */
double now (void);

/* Sorts @samples, an array of doubles. */
double percentile (GArray *samples, int percent);

/* Sets @best to the quickest run of @work, in milliseconds. It runs five times, and for a second at
 * least: a few short runs would all fall into one busy moment of a shared machine. */
#define MEASURE(best, work)                                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    double enough = now () + 1000;                                                                 \
    int n_runs = 0;                                                                                \
    (best) = G_MAXDOUBLE;                                                                          \
    do {                                                                                           \
      double began = now ();                                                                       \
      work;                                                                                        \
      began = now () - began;                                                                      \
      (best) = MIN (best, began);                                                                  \
    } while (++n_runs < 5 || now () < enough);                                                     \
  }                                                                                                \
  G_STMT_END
