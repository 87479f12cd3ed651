#include "model/write-back.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "core/user-state.h"
#include "formats/patch/inventory.h"
#include "formats/patch/patch.h"
#include "formats/project/sidecar.h"
#include "formats/text/quoting.h"
#include "model/document/background-write.h"
#include "model/sandbox/folder-request.h"
#include "model/sandbox/granted-folders.h"

#define TOPIC "write-back"

#define MW_TYPE_WRITE_BACK (mw_write_back_get_type ())
G_DECLARE_FINAL_TYPE (MwWriteBack, mw_write_back, MW, WRITE_BACK, GObject)

struct _MwWriteBack {
  GObject parent_instance;

  MwLibrary *library;
  MwPrompter *prompter;
  MwSession *session;
  MwDocument *document;
  char *path;
  gboolean always_ask;
  gboolean has_asked;
  /* Whether the file still had the stamp that the document knew. */
  gboolean was_current;
  MwReplyFunc func;
  GObject *owner;
  guint64 position;
  /* These are the thread's while it runs. */
  MwLevel *level;
  /* What the file held when it was last read or written. Its pins tell which was dragged where. */
  MwLevel *original;
  MwReading *model;
  MwPatch *patch;
  MwSidecarUpdate *sidecar;
  gboolean has_same_cells;
  /* Of the document's file, as last seen. */
  char *stamp;
};

G_DEFINE_FINAL_TYPE (MwWriteBack, mw_write_back, G_TYPE_OBJECT)

static void prepare (MwWriteBack *self);

static void
run (MwWriteBack *self, GTaskThreadFunc func, GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, NULL);

  mw_background_write_start (task, func);
}

static void
end_task (MwWriteBack *self, GTask *task, GError *error)
{
  g_free (self->stamp);
  self->stamp = mw_file_dup_stamp (self->path);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static gboolean
have_same_cells (const MwLevel *level, const MwLevel *other)
{
  g_autoptr (MwGrid) changes = level != NULL ? mw_patch_find_misread_cells (other, level) : NULL;

  return changes != NULL && !mw_grid_next (changes, &MW_NO_CELL);
}

static void
patch_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  MwWriteBack *self = source;
  GError *error = NULL;

  if (mw_patch_read_model (&self->model, &error)) {
    self->has_same_cells = have_same_cells (self->original, self->model->level);
    self->patch = mw_patch_new (self->model, self->level,
                                self->has_same_cells ? self->original : NULL, &error);
  }
  if (self->patch != NULL)
    self->sidecar = mw_sidecar_update_new (self->model, self->level, &error);
  end_task (self, task, error);
}

static void
store_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  MwWriteBack *self = source;
  g_autoptr (MwFileBatch) batch = mw_file_batch_new ();
  GError *error = NULL;

  mw_patch_add_to_batch (self->patch, batch);
  mw_sidecar_update_add_to_batch (self->sidecar, batch);
  mw_file_batch_commit (batch, self->model->source.path, self->patch->notes, &error);
  end_task (self, task, error);
}

static void
pass_on_cb (gpointer self, const char *answer)
{
  MW_WRITE_BACK (self)->func (MW_WRITE_BACK (self)->owner, answer);
}

static void
refuse (MwWriteBack *self, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autofree char *heading = g_strdup_printf (_ ("Cannot Write into “%s”"), name);
  g_autofree char *cause = mw_text_to_sentence (error->message);
  g_autofree char *body = g_strconcat (
      cause, "\n\n", _ ("The file is as it was. A .maze file can hold all of the level."), NULL);
  const MwAnswer answers[] = { { "cancel", _ ("_Close") },
                               { "elsewhere", _ ("Save _As…"), MW_ANSWER_SUGGESTED },
                               { 0 } };

  mw_prompter_do (self->prompter, ask, heading, body, answers, pass_on_cb, self);
}

/* The file's other levels are as they were, so their documents have nothing to reload. */
static void
tell_other_levels (MwWriteBack *self)
{
  g_autoptr (GPtrArray) sessions = mw_library_list (self->library, NULL);

  for (guint i = 0; i < sessions->len; i++) {
    MwDocument *other = mw_session_get_document (sessions->pdata[i]);

    if (other != self->document &&
        g_strcmp0 (mw_document_get_stamp (other), mw_document_get_stamp (self->document)) == 0 &&
        self->was_current && mw_file_is_same (self->path, mw_document_get_path (other)))
      mw_document_set_stamp (other, self->stamp);
  }
}

static char *
describe_sidecar (MwWriteBack *self)
{
  g_autofree char *name = g_filename_display_basename (self->sidecar->path);

  return g_strdup_printf (_ ("Locks and details are kept beside the file, in “%s”."), name);
}

