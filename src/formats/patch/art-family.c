#include "formats/patch/art-family.h"

#include "formats/patch/ways.h"

/* A family whose other values are rarer than this has exceptions, not shapes. */
#define VARIED_PERCENT 10

/* A respect in which shapes are alike settles the value if it does for this share of the cells. */
#define SETTLED_PERCENT 90
/* A wall that has less than this share of its family may be an exception. */
#define RARE_PERCENT 10
/* A tile on the floor is a shadow or the like only if its shapes have settled it so often. */
#define FEWEST_SHADOWS 6
/* With so many rare walls that each go with hidden corners of their own, the tiles show those. */
#define FEWEST_CORNER_TILES 6
/* A second tile for a shape is used this often at least, and on this share of such cells. */
#define FEWEST_TWINS 4
#define TWIN_PERCENT 20
#define N_SIGNATURES 32
/* More than any two shapes are apart. */
#define FAR 10000

typedef struct {
  /* The shape above the value. */
  gint64 key;
  int count;
} Example;

static MwShape
shape_of (const Example *example)
{
  return (MwShape) (example->key >> 32);
}

static guint32
value_of (const Example *example)
{
  return (guint32) example->key;
}

static guint
list_walled_sides (MwShape shape)
{
  guint sides = 0;

  for (int side = 0; side < MW_SHAPE_CENTRE; side += 2)
    sides |= (mw_shape_get (shape, side) == MW_TERRAIN_WALL) << side / 2;
  return sides;
}

/* The sides through which a line along the floor would go on, and whether there is such a line.
 * Corners that were dropped read as floor, but then so does a side next to them. */
static guint
trace_outline (MwShape shape)
{
  guint sides = 0;

  for (int side = 0; side < MW_SHAPE_CENTRE; side += 2) {
    gboolean has_flank = FALSE;

    for (int turn = -2; turn <= 2; turn++)
      has_flank |= !mw_shape_is_solid (shape, (side + turn + 8) % 8);
    sides |= (has_flank && mw_shape_is_solid (shape, side)) << side / 2 | has_flank << 4;
  }
  return sides;
}

static int
measure_distance (MwShape a, MwShape b)
{
  /* By MwTerrainKind. */
  static const int costs[6][6] = {
    { 0, 8, 2, 2, 1, 2 }, { 8, 0, 6, 6, 7, 6 }, { 2, 6, 0, 1, 2, 1 },
    { 2, 6, 1, 0, 2, 1 }, { 1, 7, 2, 2, 0, 2 }, { 2, 6, 1, 1, 2, 0 }
  };
  int distance = 0;

  for (int place = 0; place <= MW_SHAPE_CENTRE; place++)
    distance +=
        costs[mw_shape_get (a, place)][mw_shape_get (b, place)] * (place == MW_SHAPE_CENTRE ? 64
                                                                   : place % 2 == 0         ? 6
                                                                                            : 1);
  return distance;
}

void
mw_art_family_free (MwArtFamily *self)
{
  g_hash_table_unref (self->values);
  g_hash_table_unref (self->examples);
  g_hash_table_unref (self->answers);
  g_hash_table_unref (self->owners);
  g_clear_pointer (&self->sorted, g_array_unref);
  g_free (self);
}

static gboolean
is_on_floor (MwShape shape)
{
  return mw_shape_get (shape, MW_SHAPE_CENTRE) != MW_TERRAIN_WALL &&
         mw_shape_get (shape, MW_SHAPE_CENTRE) != MW_TERRAIN_GATE;
}

static int
compare_examples (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const Example *) a)->key;
  gint64 second = ((const Example *) b)->key;

  return (first > second) - (first < second);
}

/* Counts a value in @votes, and returns its new count. */
static int
vote (GHashTable *votes, const Example *example)
{
  gpointer value = GUINT_TO_POINTER (value_of (example));
  int count = GPOINTER_TO_INT (g_hash_table_lookup (votes, value)) + example->count;

  g_hash_table_insert (votes, value, GINT_TO_POINTER (count));
  return count;
}

