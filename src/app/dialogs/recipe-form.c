#include "app/dialogs/recipe-form.h"

#include <glib/gi18n.h>

enum {
  THE_LEVEL,
  NOTHING,
  THE_SELECTION
};

struct _MwRecipeForm {
  AdwBin parent_instance;

  GtkDropDown *source;
  GtkDropDown *style;
  GtkRange *similarity;
  GtkRange *braid;
  GtkCheckButton *has_difficulty;
  GtkSpinButton *easiest;
  GtkSpinButton *hardest;
  GtkCheckButton *has_steps;
  GtkSpinButton *shortest;
  GtkSpinButton *longest;
  GtkCheckButton *has_treats;
  GtkSpinButton *treats;
  GtkSpinButton *count;
  GtkCheckButton *ramp;
};

G_DEFINE_FINAL_TYPE (MwRecipeForm, mw_recipe_form, ADW_TYPE_BIN)

/* There are no variants of a blank level. */
static const MwGenerator *
get_styles (void)
{
  const MwGenerator *first = mw_generators;

  while (first->flags & MW_GENERATOR_BLANK)
    first++;
  return first;
}

static int
read_number (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return gtk_spin_button_get_value_as_int (button);
}

static MwRange
read_range (GtkCheckButton *is_set, GtkSpinButton *first, GtkSpinButton *second)
{
  return (MwRange){ gtk_check_button_get_active (is_set),
                    MIN (read_number (first), read_number (second)),
                    MAX (read_number (first), read_number (second)) };
}

static void
source_changed_cb (MwRecipeForm *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->similarity),
                            gtk_drop_down_get_selected (self->source) != NOTHING);
}

static void
mw_recipe_form_class_init (MwRecipeFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/recipe-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, source);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, style);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, similarity);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, braid);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, has_difficulty);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, easiest);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, hardest);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, has_steps);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, shortest);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, longest);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, has_treats);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, treats);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, count);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, ramp);
  gtk_widget_class_bind_template_callback (widget_class, source_changed_cb);
}

static void
mw_recipe_form_init (MwRecipeForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const MwGenerator *style = get_styles (); style->name != NULL; style++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->style)),
                            _ (style->title));
  g_object_bind_property (self->has_difficulty, "active",
                          gtk_widget_get_parent (GTK_WIDGET (self->easiest)), "visible",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->has_steps, "active",
                          gtk_widget_get_parent (GTK_WIDGET (self->shortest)), "visible",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->has_treats, "active", self->treats, "visible",
                          G_BINDING_SYNC_CREATE);
}

void
mw_recipe_form_prepare (MwRecipeForm *self, const MwLevel *level, gboolean has_selection,
                        gboolean is_campaign)
{
  MwRange target;

  if (has_selection)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->source)),
                            _ ("Fill the Selection"));
  gtk_drop_down_set_selected (self->source,
                              has_selection && !is_campaign ? THE_SELECTION : THE_LEVEL);
  gtk_drop_down_set_selected (self->style, mw_recipe_suggest_generator (level) - get_styles ());
  gtk_check_button_set_active (self->ramp, is_campaign);
  if (is_campaign || !mw_range_parse (mw_level_get_key (level, "target"), &target) ||
      !target.is_set)
    return;
  gtk_check_button_set_active (self->has_difficulty, TRUE);
  gtk_spin_button_set_value (self->easiest, target.low);
  gtk_spin_button_set_value (self->hardest, target.high);
}

MwRecipe
mw_recipe_form_read (MwRecipeForm *self, const MwLevel *level, gboolean *only_selection)
{
  gboolean is_fresh = gtk_drop_down_get_selected (self->source) == NOTHING;

  *only_selection = gtk_drop_down_get_selected (self->source) == THE_SELECTION;
  return (MwRecipe){
    .generator = &get_styles ()[gtk_drop_down_get_selected (self->style)],
    .rows = level->rows,
    .cols = level->cols,
    .seed = g_random_int (),
    .braid = (int) gtk_range_get_value (self->braid),
    .symmetry = mw_symmetry_of (level),
    .treats = gtk_check_button_get_active (self->has_treats) ? read_number (self->treats) : -1,
    .target = { read_range (self->has_difficulty, self->easiest, self->hardest),
                read_range (self->has_steps, self->shortest, self->longest) },
    .from = is_fresh ? NULL : level,
    .similarity = is_fresh ? 0 : (int) gtk_range_get_value (self->similarity),
    .count = read_number (self->count),
    .ramp = gtk_check_button_get_active (self->ramp),
  };
}
