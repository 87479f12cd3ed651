/* In a program or in JSON, a level is a member of a list, an entry under a key, or a declaration.
 * It takes in all brackets around its rows that have no other level in them, so that what the game
 * keeps beside the rows is copied too. */
#include <glib/gi18n.h>

#include "formats/code/literal.h"
#include "formats/code/scanner.h"
#include "formats/joining/joiner.h"
#include "formats/json/json.h"
#include "formats/lists/list.h"

typedef MwSpan (*LocateFunc) (const MwReading *reading, guint index, MwSpan *name);

typedef struct {
  const char *open;
  const char *close;
  /* The bracket around it, or -1; and the levels inside it. */
  int parent;
  int n_levels;
} Bracket;

typedef struct {
  MwSpan rows;
  MwSpan name;
  /* The innermost bracket around the rows, and once the unit is known, around that; or -1. */
  int parent;
  MwSpan text;
  gboolean needs_comma;
} Unit;

typedef struct {
  MwSpan text;
  GArray *brackets;
  GArray *units;
} Outline;

static Bracket *
get_bracket (const Outline *self, int index)
{
  return &g_array_index (self->brackets, Bracket, index);
}

static Unit *
get_unit (const Outline *self, guint index)
{
  return &g_array_index (self->units, Unit, index);
}

static void
outline_free (gpointer data)
{
  g_array_unref (((Outline *) data)->brackets);
  g_array_unref (((Outline *) data)->units);
  g_free (data);
}

static const char *
skip_spaces_back (const Outline *self, const char *at)
{
  while (at > self->text.text && g_ascii_isspace (at[-1]))
    at--;
  return at;
}

static char
peek_back (const Outline *self, const char *at)
{
  at = skip_spaces_back (self, at);
  return at > self->text.text ? at[-1] : '\0';
}

static const char *
find_line_start (const Outline *self, const char *at)
{
  while (at > self->text.text && at[-1] != '\n')
    at--;
  return at;
}

/* Passes over what is in the rows, and counts each level in the brackets around it. */
static void
find_brackets (Outline *self, GBytes *text)
{
  MwScanner scanner = mw_scanner_new (text, G_MAXSIZE);
  int open = -1;
  guint next = 0;

  for (MwToken token; (token = mw_scanner_next (&scanner)).type != MW_TOKEN_NONE;) {
    if (next < self->units->len && scanner.at > get_unit (self, next)->rows.text) {
      for (int outer = get_unit (self, next)->parent = open; outer >= 0;
           outer = get_bracket (self, outer)->parent)
        get_bracket (self, outer)->n_levels++;
      scanner.at = mw_span_end (get_unit (self, next++)->rows);
    } else if (token.type == MW_TOKEN_OPEN) {
      g_array_append_vals (self->brackets, &(Bracket){ token.text.text, NULL, open }, 1);
      open = (int) self->brackets->len - 1;
    } else if (token.type == MW_TOKEN_CLOSE && open >= 0) {
      get_bracket (self, open)->close = scanner.at;
      open = get_bracket (self, open)->parent;
    }
  }
}

static gboolean
is_member (const Outline *self, const char *start, int parent)
{
  char before = peek_back (self, start);
  const char *line = find_line_start (self, start);

  /* A comment may stand between the comma and a member that begins its line. */
  return parent >= 0 && before != '\0' &&
         (strchr (",[{", before) != NULL ||
          (line + strspn (line, " \t") == start && strchr ("=:(", before) == NULL &&
           *get_bracket (self, parent)->open == '['));
}

/* Rows come with the bracket that holds just them. A level that is alone in its file has all other
 * brackets to itself too, and takes only those that make it a member of a list. */
static void
grow_to_member (const Outline *self, Unit *unit, gboolean is_json)
{
  gboolean has_own_bracket = is_json;
  Unit widest = *unit;

  for (Unit grown = *unit; TRUE;) {
    const Bracket *bracket = grown.parent >= 0 ? get_bracket (self, grown.parent) : NULL;
    gboolean is_whole = has_own_bracket || bracket == NULL || bracket->close == NULL ||
                        bracket->n_levels > 1 ||
                        skip_spaces_back (self, grown.text.text) != bracket->open + 1;

    if (is_whole && is_member (self, grown.text.text, grown.parent) &&
        (widest.text.text == unit->text.text || self->units->len > 1 || !widest.needs_comma)) {
      widest = grown;
      widest.needs_comma = TRUE;
    }
    if (bracket == NULL || bracket->close == NULL || bracket->n_levels > 1)
      break;
    grown.text = mw_span_between (bracket->open, bracket->close);
    grown.parent = bracket->parent;
    has_own_bracket = TRUE;
  }
  *unit = widest;
}

