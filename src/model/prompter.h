/* How the model talks to the designer: a window, or a script in a test. Texts are never markup. */

#pragma once

#include "campaign/difference.h"
#include "model/document/loader.h"
#include "render/artwork.h"

typedef enum {
  /* Also Escape, and the window going away. */
  MW_ANSWER_CANCEL,
  MW_ANSWER_ACCEPT,
  /* Go on, although something is lost: overwrite, or discard. */
  MW_ANSWER_FORCE,
  /* Take the other way that is offered, such as Save As. */
  MW_ANSWER_OTHER_WAY,
  MW_N_ANSWERS
} MwAnswer;

typedef enum {
  MW_BUTTON_PLAIN,
  MW_BUTTON_SUGGESTED,
  MW_BUTTON_DESTRUCTIVE
} MwButtonStyle;

typedef struct {
  MwAnswer answer;
  /* NULL leaves the button out. */
  const char *label;
  MwButtonStyle style;
} MwButton;

/* A level as it is about to be written. The artwork may be NULL. */
typedef struct {
  MwDifference *changes;
  const MwGrid *guessed;
  MwArtwork *artwork;
} MwReview;

typedef struct {
  const char *heading;
  const char *body;
  /* These follow the one that cancels. */
  MwButton buttons[2];
  /* Whether that one reads "Close", since the question tells of something that is over. */
  gboolean is_report;
  /* Either may be set. To choose one of the MwProblems cancels, and shows it in its level. */
  const MwReview *review;
  const GPtrArray *problems;
} MwQuestion;

#define MW_TYPE_PROMPTER (mw_prompter_get_type ())
G_DECLARE_INTERFACE (MwPrompter, mw_prompter, MW, PROMPTER, GObject)

struct _MwPrompterInterface {
  GTypeInterface parent_interface;

  /* Each returns a GTask: this one an MwAnswer, and the next a GStrv of paths or NULL. */
  void (*ask_async) (gpointer self, const MwQuestion *question, GAsyncReadyCallback callback,
                     gpointer data);
  void (*choose_async) (gpointer self, const char *title, const char *near, const char *name,
                        GAsyncReadyCallback callback, gpointer data);
  /* Shows the loader's progress until it finishes. */
  void (*show_loading) (gpointer self, MwLoader *loader);
  /* Says what the jobs are busy with, and offers to cancel them. NULL takes that away. */
  void (*show_jobs) (gpointer self, const char *text);
  void (*toast) (gpointer self, const char *text);
  gboolean (*has_dialog) (gpointer self);
  void (*present) (gpointer self);
};

/* Calls a member, as in mw_prompter_do (prompter, toast, "Saved"). */
#define mw_prompter_do(self, member, ...) MW_PROMPTER_GET_IFACE (self)->member (self, ##__VA_ARGS__)

/* The @callback may be NULL. Any other must call the function that finishes. */
void mw_prompter_ask_async (MwPrompter *self, const MwQuestion *question,
                            GAsyncReadyCallback callback, gpointer data);
MwAnswer mw_prompter_ask_finish (GAsyncResult *result);

/* Asks for a file to write, or without a @name for a folder. @near is a file to start beside. The
 * result is NULL if none was chosen. */
void mw_prompter_choose_async (MwPrompter *self, const char *title, const char *near,
                               const char *name, GAsyncReadyCallback callback, gpointer data);
char *mw_prompter_choose_finish (GAsyncResult *result);

/* Whether a dialog is open, or an answer is still on its way. */
gboolean mw_prompter_is_asking (MwPrompter *self);

void mw_prompter_tell (MwPrompter *self, const char *heading, const char *body);
/* Toasts the first few of these clauses, as sentences. */
void mw_prompter_toast_notes (MwPrompter *self, const GPtrArray *notes);

/* The rest are questions that several jobs ask. They end in mw_prompter_ask_finish(). */

/* For a name that no chooser has asked about. To replace the file is MW_ANSWER_ACCEPT. */
void mw_prompter_confirm_replacing_async (MwPrompter *self, const char *path,
                                          GAsyncReadyCallback callback, gpointer data);
/* Offers MW_ANSWER_FORCE, and MW_ANSWER_OTHER_WAY with that label. */
void mw_prompter_confirm_overwriting_async (MwPrompter *self, const char *heading, const char *body,
                                            const char *other_way, GAsyncReadyCallback callback,
                                            gpointer data);
/* The same for an MW_ERROR_WOULD_DESTROY. @was_ours if Mazewright has written the file before. */
void mw_prompter_confirm_loss_async (MwPrompter *self, const char *path, const GError *loss,
                                     gboolean was_ours, const char *other_way,
                                     GAsyncReadyCallback callback, gpointer data);
