#include "formats/refusals.h"

#include <glib/gi18n.h>

#define SEARCHED_BYTES 2048

/* The patterns are matched at the start of the file. */
static const struct {
  const char *pattern;
  const char *message;
} kinds[] = {
  { "PK\\x03\\x04.*(xl/|spreadsheet|Index/Tables)|\\xd0\\xcf\\x11\\xe0",
    N_ ("this is a workbook; save the sheet as CSV, with a value in each wall’s cell") },
  { "PK\\x03\\x04|\\x1f\\x8b|7z\\xbc\\xaf|Rar!\\x1a",
    N_ ("this is an archive or a workbook; unpack it, or save the sheet as CSV") },
  { "\\s*\\[gd_(scene|resource)\\b",
    N_ ("this is a Godot scene; write its tiles to CSV with a script") },
  { "\\s*(\\{.*\"ogmoVersion\"|<level\\b)",
    N_ ("this is an Ogmo level; save its wall layer as CSV") },
  { "%YAML.*unity3d", N_ ("this is a Unity scene or asset; write its tiles to CSV with a script") },
  { "\\s*\\{.*\"(resourceType|\\$GMRoom)\"\\s*:\\s*\"(GMRoom|v\\d*|)\"",
    N_ ("this is a GameMaker room; export its tile layer as CSV") },
  { "\\s*(<\\?xml[^>]*>\\s*)?<(tileset|template)\\b",
    N_ ("this is a Tiled tileset or template; open the map that uses it") },
  { "%PDF-|RIFF....WEBP|II\\*\\x00|MM\\x00\\*|8BPS|gimp xcf",
    N_ ("this kind of picture is not read; save it as PNG") },
  { "version https://git-lfs",
    N_ ("this only stands in for a file in Git LFS; fetch that with “git lfs pull”") },
};

static const char *
find_message (const MwReading *reading)
{
  static GRegex *regexes[G_N_ELEMENTS (kinds)];
  GBytes *bytes = reading->source.text != NULL ? reading->source.text : reading->source.data;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds) && size > 0; i++) {
    if (g_once_init_enter (&regexes[i]))
      g_once_init_leave (
          &regexes[i],
          g_regex_new (kinds[i].pattern, G_REGEX_RAW | G_REGEX_DOTALL | G_REGEX_ANCHORED, 0, NULL));
    if (g_regex_match_full (regexes[i], data, (gssize) MIN (size, SEARCHED_BYTES), 0, 0, NULL,
                            NULL))
      return kinds[i].message;
  }
  return NULL;
}

gboolean
mw_refusal_recognise (const MwReading *reading)
{
  return find_message (reading) != NULL;
}

gboolean
mw_refusal_read (MwReading *reading, GError **error)
{
  return mw_reading_fail (reading, 0, error, "%s", _ (find_message (reading)));
}