/* A level's own "name" among the keys beside its rows. */
static MwSpan
find_own_name (const Unit *unit)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("\\bname[\"']?\\s*[:=]\\s*[\"']([^\"'\\\\\\n]+)", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int ends[2];

  if (!g_regex_match_full (regex, unit->text.text, unit->text.length, 0, 0, &match, NULL) ||
      !g_match_info_fetch_pos (match, 1, &ends[0], &ends[1]))
    return (MwSpan){ "", 0, 0 };
  return mw_span_between (unit->text.text + ends[0], unit->text.text + ends[1]);
}

/* From the line of its name to the last bracket that opens after that. */
static gboolean
grow_to_declaration (const Outline *self, Unit *unit, const char *earliest)
{
  const char *start = unit->name.length > 0 && unit->name.text >= earliest
                          ? find_line_start (self, unit->name.text)
                          : NULL;
  const char *end = mw_span_end (unit->rows);
  const char *after;

  if (start == NULL)
    return FALSE;
  for (; unit->parent >= 0 && get_bracket (self, unit->parent)->open > unit->name.text;
       unit->parent = get_bracket (self, unit->parent)->parent)
    end = get_bracket (self, unit->parent)->close;
  start = MAX (start, earliest);
  if (unit->parent >= 0)
    start = MAX (start, get_bracket (self, unit->parent)->open + 1);
  if (end == NULL)
    return FALSE;
  start += strspn (start, " \t,;");
  after = end + strspn (end, " \t");
  unit->needs_comma = *after == ',' || peek_back (self, start) == ',' ||
                      (unit->parent >= 0 &&
                       memchr (unit->name.text, '=', unit->rows.text - unit->name.text) == NULL);
  unit->text = mw_span_between (start, unit->needs_comma ? end : end + strcspn (end, "\r\n"));
  return TRUE;
}

static Outline *
outline_new (const MwReading *file, GError **error)
{
  LocateFunc locate = file->root != NULL ? mw_json_locate_level : mw_literal_locate_level;
  Outline *self = g_memdup2 (&(Outline){ mw_span_of (file->source.text),
                                         g_array_new (FALSE, FALSE, sizeof (Bracket)),
                                         g_array_new (FALSE, FALSE, sizeof (Unit)) },
                             sizeof *self);

  for (guint i = 0; i < file->source.contents->names->len; i++) {
    Unit unit = { .parent = -1 };

    unit.text = unit.rows = locate (file, i, &unit.name);
    g_array_append_val (self->units, unit);
  }
  find_brackets (self, file->source.text);
  for (guint i = 0; i < self->units->len; i++) {
    Unit *unit = get_unit (self, i);
    const char *earliest = i > 0 ? mw_span_end (get_unit (self, i - 1)->text) : self->text.text;

    grow_to_member (self, unit, file->root != NULL);
    if (unit->needs_comma) {
      unit->name = find_own_name (unit);
    } else if (unit->text.text < earliest || !grow_to_declaration (self, unit, earliest)) {
      mw_fail (
          error, MW_ERROR_INVALID,
          _ ("level %u is neither a member of a list nor has a name, so none can be added like it"),
          i + 1);
      outline_free (self);
      return NULL;
    }
  }
  return self;
}

static const Outline *
get_outline (MwJoin *join)
{
  if (join->data == NULL)
    join->data = outline_new (join->file, NULL);
  join->free_data = outline_free;
  return join->data;
}

static GPtrArray *
list_texts (const MwReading *file, GError **error)
{
  Outline *outline = outline_new (file, error);
  GPtrArray *texts;

  if (outline == NULL)
    return NULL;
  texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  for (guint i = 0; i < outline->units->len; i++)
    g_ptr_array_add (
        texts, g_bytes_new (get_unit (outline, i)->text.text, get_unit (outline, i)->text.length));
  outline_free (outline);
  return texts;
}

