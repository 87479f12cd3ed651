/* Finds the family that a cell belongs to, and chooses its value with that. */
#include "formats/patch/art.h"

#include "formats/patch/art-family.h"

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

static gpointer
name_family (MwShape shape, MwCode code)
{
  MwTerrainKind kind = mw_shape_get (shape, MW_SHAPE_CENTRE);

  return GSIZE_TO_POINTER ((gsize) code << 3 | (kind != MW_TERRAIN_VOID ? kind : MW_TERRAIN_FLOOR));
}

static MwArtFamily *
find_studied (MwArt *self, MwTerrainKind kind, MwCode code)
{
  MwArtFamily *family =
      g_hash_table_lookup (self->families, name_family (kind << 3 * MW_SHAPE_CENTRE, code));

  if (family != NULL)
    mw_art_family_study (family, self->is_all_art);
  return family;
}

static MwArtFamily *
find_family (MwArt *self, const MwArtCell *cell)
{
  MwTerrainKind kind = mw_shape_get (cell->shape, MW_SHAPE_CENTRE);
  MwArtFamily *family = find_studied (self, kind, cell->code);

  return family == NULL && kind == MW_TERRAIN_INSIDE
             ? find_studied (self, MW_TERRAIN_FLOOR, cell->code)
             : family;
}

/* Many games draw only the outline of a thick wall, and have no wall tile for its inside. They put
 * there what they put into their other thick walls. */
static const MwArtFamily *
find_filling (MwArt *self, const MwArtFamily *walls, MwShape shape)
{
  const MwArtFamily *bare = NULL;

  if (shape != MW_SHAPE_BURIED || mw_art_family_has_art_for (walls, shape))
    return NULL;
  bare = find_studied (self, MW_TERRAIN_INSIDE, MW_CODE_FLOOR);
  return bare != NULL ? bare : find_studied (self, MW_TERRAIN_INSIDE, MW_TREAT);
}

MwArt *
mw_art_new (gboolean is_all_art)
{
  MwArt self = { g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) mw_art_family_free),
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

void
mw_art_learn (MwArt *self, MwShape shape, guint32 value, MwValueInfo info, int count)
{
  MwArtFamily *family = g_hash_table_lookup (self->families, name_family (shape, info.code));

  if (family == NULL) {
    family = mw_art_family_new (shape, info.code);
    g_hash_table_insert (self->families, name_family (shape, info.code), family);
  }
  mw_art_family_learn (family, shape, value, info, count);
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
         !mw_art_family_get_value (find_family (self, old), old->value)->is_art;
}

gboolean
mw_art_is_shaped (MwArt *self, const MwArtCell *cell)
{
  return find_family (self, cell)->is_shaped;
}

gboolean
mw_art_spells_way (MwArt *self, const MwArtCell *cell)
{
  const MwArtFamily *family = find_family (self, cell);

  return family->spells_ways &&
         mw_art_family_has_seen (family, mw_shape_drop_hidden_corners (cell->shape), cell->value);
}

/* Stones that vary at random are no art to their family, but mean nothing either. */
gboolean
mw_art_has_meaning (MwArt *self, const MwArtCell *cell)
{
  const MwArtFamily *family = find_family (self, cell);
  const MwArtValue *value = mw_art_family_get_value (family, cell->value);

  return !value->is_plain || (!family->is_on_floor && !value->is_art) ||
         (!family->is_on_floor && value->count == 1 && !family->is_shaped &&
          cell->value != family->commonest);
}

gboolean
mw_art_is_plain (MwArt *self, const MwArtCell *cell, MwValueInfo info)
{
  const MwArtFamily *family = find_family (self, cell);

  return info.code == cell->code &&
         info.identity == (family != NULL
                               ? mw_art_family_get_value (family, family->commonest)->info.identity
                               : 0);
}

gboolean
mw_art_choose (MwArt *self, const MwArtCell *old, MwArtCell *cell)
{
  MwArtFamily *family = find_family (self, cell);
  const Offer *offer = g_hash_table_lookup (self->offers, GUINT_TO_POINTER (cell->code));
  gboolean is_same_family =
      old != NULL && name_family (old->shape, old->code) == name_family (cell->shape, cell->code);
  MwShape shape = mw_shape_drop_hidden_corners (cell->shape);
  const MwArtCell *answer;
  const MwArtFamily *filling;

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
                          !mw_art_family_get_value (family, family->commonest)->info.is_named))) {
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
  answer = mw_art_family_predict (family, shape);
  /* What the artist put there by hand stays for as long as it fits as well as it did. */
  cell->value =
      is_same_family &&
              (mw_art_family_has_seen (family, shape, old->value) ||
               answer->value ==
                   mw_art_family_predict (family, mw_shape_drop_hidden_corners (old->shape))->value)
          ? old->value
          : answer->value;
  cell->is_guess = answer->is_guess;
  return TRUE;
}
