#include "campaign/campaign-files.h"

#include <glib/gi18n.h>

#include "campaign/level-files.h"
#include "campaign/level-order.h"
#include "core/file-batch.h"
#include "formats/format.h"

/* Each is lost only if yet another program has just added levels of its own. */
#define APPEND_TRIES 20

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

/* Gives their paths, or NULL. */
static GPtrArray *
write_levels (const char *folder, const GPtrArray *levels, MwCampaignMode mode, GPtrArray *notes,
              GError **error)
{
  g_autoptr (GPtrArray) paths = mode == MW_CAMPAIGN_APPEND
                                    ? mw_level_files_name_next (folder, (int) levels->len)
                                    : g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MwFileBatch) batch = mw_file_batch_new ();

  for (guint i = 0; i < levels->len; i++) {
    g_autoptr (GBytes) contents = NULL;

    if (mode != MW_CAMPAIGN_APPEND)
      g_ptr_array_add (paths, mw_level_files_name (folder, (int) i, (int) levels->len));
    contents = mw_format_native ()->write (
        levels->pdata[i], &(MwWriting){ mw_format_native (), paths->pdata[i] }, error);
    if (contents == NULL)
      return NULL;
    mw_file_batch_add_with_folder (batch, paths->pdata[i], contents,
                                   mode == MW_CAMPAIGN_REPLACE ? NULL : MW_NO_FILE);
  }
  return mw_file_batch_commit (batch, NULL, notes, error) ? g_steal_pointer (&paths) : NULL;
}

gboolean
mw_campaign_files_write (const char *folder, const GPtrArray *levels, MwCampaignMode mode,
                         char **note, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (GPtrArray) paths = NULL;
  g_autoptr (GError) failure = NULL;
  int tries = mode == MW_CAMPAIGN_APPEND ? APPEND_TRIES : 1;
  char *leftovers;

  do {
    g_clear_error (&failure);
    paths = write_levels (folder, levels, mode, notes, &failure);
  } while (g_error_matches (failure, MW_ERROR, MW_ERROR_CONFLICT) && --tries > 0);
  if (paths == NULL) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }
  leftovers = mode != MW_CAMPAIGN_APPEND ? describe_leftovers (folder, paths) : NULL;
  if (leftovers != NULL)
    g_ptr_array_add (notes, leftovers);
  *note = notes->len > 0 ? g_strjoinv ("; ", (char **) notes->pdata) : NULL;
  return mode != MW_CAMPAIGN_APPEND || place_last (folder, paths, error);
}
