/* The fixtures and the wrapping that a file states, checked in one way for every format. */
#pragma once

#include "formats/reading.h"

/* The format version from which files state them. */
#define MW_FIXTURES_VERSION 2

typedef struct {
  MwReading *reading;
  MwWrap wrap;
  /* Of MwFixture, and the line of each or 0. */
  GArray *list;
  GArray *lines;
  GPtrArray *names;
} MwStatedFixtures;

MwStatedFixtures *mw_stated_fixtures_new (MwReading *reading);
void mw_stated_fixtures_free (MwStatedFixtures *self);

gboolean mw_stated_fixtures_add_wrap (MwStatedFixtures *self, int line, const char *name,
                                      GError **error);
/* @fixture has its kind, cell and partner. @word is an arrow's direction, or a key's or door's
 * name. */
gboolean mw_stated_fixtures_add (MwStatedFixtures *self, int line, MwFixture fixture,
                                 const char *word, GError **error);
/* Gives them to the reading's level, once that has its cells and markers. */
gboolean mw_stated_fixtures_place (MwStatedFixtures *self, GError **error);

/* Something that a legend has named on a cell. */
typedef struct {
  MwCell cell;
  MwMeaning meaning;
} MwNamedCell;

/* Gives the reading's level the fixtures of these MwNamedCells. */
gboolean mw_reading_place_named_fixtures (MwReading *reading, const GArray *cells, GError **error);

/* Fails for a @version that this release does not know. */
gboolean mw_reading_check_version (MwReading *reading, int line, double version, GError **error);

/* For writers: the @word above, or NULL. */
const char *mw_fixture_get_word (const MwFixture *fixture);

/* A pair of teleporters is stated once, at its first cell. */
static inline gboolean
mw_fixture_is_second_of_pair (const MwFixture *fixture)
{
  return mw_fixture_takes (fixture, MW_TAKES_PARTNER) &&
         mw_cell_compare (fixture->partner, fixture->cell) < 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwStatedFixtures, mw_stated_fixtures_free)
