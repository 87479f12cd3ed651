#include "formats/tilemap/picks.h"

#include "formats/options.h"

/* As a property gives it back. */
static char *
dup_one_line (const char *name)
{
  return g_strstrip (g_strdelimit (g_strdup (name), "\r\n", ' '));
}

GHashTable *
mw_picks_list (const MwLevel *level, const char *layer)
{
  const char *text = mw_level_get_property (level, MW_TILES_KEY);
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);
  g_autofree char *name = dup_one_line (layer);
  GHashTable *picks = g_hash_table_new (NULL, NULL);

  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) parts = g_strsplit (*line, " ", 3);
    guint64 shape;
    guint64 gid;

    if (g_strv_length (parts) >= 2 && g_str_equal (parts[2] != NULL ? parts[2] : "", name) &&
        g_ascii_string_to_unsigned (parts[0], 8, 0, G_MAXUINT32, &shape, NULL) &&
        g_ascii_string_to_unsigned (parts[1], 10, 1, G_MAXUINT32, &gid, NULL))
      g_hash_table_insert (picks, GUINT_TO_POINTER (shape), GUINT_TO_POINTER (gid));
  }
  return picks;
}

void
mw_picks_add (MwLevel *level, const char *layer, MwShape shape, guint32 gid)
{
  const char *old = mw_level_get_property (level, MW_TILES_KEY);
  g_autofree char *name = dup_one_line (layer);
  g_autofree char *text =
      g_strdup_printf ("%s%s%09o %u %s", old != NULL ? old : "", old != NULL ? "\n" : "",
                       mw_shape_drop_hidden_corners (shape), gid, name);

  mw_level_set_property (level, MW_TILES_KEY, g_strchomp (text));
}
