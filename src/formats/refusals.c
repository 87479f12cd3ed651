#include "formats/refusals.h"

#include <glib/gi18n.h>

#define SEARCHED_BYTES 2048

/* The patterns are matched at the start of the file. */
static const struct {
  const char *pattern;
  const char *message;
  /* Or NULL. A file with one of these endings is of that kind, whatever it begins with. */
  const char *suffixes;
} kinds[] = {
  { "PK\\x03\\x04.*(xl/|spreadsheet|Index/Tables)|\\xd0\\xcf\\x11\\xe0",
    N_ ("this is a workbook; save the sheet as CSV, with a value in each wall’s cell") },
  { "PK\\x03\\x04|\\x1f\\x8b|7z\\xbc\\xaf|Rar!\\x1a",
    N_ ("this is an archive or a workbook; unpack it, or save the sheet as CSV") },
  { "\\s*\\[gd_resource\\b", N_ ("this is a Godot resource; open the scene that uses it") },
  { "RSRC|RSCC", N_ ("this is a binary file of Godot’s; save it there as .tscn or .tres") },
  { "\\x00.{8,60}\\x00(20\\d\\d|6000|5)\\.\\d+\\.\\d+[abfp]\\d+\\x00|UnityFS",
    N_ ("this is a binary file of Unity’s; set Asset Serialization to Force Text there, and save "
        "it again") },
  { "fileFormatVersion: 2\\s+guid:",
    N_ ("this only describes an asset of Unity’s; open the scene or prefab itself") },
  { "\\s*(\\{.*\"ogmoVersion\"|<level\\s[^>]*\\bwidth=)",
    N_ ("this is an Ogmo level; save its wall layer as CSV") },
  { "\\s*\\{.*\"(\\$GM\\w+|instanceCreationOrder(IDs)?|(resourceType|modelName)\"\\s*:\\s*\"GM\\w+)"
    "\"|"
    "\\s*(<\\?xml[^>]*>\\s*)?(<!--.*-->\\s*)?<room>",
    N_ ("this is a GameMaker room or project, which is not read; write the room’s walls to CSV "
        "from the game"),
    ".yy .yyp .yyz .gmx .gmz .gmk .gm81 .gm6 .gmd" },
  { NULL, N_ ("this is a PICO-8 cartridge in a picture; save it there as .p8"), ".p8.png .p8.rom" },
  { "\\s*(<\\?xml[^>]*>\\s*)?<(tileset\\b|template>\\s*<(tileset|object)\\b)",
    N_ ("this is a Tiled tileset or template; open the map that uses it") },
  { "%PDF-|RIFF....WEBP|II\\*\\x00|MM\\x00\\*|8BPS|gimp xcf",
    N_ ("this kind of picture is not read; save it as PNG") },
  { "version https://git-lfs",
    N_ ("this only stands in for a file in Git LFS; fetch that with “git lfs pull”") },
};

static gboolean
has_suffix (const char *path, const char *suffixes)
{
  g_auto (GStrv) list = g_strsplit (path != NULL && suffixes != NULL ? suffixes : "", " ", -1);
  g_autofree char *lower = *list != NULL ? g_ascii_strdown (path, -1) : NULL;

  for (char **suffix = list; *suffix != NULL; suffix++)
    if (g_str_has_suffix (lower, *suffix))
      return TRUE;
  return FALSE;
}

static const char *
find_message (const MwReading *reading)
{
  static GRegex *regexes[G_N_ELEMENTS (kinds)];
  GBytes *bytes = reading->source.text != NULL ? reading->source.text : reading->source.data;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (has_suffix (reading->source.path, kinds[i].suffixes))
      return kinds[i].message;
  for (gsize i = 0; i < G_N_ELEMENTS (kinds) && size > 0; i++) {
    if (kinds[i].pattern == NULL)
      continue;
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
