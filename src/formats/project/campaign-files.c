#include "formats/project/campaign-files.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "formats/project/level-files.h"
#include "formats/project/level-order.h"
#include "formats/writer.h"

static char *
describe_leftovers (const char *folder, GPtrArray *written)
{
  g_autoptr (GPtrArray) left = mw_level_files_list_numbered (folder);
  g_autofree char *first = NULL;

  for (guint i = left->len; i-- > 0;)
    if (g_ptr_array_find_with_equal_func (written, left->pdata[i], g_str_equal, NULL))
      g_ptr_array_remove_index (left, i);
  if (left->len == 0)
    return NULL;
  first = g_filename_display_basename (left->pdata[0]);
  return g_strdup_printf (ngettext ("%u older level is still in the folder: %s",
                                    "%u older levels are still in the folder, from %s on",
                                    left->len),
                          left->len, first);
}

/* By name, "level-100" would come before "level-11". */
static gboolean
place_last (const char *folder, const GPtrArray *added, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  gboolean is_in_order = TRUE;

  mw_level_files_find (folder, paths);
  mw_level_order_apply (folder, paths);
  for (guint i = 0; i < added->len && paths->len >= added->len; i++)
    is_in_order &= g_str_equal (paths->pdata[paths->len - added->len + i], added->pdata[i]);
  for (guint i = 0, place; !is_in_order && i < added->len; i++)
    if (g_ptr_array_find_with_equal_func (paths, added->pdata[i], g_str_equal, &place))
      g_ptr_array_add (paths, g_ptr_array_steal_index (paths, place));
  return is_in_order || mw_level_order_write (folder, paths, error);
}

gboolean
mw_campaign_files_write (const char *folder, const GPtrArray *levels, MwCampaignMode mode,
                         char **note, GError **error)
{
  g_autoptr (GPtrArray) paths = mode == MW_CAMPAIGN_APPEND
                                    ? mw_level_files_name_next (folder, (int) levels->len)
                                    : g_ptr_array_new_with_free_func (g_free);

  if (g_mkdir_with_parents (folder, 0777) != 0) {
    g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (errno), "%s: %s", folder,
                 g_strerror (errno));
    return FALSE;
  }
  for (guint i = 0; i < levels->len; i++) {
    if (mode != MW_CAMPAIGN_APPEND)
      g_ptr_array_add (paths, mw_level_files_name (folder, (int) i, (int) levels->len));
    if (!mw_writing_run (&(MwWriting){ mw_format_native (), paths->pdata[i] }, levels->pdata[i],
                         &(MwGuard){ .force = mode == MW_CAMPAIGN_REPLACE }, error)) {
      g_prefix_error (error, "%s: ", (char *) paths->pdata[i]);
      return FALSE;
    }
  }
  *note = mode != MW_CAMPAIGN_APPEND ? describe_leftovers (folder, paths) : NULL;
  return mode != MW_CAMPAIGN_APPEND || place_last (folder, paths, error);
}
