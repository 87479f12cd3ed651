/* With fixtures, a way to every goal is not always enough, nor always least: a way may be one-way,
 * or pay twice for a wall that it passes before and after a key. But removing a wall never makes a
 * level unsolvable, so the verdict can sift the candidates. */

#pragma once

#include <gio/gio.h>

#include "core/level.h"

/* Changes @removed, a first guess, into few walls without which one walk finishes the level. None
 * of @forbidden is among them. FALSE if there are none, or they are beyond the limit on work. */
gboolean mw_sieve_walls (const MwLevel *level, const MwGrid *forbidden, MwGrid *removed,
                         GCancellable *cancellable);
