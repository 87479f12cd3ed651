#include "model/sandbox/folder-request.h"

#include <glib/gi18n.h>

#include "model/sandbox/granted-folders.h"

#define MW_TYPE_FOLDER_REQUEST (mw_folder_request_get_type ())
G_DECLARE_FINAL_TYPE (MwFolderRequest, mw_folder_request, MW, FOLDER_REQUEST, GObject)

struct _MwFolderRequest {
  GObject parent_instance;

  /* A weak pointer, since a window may close during the search. */
  MwPrompter *prompter;
  char *path;
  char *name;
  char *without;
  char *folder;
  MwReplyFunc func;
  GObject *owner;
};

G_DEFINE_FINAL_TYPE (MwFolderRequest, mw_folder_request, G_TYPE_OBJECT)

static void ask (MwFolderRequest *self, const char *cause);

static void
found_cb (gpointer owner, const char *path)
{
  MwFolderRequest *self = owner;
  g_autofree char *folder_name = g_filename_display_basename (self->folder);
  g_autofree char *cause = NULL;

  if (self->prompter == NULL) {
    self->func (self->owner, NULL);
  } else if (path != NULL) {
    mw_granted_add_folder (self->folder);
    self->func (self->owner, path);
  } else {
    cause = g_strdup_printf (_ ("“%s” is not in “%s”, or cannot be told from a copy of it there."),
                             self->name, folder_name);
    ask (self, cause);
  }
}

static void
chosen_cb (gpointer owner, const char *folder)
{
  MwFolderRequest *self = owner;

  g_free (self->folder);
  self->folder = g_strdup (folder);
  if (folder != NULL)
    mw_granted_find_within (folder, self->path, found_cb, self);
  else
    self->func (self->owner, NULL);
}

static void
answered_cb (gpointer owner, const char *answer)
{
  MwFolderRequest *self = owner;

  if (g_str_equal (answer, "choose"))
    mw_prompter_do (self->prompter, choose, _ ("Choose the Game’s Folder"), NULL, NULL, chosen_cb,
                    self);
  else
    self->func (self->owner, g_str_equal (answer, "without") ? self->path : NULL);
}

static void
ask (MwFolderRequest *self, const char *cause)
{
  g_autofree char *body = g_strconcat (
      cause, "\n\n",
      _ ("Choose the folder that holds the whole game, with its tilesets and any mazewright.ini. "
         "Its other levels will then open without this question."),
      NULL);
  const MwAnswer choose = { "choose", _ ("Choose _Folder…"), MW_ANSWER_SUGGESTED };
  const MwAnswer answers[] = { { "cancel", _ ("_Cancel") },
                               self->without != NULL ? (MwAnswer){ "without", self->without }
                                                     : choose,
                               self->without != NULL ? choose : (MwAnswer){ 0 },
                               { 0 } };

  mw_prompter_do (self->prompter, ask, _ ("Where Is the Game?"), body, answers, answered_cb, self);
}

static void
mw_folder_request_finalize (GObject *object)
{
  MwFolderRequest *self = MW_FOLDER_REQUEST (object);

  g_clear_weak_pointer (&self->prompter);
  g_free (self->path);
  g_free (self->name);
  g_free (self->without);
  g_free (self->folder);
  g_object_unref (self->owner);
  G_OBJECT_CLASS (mw_folder_request_parent_class)->finalize (object);
}

static void
mw_folder_request_class_init (MwFolderRequestClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_folder_request_finalize;
}

static void
mw_folder_request_init (MwFolderRequest *self)
{
}

void
mw_folder_request_start (MwPrompter *prompter, const char *path, const char *without,
                         MwReplyFunc func, gpointer owner)
{
  g_autoptr (MwFolderRequest) self = g_object_new (MW_TYPE_FOLDER_REQUEST, NULL);
  g_autofree char *cause = NULL;

  g_set_weak_pointer (&self->prompter, prompter);
  self->path = g_strdup (path);
  self->name = g_filename_display_basename (path);
  self->without = g_strdup (without);
  self->func = func;
  self->owner = g_object_ref (owner);
  cause = g_strdup_printf (
      mw_granted_is_alone (path)
          ? _ ("Mazewright can see “%s”, but can neither read nor keep anything beside it.")
          : _ ("“%s” needs a file that Mazewright cannot see."),
      self->name);
  ask (self, cause);
}
