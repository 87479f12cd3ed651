#include "cli/report.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "formats/json/times.h"
#include "formats/syntax/json-writing.h"

/* The object is printed member by member, not built first: json-glib would allocate three nodes
 * for each of a route's millions of cells, and print 12.3 with seventeen digits. */
static void
begin_member (const char *name)
{
  printf (",\"%s\":", name);
}

/* NULL is null. */
static void
print_string (const char *text)
{
  g_autofree char *quoted = text != NULL ? mw_json_quote (text) : NULL;

  fputs (quoted != NULL ? quoted : "null", stdout);
}

static void
print_text (const char *name, const char *text)
{
  begin_member (name);
  print_string (text);
}

static void
print_texts (const char *name, const GPtrArray *texts)
{
  begin_member (name);
  putchar ('[');
  for (guint i = 0; i < texts->len; i++) {
    fputs (i > 0 ? "," : "", stdout);
    print_string (texts->pdata[i]);
  }
  putchar (']');
}

/* A negative count stands for "none", and is written as null. */
static void
print_count (const char *name, int count)
{
  begin_member (name);
  if (count >= 0)
    printf ("%d", count);
  else
    fputs ("null", stdout);
}

static void
print_value (double value)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  fputs (value >= 0 ? g_ascii_formatd (number, sizeof number, "%.6g", value) : "null", stdout);
}

static void
print_number (const char *name, double value)
{
  begin_member (name);
  print_value (value);
}

static void
print_cell (const char *name, MwCell cell)
{
  begin_member (name);
  if (mw_cell_is_set (cell))
    printf ("[%d,%d]", cell.row, cell.col);
  else
    fputs ("null", stdout);
}

/* Takes MwCells, or MwPlaces, which begin with one. */
static void
print_cells (const char *name, const GArray *cells)
{
  begin_member (name);
  fputs (cells != NULL ? "[" : "null", stdout);
  for (guint i = 0; cells != NULL && i < cells->len; i++) {
    const MwCell *cell =
        (const void *) (cells->data + (gsize) i * g_array_get_element_size ((GArray *) cells));

    printf ("%s[%d,%d]", i > 0 ? "," : "", cell->row, cell->col);
  }
  fputs (cells != NULL ? "]" : "", stdout);
}

static void
print_diagnostics (const GPtrArray *diagnostics)
{
  begin_member ("diagnostics");
  putchar ('[');
  for (guint i = 0; i < diagnostics->len; i++) {
    const MwDiagnostic *diagnostic = diagnostics->pdata[i];

    printf ("%s{\"kind\":\"%s\"", i > 0 ? "," : "", mw_diagnostic_get_kind_name (diagnostic));
    print_text ("severity", mw_diagnostic_get_severity_name (diagnostic));
    print_text ("message", diagnostic->message);
    print_cells ("cells", diagnostic->cells);
    putchar ('}');
  }
  putchar (']');
}

static void
print_results (const MwFinding *finding)
{
  const MwLevel *level = finding->entry->reading->level;
  g_autofree char *reason = mw_verdict_dup_reason (&finding->entry->check->verdict);
  g_autoptr (GPtrArray) failures = mw_finding_list_messages (finding, MW_SEVERITY_FAILURE);
  g_autoptr (GPtrArray) warnings = mw_finding_list_messages (finding, MW_SEVERITY_WARNING);

  print_text ("status", mw_finding_get_status_name (finding));
  print_count ("rows", level->rows);
  print_count ("cols", level->cols);
  print_count ("walls", mw_grid_count (level->walls));
  print_cell ("start", level->details.start);
  print_cell ("end", level->details.end);
  print_count ("steps", finding->steps);
  print_count ("treats", finding->entry->check->verdict.treats);
  print_count ("treats_reachable", finding->entry->check->verdict.treats_reachable);
  print_texts ("notes", finding->entry->reading->notes);
  print_texts ("warnings", warnings);
  if (reason != NULL)
    print_text ("reason", reason);
  if (failures->len > 0)
    print_texts ("failed", failures);
}

static void
print_repair (const MwAnalysis *analysis)
{
  const MwGrid *walls = analysis->marks[MW_MARK_REPAIR];
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (MwCell));

  for (MwCell cell = MW_NO_CELL; walls != NULL && mw_grid_next (walls, &cell);)
    g_array_append_val (cells, cell);
  print_cells ("repair", cells->len > 0 || analysis->status == MW_SOLVABLE ? cells : NULL);
}

/* NULL for a level that has none. */
static void
print_difficulty (const MwDifficulty *difficulty)
{
  if (difficulty != NULL)
    printf (",\"difficulty\":%d.%d,\"band\":\"%s\",\"rated_by\":\"%s\"", difficulty->tenths / 10,
            difficulty->tenths % 10, mw_difficulty_get_band (difficulty->tenths),
            mw_rated_by_get_name (difficulty->rated_by));
  else
    fputs (",\"difficulty\":null,\"band\":null,\"rated_by\":null", stdout);
  print_number ("difficulty_margin", difficulty != NULL && difficulty->rated_by == MW_RATED_BY_BOTS
                                         ? difficulty->margin / 10.0
                                         : -1);
}

