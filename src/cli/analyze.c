#include <glib/gi18n.h>
#include <stdio.h>

#include "campaign/cards.h"
#include "cli/batch.h"
#include "cli/report.h"
#include "formats/writer.h"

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
  MwCard card = mw_card_of (finding->entry, finding->folder, finding->is_strict, NULL);

  card.place = finding->place;
  g_array_append_val (cards, card);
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
  title = mw_cards_make_title ((*arguments)[1] == NULL ? **arguments : NULL);
  status = mw_batch_run (*arguments, &options, &questions, report_cb, &output);
  if (report == NULL ||
      mw_writing_store (&(MwWriting){ mw_format_named ("pdf"), report },
                        pdf = mw_contact_sheet_draw (title, cards), &guard, &error))
    return status;
  return mw_command_fail_to_write (report, error);
}
