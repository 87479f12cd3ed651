#include "formats/guard.h"

#include <glib/gi18n.h>

#include "core/files.h"

#define LISTED_EXTRAS 6

/* Git and formatters change line endings and indentation, and that is nobody's work. */
static gboolean
differ_only_in_spacing (GBytes *a, GBytes *b)
{
  gsize sizes[2];
  const char *texts[] = { g_bytes_get_data (a, &sizes[0]), g_bytes_get_data (b, &sizes[1]) };
  gsize at[2] = { 0 };

  for (;;) {
    for (int i = 0; i < 2; i++)
      while (at[i] < sizes[i] && g_ascii_isspace (texts[i][at[i]]))
        at[i]++;
    if (at[0] == sizes[0] || at[1] == sizes[1])
      return at[0] == sizes[0] && at[1] == sizes[1];
    if (texts[0][at[0]++] != texts[1][at[1]++])
      return FALSE;
  }
}

static gboolean
is_as_written (const MwFormat *format, const MwReading *old)
{
  return format->is_as_written != NULL && format->is_as_written (old->source.data);
}

static gboolean
can_be_written_again (const MwFormat *format)
{
  return format != NULL && format->write != NULL && format->is_as_written == NULL;
}

/* The format in which Mazewright would have written exactly this file, or NULL. */
static const MwFormat *
find_own_format (MwReading *old, const MwFormat *likely)
{

  if (is_as_written (likely, old))
    return likely;
  for (const MwFormat *format = mw_formats; format->name != NULL; format++)
    if (is_as_written (format, old))
      return format;
  old->format = mw_format_recognise (old);
  return can_be_written_again (old->format) && old->format->read (old, NULL) &&
                 mw_guard_is_export (old)
             ? old->format
             : NULL;
}

static char *
describe_extras (MwReading *old)
{
  g_autoptr (GPtrArray) extras = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  if (old->format != NULL && old->format->list_extras != NULL)
    old->format->list_extras (old, extras);
  if (extras->len == 0)
    return g_strdup (_ ("contents that Mazewright did not write"));
  if (extras->len > LISTED_EXTRAS) {
    g_ptr_array_set_size (extras, LISTED_EXTRAS);
    g_ptr_array_add (extras, g_strdup ("…"));
  }
  return g_strjoinv (", ", (char **) extras->pdata);
}

/* A file whose name promises one format is not an export in another, but the wrong file. */
static gboolean
is_mistaken (const MwReading *old, const MwFormat *own, const MwFormat *wanted)
{
  return !g_str_equal (own->extension, wanted->extension) &&
         (own == mw_format_native () || mw_source_has_extension (&old->source, own->extension));
}

static char *
describe_loss (const MwGuard *self, const MwWriting *writing, GBytes *contents)
{
  g_autofree char *stamp = mw_file_dup_stamp (writing->path);
  gboolean has_changed = self->stamp != NULL && g_strcmp0 (stamp, self->stamp) != 0;
  g_autoptr (MwReading) old = mw_reading_new (writing->path);
  g_autoptr (GBytes) blank = g_bytes_new_static ("", 0);
  g_autofree char *checksum = NULL;
  const MwFormat *own;

  if (self->stamp != NULL && !has_changed && writing->format == mw_format_native ())
    return NULL;
  if (!mw_source_load (&old->source, NULL, NULL))
    return describe_extras (old);
  checksum = self->checksum != NULL ? mw_guard_checksum (old->source.data) : NULL;
  if (g_bytes_equal (old->source.data, contents) ||
      differ_only_in_spacing (old->source.data, blank) ||
      (checksum != NULL && g_str_equal (checksum, self->checksum)))
    return NULL;
  own = find_own_format (old, writing->format);
  if (own != NULL ? has_changed || checksum != NULL
                  : has_changed && old->format == mw_format_native ())
    return g_strdup (_ ("changes that another program has made"));
  if (own == NULL)
    return describe_extras (old);
  return is_mistaken (old, own, writing->format)
             ? g_strdup_printf (_ ("a level in another format (%s)"), own->name)
             : NULL;
}

gboolean
mw_guard_is_export (const MwReading *reading)
{
  const MwFormat *format = reading->format;
  g_autoptr (GBytes) data = format->strip_estimates != NULL
                                ? format->strip_estimates (reading->source.data)
                                : g_bytes_ref (reading->source.data);

  for (int is_old = format->strip_estimates != NULL; can_be_written_again (format) && is_old < 2;
       is_old++) {
    g_autoptr (GBytes) again = format->write (
        reading->level,
        &(MwWriting){ format, .cell_size = MIN (reading->tile_size, MW_LARGEST_CELL_SIZE),
                      .is_as_first_released = is_old },
        NULL);

    if (again != NULL && differ_only_in_spacing (again, data))
      return TRUE;
  }
  return FALSE;
}

char *
mw_guard_checksum (GBytes *contents)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_MD5, contents);
}

gboolean
mw_guard_check (const MwGuard *self, const MwWriting *writing, GBytes *contents, GError **error)
{
  g_autofree char *loss = !self->force && !g_str_equal (writing->path, "-") &&
                                  g_file_test (writing->path, G_FILE_TEST_IS_REGULAR)
                              ? describe_loss (self, writing, contents)
                              : NULL;

  if (loss != NULL)
    g_set_error_literal (error, MW_ERROR, MW_ERROR_WOULD_DESTROY, loss);
  return loss == NULL;
}
