/* Saving, and the questions that keep work from being lost. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/dialogs/dialogs.h"
#include "app/recent.h"
#include "app/window/window-private.h"

typedef struct {
  MwWindow *window;
  char *path;
  const MwFormat *format;
  gboolean is_copy;
} Attempt;

static const MwFormat *
format_for (const char *path)
{
  const MwFormat *format = mw_format_for_path (path);

  /* A name such as "a.json" gets what it promises, as long as that can be opened again. */
  return format != NULL && format->read != NULL ? format : mw_format_native ();
}

static void
give_up (MwWindow *self)
{
  self->close_after_saving = FALSE;
  self->save_again = FALSE;
}

static void
failure_answered_cb (gpointer self, const char *answer)
{
  if (g_str_equal (answer, "save-as"))
    mw_window_save_as (self);
}

static void
report_failure (MwWindow *self, const char *path, const char *cause)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *body = g_strdup_printf (
      _ ("%s: %s\n\nNothing on disk was changed, and your work is still open."), name, cause);
  const MwAnswer answers[] = { { "close", _ ("_Close") },
                               { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
                               { 0 } };

  give_up (self);
  mw_dialog_ask (self, _ ("Could Not Save the Level"), body, answers, failure_answered_cb);
}

static void
report_success (MwWindow *self, const Attempt *attempt)
{
  g_autofree char *loss =
      mw_format_describe_loss (attempt->format, mw_document_get_level (self->document));

  mw_recent_add (attempt->path);
  if (loss == NULL)
    mw_window_export_after_saving (self, attempt->is_copy);
  if (loss != NULL) {
    g_autofree char *text = g_strdup_printf (_ ("Saved a copy. Only a .maze file keeps: %s"), loss);

    give_up (self);
    mw_window_show_toast (self, text);
  } else if (self->save_again) {
    self->save_again = FALSE;
    mw_window_save (self);
  } else if (self->close_after_saving) {
    self->close_after_saving = FALSE;
    gtk_window_close (GTK_WINDOW (self));
  }
}

static void
saved_cb (GObject *document, GAsyncResult *result, gpointer data)
{
  g_autofree Attempt *attempt = data;
  g_autoptr (MwWindow) self = attempt->window;
  g_autofree char *path = attempt->path;
  g_autoptr (GError) error = NULL;

  if (mw_document_save_finish (MW_DOCUMENT (document), result, &error))
    report_success (self, attempt);
  else
    report_failure (self, path, error->message);
}

static void
write_to (MwWindow *self, const char *path, const MwFormat *format)
{
  Attempt attempt = { g_object_ref (self), g_strdup (path), format,
                      mw_document_get_format (self->document) != NULL &&
                          g_strcmp0 (path, mw_document_get_path (self->document)) != 0 };

  self->is_placeholder = FALSE;
  mw_document_save_async (self->document, path, format, saved_cb,
                          g_memdup2 (&attempt, sizeof attempt));
}

static void
replace_answered_cb (gpointer window, const char *answer)
{
  MwWindow *self = window;
  g_autofree char *path = g_steal_pointer (&self->unconfirmed_path);

  if (g_str_equal (answer, "replace"))
    write_to (self, path, format_for (path));
  else
    give_up (self);
}

