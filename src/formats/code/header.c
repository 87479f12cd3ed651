#include "formats/code/header.h"

#include "formats/code/matrix.h"
#include "formats/stated-fixtures.h"
#include "formats/stated-game.h"

#define SIGNATURE "/* Written by Mazewright."

/* From the file's name, so that several levels can be included side by side. */
static char *
make_identifier (const char *path)
{
  g_autofree char *stem = g_path_get_basename (path != NULL ? path : "-");

  stem[strcspn (stem, ".")] = '\0';
  g_strcanon (stem, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
  if (stem[strspn (stem, "_")] == '\0')
    return g_strdup ("level");
  return g_strconcat (g_ascii_isalpha (stem[0]) ? "" : "level_", stem, NULL);
}

static void
append_c_string (GString *out, const char *text)
{
  g_autofree char *escaped = g_strescape (text, NULL);

  g_string_append_c (out, '"');
  /* Two question marks could begin a trigraph. */
  for (const char *c = escaped; *c != '\0'; c++)
    g_string_append_c (g_string_append (out, *c == '?' ? "\\" : ""), *c);
  g_string_append_c (out, '"');
}

static void
append_marker (GString *out, const char *prefix, const char *name, MwCell cell)
{
  if (mw_cell_is_set (cell))
    g_string_append_printf (out, "#define %s_%s_ROW %d\n#define %s_%s_COL %d\n", prefix, name,
                            cell.row, prefix, name, cell.col);
}

static char *
dup_macro_name (const char *name)
{
  return g_strdelimit (g_ascii_strup (name, -1), "-", '_');
}

static void
append_times (GString *out, const char *prefix, const MwLevel *level, const MwWriting *writing)
{
  g_autoptr (MwRecord) owned = NULL;
  const MwRecord *record = mw_writing_get_record (writing, level, &owned);

  for (int i = 0; mw_record_is_found (record) && i < MW_N_STATED_TIMES; i++) {
    g_autofree char *name = dup_macro_name (mw_stated_time_names[i]);
    g_autofree char *seconds = mw_stated_time_dup (record, i);

    g_string_append_printf (out, "#define %s_%s %s\n", prefix, name, seconds);
  }
  g_string_append (out, mw_record_is_found (record) ? "\n" : "");
}

static void
append_game (GString *out, const char *prefix, const MwLevel *level, const MwWriting *writing)
{
  MwGameOptions game;
  guint stated = mw_stated_game_list (level, writing->project, &game);

  for (MwGameOption option = 0; option < MW_N_GAME_OPTIONS; option++) {
    g_autofree char *name = dup_macro_name (mw_game_option_names[option]);
    g_autofree char *value = mw_game_options_dup_value (&game, option);

    if (stated & 1U << option)
      g_string_append_printf (out,
                              option == MW_GAME_GHOSTS   ? "#define %s_%s \"%s\"\n"
                              : option == MW_GAME_MEDALS ? "#define %s_%s { %s }\n"
                                                         : "#define %s_%s %s\n",
                              prefix, name, value);
  }
  g_string_append (out, stated != 0 ? "\n" : "");
}

/* C has no empty arrays, so there is a list only where the count is above 0. */
static void
append_list (GString *out, const char *identifier, const char *item, const char *members, int count,
             GString *items)
{
  g_autofree char *name = g_strdup_printf ("%s_%s", identifier, item);
  g_autofree char *upper = g_ascii_strup (name, -1);

  g_string_append_printf (out, "#define %s_COUNT %d\n", upper, count);
  if (count > 0)
    g_string_append_printf (out,
                            "static const struct { int row, col;%s } %ss[%s_COUNT] = {\n%s};\n",
                            members, name, upper, items->str);
  g_string_append_c (out, '\n');
  g_string_truncate (items, 0);
}

static void
append_lists (GString *out, const MwLevel *level, const char *identifier)
{
  const MwFixtures *fixtures = level->details.fixtures;
  g_autoptr (GString) items = g_string_new (NULL);

  for (MwCell cell = MW_NO_CELL; mw_grid_next (level->treats, &cell);)
    g_string_append_printf (items, "  { %d, %d },\n", cell.row, cell.col);
  append_list (out, identifier, "treat", "", mw_grid_count (level->treats), items);
  for (guint i = 0; i < level->details.pins->len; i++) {
    const MwPin *pin = &g_array_index (level->details.pins, MwPin, i);

    g_string_append_printf (items, "  { %d, %d, ", pin->cell.row, pin->cell.col);
    append_c_string (items, pin->name);
    g_string_append (items, " },\n");
  }
  append_list (out, identifier, "pin", " const char *name;", (int) level->details.pins->len, items);
  for (const MwFixture *fixture = fixtures->items; fixture < fixtures->items + fixtures->count;
       fixture++) {
    MwCell to = mw_fixture_takes (fixture, MW_TAKES_PARTNER) ? fixture->partner : MW_NO_CELL;

    g_string_append_printf (items, "  { %d, %d, \"%s\", ", fixture->cell.row, fixture->cell.col,
                            mw_fixture_get_kind_name (fixture));
    append_c_string (items,
                     mw_fixture_get_word (fixture) != NULL ? mw_fixture_get_word (fixture) : "");
    g_string_append_printf (items, ", %d, %d },\n", to.row, to.col);
  }
  append_list (out, identifier, "fixture", " const char *kind, *detail; int to_row, to_col;",
               fixtures->count, items);
}

static gboolean
is_item (MwSpan line)
{
  return mw_span_has_prefix (line, "  { ") &&
         g_ascii_isdigit (line.text[MIN (4, line.length - 1)]) &&
         memcmp (line.text + line.length - 3, " },", 3) == 0;
}

GBytes *
mw_header_write (const MwLevel *level, const MwWriting *writing, GError **error)
{
  g_autofree char *identifier = make_identifier (writing->path);
  g_autofree char *upper = g_ascii_strup (identifier, -1);
  gboolean is_boolean = writing->wall_as <= MW_WALL_AS_FALSE;
  GString *out = g_string_new (NULL);

  g_string_append_printf (out,
                          SIGNATURE " A wall is %s. */\n#ifndef %s_MAZE_H\n#define %s_MAZE_H\n\n%s",
                          mw_wall_as_names[writing->wall_as], upper, upper,
                          is_boolean ? "#include <stdbool.h>\n\n" : "");
  if (mw_level_get_property (level, "name") != NULL) {
    g_string_append_printf (out, "#define %s_NAME ", upper);
    append_c_string (out, mw_level_get_property (level, "name"));
    g_string_append_c (out, '\n');
  }
  g_string_append_printf (out, "#define %s_ROWS %d\n#define %s_COLS %d\n", upper, level->rows,
                          upper, level->cols);
  append_marker (out, upper, "START", level->details.start);
  append_marker (out, upper, "END", level->details.end);
  g_string_append_printf (out, "\nstatic const %s %s_cells[%s_ROWS][%s_COLS] = ",
                          is_boolean ? "bool" : "unsigned char", identifier, upper, upper);
  mw_matrix_append_rows (out, level, writing->wall_as, "{}");
  g_string_append_printf (out,
                          ";\n\n#define %s_WRAP_LEFT_RIGHT %d\n#define %s_WRAP_TOP_BOTTOM %d\n\n",
                          upper, (level->details.wrap & MW_WRAP_LEFT_RIGHT) != 0, upper,
                          (level->details.wrap & MW_WRAP_TOP_BOTTOM) != 0);
  append_lists (out, level, identifier);
  append_game (out, upper, level, writing);
  append_times (out, upper, level, writing);
  return g_string_free_to_bytes (g_string_append (out, "#endif\n"));
}

gboolean
mw_header_is_as_written (GBytes *data)
{
  return mw_matrix_has_rows_in_frame (
      data,
      "/\\* Written by Mazewright\\. A wall is \\w+\\. \\*/\n"
      "#ifndef (\\w+)_MAZE_H\n#define \\1_MAZE_H\n\n(#include <stdbool\\.h>\n\n)?"
      "(#define \\1_NAME \".*\"\n)?"
      "(#define \\1_(ROWS|COLS|(START|END)_(ROW|COL)) \\d+\n)+\n"
      "static const .* = {\n};\n\n"
      "((#define \\1_WRAP_\\w+ [01]\n){2}\n"
      "(#define \\1_(TREAT|PIN|FIXTURE)_COUNT \\d+\n(static const struct .* = {\n};\n)?\n){3})?"
      "((#define \\1_(GHOSTS|GHOST_SPEED|FRIGHT|LIVES|MISTAKES|SPEED|GHOST_COUNT|MEDALS) "
      ".*\n){7,8}\n)?"
      "((#define \\1_[A-Z]+_SECONDS [\\d.]+\n){4}\n)?"
      "#endif\n$",
      is_item);
}

gsize
mw_header_measure_cells (GBytes *text)
{
  gsize size;
  const char *data = g_bytes_get_data (text, &size);
  const char *end = size > strlen (SIGNATURE) && memcmp (data, SIGNATURE, strlen (SIGNATURE)) == 0
                        ? g_strstr_len (data, (gssize) size, "\n};")
                        : NULL;

  return end != NULL ? end - data + strlen ("\n};") : G_MAXSIZE;
}
