#include "model/prompter.h"

#include <glib/gi18n.h>

#include "formats/text/quoting.h"

/* Each waits for the one before. */
#define MOST_TOASTS 4

G_DEFINE_INTERFACE (MwPrompter, mw_prompter, G_TYPE_OBJECT)

static void
mw_prompter_default_init (MwPrompterInterface *interface)
{
}

/* Counts the questions whose answers have not been taken yet, and returns their number. A dialog
 * closes a moment before its answer arrives, and a portal's chooser is no dialog of ours. */
static int
count_questions (gpointer self, int change)
{
  int count = GPOINTER_TO_INT (g_object_get_data (self, "questions")) + change;

  g_object_set_data (self, "questions", GINT_TO_POINTER (count));
  return count;
}

void
mw_prompter_ask_async (MwPrompter *self, const MwQuestion *question, GAsyncReadyCallback callback,
                       gpointer data)
{
  count_questions (self, callback != NULL);
  mw_prompter_do (self, ask_async, question, callback, data);
}

MwAnswer
mw_prompter_ask_finish (GAsyncResult *result)
{
  count_questions (g_task_get_source_object (G_TASK (result)), -1);
  return g_task_propagate_int (G_TASK (result), NULL);
}

void
mw_prompter_choose_async (MwPrompter *self, const char *title, const char *near, const char *name,
                          GAsyncReadyCallback callback, gpointer data)
{
  count_questions (self, 1);
  mw_prompter_do (self, choose_async, title, near, name, callback, data);
}

char *
mw_prompter_choose_finish (GAsyncResult *result)
{
  g_auto (GStrv) paths = g_task_propagate_pointer (G_TASK (result), NULL);

  count_questions (g_task_get_source_object (G_TASK (result)), -1);
  return paths != NULL ? g_strdup (paths[0]) : NULL;
}

gboolean
mw_prompter_is_asking (MwPrompter *self)
{
  return count_questions (self, 0) > 0 || mw_prompter_do (self, has_dialog);
}

void
mw_prompter_tell (MwPrompter *self, const char *heading, const char *body)
{
  mw_prompter_ask_async (self, &(MwQuestion){ heading, body, .is_report = TRUE }, NULL, NULL);
}

void
mw_prompter_toast_notes (MwPrompter *self, const GPtrArray *notes)
{
  for (guint i = 0; i < MIN (notes->len, MOST_TOASTS); i++) {
    g_autofree char *sentence = mw_text_to_sentence (notes->pdata[i]);

    mw_prompter_do (self, toast, sentence);
  }
}

void
mw_prompter_confirm_replacing_async (MwPrompter *self, const char *path,
                                     GAsyncReadyCallback callback, gpointer data)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *body = g_strdup_printf (_ ("“%s” already exists."), name);
  MwQuestion question = { _ ("Replace the File?"),
                          body,
                          { { MW_ANSWER_ACCEPT, _ ("_Replace"), MW_BUTTON_DESTRUCTIVE } } };

  mw_prompter_ask_async (self, &question, callback, data);
}

void
mw_prompter_confirm_overwriting_async (MwPrompter *self, const char *heading, const char *body,
                                       const char *other_way, GAsyncReadyCallback callback,
                                       gpointer data)
{
  MwQuestion question = { heading,
                          body,
                          { { MW_ANSWER_FORCE, _ ("_Overwrite"), MW_BUTTON_DESTRUCTIVE },
                            { MW_ANSWER_OTHER_WAY, other_way, MW_BUTTON_SUGGESTED } } };

  mw_prompter_ask_async (self, &question, callback, data);
}

void
mw_prompter_confirm_loss_async (MwPrompter *self, const char *path, const GError *loss,
                                gboolean was_ours, const char *other_way,
                                GAsyncReadyCallback callback, gpointer data)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *body =
      g_strdup_printf (_ ("If “%s” is overwritten, this will be lost: %s."), name, loss->message);

  mw_prompter_confirm_overwriting_async (
      self, was_ours ? _ ("Overwrite the Changed File?") : _ ("Overwrite the File?"), body,
      other_way, callback, data);
}
