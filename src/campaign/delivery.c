#include "campaign/delivery.h"

#include <glib/gi18n.h>

#include "campaign/export-check.h"
#include "campaign/level-files.h"
#include "campaign/level-index.h"
#include "campaign/level-iter.h"
#include "campaign/level-order.h"
#include "campaign/omissions.h"
#include "campaign/set-check.h"
#include "core/files.h"
#include "core/parallel.h"
#include "formats/patch/completing.h"
#include "formats/patch/copying.h"
#include "formats/writer.h"

#define LISTED_FILES 24

static MwLevelEntry *
get_entry (const MwDelivery *self, guint index)
{
  return self->entries->pdata[index];
}

static void
add_file (MwDelivery *self, const char *path)
{
  MwReading *reading = mw_reading_new_with_options (path, self->request.options);
  g_auto (MwLevelIter) iter = mw_level_iter_new (reading, self->request.edited);

  reading->source.must_be_regular = TRUE;
  for (MwLevelEntry *entry; (entry = mw_level_iter_next (&iter)) != NULL;)
    g_ptr_array_add (self->entries, entry);
}

static void
check_cb (int index, gpointer data)
{
  MwDelivery *self = data;
  MwLevelEntry *entry = get_entry (self, index);

  if (!g_cancellable_is_cancelled (self->request.cancellable))
    mw_level_entry_check (entry, MW_ALL_DIAGNOSTICS, self->request.cancellable);
  if (entry->check != NULL)
    self->figures[index] =
        mw_level_entry_check_export (entry, self->request.writing->format, self->request.model,
                                     &self->records[index], self->request.cancellable);
}

/* What is said of the folder goes with its first level. */
static void
check_set (MwDelivery *self, GPtrArray *omissions)
{
  g_autoptr (MwSetCheck) set = mw_set_check_new ();
  g_autoptr (GPtrArray) sorted = mw_set_check_sort (self->entries);

  for (guint i = 0; i < sorted->len; i++) {
    MwLevelEntry *entry = sorted->pdata[i];

    if (entry->error != NULL)
      continue;
    mw_diagnostics_add_all (entry->diagnostics, omissions);
    g_ptr_array_set_size (omissions, 0);
    mw_set_check_find_repeat (set, entry, entry->diagnostics);
  }
}

/* Its place below the folder, without the extension. */
static char *
dup_stem (const MwDelivery *self, const MwLevelEntry *entry)
{
  const char *name = mw_file_get_name_below (self->request.folder, entry->reading->source.path);
  g_autofree char *stem = g_strndup (name, mw_file_find_suffix (name) - name);
  g_autofree char *part =
      entry->part != NULL ? g_strdelimit (g_strdup (entry->part), "/\\:*?\"<>|", '_') : NULL;

  return part != NULL ? g_strconcat (stem, "-", part, NULL) : g_steal_pointer (&stem);
}

/* The names of the files, or NULL if two would be one or one would replace a level. */
static GPtrArray *
name_files (const MwDelivery *self, const char *extension, const MwReading *model, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) owners = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *index = g_build_filename (self->request.out, MW_INDEX_FILE, NULL);

  g_hash_table_insert (owners, mw_file_dup_real_path (index), MW_INDEX_FILE);
  if (model != NULL)
    g_hash_table_insert (owners, mw_file_dup_real_path (model->source.path), model->source.path);
  for (guint i = 0; i < self->entries->len; i++)
    g_hash_table_insert (owners, mw_file_dup_real_path (get_entry (self, i)->reading->source.path),
                         get_entry (self, i)->name);
  for (guint i = 0; i < self->entries->len; i++) {
    g_autofree char *stem = dup_stem (self, get_entry (self, i));
    g_autofree char *name = g_strconcat (stem, *extension != '\0' ? "." : "", extension, NULL);
    g_autofree char *path = g_build_filename (self->request.out, name, NULL);
    g_autofree char *real = mw_file_dup_real_path (path);

    if (g_hash_table_contains (owners, real)) {
      g_set_error (error, MW_ERROR, MW_ERROR_INVALID,
                   _ ("%s: it would be written to %s, which is taken by %s"),
                   get_entry (self, i)->name, path, (char *) g_hash_table_lookup (owners, real));
      return NULL;
    }
    g_hash_table_insert (owners, g_steal_pointer (&real), get_entry (self, i)->name);
    g_ptr_array_add (names, g_steal_pointer (&name));
  }
  return g_steal_pointer (&names);
}

static void
note_loss (MwDelivery *self, const MwFormat *format)
{
  g_autoptr (GPtrArray) lost = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *list = NULL;

  for (guint i = 0; i < self->entries->len; i++)
    mw_format_list_loss (format, get_entry (self, i)->reading->level, lost);
  list = lost->len > 0 ? g_strjoinv (", ", (char **) lost->pdata) : NULL;
  if (list != NULL)
    g_ptr_array_add (self->notes, g_strdup_printf (_ ("this format cannot hold: %s"), list));
}

