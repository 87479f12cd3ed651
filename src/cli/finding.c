#include "cli/finding.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "formats/json/json-document.h"
#include "formats/reader.h"
#include "solve/tour.h"

static const char *const status_names[] = { [MW_SOLVABLE] = N_ ("solvable"),
                                            [MW_UNSOLVABLE] = N_ ("unsolvable"),
                                            [MW_INCOMPLETE] = N_ ("incomplete") };

static void
find_route (MwFinding *self, MwAlgorithm algorithm)
{
  const MwLevel *level = self->reading->level;
  g_autoptr (MwSearch) search = mw_search_new (level->walls, algorithm, NULL);

  mw_search_begin (search, level->details.start);
  mw_search_run_to (search, level->details.end);
  self->route = mw_search_get_route (search, level->details.end);
  self->steps = (int) self->route->len - 1;
}

static void
check_rules (MwFinding *self)
{
  int counts[MW_N_RULES];

  mw_rules_check (self->reading->level, counts, NULL);
  for (MwRule rule = 0; rule < MW_N_RULES; rule++)
    if (counts[rule] > 0)
      g_ptr_array_add (self->objections,
                       g_strdup_printf (ngettext ("%d cell breaks the rule %s",
                                                  "%d cells break the rule %s", counts[rule]),
                                        counts[rule], mw_rule_names[rule]));
}

static void
check_gate (MwFinding *self, const char *option, MwRange range, double value)
{
  g_autofree char *text = mw_range_to_text (range);
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (mw_range_miss (range, value) != 0)
    g_ptr_array_add (self->objections,
                     g_strdup_printf (_ ("%s is outside %s %s"),
                                      g_ascii_formatd (number, sizeof number, "%.10g", value),
                                      option, text));
}

static void
judge (MwFinding *self, const MwQuestions *questions)
{
  const MwLevel *level = self->reading->level;

  self->verdict = mw_verdict_compute (level, &self->steps);
  self->length = (MwLength){ self->steps, TRUE };
  if (self->verdict.end_reachable && (questions->with_path || questions->algorithm != MW_BFS))
    find_route (self, questions->algorithm);
  if (questions->with_analysis || questions->difficulty.is_set)
    self->analysis = mw_analysis_new (level, FALSE, NULL);
  check_rules (self);
  if (mw_verdict_get_status (&self->verdict) != MW_SOLVABLE)
    return;
  if (self->analysis != NULL)
    self->length = self->analysis->difficulty.length;
  else if (self->verdict.treats > 0 && (!questions->as_json || questions->steps.is_set))
    self->length = mw_tour_measure (level, NULL);
  check_gate (self, "--steps", questions->steps, self->length.steps);
  if (self->analysis != NULL)
    check_gate (self, "--difficulty", questions->difficulty,
                self->analysis->difficulty.tenths / 10.0);
}

/* A negative count stands for "none", and is written as null. */
static void
add_count (JsonBuilder *json, const char *name, int count)
{
  json_builder_set_member_name (json, name);
  if (count >= 0)
    json_builder_add_int_value (json, count);
  else
    json_builder_add_null_value (json);
}

static void
add_cell (JsonBuilder *json, const char *name, MwCell cell)
{
  json_builder_set_member_name (json, name);
  if (mw_cell_is_set (cell))
    json_builder_end_array (json_builder_add_int_value (
        json_builder_add_int_value (json_builder_begin_array (json), cell.row), cell.col));
  else
    json_builder_add_null_value (json);
}

static void
add_texts (JsonBuilder *json, const char *name, const GPtrArray *texts)
{
  json_builder_begin_array (json_builder_set_member_name (json, name));
  for (guint i = 0; i < texts->len; i++)
    mw_json_add_text (json, NULL, texts->pdata[i]);
  json_builder_end_array (json);
}

static void
add_results (const MwFinding *self, JsonBuilder *json)
{
  const MwLevel *level = self->reading->level;
  MwStatus status = mw_verdict_get_status (&self->verdict);

  mw_json_add_text (json, "status", status_names[status]);
  add_count (json, "rows", level->rows);
  add_count (json, "cols", level->cols);
  add_count (json, "walls", mw_grid_count (level->walls));
  add_cell (json, "start", level->details.start);
  add_cell (json, "end", level->details.end);
  add_count (json, "steps", self->steps);
  add_count (json, "treats", self->verdict.treats);
  add_count (json, "treats_reachable", self->verdict.treats_reachable);
  add_texts (json, "notes", self->reading->notes);
  if (status != MW_SOLVABLE) {
    g_autofree char *sentence = mw_verdict_describe (&self->verdict, NULL);

    mw_json_add_text (json, "reason", strstr (sentence, ": ") + 2);
  }
  if (self->objections->len > 0)
    add_texts (json, "failed", self->objections);
}

/* A route can have millions of cells, for each of which json-glib would allocate three nodes. */
static void
print_cells (const char *name, const GArray *cells)
{
  printf (",\"%s\":%s", name, cells != NULL ? "[" : "null");
  for (guint i = 0; cells != NULL && i < cells->len; i++)
    printf ("%s[%d,%d]", i > 0 ? "," : "", g_array_index (cells, MwCell, i).row,
            g_array_index (cells, MwCell, i).col);
  fputs (cells != NULL ? "]" : "", stdout);
}

