#include "desk.h"

#include "formats/reader.h"
#include "model/problem.h"

static void prompter_init (MwPrompterInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (Desk, desk, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (MW_TYPE_PROMPTER, prompter_init))

static void
open_question (Desk *self, const char *heading, const char *body, GAsyncReadyCallback callback,
               gpointer data)
{
  g_assert_cmpstr (self->question, ==, NULL);
  self->question = g_strjoin (" ", heading, body, NULL);
  self->task = g_task_new (self, NULL, callback, data);
}

static void
ask_async (gpointer self, const MwQuestion *question, GAsyncReadyCallback callback, gpointer data)
{
  g_autofree char *list =
      question->problems != NULL ? describe_problems (question->problems) : NULL;

  open_question (self, question->heading, list != NULL ? list : question->body, callback, data);
  TEST_DESK (self)->offered = 1 << MW_ANSWER_CANCEL;
  for (gsize i = 0; i < G_N_ELEMENTS (question->buttons); i++)
    TEST_DESK (self)->offered |= (question->buttons[i].label != NULL)
                                 << question->buttons[i].answer;
}

static void
choose_async (gpointer self, const char *title, const char *near, const char *name,
              GAsyncReadyCallback callback, gpointer data)
{
  open_question (self, title, name, callback, data);
  TEST_DESK (self)->offered = 0;
}

static void
show_jobs (gpointer self, const char *text)
{
  TEST_DESK (self)->jobs_text = g_intern_string (text);
}

static void
show_progress (gpointer self, MwLoader *loader)
{
  g_test_message ("waiting for %s", mw_loader_get_path (loader));
}

static void
toast (gpointer self, const char *text)
{
  g_string_append_printf (TEST_DESK (self)->toasts, "%s\n", text);
}

static gboolean
has_dialog (gpointer self)
{
  return TEST_DESK (self)->question != NULL;
}

static void
present (gpointer self)
{
  TEST_DESK (self)->n_presented++;
}

static void
prompter_init (MwPrompterInterface *interface)
{
  interface->ask_async = ask_async;
  interface->choose_async = choose_async;
  interface->show_loading = show_progress;
  interface->show_jobs = show_jobs;
  interface->toast = toast;
  interface->has_dialog = has_dialog;
  interface->present = present;
}

static void
detached_cb (Desk *self, MwSession *session)
{
  g_set_object (&self->detached, session);
}

static void
desk_finalize (GObject *object)
{
  Desk *self = TEST_DESK (object);

  g_assert_cmpstr (self->question, ==, NULL);
  if (!self->is_closed)
    mw_workspace_close (self->workspace);
  g_clear_object (&self->detached);
  g_string_free (self->toasts, TRUE);
  g_object_unref (self->browser);
  g_assert_finalize_object (self->workspace);
  G_OBJECT_CLASS (desk_parent_class)->finalize (object);
}

static void
desk_class_init (DeskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = desk_finalize;
}

static void
desk_init (Desk *self)
{
  self->toasts = g_string_new (NULL);
}

Desk *
desk_open_session (MwLibrary *library, MwSession *session)
{
  Desk *self = g_object_new (desk_get_type (), NULL);

  self->workspace = mw_workspace_new (library, MW_PROMPTER (self));
  self->browser = mw_browser_new (self->workspace);
  g_signal_connect_swapped (self->workspace, "closed", G_CALLBACK (count_cb), &self->is_closed);
  g_signal_connect_swapped (self->workspace, "detached", G_CALLBACK (detached_cb), self);
  mw_workspace_show (self->workspace, session);
  return self;
}

Desk *
desk_open_reading (MwLibrary *library, MwReading *reading)
{
  g_autoptr (MwDocument) document = NULL;
  g_autoptr (MwSession) session = NULL;

  g_assert_true (mw_reading_run (reading, NULL));
  document = mw_document_new_from_reading (reading);
  session = mw_session_new (document, NULL);
  return desk_open_session (library, session);
}

Desk *
desk_open (MwLibrary *library, const char *name)
{
  gboolean is_folder = g_file_test (path_of (name), G_FILE_TEST_IS_DIR);
  g_autoptr (MwReading) reading =
      is_folder ? reading_of (NULL, "S.E") : mw_reading_new (path_of (name));
  g_autoptr (MwFolder) folder = is_folder ? mw_folder_new (path_of (name)) : NULL;
  Desk *self = desk_open_reading (library, reading);

  if (is_folder) {
    mw_workspace_set_folder (self->workspace, folder);
    mw_browser_show (self->browser, 0);
    wait_until (mw_workspace_get_listed (self->workspace) != NULL);
  }
  return self;
}

Desk *
desk_open_crossed_chests (MwLibrary *library, const char *name)
{
  Desk *self;

  write_chests (name);
  self = desk_open (library, name);
  desk_drag (self, "pin", MW_CELL (0, 1), MW_CELL (0, 5));
  desk_drag (self, "pin", MW_CELL (0, 4), MW_CELL (0, 0));
  return self;
}

MwDocument *
desk_document (Desk *self)
{
  return mw_session_get_document (mw_workspace_get_session (self->workspace));
}

void
desk_paint (Desk *self, int col, MwKind kind)
{
  mw_level_set (mw_document_begin_edit (desk_document (self)), MW_CELL (0, col), kind);
  mw_document_commit_edit (desk_document (self));
}

void
desk_drag (Desk *self, const char *tool, MwCell from, MwCell to)
{
  g_autoptr (MwEditor) editor = mw_editor_new (desk_document (self));

  mw_editor_set_tool (editor, mw_tool_named (tool));
  mw_editor_press (editor, from, MW_PRESS_GRABBING);
  mw_editor_drag (editor, &to, 1);
  mw_editor_release (editor);
}

void
desk_lock (Desk *self, MwRect rect, gboolean is_locked)
{
  mw_grid_fill (mw_document_begin_edit (desk_document (self))->locks, rect, is_locked);
  mw_document_commit_edit (desk_document (self));
}

void
desk_set_property (Desk *self, const char *key, const char *value)
{
  mw_level_set_property (mw_document_begin_edit (desk_document (self)), key, value);
  mw_document_commit_edit (desk_document (self));
}

void
desk_save (Desk *self)
{
  mw_saving_start (self->workspace, MW_SAVE);
}

void
desk_expect (Desk *self, const char *name)
{
  wait_until (g_strcmp0 (mw_document_get_path (desk_document (self)), path_of (name)) == 0);
}

static GTask *
close_question (Desk *self, const char *words)
{
  wait_until (self->question != NULL);
  if (strstr (self->question, words) == NULL)
    g_error ("asked: %s", self->question);
  g_clear_pointer (&self->question, g_free);
  return g_steal_pointer (&self->task);
}

void
desk_answer (Desk *self, const char *words, MwAnswer answer)
{
  g_autoptr (GTask) task = close_question (self, words);

  g_assert_true (self->offered & 1 << answer);
  g_task_return_int (task, answer);
  wait_until (g_task_get_completed (task));
}

void
desk_choose (Desk *self, const char *words, const char *path)
{
  g_autoptr (GTask) task = close_question (self, words);

  g_assert_cmpuint (self->offered, ==, 0);
  g_task_return_pointer (task, path != NULL ? g_strdupv ((char *[]){ (char *) path, NULL }) : NULL,
                         (GDestroyNotify) g_strfreev);
  wait_until (g_task_get_completed (task));
}

void
desk_settle (Desk *self)
{
  wait_until (!mw_jobs_are_busy (mw_workspace_get_jobs (self->workspace)) ||
              self->question != NULL);
  g_assert_cmpstr (self->question, ==, NULL);
}

const char *
path_of (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), name, NULL);

  return g_intern_string (path);
}