static void
confirm_replacing (MwWindow *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *body = g_strdup_printf (_ ("“%s” already exists."), name);
  const MwAnswer answers[] = { { "cancel", _ ("_Cancel") },
                               { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
                               { 0 } };

  g_free (self->unconfirmed_path);
  self->unconfirmed_path = g_strdup (path);
  mw_dialog_ask (self, _ ("Replace the File?"), body, answers, replace_answered_cb);
}

static void
target_chosen_cb (gpointer window, const char *const *paths)
{
  MwWindow *self = window;
  g_autofree char *name = *paths != NULL ? g_path_get_basename (*paths) : NULL;
  g_autofree char *path =
      name != NULL ? g_strconcat (*paths, strchr (name, '.') == NULL ? ".maze" : "", NULL) : NULL;
  MwWindow *showing = path != NULL ? mw_application_find_window (path) : NULL;

  if (path == NULL)
    give_up (self);
  else if (mw_format_for_path (path) != NULL && mw_format_for_path (path)->read == NULL)
    report_failure (self, path, _ ("this format is for exporting; a level is saved as .maze"));
  else if (showing != NULL && showing != self)
    report_failure (self, path, _ ("this file is open in another window"));
  /* The chooser asked about the name that was typed, not the one with an extension added. */
  else if (!g_str_equal (path, *paths) && g_file_test (path, G_FILE_TEST_EXISTS))
    confirm_replacing (self, path);
  else
    write_to (self, path, format_for (path));
}

static void
clobber_answered_cb (gpointer window, const char *answer)
{
  MwWindow *self = window;

  if (g_str_equal (answer, "overwrite"))
    write_to (self, mw_document_get_path (self->document), mw_document_get_format (self->document));
  else if (g_str_equal (answer, "save-as"))
    mw_window_save_as (self);
  else
    give_up (self);
}

static void
confirm_clobbering (MwWindow *self)
{
  g_autofree char *name = mw_document_dup_title (self->document);
  g_autofree char *body = g_strdup_printf (
      _ ("Another program has changed “%s”. Saving will replace its changes."), name);
  const MwAnswer answers[] = { { "cancel", _ ("_Cancel") },
                               { "overwrite", _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
                               { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
                               { 0 } };

  mw_dialog_ask (self, _ ("Overwrite the Changed File?"), body, answers, clobber_answered_cb);
}

static void
close_answered_cb (gpointer window, const char *answer)
{
  MwWindow *self = window;

  g_clear_weak_pointer (&self->close_question);
  if (g_str_equal (answer, "discard")) {
    mw_draft_discard (self->draft);
    self->is_discarded = TRUE;
    gtk_window_close (window);
  } else if (g_str_equal (answer, "save")) {
    self->close_after_saving = TRUE;
    mw_window_save (self);
  }
}

void
mw_window_save (MwWindow *self)
{
  const MwFormat *format = mw_document_get_format (self->document);
  g_autofree char *loss =
      format != NULL ? mw_format_describe_loss (format, mw_document_get_level (self->document))
                     : NULL;

  /* Two writes at once could land in the wrong order. */
  if (mw_document_is_saving (self->document))
    self->save_again = TRUE;
  else if (format == NULL || loss != NULL || mw_document_get_path (self->document) == NULL)
    mw_window_save_as (self);
  else if (mw_monitor_would_clobber (self->monitor))
    confirm_clobbering (self);
  else
    write_to (self, mw_document_get_path (self->document), format);
}

char *
mw_window_suggest_name (MwWindow *self, const MwFormat *format)
{
  g_autofree char *stem = g_strdelimit (mw_document_dup_title (self->document), "/\n", '-');

  if (mw_document_get_path (self->document) != NULL && strrchr (stem, '.') != NULL)
    *strrchr (stem, '.') = '\0';
  return g_strconcat (stem, ".", format->extension, NULL);
}

void
mw_window_save_as (MwWindow *self)
{
  g_autofree char *name = mw_window_suggest_name (self, mw_format_native ());

  if (mw_document_is_saving (self->document)) {
    mw_window_show_toast (self, _ ("The level is still being saved"));
    return;
  }
  mw_dialog_choose_target (self, _ ("Save Level"), mw_document_get_path (self->document), name,
                           target_chosen_cb);
}

void
mw_window_show_disk_news (MwWindow *self, MwDiskNews news, const char *cause)
{
  g_autofree char *unreadable =
      cause != NULL
          ? g_strdup_printf (_ ("The file has changed and can no longer be read. %s"), cause)
          : NULL;

  mw_banner_hide (self->disk_banner);
  if (news == MW_DISK_RELOADED)
    mw_window_show_toast (self, _ ("Reloaded, because the file has changed"));
  if (news == MW_DISK_CONFLICT)
    mw_banner_show (
        self->disk_banner,
        _ ("Another program has changed the file. Reload it in place of your unsaved changes?"),
        _ ("_Reload"), "win.reload");
  if (news == MW_DISK_DELETED)
    mw_banner_show (self->disk_banner,
                    _ ("The file has been deleted or moved. This window holds the only copy."),
                    _ ("Save _As…"), "win.save-as");
  if (news == MW_DISK_UNREADABLE)
    mw_banner_show (self->disk_banner, unreadable, _ ("Save _As…"), "win.save-as");
}

gboolean
mw_window_prepare_to_close (MwWindow *self)
{
  g_autofree char *name = NULL;
  g_autofree char *body = NULL;
  const MwAnswer answers[] = { { "cancel", _ ("_Cancel") },
                               { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                               { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
                               { 0 } };

  mw_document_commit_edit (self->document);
  if (mw_document_is_saving (self->document)) {
    self->close_after_saving = TRUE;
    return FALSE;
  }
  if ((self->is_discarded || !mw_document_is_modified (self->document)) &&
      !mw_window_show_unsaved_entry (self))
    return TRUE;
  name = mw_document_dup_title (self->document);
  body = g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."), name);
  if (self->close_question == NULL)
    g_set_weak_pointer (&self->close_question, mw_dialog_ask (self, _ ("Save Changes?"), body,
                                                              answers, close_answered_cb));
  return FALSE;
}
