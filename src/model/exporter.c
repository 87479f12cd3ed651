#include "model/exporter.h"

#include <glib/gi18n.h>

#include "core/files.h"

struct _MwExporter {
  GObject parent_instance;

  MwLibrary *library;
  MwPrompter *prompter;

  /* The session that it is busy with, or NULL, and how that is being exported. */
  MwSession *session;
  MwExport *export;
  gboolean is_new;
  gboolean is_writing;
  gboolean is_wanted_again;
};

G_DEFINE_FINAL_TYPE (MwExporter, mw_exporter, G_TYPE_OBJECT)

static guint finished_signal;

static void choose_target (MwExporter *self);
static void start_writing (MwExporter *self, gboolean force);

static void
finish (MwExporter *self, gboolean is_exported)
{
  g_autoptr (MwSession) session = g_steal_pointer (&self->session);

  g_clear_pointer (&self->export, mw_export_free);
  self->is_wanted_again = FALSE;
  g_signal_emit (self, finished_signal, 0, session, is_exported);
}

static void
fail (MwExporter *self, const char *cause)
{
  mw_prompter_tell (self->prompter, _ ("Could Not Export the Level"), cause);
  finish (self, FALSE);
}

static void
answered_cb (gpointer self, const char *answer)
{
  if (g_str_equal (answer, "cancel"))
    finish (self, FALSE);
  else if (g_str_equal (answer, "elsewhere"))
    choose_target (self);
  else
    start_writing (self, g_str_equal (answer, "overwrite"));
}

static void
report_success (MwExporter *self)
{
  g_autofree char *name = g_filename_display_basename (self->export->writing.path);
  g_autofree char *text = g_strdup_printf (_ ("Exported “%s”"), name);

  if (self->is_new) {
    mw_session_set_export (self->session, self->export);
    mw_export_remember (&(MwExport){ self->export->writing }, MW_LAST_EXPORT);
  }
  self->is_new = FALSE;
  if (self->is_wanted_again) {
    self->is_wanted_again = FALSE;
    start_writing (self, FALSE);
    return;
  }
  mw_prompter_do (self->prompter, toast, text);
  finish (self, TRUE);
}

static void
exported_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MwExporter) self = data;
  g_autoptr (GError) error = NULL;

  self->is_writing = FALSE;
  mw_prompter_toast_notes (self->prompter, mw_export_run_get_notes (result));
  if (mw_export_run_finish (result, &error)) {
    report_success (self);
  } else if (g_error_matches (error, MW_ERROR, MW_ERROR_WOULD_DESTROY)) {
    mw_prompter_confirm_destroying (self->prompter, self->export->writing.path, error,
                                    !self->is_new, _ ("Export _As…"), answered_cb, self);
  } else {
    g_autofree char *name = g_filename_display_name (self->export->writing.path);
    g_autofree char *text = g_strdup_printf ("%s: %s", name, error->message);

    fail (self, text);
  }
}

static void
start_writing (MwExporter *self, gboolean force)
{
  MwSession *open = mw_library_find (self->library, self->export->writing.path, NULL);

  if (open != NULL && mw_document_get_format (mw_session_get_document (open)) != NULL) {
    fail (self, _ ("That file holds a level that is open. Choose another name."));
    return;
  }
  self->is_writing = TRUE;
  mw_export_run_async (self->export,
                       mw_document_get_settled_level (mw_session_get_document (self->session)),
                       force, exported_cb, g_object_ref (self));
}

static char *
suggest_name (MwExporter *self)
{
  return mw_document_suggest_name (mw_session_get_document (self->session),
                                   self->export->writing.format);
}

/* In a sandbox, only a whole folder can take a map with its tileset. */
static gboolean
needs_folder (MwExporter *self)
{
  return self->export->writing.format->write_companion != NULL && mw_file_is_granted_alone ();
}

static void
target_chosen_cb (gpointer owner, const char *chosen)
{
  MwExporter *self = owner;
  g_autofree char *name = suggest_name (self);

  if (chosen == NULL) {
    finish (self, FALSE);
    return;
  }
  self->is_new = TRUE;
  g_free ((char *) self->export->writing.path);
  self->export->writing.path =
      needs_folder (self) ? g_build_filename (chosen, name, NULL) : g_strdup (chosen);
  if (needs_folder (self) && g_file_test (self->export->writing.path, G_FILE_TEST_EXISTS))
    mw_prompter_confirm_replacing (self->prompter, self->export->writing.path, answered_cb, self);
  else
    start_writing (self, FALSE);
}

static void
choose_target (MwExporter *self)
{
  const MwExport *last = mw_session_get_export (self->session);
  const char *near = last != NULL ? last->writing.path
                                  : mw_document_get_path (mw_session_get_document (self->session));
  g_autofree char *name = needs_folder (self) ? NULL : suggest_name (self);

  mw_prompter_do (self->prompter, choose,
                  name != NULL ? _ ("Export Level")
                               : _ ("Choose a Folder for the Map and Its Tileset"),
                  near, name, target_chosen_cb, self);
}

static void
mw_exporter_finalize (GObject *object)
{
  MwExporter *self = MW_EXPORTER (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->export, mw_export_free);
  g_object_unref (self->library);
  G_OBJECT_CLASS (mw_exporter_parent_class)->finalize (object);
}

static void
mw_exporter_class_init (MwExporterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_exporter_finalize;
  finished_signal = g_signal_new ("finished", MW_TYPE_EXPORTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, MW_TYPE_SESSION, G_TYPE_BOOLEAN);
}

static void
mw_exporter_init (MwExporter *self)
{
}

MwExporter *
mw_exporter_new (MwLibrary *library, MwPrompter *prompter)
{
  MwExporter *self = g_object_new (MW_TYPE_EXPORTER, NULL);

  self->library = g_object_ref (library);
  self->prompter = prompter;
  return self;
}

void
mw_exporter_export_as (MwExporter *self, MwSession *session, const MwExport *choice)
{
  if (self->session != NULL) {
    mw_prompter_do (self->prompter, toast, _ ("The level is still being exported"));
    return;
  }
  self->session = g_object_ref (session);
  self->export = mw_export_copy (choice);
  choose_target (self);
}

void
mw_exporter_repeat (MwExporter *self, MwSession *session)
{
  g_return_if_fail (self->session == NULL || self->session == session);

  /* Two writes at once could land in the wrong order. */
  self->is_wanted_again = self->session != NULL;
  if (!g_set_object (&self->session, session))
    return;
  self->export = mw_export_copy (mw_session_get_export (session));
  self->is_new = FALSE;
  start_writing (self, FALSE);
}

gboolean
mw_exporter_is_busy (MwExporter *self)
{
  return self->session != NULL;
}

gboolean
mw_exporter_is_asking (MwExporter *self)
{
  return self->session != NULL && !self->is_writing;
}
