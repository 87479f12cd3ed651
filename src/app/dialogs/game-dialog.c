#include "app/dialogs/game-dialog.h"

#include "formats/project/project.h"
#include "model/editing/commands.h"

struct _MwGameDialog {
  MwForm parent_instance;

  AdwComboRow *ghosts;
  /* By MwGameOption, but for the first. */
  GtkSpinButton *numbers[MW_N_GAME_OPTIONS];

  MwDocument *document;
  MwGameOptions shown;
};

G_DEFINE_FINAL_TYPE (MwGameDialog, mw_game_dialog, MW_TYPE_FORM)

/* The level keeps those that it had, and gains only those that were changed. */
static gboolean
mw_game_dialog_accept (MwForm *form)
{
  MwGameDialog *self = MW_GAME_DIALOG (form);
  MwGameOptions none = { { -1, -1, -1, -1, -1 } };
  MwGameOptions own = none;
  g_autofree char *text = NULL;

  mw_game_options_apply (
      &own, mw_level_get_property (mw_document_get_level (self->document), MW_GAME_OPTIONS_KEY),
      NULL);
  for (MwGameOption option = 0; option < MW_N_GAME_OPTIONS; option++) {
    double value = option == MW_GAME_GHOSTS ? adw_combo_row_get_selected (self->ghosts)
                                            : gtk_spin_button_get_value (self->numbers[option]);

    own.values[option] = value != self->shown.values[option] ? value : own.values[option];
  }
  text = mw_game_options_to_text (&own, &none);
  mw_edit_change_properties (self->document, &(MwKeyChange){ MW_GAME_OPTIONS_KEY, text }, 1);
  return TRUE;
}

static void
mw_game_dialog_finalize (GObject *object)
{
  g_object_unref (MW_GAME_DIALOG (object)->document);
  G_OBJECT_CLASS (mw_game_dialog_parent_class)->finalize (object);
}

static void
mw_game_dialog_class_init (MwGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_game_dialog_finalize;
  MW_FORM_CLASS (klass)->accept = mw_game_dialog_accept;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwGameDialog, ghosts);
  for (MwGameOption option = MW_GAME_GHOST_SPEED; option < MW_N_GAME_OPTIONS; option++)
    gtk_widget_class_bind_template_child_full (widget_class, mw_game_option_names[option], FALSE,
                                               G_STRUCT_OFFSET (MwGameDialog, numbers) +
                                                   (gssize) (option * sizeof (gpointer)));
}

static void
mw_game_dialog_init (MwGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_game_dialog_show (GtkWindow *parent, MwDocument *document)
{
  MwGameDialog *self = g_object_new (MW_TYPE_GAME_DIALOG, "transient-for", parent, NULL);

  self->document = g_object_ref (document);
  self->shown = mw_project_find_game_options (mw_document_get_path (document),
                                              mw_document_get_level (document), TRUE);
  adw_combo_row_set_selected (self->ghosts, (guint) self->shown.values[MW_GAME_GHOSTS]);
  for (MwGameOption option = MW_GAME_GHOST_SPEED; option < MW_N_GAME_OPTIONS; option++) {
    gtk_spin_button_set_increments (self->numbers[option], 1, 10);
    gtk_spin_button_set_range (self->numbers[option], mw_game_option_limits[option].lowest,
                               mw_game_option_limits[option].highest);
    gtk_spin_button_set_value (self->numbers[option], self->shown.values[option]);
  }
  gtk_window_present (GTK_WINDOW (self));
}
