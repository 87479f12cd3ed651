#include "model/saver.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "formats/format.h"
#include "model/write-back.h"

struct _MwSaver {
  GObject parent_instance;

  MwLibrary *library;
  MwPrompter *prompter;

  /* The session that it is busy with, or NULL, and where that is going. */
  MwSession *session;
  char *path;
  const MwFormat *format;
  gboolean is_wanted_again;
};

G_DEFINE_FINAL_TYPE (MwSaver, mw_saver, G_TYPE_OBJECT)

enum {
  WRITTEN,
  FINISHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void choose_target (MwSaver *self);
static void save_in_place (MwSaver *self);
static void start_writing (MwSaver *self, gboolean force);

static MwDocument *
get_document (MwSaver *self)
{
  return mw_session_get_document (self->session);
}

static void
aim (MwSaver *self, const char *path, const MwFormat *format)
{
  g_free (self->path);
  self->path = g_strdup (path);
  self->format = format;
}

static void
finish (MwSaver *self, gboolean is_saved)
{
  g_autoptr (MwSession) session = g_steal_pointer (&self->session);

  self->is_wanted_again = FALSE;
  g_signal_emit (self, signals[FINISHED], 0, session, is_saved);
}

static void
answered_cb (gpointer self, const char *answer)
{
  if (g_str_equal (answer, "overwrite") || g_str_equal (answer, "replace"))
    start_writing (self, g_str_equal (answer, "overwrite"));
  else if (g_str_equal (answer, "elsewhere"))
    choose_target (self);
  else
    finish (self, FALSE);
}

static void
report_failure (MwSaver *self, const char *cause)
{
  g_autofree char *name = g_filename_display_name (self->path);
  g_autofree char *body = g_strdup_printf (
      _ ("%s: %s\n\nNothing on disk was changed, and your work is still open."), name, cause);
  const MwAnswer answers[] = { { "close", _ ("_Close") },
                               { "elsewhere", _ ("Save _As…"), MW_ANSWER_SUGGESTED },
                               { 0 } };

  mw_prompter_do (self->prompter, ask, _ ("Could Not Save the Level"), body, answers, answered_cb,
                  self);
}

static void
report_success (MwSaver *self)
{
  g_autofree char *loss =
      self->format != NULL
          ? mw_format_describe_loss (self->format, mw_session_get_level (self->session))
          : NULL;

  g_signal_emit (self, signals[WRITTEN], 0, self->path);
  if (loss != NULL) {
    g_autofree char *text = g_strdup_printf (_ ("Saved a copy. Only a .maze file keeps: %s"), loss);

    mw_prompter_do (self->prompter, toast, text);
    finish (self, FALSE);
  } else if (self->is_wanted_again) {
    self->is_wanted_again = FALSE;
    save_in_place (self);
  } else {
    finish (self, TRUE);
  }
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MwSaver) self = data;
  MwDocument *document = MW_DOCUMENT (source);
  g_autoptr (GError) error = NULL;

  mw_prompter_toast_notes (self->prompter, mw_document_save_get_notes (result));
  if (mw_document_save_finish (document, result, &error))
    report_success (self);
  else if (g_error_matches (error, MW_ERROR, MW_ERROR_WOULD_DESTROY))
    mw_prompter_confirm_destroying (
        self->prompter, self->path, error,
        self->format == mw_document_get_format (document) &&
            mw_file_is_same (self->path, mw_document_get_path (document)),
        _ ("Save _As…"), answered_cb, self);
  else
    report_failure (self, error->message);
}

static void
start_writing (MwSaver *self, gboolean force)
{
  MwSession *other = mw_library_find (self->library, self->path, NULL);

  /* A file has one session. One that a folder merely remembers can make way. */
  if (other != NULL && other != self->session &&
      !mw_file_is_same (self->path, mw_document_get_path (get_document (self)))) {
    if (mw_session_is_shown (other) || mw_document_is_edited (mw_session_get_document (other))) {
      report_failure (self, _ ("this file holds another level that is open"));
      return;
    }
    mw_library_close (self->library, other);
  }
  mw_document_save_async (get_document (self), self->path, self->format, force, saved_cb,
                          g_object_ref (self));
}

