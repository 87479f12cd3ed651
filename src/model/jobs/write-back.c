#include "model/jobs/write-back.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "core/user-state.h"
#include "formats/ghost-homes.h"
#include "formats/patch/patch.h"
#include "formats/project/sidecar.h"
#include "formats/text/quoting.h"
#include "model/document/background-write.h"
#include "model/sandbox/folder-request.h"
#include "model/sandbox/granted-folders.h"

#define TOPIC "write-back"

/* How the answer for a file is remembered. */
static const char *const stored_answers[MW_N_ANSWERS] = {
  [MW_ANSWER_ACCEPT] = "write", [MW_ANSWER_OTHER_WAY] = "elsewhere"
};

typedef struct {
  GTask *task;
  MwLibrary *library;
  MwPrompter *prompter;
  MwSession *session;
  MwDocument *document;
  char *path;
  gboolean always_ask;
  gboolean has_asked;
  /* Whether the file still had the stamp that the document knew. */
  gboolean was_current;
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
} WriteBack;

static void prepare (WriteBack *self);

static void
run (WriteBack *self, GTaskThreadFunc func, GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, self);

  g_task_set_task_data (task, self, NULL);
  mw_background_write_start (task, func);
}

static void
end_task (WriteBack *self, GTask *task, GError *error)
{
  g_free (self->stamp);
  self->stamp = mw_file_dup_stamp (self->path);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static gboolean
have_same_cells (const MwLevel *original, const MwReading *model)
{
  g_autoptr (MwLevel) level =
      original != NULL ? mw_ghost_homes_remove (model, original, NULL) : NULL;
  g_autoptr (MwGrid) changes =
      level != NULL ? mw_patch_find_misread_cells (model->level, level) : NULL;

  return changes != NULL && !mw_grid_next (changes, &MW_NO_CELL);
}

static void
patch_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  WriteBack *self = data;
  GError *error = NULL;

  if (mw_patch_read_model (&self->model, &error)) {
    self->has_same_cells = have_same_cells (self->original, self->model);
    self->patch = mw_patch_new (self->model, self->level,
                                self->has_same_cells ? self->original : NULL, &error);
  }
  if (self->patch != NULL && mw_patch_check_in_place (self->patch, &error))
    self->sidecar = mw_sidecar_update_new (self->model, self->level, &error);
  end_task (self, task, error);
}

static void
store_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  WriteBack *self = data;
  g_autoptr (MwFileBatch) batch = mw_file_batch_new ();
  GError *error = NULL;

  mw_patch_add_to_batch (self->patch, batch);
  mw_sidecar_update_add_to_batch (self->sidecar, batch);
  mw_file_batch_commit (batch, self->model->source.path, self->patch->notes, &error);
  end_task (self, task, error);
}

static void
finish (WriteBack *self, MwAnswer answer)
{
  g_autoptr (GTask) task = self->task;

  g_task_return_int (task, answer);
}

static void
refused_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  finish (self, mw_prompter_ask_finish (result));
}

static void
refuse (WriteBack *self, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autofree char *heading = g_strdup_printf (_ ("Cannot Write into “%s”"), name);
  g_autofree char *cause = mw_text_to_sentence (error->message);
  g_autofree char *body = g_strconcat (
      cause, "\n\n", _ ("The file is as it was. A .maze file can hold all of the level."), NULL);
  MwQuestion question = { heading,
                          body,
                          { { MW_ANSWER_OTHER_WAY, _ ("Save _As…"), MW_BUTTON_SUGGESTED } },
                          .is_report = TRUE };

  mw_prompter_ask_async (self->prompter, &question, refused_cb, self);
}

/* The file's other levels are as they were, so their documents have nothing to reload. */
static void
tell_other_levels (WriteBack *self)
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
describe_sidecar (WriteBack *self)
{
  g_autofree char *name = g_filename_display_basename (self->sidecar->path);

  return g_strdup_printf (_ ("Locks and details are kept beside the file, in “%s”."), name);
}

static void
end_writing (WriteBack *self, gboolean is_written)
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
  WriteBack *self = data;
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
    finish (self, MW_ANSWER_ACCEPT);
  }
}

static void
store (WriteBack *self)
{
  self->was_current = g_strcmp0 (self->stamp, mw_document_get_stamp (self->document)) == 0;
  mw_document_begin_writing_back (self->document);
  run (self, store_in_thread, stored_cb);
}

static void
reviewed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  WriteBack *self = data;
  MwAnswer answer = mw_prompter_ask_finish (result);

  /* An answer about a deletion is for that alone. */
  if (answer != MW_ANSWER_CANCEL && self->patch->losses->len == 0)
    mw_user_state_remember (TOPIC, self->path, "answer", stored_answers[answer]);
  if (answer == MW_ANSWER_ACCEPT)
    store (self);
  else
    finish (self, answer);
}

static MwAnswer
recall_answer (WriteBack *self)
{
  g_autofree char *stored = mw_user_state_recall (TOPIC, self->path, "answer");

  for (MwAnswer answer = 0; stored != NULL && answer < MW_N_ANSWERS; answer++)
    if (g_strcmp0 (stored, stored_answers[answer]) == 0)
      return answer;
  return MW_ANSWER_CANCEL;
}

