#include "app/dialogs/recipe-form.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/dialogs/framing-form.h"
#include "app/dialogs/keep-list.h"
#include "formats/text/quoting.h"
#include "generate/source.h"
#include "solve/layout/profile.h"

enum {
  THE_LEVEL,
  NOTHING,
  THE_SELECTION
};

/* The game options that a campaign can move, and from where to where at first. */
static const struct {
  MwGameOption option;
  const char *title;
  const char *first_title;
  const char *last_title;
  int first;
  int last;
} variables[] = {
  { MW_GAME_GHOST_SPEED, N_ ("Changing the ghosts’ speed, in percent"),
    N_ ("Speed in the first level"), N_ ("Speed in the last level"), 75, 100 },
  { MW_GAME_GHOST_COUNT, N_ ("Changing the number of ghosts"), N_ ("Ghosts in the first level"),
    N_ ("Ghosts in the last level"), 2, 5 },
  { MW_GAME_FRIGHT, N_ ("Changing the seconds of fright"), N_ ("Fright in the first level"),
    N_ ("Fright in the last level"), 8, 3 },
};

#define N_VARIABLES ((int) G_N_ELEMENTS (variables))

typedef struct {
  GtkCheckButton *is_on;
  GtkSpinButton *first;
  GtkSpinButton *last;
} Variation;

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
  GtkLabel *description;
  GtkCheckButton *has_keys;
  GtkSpinButton *keys;
  GtkWidget *growth;
  GtkCheckButton *grows;
  GtkSpinButton *last_rows;
  GtkSpinButton *last_cols;
  GtkWidget *varying;
  Variation variations[N_VARIABLES];
  MwKeepList *keep;
  MwFramingForm *framing;
  gboolean has_ghosts;
  gboolean has_essentials;
  /* What was measured of the level, as a sentence. */
  char *kind;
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
set_range (GtkCheckButton *is_set, GtkSpinButton *first, GtkSpinButton *second, MwRange range)
{
  gtk_check_button_set_active (is_set, range.is_set);
  gtk_spin_button_set_value (first, range.low);
  gtk_spin_button_set_value (second, range.high);
}

static void
set_count (GtkCheckButton *is_set, GtkSpinButton *button, gboolean has_count, int count)
{
  gtk_check_button_set_active (is_set, has_count);
  if (has_count)
    gtk_spin_button_set_value (button, count);
}

static void
update (MwRecipeForm *self)
{
  gboolean is_fresh = gtk_drop_down_get_selected (self->source) == NOTHING;
  guint index = gtk_drop_down_get_selected (self->style);
  const MwGenerator *style = &get_styles ()[index != GTK_INVALID_LIST_POSITION ? index : 0];

  if (is_fresh && (style->flags & MW_GENERATOR_ALIKE)) {
    gtk_drop_down_set_selected (self->style, 0);
    return;
  }
  gtk_label_set_text (self->description,
                      style->flags & MW_GENERATOR_ALIKE ? self->kind : _ (style->description));
  gtk_widget_set_visible (GTK_WIDGET (self->keep), !is_fresh && self->has_essentials);
  gtk_widget_set_visible (GTK_WIDGET (self->framing), is_fresh);
  mw_framing_form_set_generator (self->framing, style);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->similarity)), !is_fresh);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->braid)),
                          !(style->flags & (MW_GENERATOR_BOARD | MW_GENERATOR_ALIKE)));
  gtk_widget_set_visible (self->growth, is_fresh && gtk_check_button_get_active (self->ramp));
  gtk_widget_set_visible (
      self->varying, gtk_check_button_get_active (self->ramp) &&
                         (is_fresh ? (style->flags & MW_GENERATOR_BOARD) != 0 : self->has_ghosts));
}

static GtkSpinButton *
add_number (GtkBox *box, MwGameOption option, const char *title, int value)
{
  GtkWidget *button = gtk_spin_button_new_with_range (mw_game_option_limits[option].lowest,
                                                      mw_game_option_limits[option].highest, 1);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (button), value);
  gtk_widget_set_hexpand (button, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, _ (title),
                                  -1);
  gtk_box_append (box, button);
  return GTK_SPIN_BUTTON (button);
}