static void
target_chosen_cb (gpointer owner, const char *chosen)
{
  MwSaver *self = owner;
  g_autofree char *name = chosen != NULL ? g_path_get_basename (chosen) : NULL;
  /* In a sandbox, any name but the chosen one would stay a hidden temporary file. */
  gboolean is_extended = name != NULL && strchr (name, '.') == NULL && !mw_file_is_granted_alone ();
  g_autofree char *path = g_strconcat (chosen, is_extended ? ".maze" : "", NULL);
  /* A name such as "a.json" gets what it promises. */
  const MwFormat *format = path != NULL ? mw_format_for_path (path) : NULL;

  aim (self, path, format != NULL ? format : mw_format_native ());
  if (path == NULL)
    finish (self, FALSE);
  else if (self->format->read == NULL)
    report_failure (self, _ ("this format is for exporting; a level is saved as .maze"));
  else if (is_extended && g_file_test (path, G_FILE_TEST_EXISTS))
    mw_prompter_confirm_replacing (self->prompter, path, answered_cb, self);
  else
    start_writing (self, FALSE);
}

static void
choose_target (MwSaver *self)
{
  g_autofree char *name = mw_document_suggest_name (get_document (self), mw_format_native ());

  mw_prompter_do (self->prompter, choose, _ ("Save Level"),
                  mw_document_get_path (get_document (self)), name, target_chosen_cb, self);
}

static void
written_back_cb (gpointer self, const char *answer)
{
  if (g_str_equal (answer, "written"))
    report_success (self);
  else
    answered_cb (self, answer);
}

static void
write_back (MwSaver *self, gboolean always_ask)
{
  aim (self, mw_document_get_path (get_document (self)), NULL);
  mw_write_back_start (self->library, self->prompter, self->session, always_ask, written_back_cb,
                       self);
}

static void
save_in_place (MwSaver *self)
{
  const MwFormat *format = mw_document_get_format (get_document (self));
  g_autofree char *loss =
      format != NULL ? mw_format_describe_loss (format, mw_session_get_level (self->session))
                     : NULL;

  aim (self, mw_document_get_path (get_document (self)), format);
  if (mw_write_back_is_possible (get_document (self)))
    write_back (self, FALSE);
  else if (format == NULL || loss != NULL || self->path == NULL)
    choose_target (self);
  else
    start_writing (self, FALSE);
}

static void
mw_saver_finalize (GObject *object)
{
  MwSaver *self = MW_SAVER (object);

  g_clear_object (&self->session);
  g_object_unref (self->library);
  g_free (self->path);
  G_OBJECT_CLASS (mw_saver_parent_class)->finalize (object);
}

static void
mw_saver_class_init (MwSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_saver_finalize;
  signals[WRITTEN] = g_signal_new ("written", MW_TYPE_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[FINISHED] = g_signal_new ("finished", MW_TYPE_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 2, MW_TYPE_SESSION, G_TYPE_BOOLEAN);
}

static void
mw_saver_init (MwSaver *self)
{
}

MwSaver *
mw_saver_new (MwLibrary *library, MwPrompter *prompter)
{
  MwSaver *self = g_object_new (MW_TYPE_SAVER, NULL);

  self->library = g_object_ref (library);
  self->prompter = prompter;
  return self;
}

void
mw_saver_save (MwSaver *self, MwSession *session)
{
  g_return_if_fail (self->session == NULL || self->session == session);

  /* Two writes at once could land in the wrong order. */
  self->is_wanted_again = self->session != NULL;
  if (g_set_object (&self->session, session))
    save_in_place (self);
}

void
mw_saver_save_as (MwSaver *self, MwSession *session)
{
  g_return_if_fail (self->session == NULL || self->session == session);

  if (g_set_object (&self->session, session))
    choose_target (self);
  else
    mw_prompter_do (self->prompter, toast, _ ("The level is still being saved"));
}

void
mw_saver_write_back (MwSaver *self, MwSession *session)
{
  if (self->session == NULL && mw_write_back_is_possible (mw_session_get_document (session))) {
    self->session = g_object_ref (session);
    write_back (self, TRUE);
  }
}

gboolean
mw_saver_is_busy (MwSaver *self)
{
  return self->session != NULL;
}

gboolean
mw_saver_is_asking (MwSaver *self)
{
  return self->session != NULL && !mw_document_is_saving (get_document (self));
}
