#include "app/dialogs/dialogs.h"

#include <glib/gi18n.h>

#include "formats/format.h"

typedef struct {
  GWeakRef window;
  MwChosenFunc func;
} Choice;

typedef struct {
  GtkWindow *window;
  MwAnswerFunc func;
  const char *answer;
} Reply;

static gboolean
reply_cb (gpointer data)
{
  g_autofree Reply *reply = data;
  g_autoptr (GtkWindow) window = reply->window;

  if (gtk_widget_get_visible (GTK_WIDGET (window)))
    reply->func (window, reply->answer);
  return G_SOURCE_REMOVE;
}

/* The answer may destroy the window, which the dialog still needs until it has closed. */
static void
answered_cb (GtkWindow *dialog, const char *answer, gpointer func)
{
  Reply reply = { gtk_window_get_transient_for (dialog), (MwAnswerFunc) func,
                  g_intern_string (answer) };

  if (reply.window == NULL || func == NULL)
    return;
  g_object_ref (reply.window);
  g_idle_add (reply_cb, g_memdup2 (&reply, sizeof reply));
}

static void
chosen_cb (GtkFileChooser *chooser, int response, Choice *choice)
{
  g_autoptr (GtkWindow) window = g_weak_ref_get (&choice->window);
  g_autoptr (GListModel) files = gtk_file_chooser_get_files (chooser);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; response == GTK_RESPONSE_ACCEPT && i < g_list_model_get_n_items (files); i++) {
    g_autoptr (GFile) file = g_list_model_get_item (files, i);

    g_ptr_array_add (paths, g_file_peek_path (file) != NULL ? g_file_get_path (file)
                                                            : g_file_get_uri (file));
  }
  g_ptr_array_add (paths, NULL);
  if (window != NULL)
    choice->func (window, (const char *const *) paths->pdata);
  g_weak_ref_clear (&choice->window);
  g_free (choice);
  g_object_unref (chooser);
}

/* The chooser is nobody's child, so this reference is held until it answers. */
static GtkFileChooser *
new_chooser (gpointer window, const char *title, GtkFileChooserAction action, const char *near,
             MwChosenFunc func)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, window, action,
      action == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER ? g_dgettext ("gtk40", "_Select") : NULL,
      NULL);
  g_autofree char *folder_path = near != NULL ? g_path_get_dirname (near) : NULL;
  Choice *choice = g_new0 (Choice, 1);

  g_weak_ref_init (&choice->window, window);
  choice->func = func;
  if (folder_path != NULL && g_file_test (folder_path, G_FILE_TEST_IS_DIR)) {
    g_autoptr (GFile) folder = g_file_new_for_path (folder_path);

    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  }
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (chosen_cb), choice);
  return GTK_FILE_CHOOSER (chooser);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *suffixes)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_auto (GStrv) each = g_strsplit (suffixes, " ", -1);

  gtk_file_filter_set_name (filter, name);
  for (char **suffix = each; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix (filter, *suffix);
  if (*each == NULL)
    gtk_file_filter_add_pattern (filter, "*");
  gtk_file_chooser_add_filter (chooser, filter);
}

void
mw_dialog_tell (gpointer window, const char *heading, const char *body)
{
  mw_dialog_ask (window, heading, body, (MwAnswer[]){ { "close", _ ("_Close") }, { 0 } }, NULL);
}

GtkWindow *
mw_dialog_ask (gpointer window, const char *heading, const char *body, const MwAnswer *answers,
               MwAnswerFunc func)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, heading, body));

  for (const MwAnswer *answer = answers; answer->id != NULL; answer++) {
    adw_message_dialog_add_response (dialog, answer->id, answer->label);
    adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
    if (answer->appearance != ADW_RESPONSE_DESTRUCTIVE)
      adw_message_dialog_set_default_response (dialog, answer->id);
  }
  adw_message_dialog_set_close_response (dialog, answers[0].id);
  g_signal_connect (dialog, "response", G_CALLBACK (answered_cb), (gpointer) func);
  gtk_window_present (GTK_WINDOW (dialog));
  return GTK_WINDOW (dialog);
}

GtkWindow *
mw_dialog_wait (gpointer window, const char *heading, GtkWidget *child, GCancellable *cancellable)
{
  GtkWindow *dialog = mw_dialog_ask (window, heading, NULL,
                                     (MwAnswer[]){ { "cancel", _ ("_Cancel") }, { 0 } }, NULL);

  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (dialog), child);
  g_signal_connect_object (dialog, "response", G_CALLBACK (g_cancellable_cancel), cancellable,
                           G_CONNECT_SWAPPED);
  return dialog;
}

void
mw_dialog_choose_levels (gpointer window, const char *near, MwChosenFunc func)
{
  GtkFileChooser *chooser =
      new_chooser (window, _ ("Open Level"), GTK_FILE_CHOOSER_ACTION_OPEN, near, func);
  g_autoptr (GString) suffixes = g_string_new (NULL);

  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  for (const MwFormat *format = mw_formats; format->name != NULL; format++)
    if (format->suffixes != NULL)
      g_string_append_printf (suffixes, " %s", format->suffixes);
  add_filter (chooser, _ ("Levels and Mazes"), suffixes->str + 1);
  add_filter (chooser, _ ("All Files"), "");
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
mw_dialog_choose_target (gpointer window, const char *title, const char *near, const char *name,
                         MwChosenFunc func)
{
  GtkFileChooser *chooser = new_chooser (window, title, GTK_FILE_CHOOSER_ACTION_SAVE, near, func);

  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
mw_dialog_show_about (gpointer window)
{
  adw_show_about_window (window, "application-name", "Mazewright", "application-icon", MW_APP_ID,
                         "version", MW_VERSION, "developer-name", _ ("The Mazewright contributors"),
                         "license-type", GTK_LICENSE_MIT_X11, NULL);
}

void
mw_dialog_choose_folder (gpointer window, const char *title, const char *near, MwChosenFunc func)
{
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (
      new_chooser (window, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, near, func)));
}
