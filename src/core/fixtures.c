#include "core/fixtures.h"

const char *const mw_usual_key_names[] = { "red",    "blue", "green",  "yellow", "purple",
                                           "orange", "cyan", "silver", NULL };

static int
compare_fixtures (gconstpointer a, gconstpointer b)
{
  return mw_cell_compare (((const MwFixture *) a)->cell, ((const MwFixture *) b)->cell);
}

/* The last of the list for each cell, in reading order, each with its old position as its `pair`.
 */
static MwFixtures *
sort (const GArray *list)
{
  guint length = list != NULL ? list->len : 0;
  g_autoptr (GArray) sorted = g_array_sized_new (FALSE, FALSE, sizeof (MwFixture), length);
  MwFixtures *self = g_atomic_rc_box_alloc0 (sizeof (MwFixtures) + length * sizeof (MwFixture));

  for (guint i = 0; i < length; i++) {
    g_array_append_val (sorted, g_array_index (list, MwFixture, i));
    g_array_index (sorted, MwFixture, i).pair = (int) i;
  }
  g_array_sort (sorted, compare_fixtures);
  for (guint i = 0; i < length; i++)
    if (i + 1 == length || compare_fixtures (&g_array_index (sorted, MwFixture, i),
                                             &g_array_index (sorted, MwFixture, i + 1)) != 0)
      self->items[self->count++] = g_array_index (sorted, MwFixture, i);
  return self;
}

static MwKeys
bit_of (const MwFixtures *self, const char *name)
{
  for (int i = 0; i < self->n_names; i++)
    if (self->names[i] == name)
      return 1 << i;
  return 0;
}

static gboolean
is_whole (const MwFixtures *self, const MwFixture *fixture)
{
  const MwFixture *other;

  if (mw_fixture_takes (fixture, MW_TAKES_NAME))
    return bit_of (self, fixture->name) != 0;
  if (!mw_fixture_takes (fixture, MW_TAKES_PARTNER) || fixture->is_loose)
    return TRUE;
  other = mw_fixtures_get (self, fixture->partner);
  return other != NULL && other != fixture && other->kind == fixture->kind && !other->is_loose &&
         mw_cell_equal (other->partner, fixture->cell);
}

static void
summarise (MwFixtures *self)
{
  MwKeys given = 0;
  MwKeys needed = 0;

  for (int i = 0; i < self->count; i++) {
    MwFixture *fixture = &self->items[i];
    MwFixtureInfo info = mw_fixture_kind_get_info (fixture->kind);

    self->kinds |= 1 << fixture->kind;
    self->is_any_on_floor |= info.ground != MW_ON_WALL;
    self->can_block |= info.can_block;
    self->can_trap |= info.can_trap;
    fixture->key = info.argument == MW_TAKES_NAME ? bit_of (self, fixture->name) : 0;
    given |= mw_fixture_gives (fixture);
    needed |= mw_fixture_needs (fixture);
    if (info.argument != MW_TAKES_PARTNER)
      fixture->pair = 0;
    else if (fixture->is_loose || mw_cell_compare (fixture->cell, fixture->partner) < 0)
      fixture->pair = ++self->n_pairs;
    else
      fixture->pair = self->items[mw_fixtures_seek (self, fixture->partner)].pair;
  }
  self->openers = given & needed;
}

MwFixtures *
mw_fixtures_new (const GArray *list)
{
  MwFixtures *self = sort (list);
  g_autofree gboolean *stays = g_new0 (gboolean, self->count);
  int count = 0;

  /* In the list's order, so that a name too many is the newest. */
  for (guint i = 0; list != NULL && i < list->len && self->n_names < MW_MAX_KEY_NAMES; i++) {
    const MwFixture *fixture =
        &self->items[mw_fixtures_seek (self, g_array_index (list, MwFixture, i).cell)];

    if (fixture->pair == (int) i && mw_fixture_takes (fixture, MW_TAKES_NAME) &&
        bit_of (self, fixture->name) == 0)
      self->names[self->n_names++] = fixture->name;
  }
  for (int i = 0; i < self->count; i++)
    stays[i] = is_whole (self, &self->items[i]);
  for (int i = 0; i < self->count; i++)
    if (stays[i])
      self->items[count++] = self->items[i];
  self->count = count;
  summarise (self);
  return self;
}

MwFixtures *
mw_fixtures_ref (MwFixtures *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
mw_fixtures_unref (MwFixtures *self)
{
  g_atomic_rc_box_release (self);
}

gboolean
mw_fixtures_equal (const MwFixtures *self, const MwFixtures *other)
{
  if (self->count != other->count)
    return FALSE;
  for (int i = 0; self != other && i < self->count; i++) {
    const MwFixture *a = &self->items[i];
    const MwFixture *b = &other->items[i];

    if (!mw_cell_equal (a->cell, b->cell) || a->kind != b->kind ||
        (a->pair != 0 && !mw_cell_equal (a->partner, b->partner)) ||
        (mw_fixture_takes (a, MW_TAKES_DIRECTION) && a->arrow != b->arrow) ||
        (a->key != 0 && a->name != b->name))
      return FALSE;
  }
  return TRUE;
}

GArray *
mw_fixtures_list (const MwFixtures *self)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (MwFixture));

  return self != NULL ? g_array_append_vals (list, self->items, self->count) : list;
}

void
mw_fixture_list_add (GArray *list, MwFixture fixture)
{
  MwFixture other = { fixture.partner, fixture.kind, fixture.cell, .value = fixture.value };

  g_array_append_val (list, fixture);
  if (mw_fixture_takes (&fixture, MW_TAKES_PARTNER) && !fixture.is_loose)
    g_array_append_val (list, other);
}

int
mw_fixtures_seek (const MwFixtures *self, MwCell cell)
{
  int low = 0;

  for (int high = self->count; low < high;) {
    int middle = low + (high - low) / 2;

    if (mw_cell_compare (self->items[middle].cell, cell) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

const MwFixture *
mw_fixtures_get (const MwFixtures *self, MwCell cell)
{
  int position = mw_fixtures_seek (self, cell);

  return position < self->count && mw_cell_equal (self->items[position].cell, cell)
             ? &self->items[position]
             : NULL;
}

gboolean
mw_fixture_takes (const MwFixture *self, MwFixtureArgument argument)
{
  return self != NULL && mw_fixture_kind_get_info (self->kind).argument == argument;
}

MwKeys
mw_fixture_gives (const MwFixture *self)
{
  return self != NULL && self->key != 0 && mw_fixture_kind_get_info (self->kind).is_key ? self->key
                                                                                        : 0;
}

MwKeys
mw_fixture_needs (const MwFixture *self)
{
  return self != NULL ? self->key & ~mw_fixture_gives (self) : 0;
}

const char *
mw_fixture_intern_name (const char *name)
{
  g_autofree char *line =
      g_strstrip (g_strdelimit (g_strdup (name != NULL ? name : ""), "\r\n", ' '));

  return *line != '\0' ? g_intern_string (line) : NULL;
}
