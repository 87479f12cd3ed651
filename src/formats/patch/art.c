/* Values fall into families: those that Mazewright reads alike, on walls or off them. Within a
 * family it must not mix up what the game tells apart, such as lava and floor. So only the plain
 * values are ever chosen for a cell, and of those only the ones that are art: a value that does not
 * follow the shape of the walls was put there for a reason, and stays.
 *
 * A family is shaped if the neighbourhood foretells its art, as it does for edges and corners, and
 * not for the stones of a floor that vary at random. Only in a shaped family does a cell follow its
 * neighbours. A shape that was never seen takes the value of the nearest that was, among those that
 * are alike in the respect that has always settled the value: which sides are wall, or where the
 * outline runs. */
#include "formats/patch/art.h"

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
#define N_SIGNATURES 32
/* More than any two shapes are apart. */
#define FAR 10000

typedef guint (*SignFunc) (MwShape shape);

typedef struct {
  /* The shape above the value. */
  gint64 key;
  int count;
} Example;

typedef struct {
  MwValueInfo info;
  int count;
  /* Its cells whose shape mostly has another value; those whose shape occurs more than once; and
   * those of these whose shape has nearly no other. */
  int n_outvoted;
  int n_tested;
  int n_settled;
  /* Whether another value has one of its shapes, hidden corners and all. */
  gboolean shares_shape;
  gboolean is_plain;
  gboolean is_art;
} Value;

typedef struct {
  MwCode code;
  gboolean is_on_floor;
  /* From a value to its Value. */
  GHashTable *values;
  /* A set of Examples; and once the family is studied, those of art in the order of their keys. */
  GHashTable *examples;
  GArray *sorted;
  guint32 commonest;
  gboolean is_shaped;
  SignFunc sign;
  gboolean is_settled_by_sign;
  /* From a shape to its MwArtCell. */
  GHashTable *answers;
  /* From a shape with all its corners to the last Value that had it. */
  GHashTable *owners;
} Family;

struct MwArt {
  GHashTable *families;
  /* From a code to its first Offer. */
  GHashTable *offers;
  gboolean is_all_art;
};

typedef struct {
  guint32 value;
  gboolean is_named;
} Offer;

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

static void
family_free (gpointer data)
{
  Family *family = data;

  g_hash_table_unref (family->values);
  g_hash_table_unref (family->examples);
  g_hash_table_unref (family->answers);
  g_hash_table_unref (family->owners);
  g_clear_pointer (&family->sorted, g_array_unref);
  g_free (family);
}

static gboolean
is_on_floor (MwShape shape)
{
  return mw_shape_get (shape, MW_SHAPE_CENTRE) != MW_TERRAIN_WALL &&
         mw_shape_get (shape, MW_SHAPE_CENTRE) != MW_TERRAIN_GATE;
}

static gpointer
name_family (MwShape shape, MwCode code)
{
  MwTerrainKind kind = mw_shape_get (shape, MW_SHAPE_CENTRE);

  return GSIZE_TO_POINTER ((gsize) code << 3 | (kind != MW_TERRAIN_VOID ? kind : MW_TERRAIN_FLOOR));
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
count_settled (const Family *self, SignFunc sign)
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

static Value *
get_value (const Family *self, guint32 value)
{
  return g_hash_table_lookup (self->values, GUINT_TO_POINTER (value));
}

static Example *
get_example (const Family *self, guint index)
{
  return &g_array_index (self->sorted, Example, index);
}

static void
keep_examples (Family *self, gboolean only_art)
{
  guint count = 0;

  for (guint i = 0; i < self->sorted->len; i++) {
    const Value *value = get_value (self, value_of (get_example (self, i)));

    if (only_art ? value->is_art : value->is_plain)
      *get_example (self, count++) = *get_example (self, i);
  }
  g_array_set_size (self->sorted, count);
}

/* The plain values share the identity that most cells have. On the floor, what the legend calls
 * floor comes before that, and then what has no identity: a lake of lava is not the plain ground.
 */
static void
choose_plain (Family *self)
{
  g_autoptr (GHashTable) votes = g_hash_table_new (NULL, NULL);
  MwValueInfo plain = { 0 };
  gint64 best = -1;

  for (guint i = 0; i < self->sorted->len; i++) {
    const Example *example = get_example (self, i);
    MwValueInfo info = get_value (self, value_of (example))->info;
    gint64 rank = vote (votes, &(Example){ info.identity, example->count }) +
                  ((gint64) (2 * info.is_named + (self->is_on_floor && info.identity == 0)) << 32);

    plain = rank > best ? info : plain;
    best = MAX (best, rank);
  }
  for (guint i = 0; i < self->sorted->len; i++) {
    Value *value = get_value (self, value_of (get_example (self, i)));

    value->is_plain =
        value->info.identity == plain.identity && value->info.is_named == plain.is_named;
  }
  keep_examples (self, FALSE);
}

/* The examples from @first to @end are of one shape. Of two values that it has equally often, the
 * one that is commoner elsewhere wins. */
static void
compare_within_shape (Family *self, guint first, guint end)
{
  gint64 total = 0;
  gint64 best = 0;

  for (int pass = 0; pass < 2; pass++) {
    for (guint i = first; i < end; i++) {
      int count = get_example (self, i)->count;
      Value *value = get_value (self, value_of (get_example (self, i)));
      gint64 rank = (gint64) count << 32 | value->count;

      if (pass == 0) {
        total += count;
        best = MAX (best, rank);
        continue;
      }
      value->n_outvoted += rank < best ? count : 0;
      value->n_tested += total > 1 ? count : 0;
      value->n_settled += total > 1 && (gint64) count * 100 >= total * SETTLED_PERCENT ? count : 0;
    }
  }
}

/* A wall is art unless it shows otherwise, and a floor only if it shows that it is. */
static gboolean
is_art (const Family *self, const Value *value, gint64 total)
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
accept_corner_tiles (Family *self)
{
  g_autoptr (GHashTable) found = g_hash_table_new (NULL, NULL);
  GHashTableIter iter;
  gpointer value;

  for (guint i = 0; i < self->sorted->len; i++) {
    Value *own = get_value (self, value_of (get_example (self, i)));

    if (!own->is_art && !own->shares_shape)
      g_hash_table_add (found, own);
  }
  for (g_hash_table_iter_init (&iter, found); g_hash_table_size (found) >= FEWEST_CORNER_TILES &&
                                              g_hash_table_iter_next (&iter, &value, NULL);)
    ((Value *) value)->is_art = TRUE;
}

static void
choose_art (Family *self, gboolean is_all_art)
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
    Value *value = get_value (self, value_of (get_example (self, i)));

    value->is_art = is_all_art || is_art (self, value, total);
    self->commonest = value->count > most ? value_of (get_example (self, i)) : self->commonest;
    most = MAX (most, value->count);
  }
  get_value (self, self->commonest)->is_art |= self->code <= MW_CODE_WALL;
  if (!self->is_on_floor && self->code <= MW_CODE_WALL)
    accept_corner_tiles (self);
  keep_examples (self, TRUE);
}

