#include "app/dialogs/dialogs.h"

#include <glib/gi18n.h>

#include "app/widgets/preview.h"
#include "app/widgets/widget-tree.h"
#include "formats/format.h"
#include "formats/text/choice.h"

/* AdwMessageDialog knows its buttons by name. */
static const char *const response_ids[MW_N_ANSWERS + 1] = {
  [MW_ANSWER_CANCEL] = "cancel",
  [MW_ANSWER_ACCEPT] = "accept",
  [MW_ANSWER_FORCE] = "force",
  [MW_ANSWER_OTHER_WAY] = "other-way",
};

static gboolean
has_lost_parent (GTask *task)
{
  return !gtk_widget_get_visible (g_task_get_source_object (task));
}

static gboolean
return_answer_cb (gpointer task)
{
  g_task_return_int (task, has_lost_parent (task) ? MW_ANSWER_CANCEL
                                                  : GPOINTER_TO_INT (g_task_get_task_data (task)));
  return G_SOURCE_REMOVE;
}

/* The answer may destroy the window, which the dialog still needs until it has closed. */
static void
answered_cb (GtkWindow *dialog, const char *response, GTask *task)
{
  g_signal_handlers_disconnect_by_data (dialog, task);
  g_task_set_task_data (
      task, GINT_TO_POINTER (MAX (mw_text_find_choice (response_ids, response), MW_ANSWER_CANCEL)),
      NULL);
  g_idle_add_full (G_PRIORITY_DEFAULT, return_answer_cb, task, g_object_unref);
}

/* A dialog that goes with its parent gives no response. */
static void
unmapped_cb (GtkWindow *dialog, GTask *task)
{
  if (has_lost_parent (task))
    answered_cb (dialog, NULL, task);
}

static AdwMessageDialog *
new_message (gpointer parent, const MwQuestion *question)
{
  static const AdwResponseAppearance appearances[] = {
    [MW_BUTTON_PLAIN] = ADW_RESPONSE_DEFAULT,
    [MW_BUTTON_SUGGESTED] = ADW_RESPONSE_SUGGESTED,
    [MW_BUTTON_DESTRUCTIVE] = ADW_RESPONSE_DESTRUCTIVE,
  };
  const MwButton buttons[] = { { MW_ANSWER_CANCEL,
                                 question->is_report ? _ ("_Close") : _ ("_Cancel") },
                               question->buttons[0],
                               question->buttons[1] };
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, question->heading, question->body));

  for (const MwButton *button = buttons; button < buttons + G_N_ELEMENTS (buttons); button++) {
    const char *id = response_ids[button->answer];

    if (button->label == NULL)
      continue;
    adw_message_dialog_add_response (dialog, id, button->label);
    adw_message_dialog_set_response_appearance (dialog, id, appearances[button->style]);
    if (button->style != MW_BUTTON_DESTRUCTIVE)
      adw_message_dialog_set_default_response (dialog, id);
  }
  adw_message_dialog_set_close_response (dialog, response_ids[MW_ANSWER_CANCEL]);
  return dialog;
}

static void
chosen_cb (GtkFileChooser *chooser, int response, GTask *task)
{
  g_autoptr (GListModel) files = gtk_file_chooser_get_files (chooser);
  guint n_files = response == GTK_RESPONSE_ACCEPT && !has_lost_parent (task)
                      ? g_list_model_get_n_items (files)
                      : 0;
  GStrv paths = n_files > 0 ? g_new0 (char *, n_files + 1) : NULL;

  for (guint i = 0; i < n_files; i++) {
    g_autoptr (GFile) file = g_list_model_get_item (files, i);

    paths[i] = g_file_peek_path (file) != NULL ? g_file_get_path (file) : g_file_get_uri (file);
  }
  g_task_return_pointer (task, paths, (GDestroyNotify) g_strfreev);
  g_object_unref (task);
  g_object_unref (chooser);
}

static void
stop_dragging_rows (GtkWidget *root)
{
  for (GtkWidget *widget = root; widget != NULL; widget = mw_widget_next_within (root, widget))
    if (GTK_IS_TREE_VIEW (widget))
      gtk_tree_view_unset_rows_drag_source (GTK_TREE_VIEW (widget));
}

/* Once a file has been dragged in GTK 4.8's own chooser, the list outlives the dialog. The next
 * change in that folder, such as a save, then calls into freed memory. */
static void
stop_dragging_files (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

    if (GTK_IS_FILE_CHOOSER_DIALOG (window))
      stop_dragging_rows (window);
  }
}

/* The chooser is nobody's child, so this reference is held until it answers. */
static GtkFileChooser *
new_chooser (gpointer parent, const char *title, GtkFileChooserAction action, const char *near,
             GTask *task)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, parent, action,
      action == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER ? g_dgettext ("gtk40", "_Select") : NULL,
      NULL);
  g_autofree char *folder_path = near != NULL ? g_path_get_dirname (near) : NULL;

  if (folder_path != NULL && g_file_test (folder_path, G_FILE_TEST_IS_DIR)) {
    g_autoptr (GFile) folder = g_file_new_for_path (folder_path);

    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  }
  stop_dragging_files ();
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (chosen_cb), task);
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

static gboolean
show_progress_cb (GtkWidget *bar, GdkFrameClock *clock, gpointer loader)
{
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (bar), mw_loader_get_fraction (loader));
  return G_SOURCE_CONTINUE;
}

