/* A window without a display: a workspace whose questions the test answers. */
#pragma once

#include "model/browser.h"
#include "model/jobs/closing.h"
#include "model/jobs/exporting-all.h"
#include "model/jobs/exporting.h"
#include "model/jobs/saving.h"
#include "support.h"

G_DECLARE_FINAL_TYPE (Desk, desk, TEST, DESK, GObject)

struct _Desk {
  GObject parent_instance;

  MwWorkspace *workspace;
  MwBrowser *browser;
  gboolean is_closed;
  int n_presented;
  /* Every toast so far, each on a line. */
  GString *toasts;
  /* The session that last asked for a window of its own. */
  MwSession *detached;

  /* The open question's heading and body, or the chooser's title and name; else NULL. */
  char *question;
  GTask *task;
  /* A bit for each MwAnswer that it has a button for. */
  guint offered;
  /* What the jobs are said to be busy with, or NULL. */
  const char *jobs_text;
};

/* Shows the file, or lists the folder and shows its first level. */
Desk *desk_open (MwLibrary *library, const char *name);
Desk *desk_open_session (MwLibrary *library, MwSession *session);
/* Runs the @reading, and shows its level. */
Desk *desk_open_reading (MwLibrary *library, MwReading *reading);
/* Shows the map of write_chests(), with the key dragged to 0,5 and the bomb to 0,0. */
Desk *desk_open_crossed_chests (MwLibrary *library, const char *name);
MwDocument *desk_document (Desk *self);
void desk_paint (Desk *self, int col, MwKind kind);
/* With the tool of that name. */
void desk_drag (Desk *self, const char *tool, MwCell from, MwCell to);
void desk_lock (Desk *self, MwRect rect, gboolean is_locked);
void desk_set_property (Desk *self, const char *key, const char *value);
/* Starts saving the shown level. */
void desk_save (Desk *self);
/* Waits until the file of that name is the one that is shown. */
void desk_expect (Desk *self, const char *name);
/* Waits for a question that has the @words in it, and replies. */
void desk_answer (Desk *self, const char *words, MwAnswer answer);
/* The same for a chooser. NULL cancels it. */
void desk_choose (Desk *self, const char *words, const char *path);
/* Waits until saving and exporting are over, with nothing left asked. */
void desk_settle (Desk *self);

/* A line "LEVEL: TEXT" for each MwProblem. */
char *describe_problems (const GPtrArray *problems);

/* Files in the test's own folder. The path lasts until the test program ends. */
const char *path_of (const char *name);
void write_file (const char *name, const char *text);
void write_level (const char *name, const char *row);
/* A map with a chest at 0,1 that holds a key, and one at 0,4 that holds a bomb. */
void write_chests (const char *name);
gboolean file_has (const char *name, const char *text);