static char *
describe_patch (WriteBack *self, gboolean is_outdated)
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
ask (WriteBack *self, gboolean is_outdated)
{
  g_autofree char *name = g_filename_display_basename (self->model->source.path);
  g_autofree char *heading = g_strdup_printf (_ ("Write into “%s”?"), name);
  g_autofree char *body = describe_patch (self, is_outdated);
  MwArtwork *artwork = mw_skin_get_artwork (mw_session_get_skin (self->session));
  gboolean is_current = mw_level_equal (self->level, mw_document_get_level (self->document));
  gboolean deletes = self->patch->losses->len > 0;
  g_autoptr (MwDifference) changes =
      mw_difference_new (self->model->level, self->patch->level, NULL);
  MwReview review = { changes, self->patch->guessed, is_current ? artwork : NULL };
  MwQuestion question = { heading,
                          body,
                          { { MW_ANSWER_OTHER_WAY, _ ("Save _As…") },
                            { MW_ANSWER_ACCEPT, deletes ? _ ("_Delete and Write") : _ ("_Write"),
                              is_outdated || deletes ? MW_BUTTON_DESTRUCTIVE
                                                     : MW_BUTTON_SUGGESTED } },
                          .review = &review };

  self->has_asked = TRUE;
  /* They are in the question. Storing may add others. */
  g_ptr_array_set_size (self->patch->notes, 0);
  mw_prompter_ask_async (self->prompter, &question, reviewed_cb, self);
}

/* An LDtk level may be in a file of its own, whose changes the project's stamp does not show. */
static gboolean
has_changed_on_disk (WriteBack *self)
{
  const MwOriginal *original = mw_document_get_original (self->document);

  return original == NULL || !self->has_same_cells ||
         g_strcmp0 (self->stamp, mw_document_get_stamp (self->document)) != 0 ||
         (original->sidecar_checksum != NULL &&
          !g_str_equal (original->sidecar_checksum, self->sidecar->old_checksum));
}

/* Then Save can only be after a .maze file. */
static gboolean
has_nothing_to_save (WriteBack *self)
{
  return !mw_document_is_edited (self->document) && !self->sidecar->has_entry;
}

static void
folder_granted_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  WriteBack *self = data;
  g_autofree char *path = NULL;
  MwAnswer answer = mw_folder_request_finish (result, &path);
  g_autoptr (GError) error = NULL;

  if (answer != MW_ANSWER_ACCEPT) {
    finish (self, answer);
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
  WriteBack *self = data;
  MwAnswer answer = recall_answer (self);
  g_autoptr (GError) error = NULL;

  mw_document_end_writing_back (self->document, NULL, 0, NULL, NULL);
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    refuse (self, error);
  else if (g_cancellable_is_cancelled (g_task_get_cancellable (self->task)))
    finish (self, MW_ANSWER_CANCEL);
  /* The portal would take the sidecar for a temporary file, and never show it outside. */
  else if (self->sidecar->is_needed && mw_granted_is_alone (self->path))
    mw_folder_request_async (self->prompter, self->path, _ ("Save _As…"), folder_granted_cb, self);
  else if (self->always_ask || has_changed_on_disk (self))
    ask (self, has_changed_on_disk (self));
  else if (answer == MW_ANSWER_OTHER_WAY ||
           (answer != MW_ANSWER_ACCEPT && has_nothing_to_save (self)))
    finish (self, MW_ANSWER_OTHER_WAY);
  /* If the game's file keeps its bytes, there is nothing to ask. A deletion is always asked about.
   */
  else if ((answer == MW_ANSWER_ACCEPT && self->patch->losses->len == 0) ||
           mw_patch_keeps_all_bytes (self->patch))
    store (self);
  else
    ask (self, FALSE);
}

static void
forget_patch (WriteBack *self)
{
  g_clear_pointer (&self->original, mw_level_free);
  g_clear_pointer (&self->sidecar, mw_sidecar_update_free);
  g_clear_pointer (&self->patch, mw_patch_free);
  g_clear_pointer (&self->model, mw_reading_free);
  g_clear_pointer (&self->level, mw_level_free);
}

static void
prepare (WriteBack *self)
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
write_back_free (gpointer data)
{
  WriteBack *self = data;

  forget_patch (self);
  g_free (self->path);
  g_free (self->stamp);
  g_free (self);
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
mw_write_back_async (MwWorkspace *workspace, gboolean always_ask, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer data)
{
  WriteBack *self = g_new0 (WriteBack, 1);

  self->task = g_task_new (workspace, cancellable, callback, data);
  g_task_set_check_cancellable (self->task, FALSE);
  g_task_set_task_data (self->task, self, write_back_free);
  self->library = mw_workspace_get_library (workspace);
  self->prompter = mw_workspace_get_prompter (workspace);
  self->session = mw_workspace_get_session (workspace);
  self->document = mw_session_get_document (self->session);
  self->path = g_strdup (mw_document_get_path (self->document));
  self->always_ask = always_ask;
  prepare (self);
}

MwAnswer
mw_write_back_finish (GAsyncResult *result)
{
  return g_task_propagate_int (G_TASK (result), NULL);
}
