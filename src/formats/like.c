#include "formats/like.h"

#include "core/files.h"
#include "formats/json/layers.h"
#include "formats/patch/sheet-patch.h"
#include "formats/project/stored-options.h"
#include "formats/tilemap/tiling.h"

/* Of the treats. If more have properties, that is how the game writes a plain one. */
#define SPECIAL_PERCENT 20

gboolean
mw_reading_can_be_model (const MwReading *reading)
{
  return reading->format->patch != NULL && reading->source.stamp != NULL &&
         !g_str_equal (reading->source.path, "-");
}

void
mw_level_set_like (MwLevel *level, const MwReading *reading)
{
  g_autofree char *name = g_path_get_basename (reading->source.path);
  g_autofree char *path = mw_file_locate_reference (reading->source.path, name);

  /* A .maze file is text, and a property is one line of it. */
  if (!g_utf8_validate (path, -1, NULL) || strpbrk (path, "\r\n") != NULL)
    return;
  mw_level_set_property (level, MW_LIKE_KEY, path);
  mw_level_store_options (level, MW_LIKE_KEY "-", &reading->options);
}

MwReading *
mw_level_prepare_like (const MwLevel *level)
{
  const char *path = mw_level_get_property (level, MW_LIKE_KEY);
  g_autoptr (MwLevel) copy = NULL;
  MwReading *reading;

  if (path == NULL)
    return NULL;
  copy = mw_level_copy (level);
  reading = mw_reading_new (path);
  reading->source.must_be_regular = TRUE;
  mw_level_take_options (copy, MW_LIKE_KEY "-", &reading->options);
  return reading;
}

/* A game may tell its pellets from its dots by a property alone. */
static void
mark_special_treats (const MwReading *model, MwArtUse *use)
{
  const MwTileMap *map = model->map->map;
  g_autoptr (MwGrid) special = mw_grid_new (model->level->rows, model->level->cols);

  for (guint i = 0; i < map->objects->len; i++) {
    const MwMapObject *object = &g_array_index (map->objects, MwMapObject, i);
    g_auto (MwOutline) outline = mw_map_survey_get_outline (&model->map->survey, object);

    if (object->meaning.kind == MW_TREAT && object->properties.digest != 0)
      mw_grid_set (special, outline.cell, TRUE);
  }
  if (100 * mw_grid_count (special) <= SPECIAL_PERCENT * mw_grid_count (model->level->treats))
    mw_grid_fill_mask (use->meaningful, special, TRUE);
}

MwArtUse *
mw_model_study (const MwReading *model)
{
  MwArtUse *use = mw_art_use_new (model->level->rows, model->level->cols);
  g_autoptr (MwTiling) tiling = model->map != NULL ? mw_tiling_new (model->map) : NULL;

  if (tiling == NULL)
    mw_sheet_study (model, use);
  else
    mark_special_treats (model, use);
  if (!use->has_rooms)
    mw_json_layers_study (model, use);
  for (guint i = 0; tiling != NULL && i < tiling->layers->len; i++) {
    MwValueLayer *layer = tiling->layers->pdata[i];

    if (layer->follows_walls || !model->map->survey.layers[layer->index].is_backdrop)
      mw_value_layer_study (layer, use);
  }
  return use;
}
