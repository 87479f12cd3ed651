#include "app/dialogs/compare-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/preview.h"

typedef struct {
  GtkLabel *name;
  MwPreview *preview;
  GtkLabel *figures;
  GtkLabel *bots;
} Side;

struct _MwCompareDialog {
  AdwWindow parent_instance;

  Side sides[2];
  GtkToggleButton *tint;
  GtkLabel *difference;
  /* NULL if the sizes differ. */
  MwGrid *changes;
};

G_DEFINE_FINAL_TYPE (MwCompareDialog, mw_compare_dialog, ADW_TYPE_WINDOW)

static void
tint_toggled_cb (MwCompareDialog *self)
{
  for (int i = 0; i < 2; i++)
    mw_preview_set_changes (self->sides[i].preview,
                            gtk_toggle_button_get_active (self->tint) ? self->changes : NULL);
}

static char *
describe (const MwRating *rating)
{
  g_autofree char *difficulty = mw_difficulty_describe (&rating->difficulty);
  int steps = rating->difficulty.length.steps;
  int n_treats = mw_grid_count (rating->level->treats);
  GString *text = g_string_new (NULL);

  if (rating->is_rated)
    g_string_printf (text, ngettext ("%d step · %s", "%d steps · %s", steps), steps, difficulty);
  else
    g_string_assign (text, rating->status == MW_SOLVABLE ? _ ("Solvable") : _ ("Unsolvable"));
  g_string_append_printf (text, "\n%d × %d · ", rating->level->cols, rating->level->rows);
  g_string_append_printf (text, ngettext ("%d treat", "%d treats", n_treats), n_treats);
  return g_string_free (text, FALSE);
}

/* The bots' figure may arrive while the dialog is open. */
static void
rated_cb (MwListedLevel *listed, GtkLabel *label)
{
  const MwRating *rating = mw_listed_level_get_rating (listed);
  g_autofree char *figures = rating->level != NULL ? describe (rating) : NULL;

  if (figures != NULL)
    gtk_label_set_text (label, figures);
}

static void
fill_side (Side *side, MwListedLevel *listed)
{
  const MwLevel *level = mw_listed_level_get_rating (listed)->level;
  g_autofree char *name = g_filename_display_basename (mw_listed_level_get_path (listed));
  MwGameOptions project = mw_project_find_game (mw_listed_level_get_path (listed));
  MwGameOptions game = mw_game_options_of (&project, level);
  g_autofree char *rules = mw_game_options_describe (&game, level);

  gtk_label_set_text (side->name, name);
  gtk_label_set_text (side->bots, mw_level_has_ghosts (level) ? rules : "");
  mw_preview_set_level (side->preview, level);
  g_signal_connect_object (listed, "changed", G_CALLBACK (rated_cb), side->figures, 0);
  rated_cb (listed, side->figures);
}

static void
mw_compare_dialog_finalize (GObject *object)
{
  MwCompareDialog *self = MW_COMPARE_DIALOG (object);

  g_clear_pointer (&self->changes, mw_grid_free);
  G_OBJECT_CLASS (mw_compare_dialog_parent_class)->finalize (object);
}

static void
mw_compare_dialog_class_init (MwCompareDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  static const char *const parts[][4] = { { "name0", "preview0", "figures0", "bots0" },
                                          { "name1", "preview1", "figures1", "bots1" } };
  static const gsize offsets[] = { offsetof (Side, name), offsetof (Side, preview),
                                   offsetof (Side, figures), offsetof (Side, bots) };

  G_OBJECT_CLASS (klass)->finalize = mw_compare_dialog_finalize;
  g_type_ensure (MW_TYPE_PREVIEW);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/compare-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwCompareDialog, tint);
  gtk_widget_class_bind_template_child (widget_class, MwCompareDialog, difference);
  gtk_widget_class_bind_template_callback (widget_class, tint_toggled_cb);
  for (gsize side = 0; side < G_N_ELEMENTS (parts); side++)
    for (gsize part = 0; part < G_N_ELEMENTS (offsets); part++)
      gtk_widget_class_bind_template_child_full (
          widget_class, parts[side][part], FALSE,
          (gssize) (offsetof (MwCompareDialog, sides) + side * sizeof (Side) + offsets[part]));
}

static void
mw_compare_dialog_init (MwCompareDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_compare_dialog_show (GtkWindow *parent, MwListedLevel *first, MwListedLevel *second)
{
  MwCompareDialog *self = g_object_new (MW_TYPE_COMPARE_DIALOG, "transient-for", parent, NULL);
  const MwLevel *a = mw_listed_level_get_rating (first)->level;
  const MwLevel *b = mw_listed_level_get_rating (second)->level;
  g_autofree char *text = NULL;
  int count;

  fill_side (&self->sides[0], first);
  fill_side (&self->sides[1], second);
  self->changes =
      a->rows == b->rows && a->cols == b->cols ? mw_grid_new_difference (a->walls, b->walls) : NULL;
  count = self->changes != NULL ? mw_grid_count (self->changes) : 0;
  text = g_strdup_printf (ngettext ("%d cell differs", "%d cells differ", count), count);
  gtk_label_set_text (self->difference, self->changes != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->tint), self->changes != NULL);
  tint_toggled_cb (self);
  gtk_window_present (GTK_WINDOW (self));
}
