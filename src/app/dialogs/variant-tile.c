#include "app/dialogs/variant-tile.h"

#include <glib/gi18n.h>

#include "app/widgets/preview.h"

struct _MwVariantTile {
  AdwBin parent_instance;

  GtkLabel *number;
  GtkWidget *enlarge;
  GtkWidget *keep;
  MwPreview *preview;
  GtkLabel *score;
  GtkLabel *details;
  MwVariant *variant;
};

G_DEFINE_FINAL_TYPE (MwVariantTile, mw_variant_tile, ADW_TYPE_BIN)

static char *
describe_score (const MwCandidate *candidate)
{
  return candidate->is_solvable ? mw_difficulty_describe (&candidate->difficulty)
                                : g_strdup (_ ("Unsolvable"));
}

static char *
describe_details (MwVariant *variant)
{
  const MwDifference *changes = mw_variant_get_changes (variant);
  int n_changed = changes != NULL ? mw_difference_count_cells (changes) : 0;
  const MwCandidate *candidate = mw_variant_get_candidate (variant);
  int steps = candidate->difficulty.length.steps;
  g_autofree char *rest =
      changes != NULL
          ? g_strdup_printf (ngettext ("%d cell differs", "%d cells differ", n_changed), n_changed)
          : g_strdup_printf ("%d × %d", candidate->level->cols, candidate->level->rows);

  return candidate->is_solvable
             ? g_strdup_printf (ngettext ("%d step · %s", "%d steps · %s", steps), steps, rest)
             : g_steal_pointer (&rest);
}

static void
mw_variant_tile_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MwVariantTile *self = MW_VARIANT_TILE (object);

  mw_preview_set_changes (
      self->preview, g_value_get_boolean (value) ? mw_variant_get_changes (self->variant) : NULL);
}

static void
mw_variant_tile_finalize (GObject *object)
{
  g_object_unref (MW_VARIANT_TILE (object)->variant);
  G_OBJECT_CLASS (mw_variant_tile_parent_class)->finalize (object);
}

static void
mw_variant_tile_class_init (MwVariantTileClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = mw_variant_tile_set_property;
  object_class->finalize = mw_variant_tile_finalize;
  g_object_class_install_property (
      object_class, 1, g_param_spec_boolean ("tinted", NULL, NULL, FALSE, G_PARAM_WRITABLE));
  g_type_ensure (MW_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/variant-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, MwVariantTile, number);
  gtk_widget_class_bind_template_child (widget_class, MwVariantTile, enlarge);
  gtk_widget_class_bind_template_child (widget_class, MwVariantTile, keep);
  gtk_widget_class_bind_template_child (widget_class, MwVariantTile, preview);
  gtk_widget_class_bind_template_child (widget_class, MwVariantTile, score);
  gtk_widget_class_bind_template_child (widget_class, MwVariantTile, details);
}

static void
mw_variant_tile_init (MwVariantTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_variant_tile_new (MwVariant *variant, gboolean may_enlarge)
{
  MwVariantTile *self = g_object_new (MW_TYPE_VARIANT_TILE, NULL);
  const MwCandidate *candidate = mw_variant_get_candidate (variant);
  MwArtwork *artwork = mw_variant_get_artwork (variant);
  g_autofree char *details = describe_details (variant);
  g_autofree char *score = describe_score (candidate);

  self->variant = g_object_ref (variant);
  mw_preview_set_level (self->preview, candidate->level);
  mw_preview_set_art (self->preview, artwork, artwork != NULL ? artwork->guessed : NULL);
  gtk_label_set_text (self->score, score);
  gtk_label_set_text (self->details, details);
  gtk_widget_set_visible (self->enlarge, may_enlarge);
  g_object_bind_property (variant, "kept", self->keep, "active",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  return GTK_WIDGET (self);
}

void
mw_variant_tile_set_position (MwVariantTile *self, guint position)
{
  g_autofree char *number = g_strdup_printf ("%u", position + 1);
  g_autofree char *keep = g_strdup_printf (_ ("Keep level %u"), position + 1);

  gtk_label_set_text (self->number, number);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->enlarge), "u", position);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->keep), GTK_ACCESSIBLE_PROPERTY_LABEL, keep,
                                  -1);
}

const char *
mw_variant_tile_get_summary (MwVariantTile *self)
{
  return gtk_label_get_text (self->score);
}
