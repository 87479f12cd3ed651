#include "formats/project/delivery.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "core/parallel.h"
#include "formats/patch/completing.h"
#include "formats/patch/copying.h"
#include "formats/project/level-files.h"
#include "formats/project/level-index.h"
#include "formats/project/level-order.h"
#include "formats/project/omissions.h"
#include "formats/reader.h"
#include "formats/writer.h"

#define LISTED_FILES 24

static MwParcel *
get_parcel (const MwDelivery *self, guint index)
{
  return &g_array_index (self->parcels, MwParcel, index);
}

static void
parcel_clear (gpointer data)
{
  MwParcel *parcel = data;

  mw_reading_free (parcel->reading);
  g_free (parcel->name);
  g_clear_error (&parcel->error);
}

static void
add_file (MwDelivery *self, const char *path, const MwReadOptions *options, const MwLevel *edited)
{
  MwParcel whole = { mw_reading_new_with_options (path, options), g_strdup (path) };

  whole.reading->source.must_be_regular = TRUE;
  if (edited != NULL) {
    whole.reading->level = mw_level_copy (edited);
    whole.reading->holds = MW_HOLDS_ALL;
  }
  if (edited != NULL || mw_reading_run (whole.reading, &whole.error) ||
      whole.reading->levels->len <= 1 || whole.reading->settings.level_name != NULL) {
    g_array_append_val (self->parcels, whole);
    return;
  }
  for (guint i = 0; i < whole.reading->levels->len; i++) {
    const char *name = whole.reading->levels->pdata[i];
    MwParcel part = { mw_reading_new_like (whole.reading), g_strdup_printf ("%s[%s]", path, name) };

    part.reading->options.level_name = g_strdup (name);
    mw_reading_run (part.reading, &part.error);
    g_array_append_val (self->parcels, part);
  }
  parcel_clear (&whole);
}

static void
rate_cb (int index, gpointer self)
{
  MwParcel *parcel = get_parcel (self, index);

  if (parcel->error == NULL)
    parcel->figures = mw_figures_of (parcel->reading->level);
}

/* Its place below the folder, without the extension. */
static char *
dup_stem (const MwDelivery *self, const MwReading *reading)
{
  const char *name = mw_file_get_name_below (self->folder, reading->source.path);
  const char *dot = strrchr (name, '.');
  g_autofree char *stem = g_strndup (
      name, dot != NULL && strchr (dot, '/') == NULL ? (gsize) (dot - name) : strlen (name));
  g_autofree char *part =
      reading->levels->len > 1
          ? g_strdelimit (g_strdup (reading->levels->pdata[reading->chosen_level]), "/\\:*?\"<>|",
                          '_')
          : NULL;

  return part != NULL ? g_strconcat (stem, "-", part, NULL) : g_steal_pointer (&stem);
}

/* The names of the files, or NULL if two would be one or one would replace a level. */
static GPtrArray *
name_files (const MwDelivery *self, const char *extension, const MwReading *model, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) owners = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *index = g_build_filename (self->out, MW_INDEX_FILE, NULL);

  g_hash_table_insert (owners, mw_file_dup_real_path (index), MW_INDEX_FILE);
  if (model != NULL)
    g_hash_table_insert (owners, mw_file_dup_real_path (model->source.path), model->source.path);
  for (guint i = 0; i < self->parcels->len; i++)
    g_hash_table_insert (owners, mw_file_dup_real_path (get_parcel (self, i)->reading->source.path),
                         get_parcel (self, i)->name);
  for (guint i = 0; i < self->parcels->len; i++) {
    g_autofree char *stem = dup_stem (self, get_parcel (self, i)->reading);
    g_autofree char *name = g_strconcat (stem, *extension != '\0' ? "." : "", extension, NULL);
    g_autofree char *path = g_build_filename (self->out, name, NULL);
    g_autofree char *real = mw_file_dup_real_path (path);

    if (g_hash_table_contains (owners, real)) {
      g_set_error (error, MW_ERROR, MW_ERROR_INVALID,
                   _ ("%s: it would be written to %s, which is taken by %s"),
                   get_parcel (self, i)->name, path, (char *) g_hash_table_lookup (owners, real));
      return NULL;
    }
    g_hash_table_insert (owners, g_steal_pointer (&real), get_parcel (self, i)->name);
    g_ptr_array_add (names, g_steal_pointer (&name));
  }
  return g_steal_pointer (&names);
}

static void
warn_of_loss (MwDelivery *self, const MwFormat *format)
{
  g_autoptr (GPtrArray) lost = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *list = NULL;

  for (guint i = 0; i < self->parcels->len; i++)
    mw_format_list_loss (format, get_parcel (self, i)->reading->level, lost);
  list = lost->len > 0 ? g_strjoinv (", ", (char **) lost->pdata) : NULL;
  if (list != NULL)
    g_ptr_array_add (self->warnings, g_strdup_printf (_ ("this format cannot hold: %s"), list));
}

/* One that holds for several files is given once, without a name. */
static void
add_note (MwDelivery *self, const char *name, const char *note)
{
  for (guint i = 0; i < self->warnings->len; i++) {
    if (g_str_has_suffix (self->warnings->pdata[i], note) && strpbrk (note, "0123456789") == NULL) {
      g_free (self->warnings->pdata[i]);
      self->warnings->pdata[i] = g_strdup (note);
      return;
    }
  }
  g_ptr_array_add (self->warnings, g_strdup_printf ("%s: %s", name, note));
}

