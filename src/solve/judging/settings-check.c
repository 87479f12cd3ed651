#include "solve/judging/settings-check.h"

#include <glib/gi18n.h>

#include "core/diagnostic.h"
#include "core/range.h"
#include "solve/chase/game-options.h"
#include "solve/judging/house-rules.h"

/* As in "teleport" for "teleporter". Fewer letters would match by chance. */
#define SHORTEST_STEM 5

static char *
dup_letters (const char *name)
{
  GString *letters = g_string_new (NULL);

  for (; *name != '\0'; name++)
    if (g_ascii_isalpha (*name))
      g_string_append_c (letters, g_ascii_tolower (*name));
  return g_string_free (letters, FALSE);
}

/* Whether it is the @word with its end cut off, or with one letter missing, added, changed or
 * swapped with the next. */
static gboolean
resembles (const char *name, const char *word)
{
  g_autofree char *typed = dup_letters (name);
  g_autofree char *meant = dup_letters (word);
  const char *a = typed;
  const char *b = meant;

  while (*a != '\0' && *a == *b)
    a++, b++;
  if (*a == '\0' || *b == '\0')
    return strlen (a) + strlen (b) <= 1 || (*a == '\0' && a - typed >= SHORTEST_STEM);
  return g_str_equal (a + 1, b) || g_str_equal (a, b + 1) || g_str_equal (a + 1, b + 1) ||
         (a[0] == b[1] && a[1] == b[0] && g_str_equal (a + 2, b + 2));
}

/* MW_NO_CELL unless the @value begins with ROW,COL. */
static MwCell
parse_cell (const char *value)
{
  char *end;
  gint64 row = g_ascii_strtoll (value, &end, 10);
  const char *comma = end + strspn (end, " ");
  gint64 col = end > value && *comma == ',' ? g_ascii_strtoll (comma + 1, &end, 10) : -1;

  return row >= 0 && col >= 0 && end > comma + 1 && MAX (row, col) < MW_MAX_SIDE
             ? MW_CELL ((int) row, (int) col)
             : MW_NO_CELL;
}

/* The line that one with this @name and @value was probably meant to be, or NULL. */
static const char *
guess_meant_line (const char *name, const char *value)
{
  if (!mw_cell_is_set (parse_cell (value)))
    return g_strv_contains (mw_wrap_names + 1, value) && resembles (name, "wrap") ? "wrap" : NULL;
  for (MwFixtureKind kind = 0; kind < MW_N_FIXTURE_KINDS; kind++)
    if (resembles (name, mw_fixture_kind_get_info (kind).name))
      return mw_fixture_kind_get_info (kind).name;
  return resembles (name, "pin") ? "pin" : NULL;
}

static void
check_line (const MwLevel *level, const char *name, const char *value, GPtrArray *diagnostics)
{
  const char *meant = guess_meant_line (name, value);
  MwDiagnostic *diagnostic;

  if (meant == NULL)
    return;
  if (g_ascii_strcasecmp (name, meant) == 0 && !g_str_equal (meant, "pin"))
    diagnostic = mw_diagnostics_add (
        diagnostics, MW_DIAGNOSTIC_SETTING,
        _ ("the line “%s” means nothing unless the file begins with “mazewright 2”"), name);
  else
    diagnostic =
        mw_diagnostics_add (diagnostics, MW_DIAGNOSTIC_SETTING,
                            _ ("the line “%s” means nothing; “%s” may be meant"), name, meant);
  if (mw_level_contains (level, parse_cell (value)))
    mw_diagnostic_add_cell (diagnostic, parse_cell (value));
}

void
mw_level_check_settings (const MwLevel *level, GPtrArray *diagnostics)
{
  const GPtrArray *keys = level->details.properties;
  const char *target = mw_level_get_property (level, "target");
  g_auto (GStrv) rules = mw_rules_list (level);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < keys->len; i += 2)
    check_line (level, keys->pdata[i], keys->pdata[i + 1], diagnostics);
  for (char **rule = rules; *rule != NULL; rule++)
    if (**rule != '\0' && !g_strv_contains (mw_rule_names, *rule))
      mw_diagnostics_add (diagnostics, MW_DIAGNOSTIC_SETTING, _ ("the rule “%s” is not understood"),
                          *rule);
  if (!mw_game_options_apply (&(MwGameOptions){ 0 },
                              mw_level_get_property (level, MW_GAME_OPTIONS_KEY), &error))
    mw_diagnostics_add (diagnostics, MW_DIAGNOSTIC_SETTING, "%s: %s", MW_GAME_OPTIONS_KEY,
                        error->message);
  if (!mw_range_parse (target, &(MwRange){ 0 }))
    mw_diagnostics_add (diagnostics, MW_DIAGNOSTIC_SETTING,
                        _ ("the target “%s” is not a range such as 40..60"), target);
}
