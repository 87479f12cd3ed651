/* The table of the kinds of fixture. Files, tools and messages go by its columns, and do not name
 * the kinds. Beside its row, a kind has a rule in core/movement.c and a picture in
 * render/fixture-symbols.c. All three are switches, so the build fails if one is missing. */

#pragma once

#include <glib.h>

typedef enum {
  MW_GATE,
  MW_TELEPORTER,
  MW_ONE_WAY,
  MW_KEY,
  MW_DOOR,
  MW_N_FIXTURE_KINDS
} MwFixtureKind;

/* What a fixture has beside its cell. */
typedef enum {
  MW_TAKES_NOTHING,
  /* A step onto it ends on its partner. */
  MW_TAKES_PARTNER,
  MW_TAKES_DIRECTION,
  /* That of a key. */
  MW_TAKES_NAME,
} MwFixtureArgument;

typedef enum {
  MW_ON_WALL,
  MW_ON_FLOOR,
  MW_ON_FLOOR_OR_TREAT,
} MwFixtureGround;

typedef struct {
  /* In files. */
  const char *name;
  MwFixtureArgument argument;
  MwFixtureGround ground;

  /* Whether it can refuse the player a step on floor, and whether a step over it may be impossible
   * to take back. */
  gboolean can_block;
  gboolean can_trap;
  /* Whether the player picks it up. Any other kind with a name needs the key of that name. */
  gboolean is_key;

  /* Marked for translation. The label is a format for the argument. */
  const char *title;
  const char *hint;
  const char *label;
  const char *singular;
  const char *plural;
} MwFixtureInfo;

MwFixtureInfo mw_fixture_kind_get_info (MwFixtureKind kind);

/* In any case; -1 for NULL or an unknown name. */
int mw_fixture_kind_from_name (const char *name);