static void
end_writing (MwWriteBack *self, gboolean is_written)
{
  g_autofree char *checksum = is_written ? mw_sidecar_checksum (self->model, self->level) : NULL;

  if (is_written)
    tell_other_levels (self);
  mw_document_end_writing_back (self->document, is_written ? self->level : NULL, self->position,
                                self->stamp, checksum);
}

static void
stored_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  MwWriteBack *self = MW_WRITE_BACK (source);
  g_autoptr (GError) error = NULL;
  gboolean is_written = g_task_propagate_boolean (G_TASK (result), &error);

  end_writing (self, is_written);
  if (g_error_matches (error, MW_ERROR, MW_ERROR_CONFLICT)) {
    self->always_ask = TRUE;
    prepare (self);
  } else if (!is_written) {
    refuse (self, error);
  } else {
    g_autofree char *kept = describe_sidecar (self);

    if (!self->has_asked && self->sidecar->is_new)
      mw_prompter_do (self->prompter, toast, kept);
    mw_prompter_toast_notes (self->prompter, self->patch->notes);
    pass_on_cb (self, "written");
  }
}

static void
store (MwWriteBack *self)
{
  self->was_current = g_strcmp0 (self->stamp, mw_document_get_stamp (self->document)) == 0;
  mw_document_begin_writing_back (self->document);
  run (self, store_in_thread, stored_cb);
}

static void
reviewed_cb (gpointer owner, const char *answer)
{
  MwWriteBack *self = owner;
  gboolean is_agreed = g_str_equal (answer, "write");

  /* An answer about a deletion is for that alone. */
  if (!g_str_equal (answer, "cancel") && self->patch->losses->len == 0)
    mw_user_state_remember (TOPIC, self->path, "answer", answer);
  if (is_agreed)
    store (self);
  else
    pass_on_cb (self, answer);
}

static char *
describe_patch (MwWriteBack *self, gboolean is_outdated)
{
  int count = mw_grid_count (self->patch->changed);
  g_autofree char *kept = describe_sidecar (self);
  g_autoptr (GError) losses = NULL;
  GString *text = g_string_new (NULL);

  if (is_outdated)
    g_string_append_printf (text, "%s\n\n",
                            _ ("Another program has changed the file since it was read. What it "
                               "did to this level’s cells, locks and details will be lost."));
  g_string_append_printf (
      text,
      ngettext ("%d cell will change, and the rest of the file stays as it is.",
                "%d cells will change, and the rest of the file stays as it is.", count),
      count);
  if (!mw_patch_check_losses (self->patch, &losses))
    g_string_append_printf (g_string_append (text, "\n\n"), _ ("This will be deleted: %s."),
                            losses->message);
  else if (!is_outdated)
    g_string_append_printf (text, " %s",
                            _ ("From now on, Save will write into it without asking."));
  if (self->sidecar->has_entry)
    g_string_append_printf (text, "\n\n%s", kept);
  for (guint i = 0; i < self->patch->notes->len; i++) {
    g_autofree char *sentence = mw_text_to_sentence (self->patch->notes->pdata[i]);

    g_string_append_printf (text, "\n\n%s", sentence);
  }
  return g_string_free (text, FALSE);
}

static void
ask (MwWriteBack *self, gboolean is_outdated)
{
  g_autofree char *name = g_filename_display_basename (self->model->source.path);
  g_autofree char *heading = g_strdup_printf (_ ("Write into “%s”?"), name);
  g_autofree char *body = describe_patch (self, is_outdated);
  MwArtwork *artwork = mw_skin_get_artwork (mw_session_get_skin (self->session));
  gboolean is_current = mw_level_equal (self->level, mw_document_get_level (self->document));
  gboolean deletes = self->patch->losses->len > 0;
  MwReview review = { self->level, self->patch->changed, self->patch->guessed,
                      is_current ? artwork : NULL };
  const MwAnswer answers[] = { { "cancel", _ ("_Cancel") },
                               { "elsewhere", _ ("Save _As…") },
                               { "write", deletes ? _ ("_Delete and Write") : _ ("_Write"),
                                 is_outdated || deletes ? MW_ANSWER_DESTRUCTIVE
                                                        : MW_ANSWER_SUGGESTED },
                               { 0 } };

  self->has_asked = TRUE;
  /* They are in the question. Storing may add others. */
  g_ptr_array_set_size (self->patch->notes, 0);
  mw_prompter_do (self->prompter, review, &review, heading, body, answers, reviewed_cb, self);
}

