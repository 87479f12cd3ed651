#include "campaign/joining.h"

#include <glib/gi18n.h>

#include "campaign/level-index.h"
#include "formats/joining/joiner.h"
#include "formats/reader.h"

typedef struct {
  MwDelivery *delivery;
  const MwJoiner *joiner;
  MwLevelIndex *index;
  MwFileBatch *batch;
  GPtrArray *freed;
  /* Of each new level: its text, and what it must be read back as. */
  GPtrArray *texts;
  GPtrArray *levels;
} Joining;

/* A reading, yet to be run, of one level of a @source. */
static MwReading *
prepare (const Joining *self, const MwSource *source, const char *level)
{
  MwReading *reading = mw_reading_new_with_options (NULL, &self->delivery->request.model->options);

  mw_source_copy (&reading->source, source);
  reading->options.keeps_sheet = TRUE;
  g_free (reading->options.level_name);
  reading->options.level_name = g_strdup (level);
  return reading;
}

static const char *
get_name (const MwReading *file, guint index)
{
  return file->source.contents->names->pdata[index];
}

/* The numbers of the levels that an earlier delivery added. Their texts say which they are, since
 * a name can be just a place in a list. */
static GArray *
find_earlier (const Joining *self, const MwReading *file, gboolean force, GError **error)
{
  g_autoptr (GPtrArray) texts = self->joiner->list_texts (file, error);
  g_autoptr (GArray) earlier = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GPtrArray) edited = g_ptr_array_new ();
  g_autofree gboolean *is_known = texts != NULL ? g_new0 (gboolean, texts->len) : NULL;
  g_autofree char *names = NULL;

  if (texts == NULL)
    return NULL;
  for (guint i = texts->len; i-- > 0;)
    is_known[i] = i != file->chosen_level && mw_level_index_claim (self->index, texts->pdata[i]);
  for (guint i = 0; i < texts->len; i++) {
    gboolean is_edited = !is_known[i] && i != file->chosen_level &&
                         mw_level_index_has_checksum (self->index, get_name (file, i));

    if (is_edited)
      g_ptr_array_add (edited, (gpointer) get_name (file, i));
    if (is_edited || is_known[i])
      g_array_append_val (earlier, i);
  }
  if (force || edited->len == 0)
    return g_steal_pointer (&earlier);
  names = mw_reading_list_names (edited);
  mw_fail (error, MW_ERROR_WOULD_DESTROY, _ ("what has changed in %s since the export"), names);
  return NULL;
}

/* The file without those, as a reading that has been run. */
static MwReading *
remove_earlier (const Joining *self, const MwReading *file, gboolean force, GError **error)
{
  g_autoptr (GArray) earlier = find_earlier (self, file, force, error);
  g_autoptr (MwFileEdit) edit = mw_file_edit_new (&file->source, file->root);
  g_auto (MwJoin) join = { file, edit->edit, self->batch, self->freed, self->delivery->notes };
  g_autoptr (MwReading) rest = NULL;
  g_autofree char *number = NULL;
  guint model = file->chosen_level;

  if (earlier == NULL)
    return NULL;
  for (guint i = 0; i < earlier->len; i++)
    model -= g_array_index (earlier, guint, i) < file->chosen_level;
  self->joiner->remove (&join, earlier);
  if (!mw_file_edit_finish (edit, error))
    return NULL;
  number = g_strdup_printf ("%u", model + 1);
  rest = prepare (self, &edit->result,
                  g_ascii_isdigit (*get_name (file, file->chosen_level))
                      ? number
                      : get_name (file, file->chosen_level));
  return mw_reading_run (rest, error) ? g_steal_pointer (&rest) : NULL;
}

static gboolean
add_levels (Joining *self, const MwReading *file, MwFileEdit *edit, GError **error)
{
  MwDelivery *delivery = self->delivery;
  g_auto (MwJoin) join = { file, edit->edit, self->batch, self->freed, delivery->notes };
  g_autoptr (MwReading) model = mw_reading_new_like (file);

  if (!mw_patch_read_model (&model, error))
    return FALSE;
  for (; (guint) join.n_added < delivery->entries->len; join.n_added++) {
    const MwLevelEntry *entry = delivery->entries->pdata[join.n_added];
    g_autofree char *name = g_filename_display_basename (entry->name);
    g_autoptr (MwPatch) patch = mw_delivery_patch (delivery, entry, name, model, error);
    GBytes *text = patch != NULL ? self->joiner->add (&join, patch, error) : NULL;

    if (text == NULL) {
      g_prefix_error (error, "%s: ", entry->name);
      return FALSE;
    }
    g_ptr_array_add (self->texts, text);
    g_ptr_array_add (self->levels, mw_level_copy (patch->level));
    if (g_cancellable_set_error_if_cancelled (delivery->request.cancellable, error))
      return FALSE;
  }
  if (self->joiner->finish != NULL)
    self->joiner->finish (&join);
  return mw_file_edit_finish (edit, error);
}

