#include "model/editing/reviser.h"

#include "core/worker.h"
#include "formats/project/project.h"
#include "generate/nudge.h"

struct _MwReviser {
  GObject parent_instance;

  MwDocument *document;
  MwSkin *skin;
  MwWorker *nudging;
  MwDifference *changes;
};

typedef struct {
  MwLevel *level;
  gboolean harder;
  /* If it is set, the level is tuned to this in place of one step. */
  MwRange target;
  char *path;
  MwGameArt *art;
} Nudge;

typedef struct {
  /* NULL if no change helps. */
  MwLevel *level;
  gboolean falls_short;
} Result;

G_DEFINE_FINAL_TYPE (MwReviser, mw_reviser, G_TYPE_OBJECT)

enum {
  REVISED,
  FAILED,
  FELL_SHORT,
  BUSY_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
nudge_free (gpointer nudge)
{
  mw_level_free (((Nudge *) nudge)->level);
  g_free (((Nudge *) nudge)->path);
  mw_game_art_unref (((Nudge *) nudge)->art);
  g_free (nudge);
}

static void
result_free (gpointer data)
{
  g_clear_pointer (&((Result *) data)->level, mw_level_free);
  g_free (data);
}

static gpointer
run_nudge (gpointer data, GCancellable *cancellable)
{
  const Nudge *nudge = data;
  MwGameOptions project = mw_project_find_game (nudge->path);
  gboolean has_arrived = TRUE;
  MwLevel *level =
      nudge->target.is_set
          ? mw_tune_level (nudge->level, mw_game_art_get_use (nudge->art), nudge->target, &project,
                           g_random_int (), &has_arrived, cancellable)
          : mw_nudge_level (nudge->level, mw_game_art_get_use (nudge->art), nudge->harder, &project,
                            g_random_int (), cancellable);

  return g_memdup2 (&(Result){ level, !has_arrived }, sizeof (Result));
}

static void
nudged_cb (gpointer owner, gpointer data)
{
  MwReviser *self = owner;
  Result *result = data;

  if (result->level != NULL)
    mw_reviser_replace (self, mw_document_get_level (self->document), result->level, TRUE);
  g_signal_emit (self, signals[BUSY_CHANGED], 0);
  if (result->level == NULL || result->falls_short)
    g_signal_emit (self, signals[result->level == NULL ? FAILED : FELL_SHORT], 0);
  result_free (result);
}

static void
submit (MwReviser *self, gboolean harder, MwRange target)
{
  Nudge nudge = { mw_level_copy (mw_document_get_level (self->document)), harder, target,
                  g_strdup (mw_document_get_path (self->document)),
                  mw_game_art_ref (mw_skin_get_art (self->skin)) };

  mw_worker_submit (self->nudging, g_memdup2 (&nudge, sizeof nudge), MW_WORKER_PAUSE_MS);
  g_signal_emit (self, signals[BUSY_CHANGED], 0);
}

static void
document_changed_cb (MwReviser *self)
{
  mw_reviser_cancel (self);
  g_clear_pointer (&self->changes, mw_difference_unref);
}

static void
carry_changed_keys (MwLevel *to, const MwLevel *before, const MwLevel *after)
{
  const GPtrArray *const lists[] = { before->details.properties, after->details.properties };

  for (gsize list = 0; list < G_N_ELEMENTS (lists); list++) {
    for (guint i = 0; i < lists[list]->len; i += 2) {
      const char *key = lists[list]->pdata[i];

      if (g_strcmp0 (mw_level_get_property (before, key), mw_level_get_property (after, key)) != 0)
        mw_level_set_property (to, key, mw_level_get_property (after, key));
    }
  }
}

static void
mw_reviser_finalize (GObject *object)
{
  MwReviser *self = MW_REVISER (object);

  mw_worker_free (self->nudging);
  g_clear_pointer (&self->changes, mw_difference_unref);
  g_object_unref (self->document);
  g_object_unref (self->skin);
  G_OBJECT_CLASS (mw_reviser_parent_class)->finalize (object);
}

static void
mw_reviser_class_init (MwReviserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_reviser_finalize;
  signals[REVISED] = g_signal_new ("revised", MW_TYPE_REVISER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[FELL_SHORT] = g_signal_new ("fell-short", MW_TYPE_REVISER, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
  signals[BUSY_CHANGED] = g_signal_new ("busy-changed", MW_TYPE_REVISER, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
  signals[FAILED] = g_signal_new ("failed", MW_TYPE_REVISER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void
mw_reviser_init (MwReviser *self)
{
  static const MwWork work = { run_nudge, nudged_cb, nudge_free, result_free };

  self->nudging = mw_worker_new (&work, self);
}

MwReviser *
mw_reviser_new (MwDocument *document, MwSkin *skin)
{
  MwReviser *self = g_object_new (MW_TYPE_REVISER, NULL);

  self->document = g_object_ref (document);
  self->skin = g_object_ref (skin);
  g_signal_connect_object (document, "changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
mw_reviser_nudge (MwReviser *self, gboolean harder)
{
  submit (self, harder, (MwRange){ 0 });
}

void
mw_reviser_tune (MwReviser *self, MwRange target)
{
  submit (self, FALSE, target);
}

gboolean
mw_reviser_is_busy (MwReviser *self)
{
  return mw_worker_is_busy (self->nudging);
}

void
mw_reviser_cancel (MwReviser *self)
{
  if (!mw_reviser_is_busy (self))
    return;
  mw_worker_cancel (self->nudging);
  g_signal_emit (self, signals[BUSY_CHANGED], 0);
}

void
mw_reviser_replace (MwReviser *self, const MwLevel *original, const MwLevel *variant,
                    gboolean mark_changes)
{
  g_autoptr (MwLevel) before = mw_level_copy (mw_document_get_level (self->document));
  g_autoptr (MwLevel) after = mw_level_copy (variant);

  carry_changed_keys (after, original, before);
  mw_document_apply (self->document, after);
  mw_reviser_mark_changes (self, mark_changes ? before : NULL);
}

void
mw_reviser_mark_changes (MwReviser *self, const MwLevel *before)
{
  /* The canvas redraws if the marks are other grids, so the old ones must outlive the making of the
   * new. */
  g_autoptr (MwDifference) old = self->changes;

  self->changes = before != NULL
                      ? mw_difference_new (before, mw_document_get_level (self->document), NULL)
                      : NULL;
  g_signal_emit (self, signals[REVISED], 0);
}

MwDifference *
mw_reviser_get_changes (MwReviser *self)
{
  return self->changes;
}
