#include "model/solving/variant.h"

struct _MwVariant {
  GObject parent_instance;

  MwCandidate candidate;
};

G_DEFINE_FINAL_TYPE (MwVariant, mw_variant, G_TYPE_OBJECT)

static void
mw_variant_finalize (GObject *object)
{
  mw_candidate_clear (&MW_VARIANT (object)->candidate);
  G_OBJECT_CLASS (mw_variant_parent_class)->finalize (object);
}

static void
mw_variant_class_init (MwVariantClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_variant_finalize;
}

static void
mw_variant_init (MwVariant *self)
{
}

MwVariant *
mw_variant_new (const MwCandidate *candidate)
{
  MwVariant *self = g_object_new (MW_TYPE_VARIANT, NULL);

  self->candidate = *candidate;
  self->candidate.level = mw_level_copy (candidate->level);
  return self;
}

const MwCandidate *
mw_variant_get_candidate (MwVariant *self)
{
  return &self->candidate;
}
