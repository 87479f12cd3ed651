#include "model/folder/listed-level.h"

#include "campaign/level-iter.h"
#include "core/files.h"
#include "core/worker.h"
#include "formats/like.h"
#include "model/document/game-art.h"
#include "model/solving/analyst.h"
#include "solve/record/record.h"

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

typedef struct {
  MwReading *reading;
  GHashTable *edited;
  /* Of a document that has no file, or whose file cannot stand for it; else NULL. */
  MwLevel *level;
  /* Bots take a hundred times as long as the rest, so a folder's verdicts all come first. */
  gboolean with_bots;
  /* Only a folder shows the difficulty. */
  gboolean is_listed;
} Job;

G_DEFINE_FINAL_TYPE (MwListedLevel, mw_listed_level, G_TYPE_OBJECT)

static guint changed_signal;

static void
rating_free (gpointer data)
{
  MwRating *rating = data;

  g_ptr_array_unref (rating->entries);
  g_clear_pointer (&rating->artwork, mw_artwork_unref);
  g_free (rating);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->reading, mw_reading_free);
  g_hash_table_unref (job->edited);
  g_clear_pointer (&job->level, mw_level_free);
  g_free (job);
}

static const char *
find_fault (const MwLevelEntry *entry)
{
  for (guint i = 0; i < entry->diagnostics->len; i++) {
    const MwDiagnostic *diagnostic = entry->diagnostics->pdata[i];

    if (diagnostic->severity != MW_SEVERITY_ERROR && diagnostic->kind != MW_DIAGNOSTIC_VERDICT)
      return diagnostic->message;
  }
  return NULL;
}

/* Takes the @entry. */
static void
add_entry (MwRating *self, MwLevelEntry *entry, const Job *job, GCancellable *cancellable)
{
  gboolean is_huge = entry->error == NULL && !mw_analyst_can_take (entry->reading->level);
  gboolean is_put_off =
      entry->error == NULL && !job->with_bots && mw_bots_may_rate (entry->reading->level);

  mw_level_entry_drop_source (entry);
  mw_level_entry_check (entry,
                        MW_ALL_DIAGNOSTICS &
                            ~(is_huge || is_put_off ? MW_DIAGNOSTIC_BIT (MW_DIAGNOSTIC_TARGET) : 0),
                        cancellable);
  /* It is kept, and need not be worked out on the main thread. */
  mw_level_entry_get_fingerprint (entry);
  g_ptr_array_add (self->entries, entry);
  self->fault = self->fault != NULL ? self->fault : find_fault (entry);
  if (entry->check == NULL)
    return;
  self->level = self->level != NULL ? self->level : entry->reading->level;
  self->status = entry->check->status;
  self->awaits_bots |= is_put_off && self->status == MW_SOLVABLE;
  self->n_solvable_parts += self->status == MW_SOLVABLE;
}

/* Without ghosts the record is par, which the rating has already. */
static double
find_seconds (const MwLevel *level, const MwCheck *check, GCancellable *cancellable)
{
  g_autoptr (MwRecord) record = NULL;

  if (!mw_level_has_ghosts (level))
    return check->difficulty.length.steps / check->game.values[MW_GAME_SPEED];
  record = mw_record_find (level, &check->game, cancellable);
  return mw_record_is_found (record) ? record->seconds : -1;
}

static MwArtwork *
draw_like_source (const MwLevel *level)
{
  g_autoptr (MwReading) like = mw_level_prepare_like (level);
  g_autoptr (MwGameArt) art = like != NULL ? mw_game_art_load (like) : NULL;

  return mw_game_art_draw (art, level);
}