/* How many cells have the commonest value of those that are alike. */
static gint64
count_settled (const MwArtFamily *self, MwSignFunc sign)
{
  gint64 count = 0;

  for (guint signature = 0; signature < N_SIGNATURES; signature++) {
    g_autoptr (GHashTable) votes = g_hash_table_new (NULL, NULL);
    int most = 0;

    for (guint i = 0; i < self->sorted->len; i++) {
      const Example *example = &g_array_index (self->sorted, Example, i);
      int n_votes = sign (shape_of (example)) == signature ? vote (votes, example) : 0;

      most = MAX (most, n_votes);
    }
    count += most;
  }
  return count;
}

MwArtValue *
mw_art_family_get_value (const MwArtFamily *self, guint32 value)
{
  return g_hash_table_lookup (self->values, GUINT_TO_POINTER (value));
}

static Example *
get_example (const MwArtFamily *self, guint index)
{
  return &g_array_index (self->sorted, Example, index);
}

static void
keep_examples (MwArtFamily *self, gboolean only_art)
{
  guint count = 0;

  for (guint i = 0; i < self->sorted->len; i++) {
    const MwArtValue *value = mw_art_family_get_value (self, value_of (get_example (self, i)));

    if (only_art ? value->is_art : value->is_plain)
      *get_example (self, count++) = *get_example (self, i);
  }
  g_array_set_size (self->sorted, count);
}

/* The plain values share the identity that most cells have. On the floor, what the legend calls
 * floor comes before that, and then what has no identity: a lake of lava is not the plain ground.
 */
static void
choose_plain (MwArtFamily *self)
{
  g_autoptr (GHashTable) votes = g_hash_table_new (NULL, NULL);
  MwValueInfo plain = { 0 };
  gint64 best = -1;

  for (guint i = 0; i < self->sorted->len; i++) {
    const Example *example = get_example (self, i);
    MwValueInfo info = mw_art_family_get_value (self, value_of (example))->info;
    gint64 rank = vote (votes, &(Example){ info.identity, example->count }) +
                  ((gint64) (2 * info.is_named + (self->is_on_floor && info.identity == 0)) << 32);

    plain = rank > best ? info : plain;
    best = MAX (best, rank);
  }
  for (guint i = 0; i < self->sorted->len; i++) {
    MwArtValue *value = mw_art_family_get_value (self, value_of (get_example (self, i)));

    value->is_plain =
        value->info.identity == plain.identity && value->info.is_named == plain.is_named;
  }
  keep_examples (self, FALSE);
}

/* The examples from @first to @end are of one shape. Of two values that it has equally often, the
 * one that is commoner elsewhere wins. */
static void
compare_within_shape (MwArtFamily *self, guint first, guint end)
{
  gint64 total = 0;
  gint64 best = 0;

  for (int pass = 0; pass < 2; pass++) {
    for (guint i = first; i < end; i++) {
      int count = get_example (self, i)->count;
      MwArtValue *value = mw_art_family_get_value (self, value_of (get_example (self, i)));
      gint64 rank = (gint64) count << 32 | value->count;

      if (pass == 0) {
        total += count;
        best = MAX (best, rank);
        continue;
      }
      value->n_outvoted += rank < best ? count : 0;
      value->n_alike += (int) total;
      value->n_tested += total > 1 ? count : 0;
      value->n_settled += total > 1 && (gint64) count * 100 >= total * SETTLED_PERCENT ? count : 0;
    }
  }
}

/* A wall is art unless it shows otherwise, and a floor only if it shows that it is. */
static gboolean
is_art (const MwArtFamily *self, const MwArtValue *value, gint64 total)
{
  if (self->code > MW_CODE_WALL)
    return FALSE;
  if (value->info.is_in_wang_set)
    return TRUE;
  if (self->is_on_floor)
    return value->n_settled >= FEWEST_SHADOWS &&
           (gint64) value->n_settled * 100 >= (gint64) value->n_tested * SETTLED_PERCENT;
  return (gint64) value->count * 100 >= total * RARE_PERCENT ||
         2 * (gint64) value->n_outvoted <= value->count;
}

