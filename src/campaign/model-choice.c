#include "campaign/model-choice.h"

#include <glib/gi18n.h>

#include "campaign/level-files.h"
#include "campaign/level-iter.h"
#include "core/files.h"
#include "formats/like.h"
#include "formats/reader.h"

/* What the first of the levels that is like the file at @path, or like any, remembers of it. */
static MwReading *
find_like (const char *folder, const char *path, MwRect *size, gboolean *is_agreed)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  MwReading *found = NULL;

  mw_level_files_find (folder, paths);
  for (guint i = 0; i < paths->len && (found == NULL || path == NULL); i++) {
    g_autoptr (MwReading) level = mw_reading_new (paths->pdata[i]);
    g_autoptr (MwReading) like = NULL;

    level->source.must_be_regular = TRUE;
    if (!mw_source_has_extension (&level->source, "maze") || !mw_reading_run (level, NULL))
      continue;
    *size = mw_rect_is_empty (*size) ? mw_level_bounds (level->level) : *size;
    like = mw_level_prepare_like (level->level);
    if (like != NULL && found != NULL)
      *is_agreed &= mw_file_is_same (like->source.path, found->source.path);
    else if (like != NULL && (path == NULL || mw_file_is_same (like->source.path, path)))
      found = g_steal_pointer (&like);
  }
  return found;
}

/* The first that has the @size of the new ones, since an array cannot change its own. */
static char *
choose_level (const MwReading *model, MwRect size)
{
  g_auto (MwLevelIter) iter = mw_level_iter_new (mw_reading_new_like (model), NULL);

  for (MwLevelEntry *entry; (entry = mw_level_iter_next (&iter)) != NULL;) {
    gboolean fits = entry->error == NULL && entry->reading->level->rows == size.rows &&
                    entry->reading->level->cols == size.cols;
    char *name = fits ? g_strdup (entry->part) : NULL;

    mw_level_entry_free (entry);
    if (fits)
      return name != NULL ? name : g_strdup ("1");
  }
  return g_strdup ("1");
}

MwReading *
mw_model_choose (const char *folder, const char *path, const MwReadOptions *options,
                 gboolean chooses_level, GError **error)
{
  gboolean is_agreed = TRUE;
  MwRect size = { 0 };
  g_autoptr (MwReading) like = find_like (folder, path, &size, &is_agreed);
  MwReading *model;

  if (path == NULL && (like == NULL || !is_agreed)) {
    mw_fail (error, MW_ERROR_INVALID,
             like == NULL ? _ ("the levels are no variants of a game’s file")
                          : _ ("the levels are variants of different files"));
    return NULL;
  }
  model = mw_reading_new (path != NULL ? path : like->source.path);
  model->source.must_be_regular = path == NULL;
  if (options != NULL)
    mw_read_options_assign (&model->options, options);
  if (like != NULL && model->options.wall_values == NULL && model->options.legend == NULL)
    model->options.wall_values = g_strdupv (like->options.wall_values);
  if (like != NULL)
    mw_read_options_fill_in (&model->options, &like->options);
  if (chooses_level && model->options.level_name == NULL)
    model->options.level_name = choose_level (model, size);
  return model;
}

MwReadOptions
mw_model_get_level_options (const MwReading *model)
{
  return (MwReadOptions){ .start = MW_NO_CELL,
                          .end = MW_NO_CELL,
                          .wrap = model->settings.wrap,
                          .has_wrap = model->settings.has_wrap };
}
