#include "model/folder/listed-level.h"

#include "campaign/difference.h"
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
  /* From the name of each of the file's levels to its MwLevel as it was last seen. */
  GHashTable *seen;
  gboolean has_unseen_changes;
  gboolean is_shown;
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
  self->fault = self->fault != NULL ? self->fault : mw_level_entry_find_fault (entry);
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

static gboolean
differ (const MwLevel *before, const MwLevel *after)
{
  g_autoptr (MwDifference) difference =
      mw_level_equal (before, after) ? NULL : mw_difference_new (before, after, NULL);

  return difference != NULL && !mw_difference_is_empty (difference);
}

static char *
dup_document_name (MwListedLevel *self)
{
  return mw_level_entry_make_name (self->path, mw_document_get_part (self->document));
}

/* The designer's own edits are seen as they are made. */
static void
see_document (MwListedLevel *self)
{
  if (self->path != NULL && self->document != NULL &&
      (self->is_shown || mw_document_is_edited (self->document)))
    g_hash_table_insert (self->seen, dup_document_name (self),
                         mw_level_copy (mw_document_get_settled_level (self->document)));
}

static void
look_for_unseen_changes (MwListedLevel *self)
{
  self->has_unseen_changes = FALSE;
  for (guint i = 0; self->path != NULL && i < self->rating->entries->len; i++) {
    const MwLevelEntry *entry = self->rating->entries->pdata[i];
    const MwLevel *seen = g_hash_table_lookup (self->seen, entry->name);

    if (entry->check != NULL && (seen == NULL || self->is_shown))
      g_hash_table_insert (self->seen, g_strdup (entry->name),
                           mw_level_copy (entry->reading->level));
    else if (entry->check != NULL)
      self->has_unseen_changes |= differ (seen, entry->reading->level);
  }
  see_document (self);
}

static void
settled_cb (MwListedLevel *self)
{
  see_document (self);
  request_rating (self);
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
  look_for_unseen_changes (self);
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
  g_hash_table_unref (self->seen);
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
  self->seen = mw_edited_levels_new ();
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
  self->is_shown = FALSE;
  if (document != NULL)
    g_signal_connect_object (document, "settled", G_CALLBACK (settled_cb), self, G_CONNECT_SWAPPED);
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
    g_hash_table_insert (edited, dup_document_name (self),
                         mw_level_copy (mw_document_get_settled_level (self->document)));
}

gboolean
mw_listed_level_has_unseen_changes (MwListedLevel *self)
{
  return self->has_unseen_changes;
}

MwLevel *
mw_listed_level_show (MwListedLevel *self)
{
  g_autofree char *name = dup_document_name (self);
  const MwLevel *seen = self->is_shown ? NULL : g_hash_table_lookup (self->seen, name);
  MwLevel *before = seen != NULL && differ (seen, mw_document_get_settled_level (self->document))
                        ? mw_level_copy (seen)
                        : NULL;
  gboolean had_badge = self->has_unseen_changes;

  self->is_shown = TRUE;
  if (self->rating != NULL)
    look_for_unseen_changes (self);
  see_document (self);
  if (had_badge)
    g_signal_emit (self, changed_signal, 0);
  return before;
}

void
mw_listed_level_hide (MwListedLevel *self)
{
  self->is_shown = FALSE;
}
