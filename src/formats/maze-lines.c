#include "formats/maze-lines.h"

#include <glib/gi18n.h>

#define WRAP "wrap"

static const char *const forms[] = {
  [MW_TAKES_NOTHING] = "ROW,COL",
  [MW_TAKES_PARTNER] = "ROW,COL ROW,COL",
  [MW_TAKES_DIRECTION] = "ROW,COL left|right|up|down",
  [MW_TAKES_NAME] = "ROW,COL NAME",
};

static gboolean
take_number (const char **text, int *number)
{
  char *end;

  *text += strspn (*text, " \t");
  if (!g_ascii_isdigit (**text))
    return FALSE;
  *number = (int) MIN (g_ascii_strtoll (*text, &end, 10), G_MAXINT);
  *text = end + strspn (end, " \t");
  return TRUE;
}

/* Moves @text past "ROW,COL" and the spaces after it. */
static gboolean
take_cell (const char **text, MwCell *cell)
{
  return take_number (text, &cell->row) && *(*text)++ == ',' && take_number (text, &cell->col) &&
         (**text == '\0' || g_ascii_isspace ((*text)[-1]));
}

gboolean
mw_maze_lines_have (const char *name)
{
  return g_ascii_strcasecmp (name, WRAP) == 0 || mw_fixture_kind_from_name (name) >= 0;
}

gboolean
mw_maze_lines_read (MwStatedFixtures *stated, int line, const char *name, const char *value,
                    GError **error)
{
  int kind = mw_fixture_kind_from_name (name);
  MwFixture fixture = { 0 };
  MwFixtureArgument argument;

  if (kind < 0)
    return mw_stated_fixtures_add_wrap (stated, line, value, error);
  fixture.kind = kind;
  argument = mw_fixture_kind_get_info (kind).argument;
  if (!take_cell (&value, &fixture.cell) ||
      (argument == MW_TAKES_PARTNER && !take_cell (&value, &fixture.partner)) ||
      (*value == '\0') != (argument == MW_TAKES_NOTHING || argument == MW_TAKES_PARTNER))
    return mw_reading_fail (stated->reading, line, error, _ ("this line should read “%s: %s”"),
                            mw_fixture_kind_get_info (kind).name, forms[argument]);
  return mw_stated_fixtures_add (stated, line, fixture, value, error);
}

void
mw_maze_lines_append (GString *out, const MwLevel *level, const char *newline)
{
  const MwFixtures *fixtures = level->details.fixtures;

  if (level->details.wrap != MW_WRAP_NONE)
    g_string_append_printf (out, WRAP ": %s%s", mw_wrap_names[level->details.wrap], newline);
  for (const MwFixture *fixture = fixtures->items; fixture < fixtures->items + fixtures->count;
       fixture++) {
    if (mw_fixture_is_second_of_pair (fixture))
      continue;
    g_string_append_printf (out, "%s: %d,%d", mw_fixture_get_kind_name (fixture), fixture->cell.row,
                            fixture->cell.col);
    if (mw_fixture_takes (fixture, MW_TAKES_PARTNER))
      g_string_append_printf (out, " %d,%d", fixture->partner.row, fixture->partner.col);
    else if (mw_fixture_get_word (fixture) != NULL)
      g_string_append_printf (out, " %s", mw_fixture_get_word (fixture));
    g_string_append (out, newline);
  }
}
