/* The things on cells that change how a level is walked. A set of them never changes, and is shared
 * between the copies of a level. */
#pragma once

#include "core/fixture-kinds.h"
#include "core/geometry.h"

#define MW_MAX_KEY_NAMES 8

/* A bit for each of a level's names of keys. */
typedef guint8 MwKeys;

#define MW_ALL_KEYS ((MwKeys) 0xff)
#define MW_N_KEY_SETS (1 << MW_MAX_KEY_NAMES)

typedef struct {
  MwCell cell;
  MwFixtureKind kind;
  /* A teleporter's other end, which is a fixture too. */
  MwCell partner;
  /* In a piece that was cut out: the other end stayed behind, at that cell of the level. */
  gboolean is_loose;
  MwDirection arrow;
  /* Of a key or door, interned. */
  const char *name;
  /* The value of a game's file by which a legend has paired it, interned; or NULL. */
  const char *value;

  /* Filled in by the set: the bit of that name, and the number of a pair of teleporters from 1. */
  MwKeys key;
  int pair;
} MwFixture;

typedef struct {
  /* A bit for each MwFixtureKind that is there. */
  guint kinds;
  /* Whether that is true of any; see MwFixtureInfo. */
  gboolean is_any_on_floor;
  gboolean can_block;
  gboolean can_trap;
  int n_pairs;
  /* In the order of their bits. */
  const char *names[MW_MAX_KEY_NAMES];
  int n_names;
  /* The names that have both a key and a door. No other key changes anything. */
  MwKeys openers;
  int count;
  /* In reading order. */
  MwFixture items[];
} MwFixtures;

/* From a @list of MwFixture, which may be NULL. Of two on a cell the later counts. A teleporter
 * whose partner does not lead back is left out, and so is any name after the eighth. */
MwFixtures *mw_fixtures_new (const GArray *list);
MwFixtures *mw_fixtures_ref (MwFixtures *self);
void mw_fixtures_unref (MwFixtures *self);
gboolean mw_fixtures_equal (const MwFixtures *self, const MwFixtures *other);

/* A list to change and make another set from; with NULL, an empty one. */
GArray *mw_fixtures_list (const MwFixtures *self);
/* Adds a teleporter with its partner. */
void mw_fixture_list_add (GArray *list, MwFixture fixture);

/* The position of the first one that is not before @cell. */
int mw_fixtures_seek (const MwFixtures *self, MwCell cell);
const MwFixture *mw_fixtures_get (const MwFixtures *self, MwCell cell);

static inline gboolean
mw_fixtures_have (const MwFixtures *self, MwFixtureKind kind)
{
  return (self->kinds >> kind & 1) != 0;
}

/* The names that are offered for keys. They are for the game to read, and so not translated. Ends
 * with NULL. */
extern const char *const mw_usual_key_names[MW_MAX_KEY_NAMES + 1];

/* A key's name as it is kept: one line, trimmed and interned. NULL if nothing is left. */
const char *mw_fixture_intern_name (const char *name);

/* These three take NULL, for a cell without a fixture. */
gboolean mw_fixture_takes (const MwFixture *self, MwFixtureArgument argument);
/* The key that is picked up on it, and the one that it takes to enter; or 0. */
MwKeys mw_fixture_gives (const MwFixture *self);
MwKeys mw_fixture_needs (const MwFixture *self);

static inline MwFixtureGround
mw_fixture_get_ground (const MwFixture *self)
{
  return mw_fixture_kind_get_info (self->kind).ground;
}

/* Of its kind, in files. */
static inline const char *
mw_fixture_get_kind_name (const MwFixture *self)
{
  return mw_fixture_kind_get_info (self->kind).name;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwFixtures, mw_fixtures_unref)