static void
print_analysis (const MwFinding *finding)
{
  const MwAnalysis *analysis = finding->analysis;
  const MwTour *tour = analysis->tour;

  print_difficulty (analysis->status == MW_SOLVABLE ? &finding->entry->check->difficulty : NULL);
  printf (",\"dead_ends\":%d,\"junctions\":%d,\"loops\":%d,\"unreachable\":%d", analysis->dead_ends,
          analysis->junctions, analysis->loops, analysis->unreachable);
  print_count ("chokepoints", analysis->chokepoints);
  print_repair (analysis);
  if (tour != NULL)
    printf (",\"tour_steps\":%d,\"tour_exact\":%s,\"tour_lower_bound\":%d", tour->length.steps,
            tour->length.exact ? "true" : "false", tour->lower_bound);
  else
    fputs (",\"tour_steps\":null,\"tour_exact\":null,\"tour_lower_bound\":null", stdout);
}

static void
print_softlock (const MwSoftlock *softlock)
{
  begin_member ("softlock");
  fputs (softlock == NULL || softlock->exists == MW_UNKNOWN ? "null"
         : softlock->exists == MW_YES                       ? "true"
                                                            : "false",
         stdout);
  if (softlock != NULL && softlock->exists == MW_YES)
    print_cells ("softlock_path", softlock->walk);
}

/* @test is NULL for a level without a start. */
static void
print_playtest (const MwPlaytest *test)
{
  print_count ("games", test != NULL ? test->n_games : 0);
  print_number ("clear_rate", test != NULL ? mw_playtest_get_rate (test) : -1);
  print_number ("clear_rate_margin", test != NULL ? mw_playtest_get_margin (test) : -1);
  print_count ("median_steps", test != NULL ? test->median_steps : -1);
  print_number ("median_seconds", test != NULL ? test->median_seconds : -1);
  begin_member ("players");
  for (int kind = 0; kind < MW_N_BOT_KINDS; kind++) {
    printf ("%c\"%s\":", kind == 0 ? '{' : ',', mw_bot_kinds[kind].name);
    print_value (test != NULL ? test->rates_by_kind[kind] : -1);
  }
  putchar ('}');
  print_count ("cut_off", test != NULL ? test->n_cut_off : 0);
  begin_member ("deaths");
  putchar ('[');
  for (guint i = 0; test != NULL && i < test->deaths->len; i++) {
    MwDeaths deaths = g_array_index (test->deaths, MwDeaths, i);

    printf ("%s[%d,%d,%d]", i > 0 ? "," : "", deaths.cell.row, deaths.cell.col, deaths.count);
  }
  putchar (']');
}

static void
print_record (const MwRecord *record)
{
  g_autoptr (GString) times = g_string_new (NULL);

  print_count ("record_ticks", mw_record_is_found (record) ? record->ticks : -1);
  begin_member ("record_proven");
  fputs (!mw_record_is_found (record)         ? "null"
         : record->status == MW_RECORD_PROVEN ? "true"
                                              : "false",
         stdout);
  mw_json_append_times (times, record, ",");
  fputs (times->str, stdout);
}

static void
print_json (const MwFinding *finding, const MwQuestions *questions)
{
  const MwReading *reading = finding->entry->reading;

  fputs ("{\"file\":", stdout);
  print_string (reading->source.path);
  if (reading->chosen_level < reading->levels->len)
    print_text ("level", reading->levels->pdata[reading->chosen_level]);
  if (finding->entry->error != NULL) {
    print_text ("status", "error");
    print_text ("error", finding->entry->error->message);
    if (reading->error_line > 0)
      print_count ("line", reading->error_line);
  } else {
    print_results (finding);
    if (questions->n_games > 0)
      print_playtest (finding->playtest);
    if (finding->record != NULL)
      print_record (finding->record);
    if (questions->with_path)
      print_cells ("path", finding->route);
    if (finding->analysis != NULL) {
      print_analysis (finding);
      print_softlock (finding->entry->check->softlock);
    }
  }
  print_diagnostics (finding->entry->diagnostics);
  puts ("}");
}

static char *
describe_playtest (const MwPlaytest *test)
{
  /* Neither 0 nor 100 is reached by rounding. */
  double rate = CLAMP (mw_playtest_get_rate (test), test->n_cleared > 0,
                       100 - (test->n_cleared < test->n_games));
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Bots clear it %.0f%% of the time (±%.0f)"), rate,
                   MAX (mw_playtest_get_margin (test), 1));
  if (test->median_steps >= 0)
    g_string_append_printf (
        text,
        ngettext (", in a median of %d step", ", in a median of %d steps", test->median_steps),
        test->median_steps);
  if (test->deaths->len > 0)
    g_string_append_printf (text, _ ("; most die near %d,%d"), test->deadliest.row,
                            test->deadliest.col);
  if (test->n_cut_off > 0)
    g_string_append_printf (
        text, ngettext ("; %d game could not end", "; %d games could not end", test->n_cut_off),
        test->n_cut_off);
  return g_string_free (text, FALSE);
}

