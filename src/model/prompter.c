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

void
mw_prompter_tell (MwPrompter *self, const char *heading, const char *body)
{
  const MwAnswer answers[] = { { "close", _ ("_Close") }, { 0 } };

  mw_prompter_do (self, ask, heading, body, answers, NULL, self);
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
mw_prompter_confirm_replacing (MwPrompter *self, const char *path, MwReplyFunc func, gpointer owner)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *body = g_strdup_printf (_ ("“%s” already exists."), name);
  const MwAnswer answers[] = { { "cancel", _ ("_Cancel") },
                               { "replace", _ ("_Replace"), MW_ANSWER_DESTRUCTIVE },
                               { 0 } };

  mw_prompter_do (self, ask, _ ("Replace the File?"), body, answers, func, owner);
}

void
mw_prompter_confirm_overwriting (MwPrompter *self, const char *heading, const char *body,
                                 const char *elsewhere, MwReplyFunc func, gpointer owner)
{
  const MwAnswer answers[] = { { "cancel", _ ("_Cancel") },
                               { "overwrite", _ ("_Overwrite"), MW_ANSWER_DESTRUCTIVE },
                               { "elsewhere", elsewhere, MW_ANSWER_SUGGESTED },
                               { 0 } };

  mw_prompter_do (self, ask, heading, body, answers, func, owner);
}

void
mw_prompter_confirm_destroying (MwPrompter *self, const char *path, const GError *loss,
                                gboolean was_ours, const char *elsewhere, MwReplyFunc func,
                                gpointer owner)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *body =
      g_strdup_printf (_ ("If “%s” is overwritten, this will be lost: %s."), name, loss->message);

  mw_prompter_confirm_overwriting (
      self, was_ours ? _ ("Overwrite the Changed File?") : _ ("Overwrite the File?"), body,
      elsewhere, func, owner);
}