/* An LDtk level may be in a file of its own, whose changes the project's stamp does not show. */
static gboolean
has_changed_on_disk (MwWriteBack *self)
{
  const MwOriginal *original = mw_document_get_original (self->document);

  return original == NULL || !self->has_same_cells ||
         g_strcmp0 (self->stamp, mw_document_get_stamp (self->document)) != 0 ||
         (original->sidecar_checksum != NULL &&
          !g_str_equal (original->sidecar_checksum, self->sidecar->old_checksum));
}

/* Then Save can only be after a .maze file. */
static gboolean
has_nothing_to_save (MwWriteBack *self)
{
  return !mw_document_is_edited (self->document) && !self->sidecar->has_entry;
}

static void
folder_granted_cb (gpointer owner, const char *path)
{
  MwWriteBack *self = owner;
  g_autoptr (GError) error = NULL;

  if (path == NULL || g_str_equal (path, self->path)) {
    pass_on_cb (self, path == NULL ? "cancel" : "elsewhere");
  } else if (!mw_library_move (self->library, self->session, path, &error)) {
    refuse (self, error);
  } else {
    g_free (self->path);
    self->path = g_strdup (path);
    prepare (self);
  }
}

static void
patched_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  MwWriteBack *self = MW_WRITE_BACK (source);
  g_autofree char *answer = mw_user_state_recall (TOPIC, self->path, "answer");
  g_autoptr (GError) error = NULL;

  mw_document_end_writing_back (self->document, NULL, 0, NULL, NULL);
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    refuse (self, error);
  /* The portal would take the sidecar for a temporary file, and never show it outside. */
  else if (self->sidecar->is_needed && mw_granted_is_alone (self->path))
    mw_folder_request_start (self->prompter, self->path, _ ("Save _As…"), folder_granted_cb, self);
  else if (self->always_ask || has_changed_on_disk (self))
    ask (self, has_changed_on_disk (self));
  else if (g_strcmp0 (answer, "elsewhere") == 0 ||
           (g_strcmp0 (answer, "write") != 0 && has_nothing_to_save (self)))
    pass_on_cb (self, "elsewhere");
  /* If the game's file keeps its bytes, there is nothing to ask. A deletion is always asked about.
   */
  else if ((g_strcmp0 (answer, "write") == 0 && self->patch->losses->len == 0) ||
           g_bytes_equal (self->patch->data, self->model->source.data))
    store (self);
  else
    ask (self, FALSE);
}

static void
forget_patch (MwWriteBack *self)
{
  g_clear_pointer (&self->original, mw_level_free);
  g_clear_pointer (&self->sidecar, mw_sidecar_update_free);
  g_clear_pointer (&self->patch, mw_patch_free);
  g_clear_pointer (&self->model, mw_reading_free);
  g_clear_pointer (&self->level, mw_level_free);
}

static void
prepare (MwWriteBack *self)
{
  const MwOriginal *original = mw_document_get_original (self->document);

  forget_patch (self);
  self->original = original != NULL ? mw_level_copy (original->level) : NULL;
  self->position = mw_document_begin_writing_back (self->document);
  self->level = mw_level_copy (mw_document_get_level (self->document));
  self->model = mw_document_prepare_reading (self->document);
  run (self, patch_in_thread, patched_cb);
}

static void
mw_write_back_finalize (GObject *object)
{
  MwWriteBack *self = MW_WRITE_BACK (object);

  forget_patch (self);
  g_object_unref (self->library);
  g_object_unref (self->session);
  g_object_unref (self->owner);
  g_free (self->path);
  g_free (self->stamp);
  G_OBJECT_CLASS (mw_write_back_parent_class)->finalize (object);
}

static void
mw_write_back_class_init (MwWriteBackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_write_back_finalize;
}

static void
mw_write_back_init (MwWriteBack *self)
{
}

gboolean
mw_write_back_is_possible (MwDocument *document)
{
  return mw_document_get_original (document) != NULL &&
         mw_document_get_original (document)->format->patch != NULL;
}

void
mw_write_back_forget_answer (MwDocument *document)
{
  mw_user_state_remember (TOPIC, mw_document_get_path (document), "answer", "");
}

void
mw_write_back_start (MwLibrary *library, MwPrompter *prompter, MwSession *session,
                     gboolean always_ask, MwReplyFunc func, gpointer owner)
{
  g_autoptr (MwWriteBack) self = g_object_new (MW_TYPE_WRITE_BACK, NULL);

  self->library = g_object_ref (library);
  self->prompter = prompter;
  self->session = g_object_ref (session);
  self->document = mw_session_get_document (session);
  self->path = g_strdup (mw_document_get_path (self->document));
  self->always_ask = always_ask;
  self->func = func;
  self->owner = g_object_ref (owner);
  prepare (self);
}