static void
accept_corner_tiles (MwArtFamily *self)
{
  g_autoptr (GHashTable) found = g_hash_table_new (NULL, NULL);
  GHashTableIter iter;
  gpointer value;

  for (guint i = 0; i < self->sorted->len; i++) {
    MwArtValue *own = mw_art_family_get_value (self, value_of (get_example (self, i)));

    if (!own->is_art && !own->shares_shape)
      g_hash_table_add (found, own);
  }
  for (g_hash_table_iter_init (&iter, found); g_hash_table_size (found) >= FEWEST_CORNER_TILES &&
                                              g_hash_table_iter_next (&iter, &value, NULL);)
    ((MwArtValue *) value)->is_art = TRUE;
}

/* Among many tiles of art, one that often stands in for another is a second drawing of it. */
static void
accept_twins (MwArtFamily *self)
{
  g_autoptr (GList) values = g_hash_table_get_values (self->values);
  int n_art = 0;

  for (GList *item = values; item != NULL; item = item->next)
    n_art += ((MwArtValue *) item->data)->is_art;
  for (GList *item = values; item != NULL && n_art >= FEWEST_CORNER_TILES; item = item->next) {
    MwArtValue *value = item->data;

    value->is_art |= value->is_plain && value->count >= FEWEST_TWINS &&
                     (gint64) value->count * 100 >= (gint64) value->n_alike * TWIN_PERCENT;
  }
}

static void
choose_art (MwArtFamily *self, gboolean is_all_art)
{
  gint64 total = 0;
  int most = 0;

  for (guint first = 0, end = 0; first < self->sorted->len; first = end) {
    for (; end < self->sorted->len &&
           shape_of (get_example (self, end)) == shape_of (get_example (self, first));
         end++)
      total += get_example (self, end)->count;
    compare_within_shape (self, first, end);
  }
  for (guint i = 0; i < self->sorted->len; i++) {
    MwArtValue *value = mw_art_family_get_value (self, value_of (get_example (self, i)));

    value->is_art = is_all_art || is_art (self, value, total);
    self->commonest = value->count > most ? value_of (get_example (self, i)) : self->commonest;
    most = MAX (most, value->count);
  }
  mw_art_family_get_value (self, self->commonest)->is_art |= self->code <= MW_CODE_WALL;
  if (!self->is_on_floor && self->code <= MW_CODE_WALL) {
    accept_corner_tiles (self);
    accept_twins (self);
  }
  keep_examples (self, TRUE);
}

static guint32
find_usual_value (const MwArtFamily *self, MwSignFunc sign, guint signature)
{
  g_autoptr (GHashTable) votes = g_hash_table_new (NULL, NULL);
  guint32 usual = 0;
  int most = 0;

  for (guint i = 0; i < self->sorted->len; i++) {
    const Example *example = get_example (self, i);
    int count = sign (shape_of (example)) == signature ? vote (votes, example) : 0;

    usual = count > most ? value_of (example) : usual;
    most = MAX (most, count);
  }
  return usual;
}

/* Whether nearly every node has a value that the @sign foretells, and that no straight way usually
 * has. A trap or a lake may lie on some turns, but not on all. Fills in the @usual value of each
 * signature. */
