#include "cli/operands.h"

#include <stdio.h>

#include "campaign/level-files.h"
#include "campaign/level-order.h"
#include "campaign/omissions.h"
#include "core/diagnostic.h"

static void
file_clear (gpointer data)
{
  MwOperandFile *file = data;

  g_free (file->path);
  g_clear_pointer (&file->warnings, g_ptr_array_unref);
}

static int
compare_files (const void *a, const void *b)
{
  return strcmp (((const MwOperandFile *) a)->path, ((const MwOperandFile *) b)->path);
}

static gboolean
add_folder (GArray *list, const char *folder, gboolean in_campaign_order)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) folders = mw_level_files_walk (folder, paths);
  g_autoptr (GError) error = NULL;
  guint first = list->len;
  MwOperandFile *files;

  if (!mw_level_files_check_any (folder, paths->len, &error)) {
    fprintf (stderr, "%s\n", error->message);
    return FALSE;
  }
  mw_level_order_apply (folder, paths);
  for (guint i = 0; i < paths->len; i++)
    g_array_append_vals (list, &(MwOperandFile){ g_strdup (paths->pdata[i]), folder, first + i },
                         1);
  files = &g_array_index (list, MwOperandFile, first);
  if (!in_campaign_order)
    qsort (files, paths->len, sizeof *files, compare_files);
  files->warnings = mw_diagnostics_new ();
  mw_warn_of_omissions (files->warnings, folders, paths);
  return TRUE;
}

GArray *
mw_operands_list_files (char **operands, gboolean in_campaign_order, gboolean *has_empty_folder)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (MwOperandFile));

  g_array_set_clear_func (list, file_clear);
  for (char **operand = operands; *operand != NULL; operand++)
    if (g_file_test (*operand, G_FILE_TEST_IS_DIR))
      *has_empty_folder |= !add_folder (list, *operand, in_campaign_order);
    else
      g_array_append_vals (list, &(MwOperandFile){ g_strdup (*operand), NULL, list->len }, 1);
  return list;
}