static Variation
add_variation (GtkBox *parent, int index)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  Variation self = { GTK_CHECK_BUTTON (
      gtk_check_button_new_with_label (_ (variables[index].title))) };

  self.first = add_number (box, variables[index].option, variables[index].first_title,
                           variables[index].first);
  gtk_box_append (box, gtk_label_new ("→"));
  self.last =
      add_number (box, variables[index].option, variables[index].last_title, variables[index].last);
  g_object_bind_property (self.is_on, "active", box, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_append (parent, GTK_WIDGET (self.is_on));
  gtk_box_append (parent, GTK_WIDGET (box));
  return self;
}

static char *
format_percent_cb (GtkScale *scale, double value, gpointer data)
{
  return g_strdup_printf (_ ("%.0f%%"), value);
}

static void
mw_recipe_form_finalize (GObject *object)
{
  g_free (MW_RECIPE_FORM (object)->kind);
  G_OBJECT_CLASS (mw_recipe_form_parent_class)->finalize (object);
}

static void
mw_recipe_form_class_init (MwRecipeFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_recipe_form_finalize;
  g_type_ensure (MW_TYPE_FRAMING_FORM);
  g_type_ensure (MW_TYPE_KEEP_LIST);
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
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, description);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, has_keys);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, keys);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, growth);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, grows);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, last_rows);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, last_cols);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, varying);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, keep);
  gtk_widget_class_bind_template_child (widget_class, MwRecipeForm, framing);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
mw_recipe_form_init (MwRecipeForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const MwGenerator *style = get_styles (); style->name != NULL; style++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->style)),
                            _ (style->title));
  for (int i = 0; i < N_VARIABLES; i++)
    self->variations[i] = add_variation (GTK_BOX (self->varying), i);
  gtk_scale_set_format_value_func (GTK_SCALE (self->similarity), format_percent_cb, NULL, NULL);
  gtk_scale_set_format_value_func (GTK_SCALE (self->braid), format_percent_cb, NULL, NULL);
}

static void
choose_style (MwRecipeForm *self, const MwLevel *level, const MwArtUse *art, MwRect selection)
{
  MwProfile profile = mw_profile_of (level);
  g_autofree char *kind = mw_profile_describe (&profile);
  g_autoptr (MwGrid) outside = mw_grid_new (level->rows, level->cols);
  MwRecipe recipe = { .from = level,
                      .keep = !mw_rect_is_empty (selection) ? outside : NULL,
                      .art = art };

  mw_grid_fill (outside, selection, TRUE);
  mw_grid_invert (outside);
  mw_recipe_choose_style (&recipe);
  self->kind = mw_text_to_sentence (kind);
  gtk_drop_down_set_selected (self->style, recipe.generator - get_styles ());
  gtk_range_set_value (self->braid, recipe.braid);
}

void
mw_recipe_form_prepare (MwRecipeForm *self, const MwLevel *level, const MwArtUse *art,
                        const MwDifficulty *difficulty, MwRect selection, gboolean is_campaign)
{
  int n_treats = mw_grid_count (level->treats);
  gboolean has_selection = !mw_rect_is_empty (selection);
  MwRange target;

  self->has_essentials = mw_keep_list_fill (self->keep, level, art);
  self->has_ghosts = mw_level_has_ghosts (level);
  if (has_selection)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->source)),
                            _ ("Fill the Selection"));
  gtk_drop_down_set_selected (self->source,
                              has_selection && !is_campaign ? THE_SELECTION : THE_LEVEL);
  choose_style (self, level, art, is_campaign ? (MwRect){ 0 } : selection);
  gtk_check_button_set_active (self->ramp, is_campaign);
  gtk_widget_set_visible (GTK_WIDGET (self->has_keys), level->details.fixtures->n_names == 0 &&
                                                           mw_cell_is_set (level->details.end));
  gtk_spin_button_set_range (self->last_rows, level->rows, MW_MAX_SIDE);
  gtk_spin_button_set_range (self->last_cols, level->cols, MW_MAX_SIDE);
  gtk_spin_button_set_value (self->last_rows, level->rows + 20);
  gtk_spin_button_set_value (self->last_cols, level->cols + 20);
  if (n_treats > 0)
    gtk_spin_button_set_value (self->treats, n_treats);
  if (difficulty != NULL) {
    double score = round (difficulty->tenths / 10.0);
    double steps = difficulty->length.steps;
    int spread = is_campaign ? 10 : 4;

    set_range (self->has_difficulty, self->easiest, self->hardest,
               (MwRange){ FALSE, score - spread, score + spread });
    set_range (self->has_steps, self->shortest, self->longest,
               (MwRange){ FALSE, floor (steps * 0.9), ceil (steps * 1.1) });
  }
  if (!is_campaign && mw_range_parse (mw_level_get_property (level, "target"), &target) &&
      target.is_set)
    set_range (self->has_difficulty, self->easiest, self->hardest, target);
  update (self);
}

