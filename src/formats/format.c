#include "formats/format.h"

#include <glib/gi18n.h>

#include "core/files.h"
#include "formats/json.h"
#include "formats/literal.h"
#include "formats/maze.h"
#include "formats/movingai.h"
#include "formats/plain.h"

#define HOLDS_CELLS (MW_HOLDS_MARKERS | MW_HOLDS_TREATS)

const MwFormat mw_formats[] = {
  { "maze", N_ ("Mazewright level"), "maze", MW_HOLDS_ALL, mw_maze_write, mw_maze_recognise,
    mw_maze_read },
  { "json", N_ ("JSON"), NULL, 0, NULL, mw_json_recognise, mw_json_read },
  { "movingai", N_ ("Moving AI map"), NULL, 0, NULL, mw_movingai_recognise, mw_movingai_read },
  { "literal", N_ ("Array"), NULL, 0, NULL, mw_literal_recognise, mw_literal_read },
  { "txt", N_ ("Plain text"), "txt", HOLDS_CELLS, mw_plain_write, mw_plain_recognise,
    mw_plain_read },
  { 0 },
};

const MwFormat *
mw_format_native (void)
{
  return &mw_formats[0];
}

const MwFormat *
mw_format_recognise (const MwReading *reading)
{
  for (const MwFormat *format = mw_formats; format->name != NULL; format++)
    if (format->recognise != NULL && format->recognise (reading))
      return format;
  return NULL;
}

const MwFormat *
mw_format_named (const char *name)
{
  for (const MwFormat *format = mw_formats; format->name != NULL; format++)
    if (format->write != NULL && g_ascii_strcasecmp (format->name, name) == 0)
      return format;
  return NULL;
}

const MwFormat *
mw_format_for_path (const char *path)
{
  const char *dot = strrchr (path, '.');

  for (const MwFormat *format = mw_formats; dot != NULL && format->name != NULL; format++)
    if (format->write != NULL && g_ascii_strcasecmp (format->extension, dot + 1) == 0)
      return format;
  return NULL;
}

char *
mw_format_describe_loss (const MwFormat *self, const MwLevel *level)
{
  const MwDetails *details = &level->details;
  g_autoptr (GPtrArray) lost = g_ptr_array_new ();
  MwCell treat = MW_NO_CELL;

  if (!(self->holds & MW_HOLDS_MARKERS) && mw_cell_is_set (details->start))
    g_ptr_array_add (lost, _ ("start"));
  if (!(self->holds & MW_HOLDS_MARKERS) && mw_cell_is_set (details->end))
    g_ptr_array_add (lost, _ ("end"));
  if (!(self->holds & MW_HOLDS_TREATS) && mw_grid_next (level->treats, &treat))
    g_ptr_array_add (lost, _ ("treats"));
  if (!(self->holds & MW_HOLDS_PINS) && details->pins->len > 0)
    g_ptr_array_add (lost, _ ("pins"));
  for (guint i = 0; i < details->keys->len; i += 2)
    if (!(self->holds &
          (g_str_equal (details->keys->pdata[i], "name") ? MW_HOLDS_NAME : MW_HOLDS_OTHER_KEYS)))
      g_ptr_array_add (lost, details->keys->pdata[i]);
  if (!(self->holds & MW_HOLDS_OTHER_KEYS) && details->sections != NULL)
    g_ptr_array_add (lost, _ ("the sections after the rows"));
  if (lost->len == 0)
    return NULL;
  g_ptr_array_add (lost, NULL);
  return g_strjoinv (", ", (char **) lost->pdata);
}

gboolean
mw_format_save (const MwLevel *level, const MwWriting *writing, GError **error)
{
  g_autoptr (GBytes) contents = writing->format->write (level, writing, error);

  return contents != NULL && mw_file_write (writing->path, contents, error);
}