void
write_file (const char *name, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path_of (name));

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path_of (name), text, -1, NULL));
}

void
write_level (const char *name, const char *row)
{
  g_autofree char *text =
      g_strdup_printf ("mazewright 1\nsize: 1x%d\n\n%s\n", (int) strlen (row), row);

  write_file (name, text);
}

char *
describe_problems (const GPtrArray *problems)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++) {
    const MwProblem *problem = problems->pdata[i];

    g_string_append_printf (text, "%s: %s\n", problem->where != NULL ? problem->where : "",
                            problem->text);
  }
  return g_string_free (text, FALSE);
}

void
write_chests (const char *name)
{
  write_file (name,
              "<map orientation='orthogonal' width='6' height='2' tilewidth='8' tileheight='8'>"
              "<layer name='Walls'><data encoding='csv'>0,0,0,0,0,0,1,1,1,1,1,1</data></layer>"
              "<objectgroup><object name='chest' y='0' x='8'>"
              "<properties><property name='key'/></properties></object>"
              "<object name='chest' x='32' y='0'>"
              "<properties><property name='bomb'/></properties></object></objectgroup></map>");
}

gboolean
file_has (const char *name, const char *text)
{
  g_autofree char *contents = NULL;

  return g_file_get_contents (path_of (name), &contents, NULL, NULL) &&
         strstr (contents, text) != NULL;
}