/* One that holds for several files is given once, without a name. */
static void
add_note (MwDelivery *self, const char *name, const char *note)
{
  for (guint i = 0; i < self->notes->len; i++) {
    if (g_str_has_suffix (self->notes->pdata[i], note) && strpbrk (note, "0123456789") == NULL) {
      g_free (self->notes->pdata[i]);
      self->notes->pdata[i] = g_strdup (note);
      return;
    }
  }
  g_ptr_array_add (self->notes, g_strdup_printf ("%s: %s", name, note));
}

/* Whether nothing is lost if the file is replaced by what was @made. */
static gboolean
is_replaceable (const MwLevelIndex *index, const char *name, const char *path, GBytes *made)
{
  g_autoptr (GBytes) old = mw_file_read_regular (path, NULL, NULL);

  if (old == NULL)
    return !g_file_test (path, G_FILE_TEST_IS_REGULAR);
  return g_bytes_get_size (old) == 0 || g_bytes_equal (old, made) ||
         mw_level_index_vouches_for (index, name, old);
}

/* Adds the names of those that may not be replaced to @in_the_way, unless that is NULL. */
static void
add_companions (const MwDelivery *self, const MwPatch *patch, const char *path, MwLevelIndex *index,
                MwFileBatch *batch, GPtrArray *in_the_way)
{
  g_autoptr (GArray) copies = mw_patch_list_companions (patch, path);

  for (guint i = 0; i < copies->len; i++) {
    const MwCompanionCopy *copy = &g_array_index (copies, MwCompanionCopy, i);
    const char *name = mw_file_get_name_below (self->request.out, copy->path);
    g_autofree char *stamp = in_the_way != NULL ? mw_file_batch_dup_stamp (copy->path) : NULL;

    if (in_the_way != NULL && !is_replaceable (index, name, copy->path, copy->data))
      g_ptr_array_add (in_the_way, g_strdup (name));
    mw_file_batch_add_with_folder (batch, copy->path, copy->data, stamp);
    mw_level_index_add_companion (index, name, copy->data);
  }
}

/* Those of the @names that the index has a checksum for, or those that it has none for. */
static char *
list_files (const MwLevelIndex *index, const GPtrArray *names, gboolean were_exported)
{
  GString *list = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < names->len; i++)
    if (mw_level_index_has_checksum (index, names->pdata[i]) == were_exported &&
        count++ < LISTED_FILES)
      g_string_append_printf (list, "%s%s", count > 1 ? ", " : "", (char *) names->pdata[i]);
  if (count > LISTED_FILES)
    g_string_append_printf (
        list, ngettext (" and %u more file", " and %u more files", count - LISTED_FILES),
        count - LISTED_FILES);
  return g_string_free (list, count == 0);
}

/* All are named, since one answer is for them all. */
static gboolean
refuse_replacing (const MwLevelIndex *index, const GPtrArray *names, GError **error)
{
  g_autofree char *edited = list_files (index, names, TRUE);
  g_autofree char *foreign = list_files (index, names, FALSE);
  g_autoptr (GString) text = g_string_new (NULL);

  if (edited != NULL)
    g_string_append_printf (text, _ ("what has changed in %s since the export"), edited);
  if (foreign != NULL)
    g_string_append_printf (g_string_append (text, edited != NULL ? "; " : ""),
                            _ ("%s, for which index.json has no checksum"), foreign);
  return mw_fail (error, MW_ERROR_WOULD_DESTROY, "%s", text->str);
}

static const char *
get_extension (const char *path)
{
  const char *end = mw_file_find_suffix (path);

  return *end == '.' ? end + 1 : "";
}

MwDelivery *
mw_delivery_new (MwDeliveryRequest request, GError **error)
{
  g_autoptr (MwDelivery) self = g_memdup2 (
      &(MwDelivery){ request, g_ptr_array_new_with_free_func ((GDestroyNotify) mw_level_entry_free),
                     g_ptr_array_new_with_free_func (g_free) },
      sizeof *self);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) folders = mw_level_files_walk (request.folder, paths);
  g_autoptr (GPtrArray) omissions = mw_diagnostics_new ();
  gboolean is_out_inside = request.out != NULL && mw_file_is_within (request.out, request.folder) &&
                           !mw_file_is_same (request.out, request.folder);

  /* An earlier export into a subfolder is not part of the campaign. */
  for (guint i = folders->len; is_out_inside && i-- > 1;)
    if (mw_file_is_within (folders->pdata[i], request.out))
      g_ptr_array_remove_index (folders, i);
  mw_warn_of_omissions (omissions, folders, paths);
  mw_level_order_apply (request.folder, paths);
  for (guint i = 0; i < paths->len && !g_cancellable_is_cancelled (request.cancellable); i++)
    if ((!is_out_inside || !mw_file_is_within (paths->pdata[i], request.out)) &&
        !mw_file_is_same (paths->pdata[i], request.into))
      add_file (self, paths->pdata[i]);
  if (g_cancellable_set_error_if_cancelled (request.cancellable, error) ||
      !mw_level_files_check_any (request.folder, self->entries->len, error))
    return NULL;
  self->figures = g_new0 (MwFigures, self->entries->len);
  self->records = g_new0 (MwRecord *, self->entries->len);
  mw_parallel_for ((int) self->entries->len, check_cb, self);
  if (g_cancellable_set_error_if_cancelled (request.cancellable, error))
    return NULL;
  check_set (self, omissions);
  return g_steal_pointer (&self);
}