static gboolean
is_spelt_by (const MwArtFamily *self, MwSignFunc sign, guint32 *usual)
{
  gint64 counts[2] = { 0 };
  gint64 n_foretold[2] = { 0 };

  for (guint signature = 1; signature < N_SIGNATURES; signature++)
    usual[signature] = find_usual_value (self, sign, signature);
  for (guint i = 0; i < self->sorted->len; i++) {
    const Example *example = get_example (self, i);
    MwShape shape = shape_of (example);
    guint32 identity = mw_art_family_get_value (self, value_of (example))->info.identity;

    if (sign (shape) == 0)
      continue;
    counts[mw_ways_is_node (shape)] += example->count;
    if (value_of (example) == usual[sign (shape)] &&
        !(mw_ways_is_node (shape) &&
          (identity == 0 || value_of (example) == usual[MW_COURSE_UPRIGHT] ||
           value_of (example) == usual[MW_COURSE_LEVEL])))
      n_foretold[mw_ways_is_node (shape)] += example->count;
  }
  return mw_ways_follow_rule (counts, n_foretold);
}

/* If the family spells its ways, only the examples that go by the rule are kept. */
static gboolean
study_ways (MwArtFamily *self)
{
  guint32 usual[N_SIGNATURES] = { 0 };
  guint count = 0;

  self->sign = is_spelt_by (self, mw_ways_find_course, usual)       ? mw_ways_find_course
               : is_spelt_by (self, mw_ways_list_open_sides, usual) ? mw_ways_list_open_sides
                                                                    : NULL;
  if (self->sign == NULL)
    return FALSE;
  for (guint i = 0; i < self->sorted->len; i++) {
    Example example = *get_example (self, i);
    MwArtValue *value = mw_art_family_get_value (self, value_of (&example));
    guint signature = self->sign (shape_of (&example));

    if (signature == 0 || value_of (&example) != usual[signature]) {
      g_hash_table_remove (self->examples, &example);
      continue;
    }
    value->is_plain = value->is_art = TRUE;
    self->commonest = value_of (&example);
    *get_example (self, count++) = example;
  }
  g_array_set_size (self->sorted, count);
  return self->spells_ways = self->is_shaped = self->is_settled_by_sign = TRUE;
}

/* Only shapes that occur twice can tell whether they foretell anything. */
void
mw_art_family_study (MwArtFamily *self, gboolean is_all_art)
{
  gint64 total = 0;
  gint64 most;
  gint64 tested = 0;
  gint64 missed = 0;
  GHashTableIter iter;
  gpointer found;

  if (self->sorted != NULL)
    return;
  self->sorted = g_array_new (FALSE, FALSE, sizeof (Example));
  for (g_hash_table_iter_init (&iter, self->examples);
       g_hash_table_iter_next (&iter, &found, NULL);)
    g_array_append_vals (self->sorted, found, 1);
  g_array_sort (self->sorted, compare_examples);
  if (self->is_on_floor && !is_all_art && study_ways (self))
    return;
  choose_plain (self);
  choose_art (self, is_all_art);
  most = mw_art_family_get_value (self, self->commonest)->count;
  for (guint i = 0, alike = 0, best = 0; i < self->sorted->len; i++) {
    const Example *example = &g_array_index (self->sorted, Example, i);

    total += example->count;
    alike += example->count;
    best = MAX (best, (guint) example->count);
    if (i + 1 < self->sorted->len && shape_of (example + 1) == shape_of (example))
      continue;
    tested += alike > 1 ? alike : 0;
    missed += alike > 1 ? alike - (best > 1 ? best : 0) : 0;
    alike = best = 0;
  }
  self->is_shaped = is_all_art || (total > 0 && (total - most) * 100 >= total * VARIED_PERCENT &&
                                   2 * missed * total <= (total - most) * tested);
  self->sign = count_settled (self, trace_outline) > count_settled (self, list_walled_sides)
                   ? trace_outline
                   : list_walled_sides;
  self->is_settled_by_sign = count_settled (self, self->sign) * 100 >= total * SETTLED_PERCENT;
}

