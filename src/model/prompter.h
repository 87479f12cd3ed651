/* How the model talks to the designer: a window, or a script in a test. Texts are never markup. */
#pragma once

#include "model/document/loader.h"
#include "render/artwork.h"

typedef enum {
  MW_ANSWER_PLAIN,
  MW_ANSWER_SUGGESTED,
  MW_ANSWER_DESTRUCTIVE
} MwAnswerStyle;

typedef struct {
  const char *id;
  const char *label;
  MwAnswerStyle style;
} MwAnswer;

/* Gets an answer's id, or a path that is NULL if none was chosen. The @owner, a GObject, is kept
 * alive until then. */
typedef void (*MwReplyFunc) (gpointer owner, const char *reply);

/* A level as it is about to be written. The artwork may be NULL. */
typedef struct {
  const MwLevel *level;
  const MwGrid *changed;
  const MwGrid *guessed;
  MwArtwork *artwork;
} MwReview;

#define MW_TYPE_PROMPTER (mw_prompter_get_type ())
G_DECLARE_INTERFACE (MwPrompter, mw_prompter, MW, PROMPTER, GObject)

struct _MwPrompterInterface {
  GTypeInterface parent_interface;

  /* @answers ends with a NULL id. Escape gives the first. @func may be NULL. */
  void (*ask) (gpointer self, const char *heading, const char *body, const MwAnswer *answers,
               MwReplyFunc func, gpointer owner);
  /* The same with a picture. */
  void (*review) (gpointer self, const MwReview *review, const char *heading, const char *body,
                  const MwAnswer *answers, MwReplyFunc func, gpointer owner);
  /* The same with a list of MwProblems. If one is chosen, the reply is the first answer, and the
   * problem is then shown in its level. */
  void (*list) (gpointer self, const GPtrArray *problems, const char *heading, const char *body,
                const MwAnswer *answers, MwReplyFunc func, gpointer owner);
  /* Asks for a file to write, or without a @name for a folder. @near is a file to start beside. */
  void (*choose) (gpointer self, const char *title, const char *near, const char *name,
                  MwReplyFunc func, gpointer owner);
  /* Shows the loader's progress until it finishes. */
  void (*wait) (gpointer self, MwLoader *loader);
  void (*toast) (gpointer self, const char *text);
  /* Whether any dialog is waiting for the designer. */
  gboolean (*is_asking) (gpointer self);
  void (*present) (gpointer self);
};

/* Calls a member, as in mw_prompter_do (prompter, toast, "Saved"). */
#define mw_prompter_do(self, member, ...) MW_PROMPTER_GET_IFACE (self)->member (self, ##__VA_ARGS__)

void mw_prompter_tell (MwPrompter *self, const char *heading, const char *body);
/* Toasts the first few of these clauses, as sentences. */
void mw_prompter_toast_notes (MwPrompter *self, const GPtrArray *notes);

/* For a name that no chooser has asked about. Replies "replace" or "cancel". */
void mw_prompter_confirm_replacing (MwPrompter *self, const char *path, MwReplyFunc func,
                                    gpointer owner);
/* For an MW_ERROR_WOULD_DESTROY. @was_ours if Mazewright has written the file before. Replies
 * "overwrite", "cancel", or "elsewhere" for the button with that label. */
void mw_prompter_confirm_destroying (MwPrompter *self, const char *path, const GError *loss,
                                     gboolean was_ours, const char *elsewhere, MwReplyFunc func,
                                     gpointer owner);
/* The same question in the caller's words. */
void mw_prompter_confirm_overwriting (MwPrompter *self, const char *heading, const char *body,
                                      const char *elsewhere, MwReplyFunc func, gpointer owner);
