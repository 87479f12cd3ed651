#include "model/folder/listed-level.h"

#include "core/files.h"
#include "core/worker.h"
#include "formats/reader.h"
#include "model/solving/analyst.h"
#include "solve/judging/warnings.h"

struct _MwListedLevel {
  GObject parent_instance;

  char *path;
  char *real_path;
  char *stamp;
  char *others_stamp;
  MwRating *rating;
  MwDocument *document;
  MwWorker *worker;
};

G_DEFINE_FINAL_TYPE (MwListedLevel, mw_listed_level, G_TYPE_OBJECT)

static guint changed_signal;

static void
rating_free (gpointer data)
{
  MwRating *rating = data;

  g_clear_pointer (&rating->level, mw_level_free);
  g_free (rating->error);
  g_free (rating->fault);
  g_free (rating);
}

static MwStatus
judge (const MwLevel *level)
{
  MwVerdict verdict = mw_verdict_compute (level, NULL);

  return mw_verdict_get_status (&verdict);
}

static char *
find_fault (const MwRating *self, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) faults = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MwSoftlock) softlock = mw_softlock_find (self->level, MW_WORK_LIMIT, cancellable);

  mw_warn_of_softlock (faults, softlock);
  mw_warn_of_rules (faults, self->level);
  mw_warn_of_keys (faults, self->level, self->difficulty.tenths);
  mw_warn_of_pins (faults, self->level, cancellable);
  return faults->len > 0 ? g_ptr_array_steal_index (faults, 0) : NULL;
}

static void
rate_parts (MwRating *self, const MwReading *whole, GCancellable *cancellable)
{
  self->n_parts = (int) whole->levels->len;
  for (int i = 0; i < self->n_parts && !g_cancellable_is_cancelled (cancellable); i++) {
    g_autoptr (MwReading) part = mw_reading_new_like (whole);

    part->options.level_name = g_strdup (whole->levels->pdata[i]);
    if (!mw_reading_run (part, NULL))
      continue;
    self->n_solvable_parts += judge (part->level) == MW_SOLVABLE;
    self->level = self->level != NULL ? self->level : g_steal_pointer (&part->level);
  }
  self->status = self->n_solvable_parts == self->n_parts ? MW_SOLVABLE : MW_UNSOLVABLE;
}

/* The reading is run unless it has its level already. */
static gpointer
rate (gpointer data, GCancellable *cancellable)
{
  MwReading *reading = data;
  MwRating *rating = g_new0 (MwRating, 1);
  g_autoptr (GError) error = NULL;

  if (reading->level == NULL && !mw_reading_run (reading, &error)) {
    if (reading->levels->len > 1 && reading->settings.level_name == NULL)
      rate_parts (rating, reading, cancellable);
    rating->error = rating->level == NULL ? g_strdup (error->message) : NULL;
    return rating;
  }
  rating->level = g_steal_pointer (&reading->level);
  rating->status = judge (rating->level);
  rating->is_rated = mw_analyst_can_take (rating->level) &&
                     mw_difficulty_of (rating->level, MW_PROOF, &rating->difficulty);
  rating->fault = rating->is_rated ? find_fault (rating, cancellable) : NULL;
  return rating;
}

static void
rated_cb (gpointer owner, gpointer rating)
{
  MwListedLevel *self = owner;

  g_clear_pointer (&self->rating, rating_free);
  self->rating = rating;
  g_signal_emit (self, changed_signal, 0);
}

static void
request_rating (MwListedLevel *self)
{
  MwReading *reading = mw_reading_new (self->path);

  reading->source.must_be_regular = TRUE;
  if (self->document != NULL && mw_document_get_part (self->document) == NULL &&
      (mw_listed_level_is_edited (self) ||
       g_strcmp0 (mw_document_get_stamp (self->document), self->stamp) == 0))
    reading->level = mw_level_copy (mw_document_get_level (self->document));
  mw_worker_submit (self->worker, reading, 0);
}

static void
mw_listed_level_finalize (GObject *object)
{
  MwListedLevel *self = MW_LISTED_LEVEL (object);

  mw_worker_free (self->worker);
  g_clear_object (&self->document);
  g_clear_pointer (&self->rating, rating_free);
  g_free (self->path);
  g_free (self->real_path);
  g_free (self->stamp);
  g_free (self->others_stamp);
  G_OBJECT_CLASS (mw_listed_level_parent_class)->finalize (object);
}

static void
mw_listed_level_class_init (MwListedLevelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_listed_level_finalize;
  changed_signal = g_signal_new ("changed", MW_TYPE_LISTED_LEVEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mw_listed_level_init (MwListedLevel *self)
{
  static const MwWork work = { rate, rated_cb, (GDestroyNotify) mw_reading_free, rating_free,
                               MW_LAST };

  self->worker = mw_worker_new (&work, self);
}

MwListedLevel *
mw_listed_level_new (const char *path)
{
  MwListedLevel *self = g_object_new (MW_TYPE_LISTED_LEVEL, NULL);

  self->path = g_strdup (path);
  return self;
}

const char *
mw_listed_level_get_path (MwListedLevel *self)
{
  return self->path;
}

const char *
mw_listed_level_get_real_path (MwListedLevel *self)
{
  return self->real_path;
}

const MwRating *
mw_listed_level_get_rating (MwListedLevel *self)
{
  return self->rating;
}

void
mw_listed_level_set_stamps (MwListedLevel *self, const char *stamp, const char *others_stamp)
{
  if (self->real_path != NULL && g_strcmp0 (stamp, self->stamp) == 0 &&
      g_strcmp0 (others_stamp, self->others_stamp) == 0 &&
      (self->rating == NULL || self->rating->error == NULL))
    return;
  g_free (self->stamp);
  self->stamp = g_strdup (stamp);
  g_free (self->others_stamp);
  self->others_stamp = g_strdup (others_stamp);
  g_free (self->real_path);
  self->real_path = mw_file_dup_real_path (self->path);
  request_rating (self);
}

gboolean
mw_listed_level_is_missing (MwListedLevel *self)
{
  return self->stamp == NULL;
}

void
mw_listed_level_set_document (MwListedLevel *self, MwDocument *document)
{
  if (document == self->document)
    return;
  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_set_object (&self->document, document);
  if (document != NULL)
    g_signal_connect_object (document, "settled", G_CALLBACK (request_rating), self,
                             G_CONNECT_SWAPPED);
  request_rating (self);
}

MwDocument *
mw_listed_level_get_document (MwListedLevel *self)
{
  return self->document;
}

gboolean
mw_listed_level_is_edited (MwListedLevel *self)
{
  return self->document != NULL && mw_document_is_edited (self->document);
}
