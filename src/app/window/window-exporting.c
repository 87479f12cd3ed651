/* Export As, Export Again, and exporting on every save. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/dialogs/dialogs.h"
#include "app/dialogs/export-dialog.h"
#include "app/window/window-private.h"
#include "core/files.h"

static void
set_export (MwWindow *self, MwExport *export)
{
  g_clear_pointer (&self->export, mw_export_free);
  self->export = export;
  g_simple_action_set_enabled (mw_window_get_action (self, "export-on-save"), export != NULL);
  g_simple_action_set_state (mw_window_get_action (self, "export-on-save"),
                             g_variant_new_boolean (export != NULL && export->on_save));
}

static void
remember (MwWindow *self)
{
  if (self->export != NULL && mw_document_get_path (self->document) != NULL)
    mw_export_remember (self->export, mw_document_get_path (self->document));
}

static void
exported_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MwWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;
  gboolean exported = mw_export_run_finish (result, &path, &error);
  g_autofree char *name =
      exported ? g_filename_display_basename (path) : g_filename_display_name (path);
  g_autofree char *text = exported ? g_strdup_printf (_ ("Exported “%s”"), name)
                                   : g_strdup_printf ("%s: %s", name, error->message);
  gboolean is_open = gtk_widget_get_visible (GTK_WIDGET (self));

  if (!exported)
    mw_dialog_tell (is_open ? self : mw_application_get_some_window (),
                    _ ("Could Not Export the Level"), text);
  else if (is_open)
    mw_window_show_toast (self, text);
  g_application_release (g_application_get_default ());
}

static void
run (MwWindow *self)
{
  /* Saving and closing must not cut the export short. */
  g_application_hold (g_application_get_default ());
  mw_export_run_async (self->export, mw_document_get_settled_level (self->document), exported_cb,
                       g_object_ref (self));
}

static void
target_chosen_cb (gpointer window, const char *const *paths)
{
  MwWindow *self = window;
  g_autoptr (MwExport) choice = g_steal_pointer (&self->pending_export);

  if (*paths == NULL)
    return;
  if (mw_application_find_window (*paths) != NULL &&
      mw_document_get_format (mw_window_get_document (mw_application_find_window (*paths))) !=
          NULL) {
    mw_dialog_tell (self, _ ("Could Not Export the Level"),
                    _ ("That file holds a level that is open. Choose another name."));
    return;
  }
  choice->writing.path = g_strdup (*paths);
  set_export (self, g_steal_pointer (&choice));
  self->export_is_new = TRUE;
  remember (self);
  run (self);
}

static void
replace_answered_cb (gpointer window, const char *answer)
{
  target_chosen_cb (window, (const char *[]){ g_str_equal (answer, "replace")
                                                  ? g_object_get_data (window, "export-path")
                                                  : NULL,
                                              NULL });
}

static void
folder_chosen_cb (gpointer window, const char *const *paths)
{
  g_autofree char *name =
      mw_window_suggest_name (window, MW_WINDOW (window)->pending_export->writing.format);

  g_autofree char *near = *paths != NULL ? g_build_filename (*paths, name, NULL) : NULL;
  const MwAnswer answers[] = { { "cancel", _ ("_Cancel") },
                               { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
                               { 0 } };
  g_autofree char *body = g_strdup_printf (_ ("“%s” already exists."), name);

  g_object_set_data_full (window, "export-path", g_strdup (near), g_free);
  if (near != NULL && g_file_test (near, G_FILE_TEST_EXISTS))
    mw_dialog_ask (window, _ ("Replace the File?"), body, answers, replace_answered_cb);
  else
    target_chosen_cb (window, (const char *[]){ near, NULL });
}

static void
format_chosen_cb (MwWindow *self, const MwExport *choice)
{
  g_autofree char *name = mw_window_suggest_name (self, choice->writing.format);

  g_clear_pointer (&self->pending_export, mw_export_free);
  self->pending_export = mw_export_copy (choice);
  if (choice->writing.format->write_companion != NULL && mw_file_is_granted_alone ())
    mw_dialog_choose_folder (self, _ ("Choose a Folder for the Map and Its Tileset"),
                             mw_document_get_path (self->document), folder_chosen_cb);
  else
    mw_dialog_choose_target (self, _ ("Export Level"),
                             self->export != NULL ? self->export->writing.path
                                                  : mw_document_get_path (self->document),
                             name, target_chosen_cb);
}

static void
export_as_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_export_dialog_show (self, MW_WINDOW (self)->export, format_chosen_cb);
}

static void
export_again_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (MW_WINDOW (self)->export != NULL)
    run (self);
  else
    export_as_cb (action, parameter, self);
}

static void
on_save_changed_cb (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_simple_action_set_state (action, state);
  if (MW_WINDOW (self)->export != NULL)
    MW_WINDOW (self)->export->on_save = g_variant_get_boolean (state);
  remember (self);
}

void
mw_window_init_exporting (MwWindow *self)
{
  static const GActionEntry actions[] = {
    { "export-as", export_as_cb },
    { "export-again", export_again_cb },
    { "export-on-save", NULL, NULL, "false", on_save_changed_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

void
mw_window_recall_export (MwWindow *self)
{
  set_export (self, mw_document_get_path (self->document) != NULL
                        ? mw_export_recall (mw_document_get_path (self->document))
                        : NULL);
}

void
mw_window_export_after_saving (MwWindow *self, gboolean is_copy)
{
  /* A copy under a new name must not overwrite the original's export. */
  if (is_copy || self->export == NULL)
    mw_window_recall_export (self);
  else if (self->export_is_new)
    remember (self);
  self->export_is_new = FALSE;
  if (self->export != NULL && self->export->on_save)
    run (self);
}
