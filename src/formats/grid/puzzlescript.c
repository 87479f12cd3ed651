#include "formats/grid/puzzlescript.h"

#include <glib/gi18n.h>

#include "formats/grid/blocks.h"
#include "formats/grid/map-objects.h"
#include "formats/grid/meaning.h"

/* In bytes, and far more than any game has. A huge maze is spared the search. */
#define LARGEST_GAME (4 << 20)

typedef enum {
  OBJECTS,
  LEGEND,
  SOUNDS,
  COLLISION_LAYERS,
  RULES,
  WIN_CONDITIONS,
  LEVELS,
  NO_SECTION
} Section;

static const char *const section_names[] = { "objects",         "legend", "sounds",
                                             "collisionlayers", "rules",  "winconditions",
                                             "levels",          NULL };

typedef struct {
  MwLines lines;
  Section section;
  /* Comments stand in parentheses, and nest. */
  int depth;
} Scanner;

static gboolean
begins_with (MwSpan line, const char *word)
{
  return line.length >= (int) strlen (word) &&
         g_ascii_strncasecmp (line.text, word, strlen (word)) == 0;
}

/* The first part of the line that is no comment. */
static MwSpan
strip_comments (Scanner *self, MwSpan line)
{
  MwSpan code = { line.text, 0, line.line };
  gboolean has_ended = FALSE;

  for (int i = 0; i < line.length; i++) {
    self->depth += line.text[i] == '(';
    has_ended |= self->depth > 0 && code.length > 0;
    if (self->depth == 0 && !has_ended && !g_ascii_isspace (line.text[i]))
      code = (MwSpan){ code.length > 0 ? code.text : line.text + i,
                       code.length > 0 ? (int) (line.text + i - code.text) + 1 : 1, line.line };
    self->depth -= self->depth > 0 && line.text[i] == ')';
  }
  return code;
}

/* Headings, their rules and messages come as empty lines. */
static gboolean
scan (Scanner *self, MwSpan *line)
{
  if (!mw_lines_next (&self->lines, line))
    return FALSE;
  *line = self->depth == 0 && begins_with (mw_span_trim (*line), "message")
              ? (MwSpan){ line->text, 0, line->line }
              : strip_comments (self, *line);
  for (Section section = 0; section < NO_SECTION; section++) {
    if (line->length == (int) strlen (section_names[section]) &&
        begins_with (*line, section_names[section])) {
      self->section = section;
      line->length = 0;
    }
  }
  if (mw_span_is_list_of (*line, (const char *[]){ "=", NULL }, ""))
    line->length = 0;
  return TRUE;
}

static Scanner
scanner_of (const MwReading *reading)
{
  return (Scanner){ mw_lines_of (reading->source.text), NO_SECTION };
}

gboolean
mw_puzzlescript_recognise (const MwReading *reading)
{
  guint needed = 1 << OBJECTS | 1 << LEGEND | 1 << LEVELS;
  guint found = 0;
  MwSpan line;

  if (reading->source.text == NULL || g_bytes_get_size (reading->source.text) > LARGEST_GAME)
    return FALSE;
  for (Scanner scanner = scanner_of (reading); scan (&scanner, &line);)
    found |= 1 << scanner.section;
  return (found & needed) == needed;
}

static void
find_levels (MwReading *reading)
{
  MwBlocks *blocks = g_memdup2 (&(MwBlocks){ g_array_new (FALSE, FALSE, sizeof (MwSpan)),
                                             g_array_new (FALSE, FALSE, sizeof (MwBlock)) },
                                sizeof *blocks);
  gboolean is_in_level = FALSE;
  MwSpan line;

  reading->source.contents =
      mw_contents_new (reading->format, blocks, (GDestroyNotify) mw_blocks_free);
  for (Scanner scanner = scanner_of (reading); scan (&scanner, &line);) {
    gboolean is_row = scanner.section == LEVELS && line.length > 0;

    if (is_row && !is_in_level) {
      g_array_append_vals (blocks->blocks, &(MwBlock){ blocks->lines->len, 0, { "" } }, 1);
      mw_contents_add_level (reading->source.contents, NULL);
    }
    if (is_row)
      g_array_index (blocks->blocks, MwBlock, blocks->blocks->len - 1).count++;
    g_array_append_val (blocks->lines, line);
    is_in_level = is_row;
  }
}

/* Of "Enemy and Exit", the one that the verdict needs most; or -1 if no name says anything. */
static int
find_role (const char *objects)
{
  static const MwRole order[] = { MW_ROLE_WALL,   MW_ROLE_START, MW_ROLE_END,
                                  MW_ROLE_PELLET, MW_ROLE_TREAT, MW_ROLE_GHOST };
  g_auto (GStrv) names = g_strsplit_set (objects, " \t", -1);

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    for (char **name = names; *name != NULL; name++)
      if (mw_role_of_kind (*name) == order[i])
        return (int) order[i];
  return mw_name_has_word (objects, "background floor") && !mw_name_has_word (objects, "and")
             ? MW_ROLE_NONE
             : -1;
}

/* What no name explains, such as a crate, is left to be a guess. */
static void
name_symbol (MwLegend *legend, const char *symbol, const char *objects)
{
  int role = g_utf8_strlen (symbol, -1) == 1 ? find_role (objects) : -1;
  g_autofree char *lower = g_utf8_strdown (symbol, -1);
  g_autofree char *upper = g_utf8_strup (symbol, -1);

  if (role < 0)
    return;
  mw_legend_set (legend, lower, mw_role_get_meaning (role));
  mw_legend_set (legend, upper, mw_role_get_meaning (role));
}

/* From lines such as "# = Wall", and from objects that have a symbol after their names. */
static MwLegend *
read_legend (const MwReading *reading)
{
  MwLegend *legend = mw_legend_new ();
  gboolean follows_gap = TRUE;
  MwSpan line;

  for (Scanner scanner = scanner_of (reading); scan (&scanner, &line);
       follows_gap = line.length == 0) {
    g_autofree char *text = mw_span_dup (line);
    char *split = line.length > 0 ? strchr (text + 1, scanner.section == LEGEND ? '=' : ' ') : NULL;

    if (split == NULL)
      continue;
    *split++ = '\0';
    if (scanner.section == LEGEND)
      name_symbol (legend, g_strstrip (text), split);
    else if (scanner.section == OBJECTS && follows_gap)
      name_symbol (legend, g_strstrip (split), text);
  }
  return legend;
}

gboolean
mw_puzzlescript_read (MwReading *reading, GError **error)
{
  g_autoptr (MwSheet) sheet = mw_meaning_new_sheet (reading);
  g_autoptr (GArray) rows = NULL;

  if (reading->source.contents == NULL)
    find_levels (reading);
  if (reading->source.contents->names->len == 0)
    return mw_reading_fail (reading, 0, error, _ ("the game’s LEVELS section is empty"));
  if (!mw_reading_choose_level (reading, error))
    return FALSE;
  if (reading->settings.legend == NULL) {
    reading->settings.legend = read_legend (reading);
    mw_reading_note (reading, _ ("the symbols were read by the names in the game’s LEGEND, and its "
                                 "rules are not followed"));
  }
  rows = mw_blocks_list_rows (reading->source.contents->data, reading->chosen_level);
  for (guint i = 0; i < rows->len && !sheet->too_large; i++)
    mw_sheet_add_characters (sheet, mw_span_at (rows, i), 1);
  return mw_meaning_take_sheet (reading, g_steal_pointer (&sheet), error);
}
