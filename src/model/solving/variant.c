#include "model/solving/variant.h"

struct _MwVariant {
  GObject parent_instance;

  MwCandidate candidate;
  MwLevel *original;
  MwDifference *changes;
  MwArtwork *artwork;
  gboolean is_similar;
  gboolean is_kept;
};

G_DEFINE_FINAL_TYPE (MwVariant, mw_variant, G_TYPE_OBJECT)

static void
mw_variant_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, MW_VARIANT (object)->is_kept);
}

static void
mw_variant_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MW_VARIANT (object)->is_kept = g_value_get_boolean (value);
}

static void
mw_variant_finalize (GObject *object)
{
  mw_candidate_clear (&MW_VARIANT (object)->candidate);
  mw_level_free (MW_VARIANT (object)->original);
  g_clear_pointer (&MW_VARIANT (object)->changes, mw_difference_unref);
  g_clear_pointer (&MW_VARIANT (object)->artwork, mw_artwork_unref);
  G_OBJECT_CLASS (mw_variant_parent_class)->finalize (object);
}

static void
mw_variant_class_init (MwVariantClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mw_variant_get_property;
  object_class->set_property = mw_variant_set_property;
  object_class->finalize = mw_variant_finalize;
  g_object_class_install_property (
      object_class, 1, g_param_spec_boolean ("kept", NULL, NULL, FALSE, G_PARAM_READWRITE));
}

static void
mw_variant_init (MwVariant *self)
{
}

MwVariant *
mw_variant_new (const MwCandidate *candidate, const MwRecipe *recipe, const MwLevel *original,
                MwGameArt *art)
{
  MwVariant *self = g_object_new (MW_TYPE_VARIANT, NULL);

  self->candidate = *candidate;
  self->candidate.level = mw_level_copy (candidate->level);
  self->original = mw_level_copy (original);
  self->changes =
      recipe->from != NULL ? mw_difference_new (original, candidate->level, NULL) : NULL;
  self->artwork = recipe->from != NULL ? mw_game_art_draw (art, candidate->level) : NULL;
  self->is_similar = recipe->similarity > 0;
  return self;
}

const MwCandidate *
mw_variant_get_candidate (MwVariant *self)
{
  return &self->candidate;
}

const MwLevel *
mw_variant_get_original (MwVariant *self)
{
  return self->original;
}

MwDifference *
mw_variant_get_changes (MwVariant *self)
{
  return self->changes;
}

gboolean
mw_variant_is_similar (MwVariant *self)
{
  return self->is_similar;
}

gboolean
mw_variant_is_kept (MwVariant *self)
{
  return self->is_kept;
}

MwArtwork *
mw_variant_get_artwork (MwVariant *self)
{
  return self->artwork;
}
