/* Levels from text, random levels, and a solver too simple to be wrong. */
#pragma once

#include "core/random.h"
#include "formats/format.h"
#include "solve/judging/verdict.h"

/* Rows in the symbols of a .maze file, with "/" between them. */
MwLevel *level_from_rows (const char *rows);
char *level_to_rows (const MwLevel *level);
GBytes *level_to_bytes (const MwLevel *level, const char *format);

#define assert_rows(level, expected)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual_rows = level_to_rows (level);                                          \
    g_assert_cmpstr (actual_rows, ==, expected);                                                   \
  }                                                                                                \
  G_STMT_END

/* A reading of @text that has not been run. */
MwReading *reading_of (const char *name, const char *text);

MwCell random_cell (const MwLevel *level, MwRandom *random);
MwLevel *arcade_board (int rows, int cols, guint64 seed);
MwLevel *random_level (int rows, int cols, int wall_percent, MwRandom *random);

/* The distance to each cell, row by row, or -1. */
int *naive_distances (const MwLevel *level, MwCell from);
int naive_steps (const MwLevel *level, MwCell from, MwCell to);
void assert_verdict_is_right (const MwLevel *level, MwVerdict verdict);

/* Runs the main loop until @condition holds, or fails after a generous time. */
#define wait_until(condition)                                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    gint64 give_up = g_get_monotonic_time () + (gint64) 60 * G_USEC_PER_SEC;                       \
    while (!(condition)) {                                                                         \
      g_assert_cmpint (g_get_monotonic_time (), <, give_up);                                       \
      if (!g_main_context_iteration (NULL, FALSE))                                                 \
        g_usleep (500);                                                                            \
    }                                                                                              \
  }                                                                                                \
  G_STMT_END

/* Names the test after its function, which reads as a sentence. */
#define ADD_TEST(function) g_test_add_func ("/" #function, function)

/* Connect swapped, with a pointer to an int. */
void count_cb (int *count);