void
mw_recipe_form_restore (MwRecipeForm *self, const MwRecipe *recipe)
{
  if (recipe->from == NULL)
    gtk_drop_down_set_selected (self->source, NOTHING);
  gtk_drop_down_set_selected (self->style, recipe->generator - get_styles ());
  gtk_range_set_value (self->similarity, recipe->similarity);
  gtk_range_set_value (self->braid, recipe->braid);
  set_range (self->has_difficulty, self->easiest, self->hardest, recipe->target.difficulty);
  set_range (self->has_steps, self->shortest, self->longest, recipe->target.steps);
  mw_keep_list_restore (self->keep, recipe);
  mw_framing_form_restore (self->framing, &recipe->framing);
  set_count (self->has_treats, self->treats,
             recipe->treats >= 0 &&
                 (recipe->from == NULL || recipe->treats != mw_grid_count (recipe->from->treats)),
             recipe->treats);
  set_count (self->has_keys, self->keys, recipe->keys > 0, recipe->keys);
  set_count (self->grows, self->last_rows, recipe->last_rows > 0, recipe->last_rows);
  set_count (self->grows, self->last_cols, recipe->last_rows > 0, recipe->last_cols);
  for (int i = 0; i < N_VARIABLES; i++)
    if (recipe->varied[variables[i].option].is_set)
      set_range (self->variations[i].is_on, self->variations[i].first, self->variations[i].last,
                 recipe->varied[variables[i].option]);
  gtk_spin_button_set_value (self->count, recipe->count);
  gtk_check_button_set_active (self->ramp, recipe->ramp);
}

MwRecipe
mw_recipe_form_read (MwRecipeForm *self, const MwLevel *level, gboolean *only_selection)
{
  gboolean is_fresh = gtk_drop_down_get_selected (self->source) == NOTHING;
  gboolean grows =
      gtk_widget_get_visible (self->growth) && gtk_check_button_get_active (self->grows);
  MwRecipe recipe = {
    .generator = &get_styles ()[gtk_drop_down_get_selected (self->style)],
    .rows = level->rows,
    .cols = level->cols,
    .seed = g_random_int (),
    .braid = gtk_widget_get_visible (gtk_widget_get_parent (GTK_WIDGET (self->braid)))
                 ? (int) gtk_range_get_value (self->braid)
                 : 0,
    .symmetry = mw_symmetry_of (level),
    .treats = gtk_check_button_get_active (self->has_treats) ? read_number (self->treats) : -1,
    .target = { read_range (self->has_difficulty, self->easiest, self->hardest),
                read_range (self->has_steps, self->shortest, self->longest) },
    .from = is_fresh ? NULL : level,
    .similarity = is_fresh ? 0 : (int) gtk_range_get_value (self->similarity),
    .count = read_number (self->count),
    .ramp = gtk_check_button_get_active (self->ramp),
    .last_rows = grows ? read_number (self->last_rows) : 0,
    .last_cols = grows ? read_number (self->last_cols) : 0,
    .keys = gtk_check_button_get_active (self->has_keys) ? read_number (self->keys) : 0,
  };

  for (int i = 0; i < N_VARIABLES && gtk_widget_get_visible (self->varying); i++)
    recipe.varied[variables[i].option] =
        (MwRange){ gtk_check_button_get_active (self->variations[i].is_on),
                   read_number (self->variations[i].first),
                   read_number (self->variations[i].last) };
  if (is_fresh)
    recipe.framing = mw_framing_form_read (self->framing);
  else
    mw_keep_list_read (self->keep, &recipe);
  *only_selection = gtk_drop_down_get_selected (self->source) == THE_SELECTION;
  return recipe;
}