/* The model keeps what a copy leaves out, so that is no loss, but the designer should know. */
static GBytes *
make_copy (MwDelivery *self, const MwParcel *parcel, const char *path, const MwReading *model,
           GError **error)
{
  const char *name = mw_file_get_name_below (self->out, path);
  g_autoptr (MwLevel) level = mw_level_complete (parcel->reading, model);
  g_autoptr (MwPatch) patch = mw_patch_new (model, level, NULL, error);
  g_autoptr (GError) losses = NULL;

  if (patch == NULL)
    return NULL;
  mw_patch_note_unwritten (patch);
  if (!mw_patch_check_losses (patch, &losses))
    mw_patch_note (patch, _ ("left out, since the level does not have it: %s"), losses->message);
  for (guint i = 0; i < patch->notes->len; i++)
    add_note (self, name, patch->notes->pdata[i]);
  return mw_patch_dup_data_for (patch, path, error);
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
  g_set_error_literal (error, MW_ERROR, MW_ERROR_WOULD_DESTROY, text->str);
  return FALSE;
}

static const char *
get_extension (const char *path)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && strchr (dot, '/') == NULL ? dot + 1 : "";
}

MwDelivery *
mw_delivery_new (const char *folder, const char *out, const MwReadOptions *options,
                 GHashTable *edited)
{
  MwDelivery *self = g_memdup2 (&(MwDelivery){ g_strdup (folder), g_strdup (out),
                                               g_array_new (FALSE, FALSE, sizeof (MwParcel)),
                                               g_ptr_array_new_with_free_func (g_free) },
                                sizeof *self);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) folders = mw_level_files_walk (folder, paths);
  gboolean is_out_inside = mw_file_is_within (out, folder) && !mw_file_is_same (out, folder);

  g_array_set_clear_func (self->parcels, parcel_clear);
  /* An earlier export into a subfolder is not part of the campaign. */
  for (guint i = folders->len; is_out_inside && i-- > 1;)
    if (mw_file_is_within (folders->pdata[i], out))
      g_ptr_array_remove_index (folders, i);
  mw_warn_of_omissions (self->warnings, folders, paths);
  mw_level_order_apply (folder, paths);
  for (guint i = 0; i < paths->len; i++)
    if (!is_out_inside || !mw_file_is_within (paths->pdata[i], out))
      add_file (self, paths->pdata[i], options,
                edited != NULL ? g_hash_table_lookup (edited, paths->pdata[i]) : NULL);
  mw_parallel_for ((int) self->parcels->len, rate_cb, self);
  return self;
}

void
mw_delivery_free (MwDelivery *self)
{
  g_array_unref (self->parcels);
  g_ptr_array_unref (self->warnings);
  g_free (self->folder);
  g_free (self->out);
  g_free (self);
}

char *
mw_delivery_describe_faults (const MwDelivery *self)
{
  GString *text = g_string_new (NULL);

  if (self->parcels->len == 0)
    g_string_printf (
        text,
        _ ("%s: there is no .maze file in this folder; “files” in mazewright.ini names others\n"),
        self->folder);
  for (guint i = 0; i < self->parcels->len; i++) {
    const MwParcel *parcel = get_parcel (self, i);
    g_autofree char *cause = NULL;

    if (parcel->error != NULL)
      g_string_append_printf (
          text, "%s\n",
          cause = mw_reading_describe_error (parcel->reading, parcel->name, parcel->error));
    else if (parcel->figures.status != MW_SOLVABLE)
      g_string_append_printf (text, "%s: %s\n", parcel->name,
                              cause = mw_verdict_describe (&parcel->figures.verdict, NULL));
  }
  return g_string_free (text, text->len == 0);
}

gboolean
mw_delivery_write (MwDelivery *self, const MwWriting *writing, const MwReading *model,
                   gboolean force, GError **error)
{
  g_autoptr (GPtrArray) names = name_files (
      self, model != NULL ? get_extension (model->source.path) : writing->format->extension, model,
      error);
  g_autoptr (MwLevelIndex) index =
      names != NULL ? mw_level_index_new (self->out, force, error) : NULL;
  g_autoptr (MwFileBatch) batch = mw_file_batch_new ();
  g_autoptr (GPtrArray) in_the_way = g_ptr_array_new ();

  if (index == NULL)
    return FALSE;
  for (guint i = 0; i < names->len; i++) {
    const MwParcel *parcel = get_parcel (self, i);
    g_autofree char *path = g_build_filename (self->out, names->pdata[i], NULL);
    g_autofree char *stamp = force ? NULL : mw_file_batch_dup_stamp (path);
    g_autoptr (GBytes) made = NULL;
    MwWriting each = *writing;

    each.path = path;
    each.figures = &parcel->figures;
    made = model != NULL ? make_copy (self, parcel, path, model, error)
                         : each.format->write (parcel->reading->level, &each, error);
    if (made == NULL) {
      g_prefix_error (error, "%s: ", parcel->name);
      return FALSE;
    }
    if (!force && !is_replaceable (index, names->pdata[i], path, made))
      g_ptr_array_add (in_the_way, names->pdata[i]);
    mw_file_batch_add_with_folder (batch, path, made, stamp);
    mw_level_index_add (index, names->pdata[i], made, parcel->reading->level, &parcel->figures);
    if (model == NULL)
      mw_writing_add_companion (&each, batch);
    else if (!mw_patch_copy_references (model, path, batch, error))
      return FALSE;
  }
  if (in_the_way->len > 0)
    return refuse_replacing (index, in_the_way, error);
  if (model == NULL)
    warn_of_loss (self, writing->format);
  mw_level_index_finish (index, batch, self->warnings);
  return mw_file_batch_commit (batch, NULL, self->warnings, error);
}