void
mw_delivery_free (MwDelivery *self)
{
  g_ptr_array_unref (self->notes);
  g_free (self->figures);
  for (guint i = 0; self->records != NULL && i < self->entries->len; i++)
    g_clear_pointer (&self->records[i], mw_record_free);
  g_free (self->records);
  g_ptr_array_unref (self->entries);
  g_free (self);
}

int
mw_delivery_count (const MwDelivery *self, MwSeverity severity)
{
  int count = 0;

  for (guint i = 0; i < self->entries->len; i++)
    count += mw_diagnostics_count (get_entry (self, i)->diagnostics, severity);
  return count;
}

gboolean
mw_delivery_is_readable (const MwDelivery *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (get_entry (self, i)->check == NULL)
      return FALSE;
  return TRUE;
}

/* The model keeps what a copy leaves out, so that is no loss, but the designer should know. */
MwPatch *
mw_delivery_patch (MwDelivery *self, const MwLevelEntry *entry, const char *name,
                   const MwReading *model, GError **error)
{
  g_autoptr (MwLevel) level = mw_level_complete (entry->reading, model);
  MwPatch *patch = mw_patch_new (model, level, NULL, error);
  g_autoptr (GError) losses = NULL;

  if (patch == NULL)
    return NULL;
  mw_patch_note_unwritten (patch, TRUE);
  if (!mw_patch_check_losses (patch, &losses))
    mw_patch_note (patch, _ ("left out, since the level does not have it: %s"), losses->message);
  for (guint i = 0; i < patch->notes->len; i++)
    add_note (self, name, patch->notes->pdata[i]);
  return patch;
}

gboolean
mw_delivery_write (MwDelivery *self, gboolean force, GError **error)
{
  const MwWriting *writing = self->request.writing;
  const MwReading *model = self->request.model;
  g_autoptr (GPtrArray) names = name_files (
      self, model != NULL ? get_extension (model->source.path) : writing->format->extension, model,
      error);
  g_autofree char *index_path = g_build_filename (self->request.out, MW_INDEX_FILE, NULL);
  g_autoptr (MwLevelIndex) index =
      names != NULL ? mw_level_index_new (index_path, force, error) : NULL;
  g_autoptr (MwFileBatch) batch = mw_file_batch_new ();
  g_autoptr (GPtrArray) in_the_way = g_ptr_array_new_with_free_func (g_free);

  if (index == NULL)
    return FALSE;
  g_ptr_array_set_size (self->notes, 0);
  for (guint i = 0; i < names->len; i++) {
    const MwLevelEntry *entry = get_entry (self, i);
    g_autofree char *path = g_build_filename (self->request.out, names->pdata[i], NULL);
    g_autofree char *stamp = force ? NULL : mw_file_batch_dup_stamp (path);
    g_autoptr (MwPatch) patch =
        model != NULL ? mw_delivery_patch (self, entry, names->pdata[i], model, error) : NULL;
    g_autoptr (GBytes) made = NULL;
    MwWriting each = *writing;

    each.path = path;
    each.project = mw_project_get_game (entry->reading->project);
    each.record = self->records[i];
    each.figures = &self->figures[i];
    if (model == NULL)
      made = each.format->write (entry->reading->level, &each, error);
    else if (patch != NULL)
      made = mw_patch_dup_data_for (patch, path, error);
    if (made == NULL) {
      g_prefix_error (error, "%s: ", entry->name);
      return FALSE;
    }
    if (g_cancellable_set_error_if_cancelled (self->request.cancellable, error))
      return FALSE;
    if (!force && !is_replaceable (index, names->pdata[i], path, made))
      g_ptr_array_add (in_the_way, g_strdup (names->pdata[i]));
    if (patch != NULL)
      add_companions (self, patch, path, index, batch, force ? NULL : in_the_way);
    if (each.record->status == MW_RECORD_NOT_FOUND)
      g_ptr_array_add (self->notes, g_strdup_printf ("%s: %s", (char *) names->pdata[i],
                                                     mw_record_get_warning ()));
    mw_file_batch_add_with_folder (batch, path, made, stamp);
    mw_level_index_add (index, names->pdata[i], NULL, made, entry->reading->level,
                        &self->figures[i], each.record);
    if (model == NULL)
      mw_writing_add_companion (&each, batch);
    else if (!mw_patch_copy_references (model, path, batch, error))
      return FALSE;
  }
  if (in_the_way->len > 0)
    return refuse_replacing (index, in_the_way, error);
  if (model == NULL)
    note_loss (self, writing->format);
  mw_level_index_finish (index, batch, self->notes);
  return mw_file_batch_commit (batch, NULL, self->notes, error);
}
