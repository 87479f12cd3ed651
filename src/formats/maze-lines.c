#include "formats/maze-lines.h"

#include <glib/gi18n.h>

#include "formats/text/choice.h"

#define WRAP "wrap"

static const char *const forms[] = {
  [MW_GATE] = "ROW,COL",
  [MW_TELEPORTER] = "ROW,COL ROW,COL",
  [MW_ONE_WAY] = "ROW,COL left|right|up|down",
  [MW_KEY] = "ROW,COL NAME",
  [MW_DOOR] = "ROW,COL NAME",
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
  return g_ascii_strcasecmp (name, WRAP) == 0 ||
         mw_text_find_choice (mw_fixture_kind_names, name) >= 0;
}

gboolean
mw_maze_lines_read (MwStatedFixtures *stated, int line, const char *name, const char *value,
                    GError **error)
{
  int kind = mw_text_find_choice (mw_fixture_kind_names, name);
  MwFixture fixture = { 0 };

  if (kind < 0)
    return mw_stated_fixtures_add_wrap (stated, line, value, error);
  fixture.kind = kind;
  if (!take_cell (&value, &fixture.cell) ||
      (kind == MW_TELEPORTER && !take_cell (&value, &fixture.partner)) ||
      (*value == '\0') != (kind == MW_GATE || kind == MW_TELEPORTER))
    return mw_reading_fail (stated->reading, line, error, _ ("this line should read “%s: %s”"),
                            mw_fixture_kind_names[kind], forms[kind]);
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
    g_string_append_printf (out, "%s: %d,%d", mw_fixture_kind_names[fixture->kind],
                            fixture->cell.row, fixture->cell.col);
    if (fixture->kind == MW_TELEPORTER)
      g_string_append_printf (out, " %d,%d", fixture->partner.row, fixture->partner.col);
    else if (mw_fixture_get_word (fixture) != NULL)
      g_string_append_printf (out, " %s", mw_fixture_get_word (fixture));
    g_string_append (out, newline);
  }
}
