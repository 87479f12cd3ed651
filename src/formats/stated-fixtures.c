#include "formats/stated-fixtures.h"

#include <glib/gi18n.h>

#include "formats/text/choice.h"
#include "formats/text/quoting.h"

static gboolean
name_key (MwStatedFixtures *self, int line, MwFixture *fixture, const char *word, GError **error)
{
  fixture->name = mw_fixture_intern_name (word);
  if (fixture->name == NULL)
    return mw_reading_fail (self->reading, line, error, _ ("the “%s” at %d,%d has no name"),
                            mw_fixture_get_kind_name (fixture), fixture->cell.row,
                            fixture->cell.col);
  if (!g_ptr_array_find (self->names, fixture->name, NULL))
    g_ptr_array_add (self->names, (gpointer) fixture->name);
  return self->names->len <= MW_MAX_KEY_NAMES ||
         mw_reading_fail (self->reading, line, error,
                          _ ("keys and doors have more names than the limit of %d"),
                          MW_MAX_KEY_NAMES);
}

/* What is wrong with the place of a fixture, as a format for its kind, row and column; or NULL. */
static const char *
find_fault (const MwLevel *level, const MwGrid *taken, const MwFixture *fixture)
{
  MwKind ground = mw_level_get (level, fixture->cell);

  if (!mw_level_contains (level, fixture->cell))
    return _ ("the “%s” at %d,%d is outside the grid");
  if (mw_grid_get (taken, fixture->cell))
    return _ ("the “%s” at %d,%d is the second thing on its cell");
  if (ground == MW_START || ground == MW_END)
    return _ ("the “%s” at %d,%d is on the start or the end");
  if (mw_fixture_get_ground (fixture) == MW_ON_WALL)
    return ground != MW_WALL ? _ ("the “%s” at %d,%d must be on a wall") : NULL;
  if (ground == MW_WALL)
    return _ ("the “%s” at %d,%d is on a wall");
  return ground == MW_TREAT && mw_fixture_get_ground (fixture) != MW_ON_FLOOR_OR_TREAT
             ? _ ("the “%s” at %d,%d is on a treat")
             : NULL;
}

MwStatedFixtures *
mw_stated_fixtures_new (MwReading *reading)
{
  MwStatedFixtures *self = g_new0 (MwStatedFixtures, 1);

  self->reading = reading;
  self->list = mw_fixtures_list (NULL);
  self->lines = g_array_new (FALSE, FALSE, sizeof (int));
  self->names = g_ptr_array_new ();
  return self;
}

void
mw_stated_fixtures_free (MwStatedFixtures *self)
{
  g_array_unref (self->list);
  g_array_unref (self->lines);
  g_ptr_array_unref (self->names);
  g_free (self);
}

gboolean
mw_stated_fixtures_add_wrap (MwStatedFixtures *self, int line, const char *name, GError **error)
{
  int wrap = mw_text_find_choice (mw_wrap_names, name);
  g_autofree char *quoted = mw_text_quote (name != NULL ? name : "");

  if (wrap < 0)
    return mw_reading_fail (self->reading, line, error,
                            _ ("“wrap” is left-right, top-bottom or both, not %s"), quoted);
  self->wrap |= wrap;
  return TRUE;
}

gboolean
mw_stated_fixtures_add (MwStatedFixtures *self, int line, MwFixture fixture, const char *word,
                        GError **error)
{
  MwFixtureInfo info = mw_fixture_kind_get_info (fixture.kind);
  int arrow = info.argument == MW_TAKES_DIRECTION ? mw_text_find_choice (mw_direction_names, word)
                                                  : MW_LEFT;

  if (arrow < 0)
    return mw_reading_fail (self->reading, line, error,
                            _ ("the “%s” at %d,%d should point left, right, up or down"), info.name,
                            fixture.cell.row, fixture.cell.col);
  if (info.argument == MW_TAKES_PARTNER && !mw_cell_is_set (fixture.partner))
    return mw_reading_fail (self->reading, line, error, _ ("the “%s” at %d,%d has no other end"),
                            info.name, fixture.cell.row, fixture.cell.col);
  if (info.argument == MW_TAKES_NAME && !name_key (self, line, &fixture, word, error))
    return FALSE;
  fixture.arrow = arrow;
  for (mw_fixture_list_add (self->list, fixture); self->lines->len < self->list->len;)
    g_array_append_val (self->lines, line);
  return TRUE;
}

