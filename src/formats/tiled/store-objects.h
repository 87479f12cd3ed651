#pragma once

#include "formats/tilemap/edit.h"

gboolean mw_tiled_store_objects (const MwMapEdit *edit, GError **error);
