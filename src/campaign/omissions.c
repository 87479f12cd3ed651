#include "campaign/omissions.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "campaign/level-order.h"
#include "core/files.h"
#include "formats/reader.h"

/* A folder may hold a whole project's data, which is not worth reading for a warning. */
#define MOST_PROBES 256
#define LARGEST_PROBE (4 << 20)

/* Files of these kinds are mostly something else, and count only if they read as a level. */
static const char *const shared_suffixes[] = { "txt", "json", "csv", "tsv", "map", NULL };

static gboolean
is_level_suffix (const char *suffix)
{
  for (const MwFormat *format = mw_formats; format->name != NULL; format++) {
    g_auto (GStrv) suffixes =
        g_strsplit (format->suffixes != NULL ? format->suffixes : "", " ", -1);

    if (!format->is_picture && g_strv_contains ((const char *const *) suffixes, suffix))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_level_like (const char *path, int *n_probes)
{
  const char *dot = strrchr (path, '.');
  g_autofree char *suffix = g_ascii_strdown (dot != NULL ? dot + 1 : "", -1);
  g_autoptr (MwReading) reading = NULL;
  GStatBuf status;

  if (!g_strv_contains (shared_suffixes, suffix))
    return is_level_suffix (suffix);
  if (g_stat (path, &status) != 0 || status.st_size > LARGEST_PROBE || (*n_probes)++ >= MOST_PROBES)
    return FALSE;
  reading = mw_reading_new (path);
  reading->source.must_be_regular = TRUE;
  if (!mw_reading_run (reading, NULL))
    return reading->levels->len > 1 || reading->is_binary;
  /* A project that names its files has passed over this one on purpose. */
  return mw_grid_next (reading->level->walls, &MW_NO_CELL) &&
         (reading->project == NULL || reading->project->files->len == 0);
}

static void
warn_of_order (GPtrArray *warnings, const char *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) missing = mw_level_order_list_missing (folder, &error);

  if (missing == NULL)
    mw_diagnostics_add (warnings, MW_DIAGNOSTIC_FOLDER, "%s: %s", MW_ORDER_FILE, error->message);
  for (guint i = 0; missing != NULL && i < missing->len; i++)
    mw_diagnostics_add (warnings, MW_DIAGNOSTIC_FOLDER, _ ("“%s” is in levels.order, but missing"),
                        (char *) missing->pdata[i]);
}

static GPtrArray *
list_others (const GPtrArray *folders, const GPtrArray *paths)
{
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *others = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < folders->len + paths->len; i++)
    g_hash_table_add (known, i < paths->len ? paths->pdata[i] : folders->pdata[i - paths->len]);
  for (guint i = 0; i < folders->len; i++) {
    g_autoptr (GDir) listing = g_dir_open (folders->pdata[i], 0, NULL);

    for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;) {
      g_autofree char *path = g_build_filename (folders->pdata[i], name, NULL);
      const char *below = mw_file_get_name_below (folders->pdata[0], path);

      if (!g_hash_table_contains (known, path) && below[0] != '.' && strstr (below, "/.") == NULL)
        g_ptr_array_add (others, g_steal_pointer (&path));
    }
  }
  g_ptr_array_sort (others, mw_file_compare_paths);
  return others;
}

void
mw_warn_of_omissions (GPtrArray *warnings, const GPtrArray *folders, const GPtrArray *paths)
{
  g_autoptr (GPtrArray) others = list_others (folders, paths);
  const char *first = NULL;
  int n_skipped = 0;
  int n_probes = 0;

  for (guint i = 0; i < folders->len; i++)
    warn_of_order (warnings, folders->pdata[i]);
  for (guint i = 0; i < others->len; i++) {
    const char *path = others->pdata[i];

    if (!g_file_test (path, G_FILE_TEST_IS_DIR))
      first = is_level_like (path, &n_probes) && n_skipped++ == 0 ? path : first;
    else if (!mw_file_is_within (path, folders->pdata[0]))
      mw_diagnostics_add (warnings, MW_DIAGNOSTIC_FOLDER, _ ("the linked folder “%s” was skipped"),
                          path);
  }
  if (n_skipped > 0)
    mw_diagnostics_add (warnings, MW_DIAGNOSTIC_FOLDER,
                        ngettext ("%d file that looks like a level was skipped: "
                                  "“%s”; “files” in mazewright.ini adds it",
                                  "%d files that look like levels were skipped, the "
                                  "first “%s”; “files” in mazewright.ini adds them",
                                  n_skipped),
                        n_skipped, first);
}
