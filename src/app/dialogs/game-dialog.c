#include "app/dialogs/game-dialog.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "model/jobs/game-settings.h"

struct _MwGameDialog {
  MwForm parent_instance;
  AdwComboRow *scope;
  AdwComboRow *ghosts;
  /* By MwGameOption, for those between the two others. */
  GtkSpinButton *numbers[MW_GAME_MEDALS];
  GtkEditable *medals;
  MwSession *session;
  MwGameOptions in_force;
  /* What the numbers were at first. They have fewer decimals than a file may. */
  double shown[MW_GAME_MEDALS];
};

G_DEFINE_FINAL_TYPE (MwGameDialog, mw_game_dialog, MW_TYPE_FORM)

static gboolean
is_for_project (MwGameDialog *self)
{
  return adw_combo_row_get_selected (self->scope) == 1;
}

static void
show_scope (MwGameDialog *self)
{
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->scope),
                               is_for_project (self)
                                   ? _ ("In mazewright.ini, for all levels without their own")
                                   : _ ("What differs from the project is kept with the level"));
}

static void
medals_changed_cb (MwGameDialog *self)
{
  gboolean is_valid = mw_game_options_set (&(MwGameOptions){ 0 }, "medals",
                                           gtk_editable_get_text (self->medals), NULL);

  (is_valid ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (GTK_WIDGET (self->medals),
                                                                       "error");
  mw_form_set_acceptable (MW_FORM (self), is_valid);
}

static double
read_number (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return gtk_spin_button_get_value (button);
}

static gboolean
mw_game_dialog_accept (MwForm *form)
{
  MwGameDialog *self = MW_GAME_DIALOG (form);
  MwGameOptions game = self->in_force;
  g_autoptr (GError) error = NULL;

  game.values[MW_GAME_GHOSTS] = adw_combo_row_get_selected (self->ghosts);
  for (MwGameOption option = MW_GAME_GHOST_SPEED; option < MW_GAME_MEDALS; option++)
    if (read_number (self->numbers[option]) != self->shown[option])
      game.values[option] = read_number (self->numbers[option]);
  mw_game_options_set (&game, "medals", gtk_editable_get_text (self->medals), NULL);
  if (!mw_game_settings_set_options (self->session, &game, is_for_project (self), &error))
    mw_dialog_tell (self, _ ("Could Not Write mazewright.ini"), error->message);
  return error == NULL;
}

static void
mw_game_dialog_finalize (GObject *object)
{
  g_object_unref (MW_GAME_DIALOG (object)->session);
  G_OBJECT_CLASS (mw_game_dialog_parent_class)->finalize (object);
}

static void
mw_game_dialog_class_init (MwGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_game_dialog_finalize;
  MW_FORM_CLASS (klass)->accept = mw_game_dialog_accept;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwGameDialog, scope);
  gtk_widget_class_bind_template_child (widget_class, MwGameDialog, ghosts);
  gtk_widget_class_bind_template_child (widget_class, MwGameDialog, medals);
  gtk_widget_class_bind_template_callback (widget_class, show_scope);
  gtk_widget_class_bind_template_callback (widget_class, medals_changed_cb);
  for (MwGameOption option = MW_GAME_GHOST_SPEED; option < MW_GAME_MEDALS; option++)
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
mw_game_dialog_show (GtkWindow *parent, MwSession *session)
{
  MwGameDialog *self = g_object_new (MW_TYPE_GAME_DIALOG, "transient-for", parent, NULL);
  const MwLevel *level = mw_session_get_level (session);
  g_autofree char *medals = NULL;

  self->session = g_object_ref (session);
  mw_session_check_project (session);
  self->in_force = mw_game_options_of (mw_session_get_project_game (session), level);
  gtk_widget_set_visible (GTK_WIDGET (self->scope),
                          mw_document_get_path (mw_session_get_document (session)) != NULL);
  show_scope (self);
  adw_combo_row_set_selected (self->ghosts, (guint) self->in_force.values[MW_GAME_GHOSTS]);
  gtk_editable_set_text (self->medals,
                         medals = mw_game_options_dup_value (&self->in_force, MW_GAME_MEDALS));
  for (MwGameOption option = MW_GAME_GHOST_SPEED; option < MW_GAME_MEDALS; option++) {
    gtk_spin_button_set_increments (self->numbers[option], 1, 10);
    gtk_spin_button_set_range (self->numbers[option], mw_game_option_limits[option].lowest,
                               mw_game_option_limits[option].highest);
    gtk_spin_button_set_value (
        self->numbers[option],
        option == MW_GAME_GHOST_COUNT
            ? mw_game_options_count_ghosts (&self->in_force, mw_level_count_ghosts (level))
            : self->in_force.values[option]);
    self->shown[option] = read_number (self->numbers[option]);
  }
  gtk_window_present (GTK_WINDOW (self));
}
