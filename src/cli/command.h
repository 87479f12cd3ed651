/* What the commands share: their table row, exit statuses and option parsing. */
#pragma once

#include "core/range.h"
#include "formats/guard.h"

enum {
  MW_EXIT_OK,
  MW_EXIT_FAILED_CHECK,
  MW_EXIT_ERROR
};

typedef struct {
  const char *name;
  /* Marked for translation. */
  const char *operands;
  const char *summary;
  const char *example;
  int (*run) (GOptionContext *context, char ***arguments);
} MwCommand;

int mw_check_run (GOptionContext *context, char ***arguments);
int mw_analyze_run (GOptionContext *context, char ***arguments);
int mw_playtest_command_run (GOptionContext *context, char ***arguments);
int mw_record_command_run (GOptionContext *context, char ***arguments);
int mw_generate_run (GOptionContext *context, char ***arguments);
int mw_export_command_run (GOptionContext *context, char ***arguments);
int mw_apply_run (GOptionContext *context, char ***arguments);
int mw_diff_run (GOptionContext *context, char ***arguments);
int mw_convert_run (GOptionContext *context, char ***arguments);

/* Prints the message with a pointer to --help, and returns MW_EXIT_ERROR. */
int mw_command_misuse (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Parses the options and leaves the operands in @arguments. With @options, it also takes the
 * options of every command that reads a level, and stores them there. Prints its own errors. */
gboolean mw_command_parse (GOptionContext *context, const GOptionEntry *entries, char ***arguments,
                           MwReadOptions *options);

/* A @text of NULL gives the range of all numbers. Prints its own errors. */
gboolean mw_command_parse_range (const char *option, const char *text, MwRange *range);

/* Print to standard error, as "FILE:LINE: cause" and "FILE: note: guess". */
void mw_command_print_error (const MwReading *reading, const char *name, const GError *error);
void mw_command_print_clauses (const char *name, const GPtrArray *notes);

/* These two together print a warning once, although it is a note too. */
void mw_command_print_mere_notes (const MwReading *reading, const char *name);
void mw_command_print_warnings (const GPtrArray *diagnostics, const char *name);

/* For a level with these @diagnostics. */
int mw_command_get_exit_status (const GPtrArray *diagnostics, gboolean is_strict);

/* Prints why @path was not written, and returns MW_EXIT_ERROR. */
int mw_command_fail_to_write (const char *path, const GError *error);
/* Prints its error or notes, and returns the exit status. */
int mw_command_write (MwWriting writing, const MwLevel *level, const MwGuard *guard);

/* The option of every command that writes. */
#define MW_FORCE_OPTION(guard)                                                                     \
  {                                                                                                \
    "force", 0, 0, G_OPTION_ARG_NONE, &(guard).force,                                              \
        N_ ("Write even if that destroys what a file holds"), NULL                                 \
  }

/* Runs the reading of a level that is to be written, and prints its error or notes. */
gboolean mw_command_read (MwReading *reading);

/* The same, as the model of a patch. */
gboolean mw_command_read_model (MwReading **reading);
/* The rest of that, for a reading that has been run. @error is NULL if it went well. */
gboolean mw_command_report_reading (MwReading *reading, const GError *error);
