#include "model/sandbox/folder-request.h"

#include <glib/gi18n.h>

#include "model/sandbox/granted-folders.h"

typedef struct {
  GTask *task;
  MwPrompter *prompter;
  char *path;
  char *name;
  char *other_way;
  char *folder;
  char *found;
} Request;

static void ask (Request *self, const char *cause);

static void
request_free (gpointer data)
{
  Request *self = data;

  g_free (self->path);
  g_free (self->name);
  g_free (self->other_way);
  g_free (self->folder);
  g_free (self->found);
  g_free (self);
}

static void
finish (Request *self, MwAnswer answer)
{
  g_autoptr (GTask) task = self->task;

  g_task_return_int (task, answer);
}

static void
found_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Request *self = data;
  g_autofree char *folder_name = g_filename_display_basename (self->folder);
  g_autofree char *cause = NULL;

  self->found = mw_granted_find_finish (result);
  if (self->found != NULL) {
    mw_granted_add_folder (self->folder);
    finish (self, MW_ANSWER_ACCEPT);
  } else {
    cause = g_strdup_printf (_ ("“%s” is not in “%s”, or cannot be told from a copy of it there."),
                             self->name, folder_name);
    ask (self, cause);
  }
}

static void
chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Request *self = data;

  g_free (self->folder);
  self->folder = mw_prompter_choose_finish (result);
  if (self->folder != NULL)
    mw_granted_find_within_async (self->folder, self->path, found_cb, self);
  else
    finish (self, MW_ANSWER_CANCEL);
}

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Request *self = data;
  MwAnswer answer = mw_prompter_ask_finish (result);

  if (answer == MW_ANSWER_ACCEPT)
    mw_prompter_choose_async (self->prompter, _ ("Choose the Game’s Folder"), NULL, NULL, chosen_cb,
                              self);
  else
    finish (self, answer);
}

static void
ask (Request *self, const char *cause)
{
  g_autofree char *body = g_strconcat (
      cause, "\n\n",
      _ ("Choose the folder that holds the whole game, with its tilesets and any mazewright.ini. "
         "Its other levels will then open without this question."),
      NULL);
  MwQuestion question = { _ ("Where Is the Game?"),
                          body,
                          { { MW_ANSWER_OTHER_WAY, self->other_way },
                            { MW_ANSWER_ACCEPT, _ ("Choose _Folder…"), MW_BUTTON_SUGGESTED } } };

  mw_prompter_ask_async (self->prompter, &question, answered_cb, self);
}

void
mw_folder_request_async (MwPrompter *prompter, const char *path, const char *other_way,
                         GAsyncReadyCallback callback, gpointer data)
{
  Request *self = g_new (Request, 1);
  g_autofree char *cause = NULL;

  *self = (Request){ g_task_new (prompter, NULL, callback, data), prompter, g_strdup (path),
                     g_filename_display_basename (path), g_strdup (other_way) };
  g_task_set_task_data (self->task, self, request_free);
  cause = g_strdup_printf (
      mw_granted_is_alone (path)
          ? _ ("Mazewright can see “%s”, but can neither read nor keep anything beside it.")
          : _ ("“%s” needs a file that Mazewright cannot see."),
      self->name);
  ask (self, cause);
}

MwAnswer
mw_folder_request_finish (GAsyncResult *result, char **path)
{
  *path = g_steal_pointer (&((Request *) g_task_get_task_data (G_TASK (result)))->found);
  return g_task_propagate_int (G_TASK (result), NULL);
}
