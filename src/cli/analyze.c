#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/batch.h"
#include "cli/report.h"
#include "core/files.h"
#include "formats/writer.h"
#include "render/contact-sheet.h"

#define N_COLUMNS 9
#define LISTED_WALLS 12

typedef struct {
  /* Of MwCard, or NULL. */
  GArray *cards;
  gboolean has_heading;
} Output;

static void
print_cells (const char *const *cells, const char *last)
{
  static const int widths[N_COLUMNS] = { 11, 11, 7, 14, 10, 10, 12, 7, 9 };

  for (int i = 0; i < N_COLUMNS; i++)
    printf ("%s%*s ", cells[i], MAX (widths[i] - (int) g_utf8_strlen (cells[i], -1), 0), "");
  puts (last);
}

static char *
describe_score (const MwFinding *finding)
{
  int tenths = finding->entry->check->difficulty.tenths;

  return finding->analysis->status == MW_SOLVABLE
             ? g_strdup_printf ("%.1f %s", tenths / 10.0, _ (mw_difficulty_get_band (tenths)))
             : g_strdup ("-");
}

static void
print_repair (const MwGrid *walls)
{
  int count = 0;

  if (walls == NULL)
    return;
  printf ("  %s", _ ("to repair it, remove the walls at"));
  for (MwCell cell = MW_NO_CELL; mw_grid_next (walls, &cell) && count++ < LISTED_WALLS;)
    printf (" %d,%d", cell.row, cell.col);
  puts (count > LISTED_WALLS ? " …" : "");
}

static void
print_bots (const MwLevelEntry *entry)
{
  g_autofree char *figure = mw_difficulty_describe (&entry->check->difficulty);
  g_autofree char *rules = mw_game_options_describe (&entry->check->game, entry->reading->level);

  printf ("  %s: %s\n", figure, rules);
}

static void
print_row (const MwFinding *finding)
{
  const MwAnalysis *analysis = finding->analysis;
  const MwCheck *check = finding->entry->check;
  g_autoptr (GPtrArray) failures = mw_finding_list_messages (finding, MW_SEVERITY_FAILURE);
  char *cells[N_COLUMNS] = {
    g_strdup (_ (mw_finding_get_status_name (finding))),
    g_strdup_printf ("%dx%d", finding->entry->reading->level->rows,
                     finding->entry->reading->level->cols),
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
    g_strdup (check->is_rated ? _ (mw_rated_by_get_name (check->difficulty.rated_by)) : "-"),
  };

  mw_command_print_mere_notes (finding->entry->reading, finding->entry->name);
  print_cells ((const char *const *) cells, finding->entry->name);
  for (int i = 0; i < N_COLUMNS; i++)
    g_free (cells[i]);
  if (check->difficulty.rated_by == MW_RATED_BY_BOTS)
    print_bots (finding->entry);
  for (guint i = 0; i < failures->len; i++)
    printf ("  %s\n", (char *) failures->pdata[i]);
  print_repair (analysis->marks[MW_MARK_REPAIR]);
}

static void
add_card (GArray *cards, const MwFinding *finding)
{
  g_autoptr (GPtrArray) failures = mw_finding_list_messages (finding, MW_SEVERITY_FAILURE);
  g_autoptr (GPtrArray) warnings = mw_finding_list_messages (finding, MW_SEVERITY_WARNING);
  const GPtrArray *faults = failures->len > 0 ? failures : warnings;
  MwCard card = { finding->place, .tenths = -1 };

  card.captions[0] = g_filename_display_name (
      finding->folder != NULL ? mw_file_get_name_below (finding->folder, finding->entry->name)
                              : finding->entry->name);
  card.captions[1] = finding->entry->error != NULL
                         ? g_strdup (finding->entry->error->message)
                         : mw_verdict_describe (&finding->entry->check->verdict, &finding->length);
  card.captions[3] = faults->len > 0 ? g_utf8_make_valid (faults->pdata[0], -1) : NULL;
  card.standing = mw_finding_get_exit_status (finding) != MW_EXIT_OK ? MW_STANDING_FAILED
                  : faults->len > 0                                  ? MW_STANDING_WARNED
                                                                     : MW_STANDING_PASSED;
  if (finding->entry->error == NULL) {
    const MwGrid *repair = finding->analysis->marks[MW_MARK_REPAIR];

    card.level = mw_level_copy (finding->entry->reading->level);
    card.repair = repair != NULL ? mw_grid_copy (repair) : NULL;
  }
  if (finding->entry->error == NULL && finding->analysis->status == MW_SOLVABLE) {
    card.tenths = finding->entry->check->difficulty.tenths;
    card.captions[2] = mw_difficulty_describe (&finding->entry->check->difficulty);
  }
  g_array_append_val (cards, card);
}

static char *
make_title (char **operands)
{
  g_autofree char *path = g_canonicalize_filename (operands[0], NULL);
  g_autofree char *name = g_filename_display_basename (path);

  return operands[1] == NULL && g_file_test (path, G_FILE_TEST_EXISTS)
             ? g_strdup_printf (_ ("Level Report: %s"), name)
             : g_strdup (_ ("Level Report"));
}

static void
report_cb (const MwFinding *finding, const MwQuestions *questions, gpointer data)
{
  Output *output = data;

  if (output->cards != NULL)
    add_card (output->cards, finding);
  if (questions->as_json || finding->entry->error != NULL) {
    mw_report_finding (finding, questions);
    return;
  }
  if (!output->has_heading)
    print_cells ((const char *[]){ _ ("Status"), _ ("Size"), _ ("Steps"), _ ("Difficulty"),
                                   _ ("Dead ends"), _ ("Junctions"), _ ("Chokepoints"),
                                   _ ("Sealed"), _ ("Rated by") },
                 _ ("Level"));
  output->has_heading = TRUE;
  print_row (finding);
  mw_command_print_warnings (finding->entry->diagnostics, finding->entry->name);
}

int
mw_analyze_run (GOptionContext *context, char ***arguments)
{
  g_auto (MwReadOptions) options = mw_read_options_default ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) pdf = NULL;
  g_autofree char *report = NULL;
  MwQuestions questions = { .with_analysis = TRUE };
  g_autoptr (GArray) cards = NULL;
  g_autofree char *title = NULL;
  Output output = { 0 };
  MwGuard guard = { 0 };
  const GOptionEntry entries[] = {
    { "report", 0, 0, G_OPTION_ARG_FILENAME, &report,
      N_ ("Also write a report with a picture of each level"), N_ ("FILE.pdf") },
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
  output.cards = cards = report != NULL ? mw_cards_new () : NULL;
  title = make_title (*arguments);
  status = mw_batch_run (*arguments, &options, &questions, report_cb, &output);
  if (report == NULL ||
      mw_writing_store (&(MwWriting){ mw_format_named ("pdf"), report },
                        pdf = mw_contact_sheet_draw (title, cards), &guard, &error))
    return status;
  return mw_command_fail_to_write (report, error);
}
