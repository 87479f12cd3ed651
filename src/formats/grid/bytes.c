#include "formats/grid/bytes.h"

#include "formats/grid/folding.h"
#include "formats/grid/meaning.h"
#include "formats/grid/naming.h"
#include "formats/patch/sheet-patch.h"

static int
find_width (const MwReading *reading)
{
  gsize size;
  const guint8 *cells = g_bytes_get_data (reading->source.data, &size);

  return mw_folding_find_width (cells, (gint64) size, 0);
}

static MwSpan
spell (guint8 byte, char digits[sizeof "255"])
{
  return (MwSpan){ digits, g_snprintf (digits, sizeof "255", "%u", byte), 0 };
}

static gboolean
is_byte (const MwSheet *sheet, const char *value)
{
  return g_ascii_string_to_unsigned (value, 10, 0, G_MAXUINT8, NULL, NULL);
}

/* A text has no codes below the tab, unless it is UTF-16 or UTF-32, and then it has larger ones
 * too.
 */
static gboolean
are_small_codes (const guint8 *cells, gsize size)
{
  gboolean has_control = FALSE;

  for (gsize i = 0; i < size; i++) {
    if (cells[i] >= ' ')
      return FALSE;
    has_control |= cells[i] < '\t';
  }
  return has_control;
}

/* Any file has bytes, so only a legend for them makes it a level. */
gboolean
mw_bytes_recognise (const MwReading *reading)
{
  g_autoptr (MwLegend) walls = NULL;
  gsize size;
  const guint8 *cells = g_bytes_get_data (reading->source.data, &size);

  if (size > MW_LONGEST_RUN || (reading->source.text != NULL && !are_small_codes (cells, size)))
    return FALSE;
  walls = mw_naming_dup_walls (reading);
  for (gsize i = 0; walls != NULL && i < size; i++)
    if (mw_naming_finds_wall (walls, spell (cells[i], (char[4]){ 0 }), FALSE))
      return find_width (reading) > 0;
  return FALSE;
}

gboolean
mw_bytes_read (MwReading *reading, GError **error)
{
  MwSheet *sheet = mw_sheet_new ();
  gsize size;
  const guint8 *cells = g_bytes_get_data (reading->source.data, &size);

  for (gsize i = 0; i < size; i++)
    mw_sheet_add_text (sheet, spell (cells[i], (char[4]){ 0 }));
  mw_sheet_end_row (sheet, 0);
  mw_folding_apply (reading, sheet, find_width (reading));
  return mw_meaning_take_sheet (reading, sheet, error);
}

gboolean
mw_bytes_patch (MwPatch *patch, GError **error)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autofree guint32 *values = NULL;
  gsize size = g_bytes_get_size (patch->model->source.data);
  guint8 *cells;

  /* Bits of rooms, which read as a larger level. */
  if (mw_sides_are_set (&patch->model->settings.sides))
    return mw_sheet_patch (patch, error);
  if (mw_plan_is_resized (mw_patch_begin_plan (patch, TRUE)))
    return mw_plan_refuse_size (patch->model->level, patch->level, error);
  values = mw_sheet_patch_choose (patch, is_byte, texts, error);
  if (values == NULL || !mw_plan_check (patch->plan, error))
    return FALSE;
  cells = g_malloc (size);
  for (gsize i = 0; i < size; i++)
    cells[i] = g_ascii_strtoull (texts->pdata[values[i]], NULL, 10);
  mw_patch_set_data (patch, g_bytes_new_take (cells, size));
  return TRUE;
}