static void
sum_up (MwRating *self, const Job *job, GCancellable *cancellable)
{
  MwLevelEntry *first = self->entries->pdata[0];

  self->error = self->level == NULL ? first->error->message : NULL;
  self->artwork = self->level != NULL && job->is_listed ? draw_like_source (self->level) : NULL;
  self->n_parts = self->entries->len > 1 ? (int) self->entries->len : 0;
  if (self->n_parts > 0)
    self->status = self->n_solvable_parts == self->n_parts ? MW_SOLVABLE : MW_UNSOLVABLE;
  else if (self->level != NULL && job->is_listed && !self->awaits_bots &&
           mw_analyst_can_take (self->level))
    self->is_rated = mw_check_rate (first->check, self->level, cancellable);
  if (self->is_rated)
    self->difficulty = first->check->difficulty;
  self->seconds = self->is_rated ? find_seconds (self->level, first->check, cancellable) : -1;
}

static gpointer
rate (gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  MwRating *rating = g_new0 (MwRating, 1);
  MwReading *reading = g_steal_pointer (&job->reading);
  g_auto (MwLevelIter) iter = mw_level_iter_new (job->level == NULL ? reading : NULL, job->edited);
  MwLevelEntry *entry =
      job->level != NULL ? mw_level_entry_new (reading, job->level) : mw_level_iter_next (&iter);

  rating->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_level_entry_free);
  do
    add_entry (rating, entry, job, cancellable);
  while (!g_cancellable_is_cancelled (cancellable) && (entry = mw_level_iter_next (&iter)) != NULL);
  if (!g_cancellable_is_cancelled (cancellable))
    sum_up (rating, job, cancellable);
  return rating;
}

/* An unedited level is read again, in the way that it was opened, for what its reader warns of. */
static void
submit (MwListedLevel *self, gboolean with_bots)
{
  MwDocument *document = self->document;
  Job job = { document != NULL ? mw_document_prepare_reading (document) : mw_reading_new (NULL),
              mw_edited_levels_new (), .with_bots = with_bots, .is_listed = self->path != NULL };

  job.reading->source.must_be_regular = TRUE;
  if (self->path != NULL) {
    g_free (job.reading->source.path);
    job.reading->source.path = g_strdup (self->path);
    g_clear_pointer (&job.reading->options.level_name, g_free);
    mw_listed_level_add_edits (self, job.edited);
  } else if (mw_document_is_modified (document) || mw_document_get_path (document) == NULL) {
    job.level = mw_level_copy (mw_document_get_settled_level (document));
  }
  mw_worker_submit (self->worker, g_memdup2 (&job, sizeof job), 0);
}

static void
request_rating (MwListedLevel *self)
{
  submit (self, FALSE);
}

static void
rated_cb (gpointer owner, gpointer result)
{
  MwListedLevel *self = owner;
  MwRating *rating = result;

  if (rating->awaits_bots && rating->n_parts == 0 && self->rating != NULL) {
    rating->is_rated = self->rating->is_rated;
    rating->difficulty = self->rating->difficulty;
    rating->seconds = self->rating->seconds;
  }
  g_clear_pointer (&self->rating, rating_free);
  self->rating = rating;
  if (rating->awaits_bots)
    submit (self, TRUE);
  g_signal_emit (self, changed_signal, 0);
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
  static const MwWork work = { rate, rated_cb, job_free, rating_free, MW_LAST };

  self->worker = mw_worker_new (&work, self);
}

MwListedLevel *
mw_listed_level_new (const char *path)
{
  MwListedLevel *self = g_object_new (MW_TYPE_LISTED_LEVEL, NULL);

  self->path = g_strdup (path);
  return self;
}

MwListedLevel *
mw_listed_level_new_alone (MwDocument *document)
{
  MwListedLevel *self = mw_listed_level_new (NULL);

  mw_listed_level_set_document (self, document);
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

void
mw_listed_level_add_edits (MwListedLevel *self, GHashTable *edited)
{
  if (mw_listed_level_is_edited (self))
    g_hash_table_insert (
        edited, mw_level_entry_make_name (self->path, mw_document_get_part (self->document)),
        mw_level_copy (mw_document_get_settled_level (self->document)));
}