static char *
describe_record (const MwRecord *record)
{
  return g_strdup_printf (
      record->status == MW_RECORD_PROVEN
          ? _ ("Record %.2f s, proven; gold %.2f s, silver %.2f s, bronze %.2f s")
          : _ ("Record %.2f s, fastest found; gold %.2f s, silver %.2f s, bronze %.2f s"),
      record->seconds, record->medals[0], record->medals[1], record->medals[2]);
}

static void
print_line (const MwFinding *finding, const MwQuestions *questions)
{
  g_autofree char *sentence =
      finding->playtest != NULL && finding->entry->check->status == MW_SOLVABLE
          ? describe_playtest (finding->playtest)
      : mw_record_is_found (finding->record)
          ? describe_record (finding->record)
          : mw_verdict_describe (&finding->entry->check->verdict, &finding->length);
  g_autofree char *initial = g_utf8_strdown (sentence, g_utf8_next_char (sentence) - sentence);
  g_autoptr (GPtrArray) failures = mw_finding_list_messages (finding, MW_SEVERITY_FAILURE);
  gboolean coloured = isatty (STDOUT_FILENO) && g_getenv ("NO_COLOR") == NULL;
  const char *colour = mw_finding_get_exit_status (finding) == MW_EXIT_OK ? "\033[32m" : "\033[31m";

  mw_command_print_mere_notes (finding->entry->reading, finding->entry->name);
  printf ("%s: %s%s%s", finding->entry->name, coloured ? colour : "", initial,
          g_utf8_next_char (sentence));
  for (guint i = 0; i < failures->len; i++)
    printf (", %s", (char *) failures->pdata[i]);
  fputs (coloured ? "\033[0m" : "", stdout);
  if (questions->algorithm == MW_DFS && finding->steps != MW_NO_ROUTE)
    printf (ngettext (" (DFS takes %d step)", " (DFS takes %d steps)", finding->steps),
            finding->steps);
  for (guint i = 0; questions->with_path && finding->route != NULL && i < finding->route->len; i++)
    printf ("%s%d,%d", i == 0 ? "\n  " : " ", g_array_index (finding->route, MwPlace, i).cell.row,
            g_array_index (finding->route, MwPlace, i).cell.col);
  putchar ('\n');
}

void
mw_report_finding (const MwFinding *finding, const MwQuestions *questions)
{
  gboolean is_shown = !questions->is_quiet || mw_finding_get_exit_status (finding) != MW_EXIT_OK;

  if (finding->entry->error != NULL)
    mw_command_print_error (finding->entry->reading, finding->entry->name, finding->entry->error);
  if (questions->as_json && is_shown)
    print_json (finding, questions);
  else if (finding->entry->error == NULL && is_shown)
    print_line (finding, questions);
  mw_command_print_warnings (finding->entry->diagnostics, finding->entry->name);
}

static void
print_change_cb (const MwChange *change, gpointer is_first)
{
  printf ("%s{\"what\":\"%s\"", *(gboolean *) is_first ? "" : ",",
          mw_change_kind_names[change->kind]);
  *(gboolean *) is_first = FALSE;
  begin_member ("cell");
  /* What was cropped away lies before row or column 0. */
  if (change->kind < MW_CHANGE_SIZE)
    printf ("[%d,%d]", change->cell.row, change->cell.col);
  else
    fputs ("null", stdout);
  if (change->name != NULL)
    print_text ("name", change->name);
  print_text ("from", change->from);
  print_text ("to", change->to);
  putchar ('}');
}

void
mw_report_comparison (const MwComparison *comparison)
{
  fputs ("{\"changes\":[", stdout);
  mw_difference_foreach (comparison->difference, print_change_cb, &(gboolean){ TRUE });
  putchar (']');
  for (int side = 0; side < 2; side++) {
    const MwLevel *level =
        side == 0 ? comparison->difference->before : comparison->difference->after;
    const MwFigures *figures = &comparison->figures[side];

    begin_member (side == 0 ? "before" : "after");
    printf ("{\"status\":\"%s\"", mw_status_names[figures->status]);
    print_count ("rows", level->rows);
    print_count ("cols", level->cols);
    print_count ("treats", figures->verdict.treats);
    print_count ("length", figures->length);
    print_difficulty (figures->tenths >= 0 ? &figures->difficulty : NULL);
    print_record (comparison->records[side]);
    putchar ('}');
  }
  puts ("}");
}
