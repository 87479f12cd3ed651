#include "formats/companions.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "formats/format.h"
#include "formats/grid/overlays.h"
#include "formats/reader.h"

#define PREFIX "file:"

static char *
replace_star (const char *pattern, const char *stem)
{
  g_auto (GStrv) parts = g_strsplit (pattern, "*", -1);

  return g_strjoinv (stem, parts);
}

/* Copies share a folder, so each needs a name of its own there. */
static char *
name_copy (const char *pattern, const char *path)
{
  g_autofree char *stem = mw_file_dup_stem (path);
  g_autofree char *base = g_path_get_basename (pattern);
  g_autofree char *plain = replace_star (base, "dots");

  return strchr (pattern, '*') != NULL && g_str_equal (base, pattern)
             ? replace_star (pattern, stem)
             : g_strconcat (stem, "-", plain, NULL);
}

/* A level that is a copy has its own beside it. */
static char *
choose_name (const MwReading *reading, const char *pattern)
{
  g_autofree char *own = name_copy (pattern, reading->source.path);
  g_autofree char *path = mw_source_locate_neighbour (&reading->source, own);
  g_autofree char *stem = mw_file_dup_stem (reading->source.path);

  return g_file_test (path, G_FILE_TEST_EXISTS) ? g_steal_pointer (&own)
                                                : replace_star (pattern, stem);
}

static void
choose_source (const MwReading *reading, const char *path, MwSource *source)
{
  for (guint i = 0; reading->patched_files != NULL && i < reading->patched_files->len; i++) {
    if (g_str_equal (((MwSource *) reading->patched_files->pdata[i])->path, path)) {
      mw_source_copy (source, reading->patched_files->pdata[i]);
      return;
    }
  }
  *source = (MwSource){ g_strdup (path), .must_be_regular = TRUE };
}

static gboolean
read_companion (MwReading *reading, const char *pattern, GError **error)
{
  g_autofree char *name = choose_name (reading, pattern);
  g_autofree char *path = mw_source_locate_neighbour (&reading->source, name);
  g_autoptr (MwReading) companion = mw_overlay_new (reading, PREFIX, pattern, error);
  g_autofree char *cause = NULL;
  g_autoptr (GError) failure = NULL;

  if (companion == NULL)
    return FALSE;
  if (!g_file_test (path, G_FILE_TEST_EXISTS) || mw_file_is_same (path, reading->source.path)) {
    reading->lacks_neighbour = TRUE;
    return mw_reading_fail (reading, 0, error,
                            _ ("the legend names “%s”, but no such file goes with this one"), name);
  }
  choose_source (reading, path, &companion->source);
  if (reading->levels->len > 1)
    companion->options.level_name = g_strdup_printf ("%u", reading->chosen_level + 1);
  if (mw_reading_run (companion, &failure) && companion->sheet == NULL)
    mw_reading_check_size (companion, 0, 0, 0, &failure);
  if (failure != NULL) {
    cause = mw_reading_describe_error (companion, name, failure);
    g_set_error_literal (error, failure->domain, failure->code, cause);
    return FALSE;
  }
  reading->has_companion = TRUE;
  companion->companion_pattern = g_strdup (pattern);
  companion->settings.layer = g_steal_pointer (&name);
  return mw_overlay_add (reading, g_steal_pointer (&companion), error);
}

gboolean
mw_companions_read (MwReading *reading, GError **error)
{
  g_autoptr (GPtrArray) patterns = mw_overlays_list_patterns (reading->settings.legend, PREFIX);

  /* A project's legend is also for its other files, and for pasted cells. */
  if (reading->format == mw_format_native () || reading->is_map || reading->source.path == NULL ||
      reading->options.is_fragment)
    return TRUE;
  for (guint i = 0; i < patterns->len; i++)
    if (!read_companion (reading, patterns->pdata[i], error))
      return FALSE;
  return TRUE;
}

char *
mw_companion_locate_copy (const MwReading *companion, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = name_copy (companion->companion_pattern, path);

  return g_build_filename (folder, name, NULL);
}