/* json-glib would print 12.3 with seventeen digits. */
static void
print_analysis (const MwAnalysis *analysis)
{
  g_autoptr (GArray) repair =
      analysis->status != MW_INCOMPLETE ? g_array_new (FALSE, FALSE, sizeof (MwCell)) : NULL;
  const MwTour *tour = analysis->tour;
  int tenths = analysis->difficulty.tenths;

  if (analysis->status == MW_SOLVABLE)
    printf (",\"difficulty\":%d.%d,\"band\":\"%s\"", tenths / 10, tenths % 10,
            mw_difficulty_get_band (tenths));
  else
    fputs (",\"difficulty\":null,\"band\":null", stdout);
  printf (",\"dead_ends\":%d,\"junctions\":%d,\"loops\":%d,\"unreachable\":%d,\"chokepoints\":%d",
          analysis->dead_ends, analysis->junctions, analysis->loops, analysis->unreachable,
          analysis->chokepoints);
  for (MwCell cell = MW_NO_CELL; repair != NULL && analysis->marks[MW_MARK_REPAIR] != NULL &&
                                 mw_grid_next (analysis->marks[MW_MARK_REPAIR], &cell);)
    g_array_append_val (repair, cell);
  print_cells ("repair", repair);
  if (tour != NULL)
    printf (",\"tour_steps\":%d,\"tour_exact\":%s,\"tour_lower_bound\":%d", tour->length.steps,
            tour->length.exact ? "true" : "false", tour->lower_bound);
  else
    fputs (",\"tour_steps\":null,\"tour_exact\":null,\"tour_lower_bound\":null", stdout);
}

static void
print_json (const MwFinding *self, const MwQuestions *questions)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();
  g_autoptr (GBytes) text = NULL;

  json_builder_begin_object (json);
  mw_json_add_text (json, "file", self->reading->source.path);
  if (self->reading->chosen_level < self->reading->levels->len)
    mw_json_add_text (json, "level", self->reading->levels->pdata[self->reading->chosen_level]);
  if (self->error != NULL) {
    mw_json_add_text (json, "status", "error");
    mw_json_add_text (json, "error", self->error->message);
    if (self->reading->error_line > 0)
      add_count (json, "line", self->reading->error_line);
  } else {
    add_results (self, json);
  }
  text = mw_json_finish (json, FALSE);
  /* All but the closing brace and the newline. */
  fwrite (g_bytes_get_data (text, NULL), 1, g_bytes_get_size (text) - 2, stdout);
  if (self->error == NULL && questions->with_path)
    print_cells ("path", self->route);
  if (self->analysis != NULL)
    print_analysis (self->analysis);
  puts ("}");
}

static void
print_line (const MwFinding *self, const MwQuestions *questions)
{
  g_autofree char *sentence = mw_verdict_describe (&self->verdict, &self->length);
  g_autofree char *initial = g_utf8_strdown (sentence, g_utf8_next_char (sentence) - sentence);
  gboolean coloured = isatty (STDOUT_FILENO) && g_getenv ("NO_COLOR") == NULL;
  const char *colour = mw_finding_get_exit_status (self) == MW_EXIT_OK ? "\033[32m" : "\033[31m";

  mw_command_print_notes (self->reading, self->name);
  printf ("%s: %s%s%s", self->name, coloured ? colour : "", initial, g_utf8_next_char (sentence));
  for (guint i = 0; i < self->objections->len; i++)
    printf (", %s", (char *) self->objections->pdata[i]);
  fputs (coloured ? "\033[0m" : "", stdout);
  if (questions->algorithm == MW_DFS && self->steps != MW_NO_ROUTE)
    printf (ngettext (" (DFS takes %d step)", " (DFS takes %d steps)", self->steps), self->steps);
  for (guint i = 0; questions->with_path && self->route != NULL && i < self->route->len; i++)
    printf ("%s%d,%d", i == 0 ? "\n  " : " ", g_array_index (self->route, MwCell, i).row,
            g_array_index (self->route, MwCell, i).col);
  putchar ('\n');
}

MwFinding *
mw_finding_new (MwReading *reading, const MwQuestions *questions)
{
  MwFinding *self = g_new0 (MwFinding, 1);

  self->reading = reading;
  self->objections = g_ptr_array_new_with_free_func (g_free);
  mw_reading_run (reading, &self->error);
  self->name = reading->levels->len > 1 && reading->options.level_name != NULL
                   ? g_strdup_printf ("%s[%s]", reading->source.path, reading->options.level_name)
                   : g_strdup (reading->source.path);
  if (self->error != NULL)
    return self;
  /* The file is eight times the size of its level, and the search should not come on top of it. */
  g_clear_pointer (&reading->source.data, g_bytes_unref);
  g_clear_pointer (&reading->source.text, g_bytes_unref);
  g_clear_pointer (&reading->level->details.spelling, g_bytes_unref);
  judge (self, questions);
  return self;
}

void
mw_finding_free (MwFinding *self)
{
  mw_reading_free (self->reading);
  g_clear_error (&self->error);
  g_clear_pointer (&self->analysis, mw_analysis_free);
  g_free (self->name);
  g_clear_pointer (&self->route, g_array_unref);
  g_ptr_array_unref (self->objections);
  g_free (self);
}

int
mw_finding_get_exit_status (const MwFinding *self)
{
  if (self->error != NULL)
    return MW_EXIT_ERROR;
  return mw_verdict_get_status (&self->verdict) == MW_SOLVABLE && self->objections->len == 0
             ? MW_EXIT_OK
             : MW_EXIT_FAILED_CHECK;
}

const char *
mw_finding_get_status_name (const MwFinding *self)
{
  return self->error != NULL ? N_ ("unreadable")
                             : status_names[mw_verdict_get_status (&self->verdict)];
}

void
mw_finding_print (const MwFinding *self, const MwQuestions *questions)
{
  if (self->error != NULL)
    mw_command_print_error (self->reading, self->name, self->error);
  if (questions->as_json)
    print_json (self, questions);
  else if (self->error == NULL)
    print_line (self, questions);
}
