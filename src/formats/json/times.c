#include "formats/json/times.h"

#include "formats/stated-game.h"

enum {
  PAR,
  SECONDS,
  MEDALS,
  MOVES
};

const char *const mw_json_time_keys[] = { "par", "record_seconds", "medals", "moves", NULL };

static char *
dup_medals (const MwRecord *record)
{
  GString *text = g_string_new ("{");

  for (int medal = 0; medal < MW_N_MEDALS; medal++) {
    g_autofree char *seconds = mw_stated_time_dup (record, 1 + medal);

    g_string_append_printf (text, "%s \"%s\" : %s", medal > 0 ? "," : "", mw_medal_names[medal],
                            seconds);
  }
  return g_string_free (g_string_append (text, " }"), FALSE);
}

char *
mw_json_dup_time (const MwRecord *record, int index)
{
  g_autofree char *moves = NULL;

  if (index == PAR && record->status != MW_RECORD_NOT_SOUGHT)
    return g_strdup_printf ("%d", record->par.steps);
  if (!mw_record_is_found (record))
    return g_strdup ("null");
  if (index != MOVES)
    return index == SECONDS ? mw_stated_time_dup (record, 0) : dup_medals (record);
  moves = mw_keys_to_text (record->keys);
  return g_strconcat ("\"", moves, "\"", NULL);
}

void
mw_json_append_times (GString *out, const MwRecord *record, const char *separator)
{
  for (int i = 0; mw_json_time_keys[i] != NULL; i++) {
    g_autofree char *value = mw_json_dup_time (record, i);

    g_string_append_printf (out, "%s\"%s\" : %s", separator, mw_json_time_keys[i], value);
  }
}
