#include "formats/grid/value-counts.h"

/* Of a small level's cells. The rest may be things that only it has. */
#define KNOWN_PERCENT 75
#define N_CHARACTERS 128

/* Other than the one that is @passed over. */
static int
find_commonest (const MwValueCounts *self, int passed)
{
  int best = passed == 0;

  for (int i = 0; i <= G_MAXUINT8; i++)
    best = i != passed && self->counts[i] > self->counts[best] ? i : best;
  return best;
}

guint8
mw_value_counts_locate (MwSpan value)
{
  guint hash = 0;

  for (int i = 0; i < value.length; i++)
    hash = hash * 31 + (guchar) value.text[i];
  return value.length == 1 ? hash : N_CHARACTERS + hash % N_CHARACTERS;
}

void
mw_value_counts_add (MwValueCounts *self, MwSpan value)
{
  self->counts[mw_value_counts_locate (value)]++;
}

void
mw_value_counts_add_characters (MwValueCounts *self, MwSpan row)
{
  for (int i = 0; i < row.length; i++)
    self->counts[(guchar) row.text[i]]++;
}

/* A level's two commonest values are its wall and its floor. */
gboolean
mw_value_counts_are_like (const MwValueCounts *self, const MwValueCounts *level)
{
  int first = find_commonest (level, -1);
  gint64 n_known = 0;
  gint64 n_cells = 0;

  for (int i = 0; i <= G_MAXUINT8; i++) {
    n_cells += self->counts[i];
    n_known += level->counts[i] > 0 ? self->counts[i] : 0;
  }
  return self->counts[first] > 0 && self->counts[find_commonest (level, first)] > 0 &&
         100 * n_known >= KNOWN_PERCENT * n_cells;
}
