/* Values fall into families: those of one meaning, on walls or off them. A family is shaped if the
 * neighbourhood foretells its values, as it does for edges and corners, and not for the stones of a
 * floor that vary at random. Only in a shaped family does a cell follow its neighbours. A shape
 * that was never seen takes the value of the nearest that was, among those that are alike in the
 * respect that has always settled the value: which sides are wall, or where the outline runs. */
#include "formats/patch/art.h"

/* A family whose other values are rarer than this has exceptions, not shapes. */
#define VARIED_PERCENT 10

/* A respect in which shapes are alike settles the value if it does for this share of the cells. */
#define SETTLED_PERCENT 90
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
  /* A set of Examples, and the same in the order of their keys once the family is studied. */
  GHashTable *examples;
  GArray *sorted;
  guint32 commonest;
  gboolean is_shaped;
  SignFunc sign;
  gboolean is_settled_by_sign;
  /* From a shape to its MwArtCell. */
  GHashTable *answers;
} Family;

struct MwArt {
  GHashTable *families;
  GHashTable *offers;
};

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

static gboolean
is_solid (MwShape shape, int place)
{
  return mw_shape_get (shape, place) == MW_RELIEF_WALL ||
         mw_shape_get (shape, place) == MW_RELIEF_OUTSIDE;
}

/* A corner shows only between two sides that are like the cell itself. */
static MwShape
drop_hidden_corners (MwShape shape)
{
  gboolean centre = is_solid (shape, MW_SHAPE_CENTRE);

  for (int corner = 1; corner < MW_SHAPE_CENTRE; corner += 2)
    if (is_solid (shape, corner - 1) != centre || is_solid (shape, (corner + 1) % 8) != centre)
      shape &= ~(7U << 3 * corner);
  return shape;
}

static guint
list_walled_sides (MwShape shape)
{
  guint sides = 0;

  for (int side = 0; side < MW_SHAPE_CENTRE; side += 2)
    sides |= (mw_shape_get (shape, side) == MW_RELIEF_WALL) << side / 2;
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
      has_flank |= !is_solid (shape, (side + turn + 8) % 8);
    sides |= (has_flank && is_solid (shape, side)) << side / 2 | has_flank << 4;
  }
  return sides;
}

static int
measure_distance (MwShape a, MwShape b)
{
  /* By MwReliefState. */
  static const int costs[5][5] = {
    { 0, 8, 2, 2, 1 }, { 8, 0, 6, 6, 7 }, { 2, 6, 0, 1, 2 }, { 2, 6, 1, 0, 2 }, { 1, 7, 2, 2, 0 }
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

  g_hash_table_unref (family->examples);
  g_hash_table_unref (family->answers);
  g_clear_pointer (&family->sorted, g_array_unref);
  g_free (family);
}

static gpointer
name_family (MwShape shape, MwCode code)
{
  return GSIZE_TO_POINTER ((gsize) code << 2 |
                           (mw_shape_get (shape, MW_SHAPE_CENTRE) == MW_RELIEF_GATE) << 1 |
                           (mw_shape_get (shape, MW_SHAPE_CENTRE) == MW_RELIEF_WALL));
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

/* Only shapes that occur twice can tell whether they foretell anything. */
static void
study (Family *self)
{
  g_autoptr (GHashTable) votes = g_hash_table_new (NULL, NULL);
  gint64 total = 0;
  gint64 most = 0;
  gint64 tested = 0;
  gint64 missed = 0;
  GHashTableIter iter;
  gpointer found;

  self->sorted = g_array_new (FALSE, FALSE, sizeof (Example));
  for (g_hash_table_iter_init (&iter, self->examples);
       g_hash_table_iter_next (&iter, &found, NULL);)
    g_array_append_vals (self->sorted, found, 1);
  g_array_sort (self->sorted, compare_examples);
  for (guint i = 0, alike = 0, best = 0; i < self->sorted->len; i++) {
    const Example *example = &g_array_index (self->sorted, Example, i);
    int count = vote (votes, example);

    self->commonest = count > most ? value_of (example) : self->commonest;
    most = MAX (most, count);
    total += example->count;
    alike += example->count;
    best = MAX (best, (guint) example->count);
    if (i + 1 < self->sorted->len && shape_of (example + 1) == shape_of (example))
      continue;
    tested += alike > 1 ? alike : 0;
    missed += alike > 1 ? alike - (best > 1 ? best : 0) : 0;
    alike = best = 0;
  }
  self->is_shaped = (total - most) * 100 >= total * VARIED_PERCENT &&
                    2 * missed * total <= (total - most) * tested;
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

MwArt *
mw_art_new (void)
{
  MwArt self = { g_hash_table_new_full (NULL, NULL, NULL, family_free),
                 g_hash_table_new (NULL, NULL) };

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
mw_art_learn (MwArt *self, MwShape shape, MwCode code, guint32 value)
{
  Family *family = g_hash_table_lookup (self->families, name_family (shape, code));
  Example fresh = { (gint64) drop_hidden_corners (shape) << 32 | value };
  Example *example;

  if (family == NULL) {
    family =
        g_memdup2 (&(Family){ g_hash_table_new_full (hash_example, g_int64_equal, g_free, NULL),
                              .answers = g_hash_table_new_full (NULL, NULL, NULL, g_free) },
                   sizeof *family);
    g_hash_table_insert (self->families, name_family (shape, code), family);
    mw_art_offer (self, code, value);
  }
  example = g_hash_table_lookup (family->examples, &fresh);
  if (example == NULL)
    g_hash_table_add (family->examples, example = g_memdup2 (&fresh, sizeof fresh));
  example->count++;
}

void
mw_art_offer (MwArt *self, MwCode code, guint32 value)
{
  if (!g_hash_table_contains (self->offers, GUINT_TO_POINTER (code)))
    g_hash_table_insert (self->offers, GUINT_TO_POINTER (code), GUINT_TO_POINTER (value));
}

gboolean
mw_art_choose (MwArt *self, const MwArtCell *old, MwArtCell *cell)
{
  Family *family = g_hash_table_lookup (self->families, name_family (cell->shape, cell->code));
  gboolean is_same_family =
      old != NULL && name_family (old->shape, old->code) == name_family (cell->shape, cell->code);
  MwShape shape = drop_hidden_corners (cell->shape);
  const MwArtCell *answer;

  if (family != NULL && family->sorted == NULL)
    study (family);
  if (family == NULL || !family->is_shaped) {
    cell->value =
        is_same_family ? old->value
        : family != NULL
            ? family->commonest
            : GPOINTER_TO_UINT (g_hash_table_lookup (self->offers, GUINT_TO_POINTER (cell->code)));
    return is_same_family || g_hash_table_contains (self->offers, GUINT_TO_POINTER (cell->code));
  }
  answer = predict (family, shape);
  /* What the artist put there by hand stays for as long as it fits as well as it did. */
  cell->value =
      is_same_family && (g_hash_table_contains (family->examples,
                                                &(Example){ (gint64) shape << 32 | old->value }) ||
                         answer->value == predict (family, drop_hidden_corners (old->shape))->value)
          ? old->value
          : answer->value;
  cell->is_guess = answer->is_guess;
  return TRUE;
}
