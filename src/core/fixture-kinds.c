#include "core/fixture-kinds.h"

#include <glib/gi18n.h>

MwFixtureInfo
mw_fixture_kind_get_info (MwFixtureKind kind)
{
  switch (kind) {
  case MW_GATE:
    return (MwFixtureInfo){ "gate",
                            MW_TAKES_NOTHING,
                            MW_ON_WALL,
                            .title = N_ ("Gate"),
                            .hint = N_ ("A wall that only ghosts pass"),
                            .label = N_ ("Gate"),
                            .singular = N_ ("a gate"),
                            .plural = N_ ("gates") };
  case MW_TELEPORTER:
    return (MwFixtureInfo){ "teleporter",
                            MW_TAKES_PARTNER,
                            MW_ON_FLOOR,
                            .can_trap = TRUE,
                            .title = N_ ("Teleporter Pair"),
                            .hint = N_ ("Click one end, then the other"),
                            .label = N_ ("Teleporter to %d,%d"),
                            .singular = N_ ("a teleporter"),
                            .plural = N_ ("teleporters") };
  case MW_ONE_WAY:
    return (MwFixtureInfo){ "one-way", MW_TAKES_DIRECTION, MW_ON_FLOOR_OR_TREAT, .can_block = TRUE,
                            .can_trap = TRUE, .title = N_ ("One-Way Cell"),
                            .hint = N_ ("Drag the way it points; click one to turn it"),
                            /* Translators: %s is "left", "right", "up" or "down". */
                            .label = N_ ("One way, %s"), .singular = N_ ("a one-way cell"),
                            .plural = N_ ("one-way cells") };
  case MW_KEY:
    return (MwFixtureInfo){ "key",
                            MW_TAKES_NAME,
                            MW_ON_FLOOR_OR_TREAT,
                            .is_key = TRUE,
                            .title = N_ ("Key"),
                            .hint = N_ ("Opens every door of its name"),
                            .label = N_ ("Key “%s”"),
                            .singular = N_ ("a key"),
                            .plural = N_ ("keys") };
  case MW_DOOR:
    return (MwFixtureInfo){ "door",
                            MW_TAKES_NAME,
                            MW_ON_FLOOR,
                            .can_block = TRUE,
                            .title = N_ ("Door"),
                            .hint = N_ ("Needs the key of its name"),
                            .label = N_ ("Door “%s”"),
                            .singular = N_ ("a door"),
                            .plural = N_ ("doors") };
  case MW_N_FIXTURE_KINDS:
    break;
  }
  g_assert_not_reached ();
}

int
mw_fixture_kind_from_name (const char *name)
{
  for (MwFixtureKind kind = 0; name != NULL && kind < MW_N_FIXTURE_KINDS; kind++)
    if (g_ascii_strcasecmp (name, mw_fixture_kind_get_info (kind).name) == 0)
      return (int) kind;
  return -1;
}