static gboolean
reads_back (const Joining *self, const MwReading *whole, guint index, const MwLevel *level)
{
  g_autoptr (MwReading) again = prepare (self, &whole->source, get_name (whole, index));
  g_autoptr (MwGrid) differences =
      mw_reading_run (again, NULL) ? mw_patch_find_misread_cells (again->level, level) : NULL;

  return differences != NULL && !mw_grid_next (differences, &MW_NO_CELL);
}

/* The file's own levels must be as they were, with the new ones in a row among them. Those in files
 * of their own are not there yet, and were read back when they were patched. */
static gboolean
verify_and_list (const Joining *self, const MwReading *file, const MwSource *result, GError **error)
{
  const MwDelivery *delivery = self->delivery;
  g_autoptr (MwReading) whole = prepare (self, result, file->options.level_name);
  g_autoptr (GPtrArray) before = self->joiner->list_texts (file, NULL);
  g_autoptr (GPtrArray) after = mw_reading_run (whole, NULL) && whole->format == file->format
                                    ? self->joiner->list_texts (whole, NULL)
                                    : NULL;
  g_autofree char *name = g_path_get_basename (result->path);
  gboolean is_right = after != NULL && after->len == before->len + self->texts->len;
  guint first = 0;

  while (is_right && first < before->len &&
         g_bytes_equal (before->pdata[first], after->pdata[first]))
    first++;
  for (guint i = first; is_right && i < before->len; i++)
    is_right = g_bytes_equal (before->pdata[i], after->pdata[i + self->texts->len]);
  for (guint i = 0; is_right && i < self->texts->len; i++) {
    is_right =
        file->level_path != NULL || reads_back (self, whole, first + i, self->levels->pdata[i]);
    mw_level_index_add (self->index, name, get_name (whole, first + i),
                        file->level_path != NULL ? self->texts->pdata[i] : after->pdata[first + i],
                        ((MwLevelEntry *) delivery->entries->pdata[i])->reading->level,
                        &delivery->figures[i], delivery->records[i]);
  }
  return is_right ||
         mw_fail (error, MW_ERROR_INVALID,
                  _ ("%s: the file would not be read back with the new levels after its own"),
                  result->path);
}

gboolean
mw_delivery_join (MwDelivery *delivery, gboolean force, GError **error)
{
  const char *path = delivery->request.into;
  g_autofree char *index_path = g_strconcat (path, "." MW_INDEX_FILE, NULL);
  g_autoptr (MwLevelIndex) index = mw_level_index_new (index_path, force, error);
  g_autoptr (MwFileBatch) batch = mw_file_batch_new ();
  g_autoptr (GPtrArray) freed = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_level_free);
  Joining self = { delivery, delivery->request.model->format->joiner, index, batch, freed, texts,
                   levels };
  g_autoptr (MwReading) file =
      prepare (&self, &(MwSource){ (char *) path, .must_be_regular = TRUE },
               delivery->request.model->container_path != NULL
                   ? delivery->request.model->container_level
                   : delivery->request.model->options.level_name);
  g_autoptr (MwReading) rest = NULL;
  g_autoptr (MwFileEdit) edit = NULL;

  g_ptr_array_set_size (delivery->notes, 0);
  if (index == NULL)
    return FALSE;
  if (self.joiner == NULL || (mw_reading_run (file, NULL) && file->source.contents == NULL))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("%s: a file of this kind holds only one level; export copies of it instead"),
                    path);
  if (file->has_companion)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("%s: its levels are in several files, so none can be added; export copies "
                       "of it instead"),
                    path);
  if (file->is_in_statements)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("%s: its rows are statements of their own, so no level can be added like "
                       "it; export copies of the file instead"),
                    path);
  rest = file->level != NULL ? remove_earlier (&self, file, force, error) : NULL;
  if (rest == NULL)
    return file->level == NULL &&
           mw_fail (error, MW_ERROR_INVALID, _ ("%s: the file can no longer be read"), path);
  edit = mw_file_edit_new (&rest->source, rest->root);
  if (!add_levels (&self, rest, edit, error) ||
      !verify_and_list (&self, rest, &edit->result, error))
    return FALSE;
  for (guint i = 0; i < freed->len; i++)
    mw_file_batch_add (batch, freed->pdata[i], NULL, NULL);
  mw_file_batch_add (batch, path, edit->result.data, file->source.stamp);
  mw_level_index_finish (index, batch, delivery->notes);
  return mw_file_batch_commit (batch, NULL, delivery->notes, error);
}

gboolean
mw_reading_wants_joining (const MwReading *reading)
{
  return reading->format->joiner != NULL && !reading->is_in_statements && !reading->has_companion &&
         (reading->levels->len > 0 || reading->container_path != NULL ||
          (reading->is_in_program && reading->overlays->len == 0));
}