/* Only shapes that occur twice can tell whether they foretell anything. */
static void
study (Family *self, gboolean is_all_art)
{
  gint64 total = 0;
  gint64 most;
  gint64 tested = 0;
  gint64 missed = 0;
  GHashTableIter iter;
  gpointer found;

  self->sorted = g_array_new (FALSE, FALSE, sizeof (Example));
  for (g_hash_table_iter_init (&iter, self->examples);
       g_hash_table_iter_next (&iter, &found, NULL);)
    g_array_append_vals (self->sorted, found, 1);
  g_array_sort (self->sorted, compare_examples);
  choose_plain (self);
  choose_art (self, is_all_art);
  most = get_value (self, self->commonest)->count;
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
find_nearest (const Family *self, MwShape shape)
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

static const MwArtCell *
predict (Family *self, MwShape shape)
{
  MwArtCell *answer = g_hash_table_lookup (self->answers, GUINT_TO_POINTER (shape));

  if (answer == NULL) {
    answer = g_new (MwArtCell, 1);
    *answer = find_nearest (self, shape);
    g_hash_table_insert (self->answers, GUINT_TO_POINTER (shape), answer);
  }
  return answer;
}

static Family *
find_studied (MwArt *self, MwTerrainKind kind, MwCode code)
{
  Family *family =
      g_hash_table_lookup (self->families, name_family (kind << 3 * MW_SHAPE_CENTRE, code));

  if (family != NULL && family->sorted == NULL)
    study (family, self->is_all_art);
  return family;
}

static Family *
find_family (MwArt *self, const MwArtCell *cell)
{
  MwTerrainKind kind = mw_shape_get (cell->shape, MW_SHAPE_CENTRE);
  Family *family = find_studied (self, kind, cell->code);

  return family == NULL && kind == MW_TERRAIN_INSIDE
             ? find_studied (self, MW_TERRAIN_FLOOR, cell->code)
             : family;
}

/* Many games draw only the outline of a thick wall, and have no wall tile for its inside. They put
 * there what they put into their other thick walls. */
static const Family *
find_filling (MwArt *self, const Family *walls, MwShape shape)
{
  for (guint i = 0; shape == MW_SHAPE_BURIED && i < walls->sorted->len; i++)
    if (shape_of (get_example (walls, i)) == shape)
      return NULL;
  return shape == MW_SHAPE_BURIED ? find_studied (self, MW_TERRAIN_INSIDE, MW_CODE_FLOOR) : NULL;
}

MwArt *
mw_art_new (gboolean is_all_art)
{
  MwArt self = { g_hash_table_new_full (NULL, NULL, NULL, family_free),
                 g_hash_table_new_full (NULL, NULL, NULL, g_free), is_all_art };

  return g_memdup2 (&self, sizeof self);
}

void
mw_art_free (MwArt *self)
{
  g_hash_table_unref (self->families);
  g_hash_table_unref (self->offers);
  g_free (self);
}

/* g_int64_hash() of GLib 2.74 would look at the value alone. */
static guint
hash_example (gconstpointer example)
{
  return shape_of (example) * 31 + value_of (example);
}

void
mw_art_learn (MwArt *self, MwShape shape, guint32 value, MwValueInfo info, int count)
{
  Family *family = g_hash_table_lookup (self->families, name_family (shape, info.code));
  Example fresh = { (gint64) mw_shape_drop_hidden_corners (shape) << 32 | value };
  Example *example;
  Value *owner;

  if (family == NULL) {
    family = g_memdup2 (
        &(Family){ info.code, is_on_floor (shape), g_hash_table_new_full (NULL, NULL, NULL, g_free),
                   g_hash_table_new_full (hash_example, g_int64_equal, g_free, NULL),
                   .answers = g_hash_table_new_full (NULL, NULL, NULL, g_free),
                   .owners = g_hash_table_new (NULL, NULL) },
        sizeof *family);
    g_hash_table_insert (self->families, name_family (shape, info.code), family);
  }
  info.is_named &= family->is_on_floor;
  if (get_value (family, value) == NULL)
    g_hash_table_insert (family->values, GUINT_TO_POINTER (value),
                         g_memdup2 (&(Value){ info }, sizeof (Value)));
  get_value (family, value)->count += count;
  owner = g_hash_table_lookup (family->owners, GUINT_TO_POINTER (shape));
  if (owner != NULL && owner != get_value (family, value))
    owner->shares_shape = get_value (family, value)->shares_shape = TRUE;
  g_hash_table_insert (family->owners, GUINT_TO_POINTER (shape), get_value (family, value));
  example = g_hash_table_lookup (family->examples, &fresh);
  if (example == NULL)
    g_hash_table_add (family->examples, example = g_memdup2 (&fresh, sizeof fresh));
  example->count += count;
}

void
mw_art_offer (MwArt *self, guint32 value, MwValueInfo info)
{
  if (!g_hash_table_contains (self->offers, GUINT_TO_POINTER (info.code)))
    g_hash_table_insert (self->offers, GUINT_TO_POINTER (info.code),
                         g_memdup2 (&(Offer){ value, info.is_named }, sizeof (Offer)));
}

gboolean
mw_art_must_stay (MwArt *self, const MwArtCell *old, const MwArtCell *cell)
{
  return name_family (old->shape, old->code) == name_family (cell->shape, cell->code) &&
         !get_value (find_family (self, old), old->value)->is_art;
}

gboolean
mw_art_is_shaped (MwArt *self, const MwArtCell *cell)
{
  return find_family (self, cell)->is_shaped;
}

/* Stones that vary at random are no art in the sense above, but mean nothing either. */
gboolean
mw_art_has_meaning (MwArt *self, const MwArtCell *cell)
{
  const Family *family = find_family (self, cell);
  const Value *value = get_value (family, cell->value);

  return !value->is_plain || (!family->is_on_floor && !value->is_art) ||
         (!family->is_on_floor && value->count == 1 && !family->is_shaped &&
          cell->value != family->commonest);
}

gboolean
mw_art_is_plain (MwArt *self, const MwArtCell *cell, MwValueInfo info)
{
  const Family *family = find_family (self, cell);

  return info.code == cell->code &&
         info.identity ==
             (family != NULL ? get_value (family, family->commonest)->info.identity : 0);
}

gboolean
mw_art_choose (MwArt *self, const MwArtCell *old, MwArtCell *cell)
{
  Family *family = find_family (self, cell);
  const Offer *offer = g_hash_table_lookup (self->offers, GUINT_TO_POINTER (cell->code));
  gboolean is_same_family =
      old != NULL && name_family (old->shape, old->code) == name_family (cell->shape, cell->code);
  MwShape shape = mw_shape_drop_hidden_corners (cell->shape);
  const MwArtCell *answer;
  const Family *filling;

  if (is_same_family && (!family->is_shaped || mw_art_must_stay (self, old, cell))) {
    cell->value = old->value;
    return TRUE;
  }
  /* A code that the grid has only on other ground, such as a pin on a wall. */
  for (MwShape kind = MW_TERRAIN_FLOOR; family == NULL && offer == NULL && kind <= MW_TERRAIN_GATE;
       kind++)
    family = find_studied (self, kind, cell->code);
  if (offer != NULL &&
      (family == NULL || (offer->is_named && family->is_on_floor &&
                          !get_value (family, family->commonest)->info.is_named))) {
    cell->value = offer->value;
    return TRUE;
  }
  if (family == NULL || !family->is_shaped) {
    cell->value = family != NULL ? family->commonest : 0;
    return family != NULL;
  }
  filling = find_filling (self, family, shape);
  if (filling != NULL) {
    cell->value = filling->commonest;
    return TRUE;
  }
  answer = predict (family, shape);
  /* What the artist put there by hand stays for as long as it fits as well as it did. */
  cell->value =
      is_same_family &&
              (g_hash_table_contains (family->examples,
                                      &(Example){ (gint64) shape << 32 | old->value }) ||
               answer->value == predict (family, mw_shape_drop_hidden_corners (old->shape))->value)
          ? old->value
          : answer->value;
  cell->is_guess = answer->is_guess;
  return TRUE;
}
