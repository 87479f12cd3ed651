#include "app/dialogs/ghosts-dialog.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/widgets/preview.h"
#include "formats/ghost-homes.h"
#include "model/jobs/game-settings.h"

struct _MwGhostsDialog {
  MwForm parent_instance;
  MwPreview *preview;
  GtkEditable *homes;
  GtkCheckButton *remember;
  MwSession *session;
};

G_DEFINE_FINAL_TYPE (MwGhostsDialog, mw_ghosts_dialog, MW_TYPE_FORM)

/* The level with those of the entry's ghosts that can stand where it says. @is_valid tells whether
 * all can. */
static MwLevel *
make_level (MwGhostsDialog *self, gboolean *is_valid)
{
  g_autoptr (GArray) homes = mw_ghost_homes_parse (gtk_editable_get_text (self->homes));
  MwLevel *level = mw_level_copy (mw_session_get_level (self->session));

  *is_valid = homes != NULL;
  for (guint i = 0; homes != NULL && i < homes->len; i++) {
    if (mw_level_can_stand (level, MW_GHOST, g_array_index (homes, MwCell, i)))
      mw_level_add_ghost (level, g_array_index (homes, MwCell, i));
    else
      *is_valid = FALSE;
  }
  return level;
}

static void
homes_changed_cb (MwGhostsDialog *self)
{
  gboolean is_valid;
  g_autoptr (MwLevel) level = make_level (self, &is_valid);
  gboolean is_wrong = !is_valid && *gtk_editable_get_text (self->homes) != '\0';

  (is_wrong ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self->homes),
                                                                       "error");
  mw_preview_set_level (self->preview, level);
  mw_form_set_acceptable (MW_FORM (self), is_valid);
}

static void
pressed_cb (MwGhostsDialog *self, int n_presses, double x, double y)
{
  g_autoptr (MwLevel) level = make_level (self, &(gboolean){ FALSE });
  MwCell cell = mw_preview_locate (self->preview, x, y);
  int n_ghosts = mw_level_count_ghosts (level);
  g_autofree char *text = NULL;

  if (!mw_level_can_stand (level, MW_GHOST, cell))
    return;
  mw_level_remove_pins (level, mw_rect_spanning (cell, cell));
  if (mw_level_count_ghosts (level) == n_ghosts)
    mw_level_add_ghost (level, cell);
  gtk_editable_set_text (self->homes, text = mw_ghost_homes_of (level));
}

static gboolean
mw_ghosts_dialog_accept (MwForm *form)
{
  MwGhostsDialog *self = MW_GHOSTS_DIALOG (form);
  g_autoptr (MwLevel) level = make_level (self, &(gboolean){ FALSE });
  g_autoptr (GError) error = NULL;

  if (!mw_game_settings_place_ghosts (self->session, level,
                                      gtk_check_button_get_active (self->remember), &error))
    mw_dialog_tell (self, _ ("Could Not Write mazewright.ini"), error->message);
  return error == NULL;
}

static void
mw_ghosts_dialog_finalize (GObject *object)
{
  g_object_unref (MW_GHOSTS_DIALOG (object)->session);
  G_OBJECT_CLASS (mw_ghosts_dialog_parent_class)->finalize (object);
}

static void
mw_ghosts_dialog_class_init (MwGhostsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_ghosts_dialog_finalize;
  MW_FORM_CLASS (klass)->accept = mw_ghosts_dialog_accept;
  g_type_ensure (MW_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ghosts-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwGhostsDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MwGhostsDialog, homes);
  gtk_widget_class_bind_template_child (widget_class, MwGhostsDialog, remember);
  gtk_widget_class_bind_template_callback (widget_class, homes_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, pressed_cb);
}

static void
mw_ghosts_dialog_init (MwGhostsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_ghosts_dialog_show (GtkWindow *parent, MwSession *session)
{
  MwGhostsDialog *self = g_object_new (MW_TYPE_GHOSTS_DIALOG, "transient-for", parent, NULL);
  gboolean has_file = mw_document_get_path (mw_session_get_document (session)) != NULL;

  self->session = g_object_ref (session);
  gtk_check_button_set_active (self->remember, has_file);
  gtk_widget_set_visible (GTK_WIDGET (self->remember), has_file);
  homes_changed_cb (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->homes));
  gtk_window_present (GTK_WINDOW (self));
}