gboolean
mw_stated_fixtures_place (MwStatedFixtures *self, GError **error)
{
  MwLevel *level = self->reading->level;
  g_autoptr (MwGrid) taken = self->list->len > 0 ? mw_grid_new (level->rows, level->cols) : NULL;

  for (guint i = 0; i < self->list->len; i++) {
    const MwFixture *fixture = &g_array_index (self->list, MwFixture, i);
    const char *fault = find_fault (level, taken, fixture);

    if (fault != NULL)
      return mw_reading_fail (self->reading, g_array_index (self->lines, int, i), error, fault,
                              mw_fixture_get_kind_name (fixture), fixture->cell.row,
                              fixture->cell.col);
    mw_grid_set (taken, fixture->cell, TRUE);
  }
  level->details.wrap = self->wrap;
  /* Those that a legend gave stay. */
  mw_level_set_fixtures (level, g_array_prepend_vals (self->list, level->details.fixtures->items,
                                                      level->details.fixtures->count));
  return TRUE;
}

static gboolean
refuse_pair (MwReading *reading, const GArray *cells, const char *value, GError **error)
{
  g_autofree char *quoted = mw_text_quote (value);
  int count = 0;

  for (guint i = 0; i < cells->len; i++)
    count += g_array_index (cells, MwNamedCell, i).meaning.pair == value;
  return mw_reading_fail (reading, 0, error,
                          ngettext ("the teleporter %s stands on %d cell, but needs exactly two",
                                    "the teleporter %s stands on %d cells, but needs exactly two",
                                    count),
                          quoted, count);
}

gboolean
mw_reading_place_named_fixtures (MwReading *reading, const GArray *cells, GError **error)
{
  g_autoptr (MwStatedFixtures) stated = mw_stated_fixtures_new (reading);
  /* From a pair's value to its first MwNamedCell, or to NULL once it has both ends. */
  g_autoptr (GHashTable) firsts = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < cells->len; i++) {
    MwNamedCell *named = &g_array_index (cells, MwNamedCell, i);
    MwFixture fixture = mw_meaning_get_fixture (named->meaning);
    const MwNamedCell *first = g_hash_table_lookup (firsts, fixture.value);

    if (fixture.value != NULL) {
      if (g_hash_table_insert (firsts, (gpointer) fixture.value, first == NULL ? named : NULL))
        continue;
      if (first == NULL)
        return refuse_pair (reading, cells, fixture.value, error);
      fixture.partner = first->cell;
    }
    fixture.cell = named->cell;
    if (!mw_stated_fixtures_add (
            stated, 0, fixture,
            fixture.name != NULL ? fixture.name : mw_direction_names[fixture.arrow], error))
      return FALSE;
  }
  for (guint i = 0; i < cells->len; i++)
    if (g_hash_table_lookup (firsts, g_array_index (cells, MwNamedCell, i).meaning.pair) != NULL)
      return refuse_pair (reading, cells, g_array_index (cells, MwNamedCell, i).meaning.pair,
                          error);
  stated->wrap = reading->level->details.wrap;
  return cells->len == 0 || mw_stated_fixtures_place (stated, error);
}

gboolean
mw_reading_check_version (MwReading *reading, int line, double version, GError **error)
{
  return !(version > MW_FIXTURES_VERSION) ||
         mw_reading_fail (
             reading, line, error,
             _ ("this level is in format version %d, and this Mazewright reads up to version %d"),
             (int) MIN (version, G_MAXINT), MW_FIXTURES_VERSION);
}

const char *
mw_fixture_get_word (const MwFixture *fixture)
{
  return mw_fixture_takes (fixture, MW_TAKES_DIRECTION) ? mw_direction_names[fixture->arrow]
         : fixture->key != 0                            ? fixture->name
                                                        : NULL;
}