/* In C, as in "levels[2][5][7] = {", a list may state how many members it has. */
static void
count_members (MwJoin *join, int list, int change)
{
  const Outline *outline = get_outline (join);
  const char *open = list >= 0 ? get_bracket (outline, list)->open : NULL;
  const char *line =
      open != NULL ? find_line_start (outline, skip_spaces_back (outline, open)) : NULL;
  const char *size =
      open != NULL && peek_back (outline, open) == '=' ? memchr (line, '[', open - line) : NULL;
  g_autofree char *text = NULL;
  char *end;

  if (size == NULL || size[1] == ']' || size[1] == ',')
    return;
  if (g_ascii_strtoll (size + 1, &end, 10) == get_bracket (outline, list)->n_levels &&
      *end == ']') {
    text = g_strdup_printf ("%d", get_bracket (outline, list)->n_levels + change);
    mw_splices_add (mw_tree_edit_open (join->edit, join->file->root),
                    mw_span_between (size + 1, end), text);
  } else if (change > 0) {
    g_ptr_array_add (
        join->notes,
        g_strdup_printf (
            _ ("the list now has %d levels; see that its declaration has room for them"),
            get_bracket (outline, list)->n_levels + change));
  }
}

static void
remove_levels (MwJoin *join, const GArray *levels)
{
  const Outline *outline = get_outline (join);
  const Unit *unit = NULL;

  for (guint i = 0; i < levels->len; i++) {
    const char *from;
    const char *to;

    unit = get_unit (outline, g_array_index (levels, guint, i));
    from = skip_spaces_back (outline, unit->text.text);
    to = mw_span_end (unit->text);
    if (unit->needs_comma && peek_back (outline, from) == ',')
      from--;
    else if (unit->needs_comma)
      to += *to == ',';
    mw_splices_add (mw_tree_edit_open (join->edit, join->file->root), mw_span_between (from, to),
                    "");
  }
  if (unit != NULL && unit->needs_comma)
    count_members (join, unit->parent, -(int) levels->len);
}

static const Unit *
find_last_like_model (MwJoin *join)
{
  const Outline *outline = get_outline (join);
  const Unit *model = get_unit (outline, join->file->chosen_level);
  const Unit *last = get_unit (outline, outline->units->len - 1);

  while (last->parent != model->parent || last->needs_comma != model->needs_comma)
    last--;
  return last;
}

static gboolean
check_overlays (const MwReading *model, const Unit *unit, GError **error)
{
  for (guint i = 0; i < model->overlays->len; i++) {
    const MwReading *overlay = model->overlays->pdata[i];
    const MwSheetRow *top = mw_sheet_row (overlay->sheet, 0);
    const char *at =
        overlay->sheet->lists != NULL
            ? ((MwList *) overlay->sheet->lists->pdata[0])->text.text
            : overlay->sheet->text + (top->length > 0 ? top->origins->offset : top->offset);

    if (at < unit->text.text || at >= mw_span_end (unit->text))
      return mw_fail (error, MW_ERROR_INVALID,
                      _ ("“%s” stands apart from its level, so none can be added like "
                         "it; export copies of the file instead"),
                      overlay->settings.layer);
  }
  return TRUE;
}

static GBytes *
add_level (MwJoin *join, const MwPatch *patch, GError **error)
{
  const Outline *outline = get_outline (join);
  const Unit *model = get_unit (outline, join->file->chosen_level);
  const Unit *last = find_last_like_model (join);
  const char *line = find_line_start (outline, last->text.text);
  const char *gap = skip_spaces_back (outline, last->text.text);
  const char *newline = mw_join_get_newline (join);
  g_autofree char *last_name = mw_span_dup (last->name.length > 0 ? last->name : model->name);
  g_autoptr (GString) added = g_string_new (last->needs_comma ? "," : "");
  char *text;

  if (!check_overlays (patch->model, model, error))
    return NULL;
  text = mw_join_copy_text (patch, model->text, model->name, mw_join_make_name (join, last_name));
  /* It is set off as the last one is. */
  if (gap < line && memchr (gap, '\n', line - gap) != line - 1)
    g_string_append (added, newline);
  g_string_append_printf (added, "%s%.*s%s", newline, (int) strspn (line, " \t"), line, text);
  mw_splices_insert (mw_tree_edit_open (join->edit, join->file->root), mw_span_end (last->text),
                     added->str);
  return g_bytes_new_take (text, strlen (text));
}

static void
finish (MwJoin *join)
{
  const Unit *last = find_last_like_model (join);

  if (last->needs_comma)
    count_members (join, last->parent, join->n_added);
  else
    g_ptr_array_add (
        join->notes,
        g_strdup_printf (_ ("the game’s code has to use the new levels by their names, up to “%s”"),
                         join->last_name));
}

const MwJoiner mw_code_joiner = { list_texts, remove_levels, add_level, finish };