static MwArtCell
find_nearest (const MwArtFamily *self, MwShape shape)
{
  g_autoptr (GHashTable) votes = g_hash_table_new (NULL, NULL);
  MwArtCell answer = { shape };
  int nearest = G_MAXINT;
  int most = 0;
  int n_agreeing = 0;
  int n_dissenting = 0;

  for (guint i = 0; i < self->sorted->len; i++) {
    const Example *example = &g_array_index (self->sorted, Example, i);
    int distance =
        measure_distance (shape, shape_of (example)) +
        (self->is_settled_by_sign && self->sign (shape) != self->sign (shape_of (example)) ? FAR
                                                                                           : 0);
    int count;

    if (distance < nearest) {
      g_hash_table_remove_all (votes);
      nearest = distance;
      most = 0;
    }
    count = distance == nearest ? vote (votes, example) : 0;
    answer.value = count > most ? value_of (example) : answer.value;
    most = MAX (most, count);
  }
  /* It is no guess if all that are alike agree. */
  for (guint i = 0; i < self->sorted->len; i++) {
    const Example *example = &g_array_index (self->sorted, Example, i);

    if (self->sign (shape_of (example)) == self->sign (shape))
      ++*(value_of (example) == answer.value ? &n_agreeing : &n_dissenting);
  }
  answer.is_guess = nearest > 0 && (n_agreeing == 0 || n_dissenting > 0);
  return answer;
}

const MwArtCell *
mw_art_family_predict (MwArtFamily *self, MwShape shape)
{
  MwArtCell *answer = g_hash_table_lookup (self->answers, GUINT_TO_POINTER (shape));

  if (answer == NULL) {
    answer = g_new (MwArtCell, 1);
    *answer = find_nearest (self, shape);
    g_hash_table_insert (self->answers, GUINT_TO_POINTER (shape), answer);
  }
  return answer;
}

/* g_int64_hash() of GLib 2.74 would look at the value alone. */
static guint
hash_example (gconstpointer example)
{
  return shape_of (example) * 31 + value_of (example);
}

MwArtFamily *
mw_art_family_new (MwShape shape, MwCode code)
{
  return g_memdup2 (
      &(MwArtFamily){ code, is_on_floor (shape), g_hash_table_new_full (NULL, NULL, NULL, g_free),
                      g_hash_table_new_full (hash_example, g_int64_equal, g_free, NULL),
                      .answers = g_hash_table_new_full (NULL, NULL, NULL, g_free),
                      .owners = g_hash_table_new (NULL, NULL) },
      sizeof (MwArtFamily));
}

void
mw_art_family_learn (MwArtFamily *self, MwShape shape, guint32 value, MwValueInfo info, int count)
{
  Example fresh = { (gint64) mw_shape_drop_hidden_corners (shape) << 32 | value };
  Example *example;
  MwArtValue *owner;

  info.is_named &= self->is_on_floor;
  if (mw_art_family_get_value (self, value) == NULL)
    g_hash_table_insert (self->values, GUINT_TO_POINTER (value),
                         g_memdup2 (&(MwArtValue){ info }, sizeof (MwArtValue)));
  mw_art_family_get_value (self, value)->count += count;
  owner = g_hash_table_lookup (self->owners, GUINT_TO_POINTER (shape));
  if (owner != NULL && owner != mw_art_family_get_value (self, value))
    owner->shares_shape = mw_art_family_get_value (self, value)->shares_shape = TRUE;
  g_hash_table_insert (self->owners, GUINT_TO_POINTER (shape),
                       mw_art_family_get_value (self, value));
  example = g_hash_table_lookup (self->examples, &fresh);
  if (example == NULL)
    g_hash_table_add (self->examples, example = g_memdup2 (&fresh, sizeof fresh));
  example->count += count;
}

gboolean
mw_art_family_has_seen (const MwArtFamily *self, MwShape shape, guint32 value)
{
  return g_hash_table_contains (self->examples, &(Example){ (gint64) shape << 32 | value });
}

gboolean
mw_art_family_has_art_for (const MwArtFamily *self, MwShape shape)
{
  for (guint i = 0; i < self->sorted->len; i++)
    if (shape_of (get_example (self, i)) == shape)
      return TRUE;
  return FALSE;
}
