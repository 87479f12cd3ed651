#include "formats/tiled/tiled.h"

#include "formats/json/json-document.h"
#include "formats/tiled/building.h"

gboolean
mw_tmx_recognise (const MwReading *reading)
{
  g_autofree char *start =
      reading->source.text != NULL
          ? g_utf8_make_valid (g_bytes_get_data (reading->source.text, NULL),
                               (gssize) MIN (g_bytes_get_size (reading->source.text), 200))
          : NULL;

  return start != NULL && g_regex_match_simple ("^\\s*<(\\?xml|!--|!DOCTYPE|map\\b)", start, 0, 0);
}

gboolean
mw_tmj_recognise (const MwReading *reading)
{
  return mw_json_has_key (reading->source.text, "tilewidth") &&
         mw_json_has_key (reading->source.text, "layers");
}

gboolean
mw_tiled_read (MwReading *reading, GError **error)
{
  g_autoptr (MwTiledAnatomy) anatomy =
      g_memdup2 (&(MwTiledAnatomy){ mw_tiled_map_new (reading) }, sizeof *anatomy);

  if (!mw_tiled_map_parse (anatomy->map, error) || !mw_tiled_anatomy_build_level (anatomy, error))
    return FALSE;
  reading->anatomy = reading->options.keeps_sheet ? g_steal_pointer (&anatomy) : NULL;
  reading->free_anatomy = (GDestroyNotify) mw_tiled_anatomy_free;
  return TRUE;
}