static GtkWidget *
new_review (gpointer parent, const MwReview *review)
{
  MwPreview *preview = g_object_new (MW_TYPE_PREVIEW, "height-request",
                                     CLAMP (gtk_widget_get_height (parent) - 380, 140, 380), NULL);

  mw_preview_set_level (preview, review->changes->after);
  mw_preview_set_changes (preview, review->changes);
  mw_preview_set_art (preview, review->artwork, review->guessed);
  gtk_accessible_update_property (GTK_ACCESSIBLE (preview), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("The level, with its changes marked"), -1);
  return GTK_WIDGET (preview);
}

static MwProblemList *
new_problem_list (gpointer parent, const GPtrArray *problems, AdwMessageDialog *dialog)
{
  MwProblemList *list = g_object_new (MW_TYPE_PROBLEM_LIST, "width-request", 420, NULL);
  g_autoptr (GListStore) store = g_list_store_new (MW_TYPE_PROBLEM);

  g_list_store_splice (store, 0, 0, problems->pdata, problems->len);
  mw_problem_list_set_model (list, G_LIST_MODEL (store),
                             CLAMP (gtk_widget_get_height (parent) - 300, 140, 380));
  g_signal_connect_object (list, "activated", G_CALLBACK (gtk_window_close), dialog,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return list;
}

MwProblemList *
mw_dialog_ask_async (gpointer parent, const MwQuestion *question, GAsyncReadyCallback callback,
                     gpointer data)
{
  GTask *task = g_task_new (parent, NULL, callback, data);
  AdwMessageDialog *dialog;
  MwProblemList *list;

  /* A window may close while a search for its question is running. */
  if (has_lost_parent (task)) {
    g_idle_add_full (G_PRIORITY_DEFAULT, return_answer_cb, task, g_object_unref);
    return NULL;
  }

  dialog = new_message (parent, question);
  list = question->problems != NULL ? new_problem_list (parent, question->problems, dialog) : NULL;
  adw_message_dialog_set_extra_child (
      dialog, question->review != NULL ? new_review (parent, question->review) : GTK_WIDGET (list));
  g_signal_connect (dialog, "response", G_CALLBACK (answered_cb), task);
  g_signal_connect (dialog, "unmap", G_CALLBACK (unmapped_cb), task);
  gtk_window_present (GTK_WINDOW (dialog));
  return list;
}

void
mw_dialog_tell (gpointer parent, const char *heading, const char *body)
{
  mw_dialog_ask_async (parent, &(MwQuestion){ heading, body, .is_report = TRUE }, NULL, NULL);
}

void
mw_dialog_show_loading (gpointer parent, MwLoader *loader)
{
  g_autofree char *name = g_filename_display_basename (mw_loader_get_path (loader));
  g_autofree char *heading = g_strdup_printf (_ ("Opening “%s”"), name);
  AdwMessageDialog *dialog = new_message (parent, &(MwQuestion){ heading });
  GtkWidget *bar = gtk_progress_bar_new ();

  gtk_widget_add_tick_callback (bar, show_progress_cb, g_object_ref (loader), g_object_unref);
  adw_message_dialog_set_extra_child (dialog, bar);
  g_signal_connect_object (dialog, "response", G_CALLBACK (mw_loader_cancel), loader,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (loader, "finished", G_CALLBACK (gtk_window_destroy), dialog,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
mw_dialog_choose_async (gpointer parent, const char *title, const char *near, const char *name,
                        GAsyncReadyCallback callback, gpointer data)
{
  GtkFileChooser *chooser = new_chooser (parent, title,
                                         name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE
                                                      : GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                         near, g_task_new (parent, NULL, callback, data));

  if (name != NULL)
    gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
choose_to_read (gpointer parent, const char *title, gboolean takes_several, const char *near,
                GAsyncReadyCallback callback, gpointer data)
{
  GtkFileChooser *chooser = new_chooser (parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, near,
                                         g_task_new (parent, NULL, callback, data));
  g_autoptr (GString) suffixes = g_string_new (NULL);

  gtk_file_chooser_set_select_multiple (chooser, takes_several);
  for (const MwFormat *format = mw_formats; format->name != NULL; format++)
    if (format->suffixes != NULL)
      g_string_append_printf (suffixes, " %s", format->suffixes);
  add_filter (chooser, _ ("Levels and Mazes"), suffixes->str + 1);
  add_filter (chooser, _ ("All Files"), "");
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
mw_dialog_choose_levels_async (gpointer parent, const char *near, GAsyncReadyCallback callback,
                               gpointer data)
{
  choose_to_read (parent, _ ("Open Level"), TRUE, near, callback, data);
}

void
mw_dialog_choose_level_async (gpointer parent, const char *title, const char *near,
                              GAsyncReadyCallback callback, gpointer data)
{
  choose_to_read (parent, title, FALSE, near, callback, data);
}

GStrv
mw_dialog_choose_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
mw_dialog_show_about (gpointer parent)
{
  adw_show_about_window (parent, "application-name", "Mazewright", "application-icon", MW_APP_ID,
                         "version", MW_VERSION, "developer-name", _ ("The Mazewright contributors"),
                         "license-type", GTK_LICENSE_MIT_X11, NULL);
}

gboolean
mw_dialog_is_open (gpointer parent)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

    if (gtk_window_get_transient_for (window) == parent && gtk_window_get_modal (window) &&
        gtk_widget_get_visible (GTK_WIDGET (window)))
      return TRUE;
  }
  return FALSE;
}
