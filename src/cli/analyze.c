#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/batch.h"
#include "cli/report.h"
#include "formats/writer.h"
#include "render/contact-sheet.h"

#define N_COLUMNS 8
#define LISTED_WALLS 12

typedef struct {
  MwContactSheet *sheet;
  gboolean has_heading;
} Output;

static void
print_cells (const char *const *cells, const char *last)
{
  static const int widths[N_COLUMNS] = { 11, 11, 7, 14, 10, 10, 12, 7 };

  for (int i = 0; i < N_COLUMNS; i++)
    printf ("%s%*s ", cells[i], MAX (widths[i] - (int) g_utf8_strlen (cells[i], -1), 0), "");
  puts (last);
}

static char *
describe_score (const MwFinding *finding)
{
  int tenths = finding->analysis->difficulty.tenths;

  return finding->analysis->status == MW_SOLVABLE
             ? g_strdup_printf ("%.1f %s", tenths / 10.0, _ (mw_difficulty_get_band (tenths)))
             : g_strdup ("-");
}

static void
print_row (const MwFinding *finding)
{
  const MwAnalysis *analysis = finding->analysis;
  char *cells[N_COLUMNS] = {
    g_strdup (_ (mw_finding_get_status_name (finding))),
    g_strdup_printf ("%dx%d", finding->reading->level->rows, finding->reading->level->cols),
    analysis->status == MW_SOLVABLE
        ? g_strdup_printf ("%s%d", finding->length.exact ? "" : "~", finding->length.steps)
        : g_strdup ("-"),
    describe_score (finding),
    g_strdup_printf ("%d", analysis->dead_ends),
    g_strdup_printf ("%d", analysis->junctions),
    analysis->chokepoints >= 0 ? g_strdup_printf ("%d", analysis->chokepoints) : g_strdup ("?"),
    g_strdup_printf ("%d", analysis->marks[MW_MARK_SEALED] != NULL
                               ? mw_grid_count (analysis->marks[MW_MARK_SEALED])
                               : analysis->unreachable),
  };
  int count = 0;

  mw_command_print_notes (finding->reading, finding->name);
  print_cells ((const char *const *) cells, finding->name);
  for (int i = 0; i < N_COLUMNS; i++)
    g_free (cells[i]);
  for (guint i = 0; i < finding->objections->len; i++)
    printf ("  %s\n", (char *) finding->objections->pdata[i]);
  if (analysis->marks[MW_MARK_REPAIR] == NULL)
    return;
  printf ("  %s", _ ("to repair it, remove the walls at"));
  for (MwCell cell = MW_NO_CELL;
       mw_grid_next (analysis->marks[MW_MARK_REPAIR], &cell) && count++ < LISTED_WALLS;)
    printf (" %d,%d", cell.row, cell.col);
  puts (count > LISTED_WALLS ? " …" : "");
}

static void
add_to_sheet (MwContactSheet *sheet, const MwFinding *finding)
{
  g_autofree char *name = g_filename_display_basename (finding->name);
  g_autofree char *verdict = finding->error != NULL
                                 ? g_strdup (finding->error->message)
                                 : mw_verdict_describe (&finding->verdict, &finding->length);
  g_autofree char *score = finding->error == NULL && finding->analysis->status == MW_SOLVABLE
                               ? describe_score (finding)
                               : NULL;
  MwScene scene = { .level = finding->error == NULL ? finding->reading->level : NULL,
                    .palette = mw_palette_get (FALSE) };

  if (finding->error == NULL)
    scene.marks[MW_MARK_REPAIR] = finding->analysis->marks[MW_MARK_REPAIR];
  mw_contact_sheet_add (sheet, &scene, (const char *[]){ name, verdict, score, NULL });
}

static void
report_cb (const MwFinding *finding, const MwQuestions *questions, gpointer data)
{
  Output *output = data;

  if (output->sheet != NULL)
    add_to_sheet (output->sheet, finding);
  if (questions->as_json || finding->error != NULL) {
    mw_report_finding (finding, questions);
    return;
  }
  if (!output->has_heading)
    print_cells ((const char *[]){ _ ("Status"), _ ("Size"), _ ("Steps"), _ ("Difficulty"),
                                   _ ("Dead ends"), _ ("Junctions"), _ ("Chokepoints"),
                                   _ ("Sealed") },
                 _ ("Level"));
  output->has_heading = TRUE;
  print_row (finding);
  mw_report_warnings (finding);
}

int
mw_analyze_run (GOptionContext *context, char ***arguments)
{
  g_auto (MwReadOptions) options = mw_read_options_default ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) pdf = NULL;
  g_autofree char *report = NULL;
  MwQuestions questions = { .with_analysis = TRUE };
  Output output = { 0 };
  MwGuard guard = { 0 };
  const GOptionEntry entries[] = {
    { "report", 0, 0, G_OPTION_ARG_FILENAME, &report, N_ ("Also draw a contact sheet"),
      N_ ("FILE.pdf") },
    MW_FORCE_OPTION (guard),
    { 0 },
  };
  int status;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!mw_batch_parse (context, arguments, &options, &questions))
    return MW_EXIT_ERROR;
  /* "--report *.maze" must not write over the first level. */
  if (report != NULL && !g_str_has_suffix (report, ".pdf") && !g_str_has_suffix (report, ".PDF"))
    return mw_command_misuse (_ ("--report takes a name that ends in .pdf"));
  output.sheet = report != NULL ? mw_contact_sheet_new () : NULL;
  status = mw_batch_run (*arguments, &options, &questions, report_cb, &output);
  if (report == NULL ||
      mw_writing_store (&(MwWriting){ mw_format_named ("pdf"), report },
                        pdf = mw_contact_sheet_finish (output.sheet), &guard, &error))
    return status;
  return mw_command_fail_to_write (report, error);
}
