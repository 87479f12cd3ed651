#include "formats/grid/blocks.h"

#include "formats/grid/joined-rows.h"
#include "formats/grid/line-kinds.h"
#include "formats/grid/number-lines.h"
#include "formats/grid/separated.h"

#define SAMPLED_ROWS 64
#define LONGEST_NAME 80

static char
find_separator (const MwBlocks *self, const MwBlock *block)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (MwSpan));

  return mw_separated_detect (g_array_append_vals (
      rows, &g_array_index (self->lines, MwSpan, block->first), MIN (block->count, SAMPLED_ROWS)));
}

static gboolean
is_solid (const MwBlocks *self, guint index, char separator)
{
  return mw_separated_get_blank_percent (mw_span_at (self->lines, index), separator) <= 30;
}

static gboolean
has_blank_cells (const MwBlocks *self, const MwBlock *block)
{
  for (guint i = 0; i < MIN (block->count, SAMPLED_ROWS); i++)
    if (mw_separated_get_blank_percent (mw_span_at (self->lines, block->first + i),
                                        block->separator) > 0)
      return TRUE;
  return FALSE;
}

/* Where floor is blank, an empty line can be a row of it; but not between two outer walls. */
static gboolean
are_apart (const MwBlocks *self, const MwBlock *above, const MwBlock *below)
{
  return above->count > 1 && below->count > 1 &&
         (above->separator != below->separator ||
          !(has_blank_cells (self, above) || has_blank_cells (self, below)) ||
          (is_solid (self, above->first + above->count - 1, above->separator) &&
           is_solid (self, below->first, below->separator)));
}

static GArray *
list_runs (const MwBlocks *self, const guint8 *kinds)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (MwBlock));
  MwBlock previous = { 0 };
  MwSpan title = { "" };

  for (guint i = 0; i < self->lines->len; i++) {
    MwBlock run = { i, 0, title };

    if (kinds[i] == MW_LINE_WORDS && (i == 0 || kinds[i - 1] != MW_LINE_WORDS))
      title = mw_span_at (self->lines, i);
    if (kinds[i] != MW_LINE_ROW)
      continue;
    while (kinds[i + run.count] == MW_LINE_ROW)
      run.count++;
    run.separator = find_separator (self, &run);
    if (runs->len > 0 && title.length == 0 && !are_apart (self, &previous, &run))
      g_array_index (runs, MwBlock, runs->len - 1).count =
          i + run.count - g_array_index (runs, MwBlock, runs->len - 1).first;
    else
      g_array_append_val (runs, run);
    previous = run;
    title.length = 0;
    i += run.count - 1;
  }
  return runs;
}

static gboolean
is_like_main (const MwBlocks *self, const MwBlock *run, const MwBlock *main,
              const MwAlphabet *alphabet)
{
  guint n_rows = MIN (run->count, SAMPLED_ROWS);
  guint percent = 0;

  for (guint i = 0; i < n_rows; i++)
    percent += mw_alphabet_get_percent (alphabet, mw_span_at (self->lines, run->first + i));
  if (run->count == 1)
    return percent == 100 && mw_lines_are_alike (mw_span_at (self->lines, run->first),
                                                 mw_span_at (self->lines, main->first));
  /* Another level may be drawn in other tiles, but settings do not make a rectangle. */
  return (find_separator (self, run) == find_separator (self, main) && percent >= 60 * n_rows &&
          mw_span_at (self->lines, run->first + 1).length > 2) ||
         (run->count > 3 &&
          mw_lines_are_alike (mw_span_at (self->lines, run->first + 1),
                              mw_span_at (self->lines, run->first + run->count - 1)) &&
          mw_lines_are_alike (mw_span_at (self->lines, run->first + 1),
                              mw_span_at (self->lines, run->first + 2)));
}

/* A number above a grid among several, as in "; 12". */
static void
take_number_as_title (const MwBlocks *self, MwBlock *block)
{
  MwSpan line = mw_span_at (self->lines, block->first);
  g_autofree char *text = g_utf8_make_valid (line.text, MIN (line.length, LONGEST_NAME));

  if (block->count > 2 &&
      g_regex_match_simple ("^[\\W_]{0,3}[A-Za-z]?\\d{1,4}[\\s,;.:)\\]]*$", text, 0, 0) &&
      !mw_lines_are_alike (line, mw_span_at (self->lines, block->first + 1)) &&
      strcspn (text, "0123456789") + strspn (text + strcspn (text, "0123456789"), "0123456789") +
              2 <=
          (gsize) mw_span_at (self->lines, block->first + 1).length) {
    block->title = line;
    block->first++;
    block->count--;
  }
}

/* Adds it as several, if empty columns part it. */
static void
add_block (MwBlocks *self, MwBlock block, gboolean is_one_of_several)
{
  g_autoptr (GArray) columns =
      strchr ("\t;,", block.separator) != NULL && block.separator != '\0' && block.count > 1
          ? mw_separated_find_columns (&g_array_index (self->lines, MwSpan, block.first),
                                       block.count, block.separator)
          : NULL;
  MwSpan titles = block.title;

  if (columns == NULL || columns->len < (is_one_of_several ? 1 : 2)) {
    g_array_append_val (self->blocks, block);
    return;
  }
  for (guint i = 0; i < columns->len; i++) {
    block.first_col = g_array_index (columns, MwRect, i).col;
    block.n_cols = g_array_index (columns, MwRect, i).cols;
    block.title = columns->len > 1
                      ? mw_separated_slice (titles, block.separator, block.first_col, block.n_cols)
                      : titles;
    g_array_append_val (self->blocks, block);
  }
}

static void
count_set_aside (MwBlocks *self, const guint8 *kinds, const GArray *kept)
{
  for (guint i = 0, next = 0; i < self->lines->len; i++) {
    if (next < kept->len && i == g_array_index (kept, MwBlock, next).first)
      i += g_array_index (kept, MwBlock, next++).count - 1;
    else if (kinds[i] != MW_LINE_EMPTY && self->n_set_aside++ == 0)
      self->set_aside = mw_span_at (self->lines, i);
  }
}

/* Grids that each stand below their size need no empty line between them. */
static void
keep_run (const MwBlocks *self, MwBlock run, GArray *kept)
{
  g_autoptr (GArray) sizes = mw_number_lines_find_sizes (self->lines, run.first, run.count);
  guint end = run.first + run.count;

  if (sizes->len == 0)
    g_array_append_val (kept, run);
  for (guint i = 0; i < sizes->len; i++) {
    guint first = g_array_index (sizes, guint, i);
    guint next = i + 1 < sizes->len ? g_array_index (sizes, guint, i + 1) : end;

    g_array_append_vals (kept, &(MwBlock){ first, next - first, { "" } }, 1);
  }
}

static void
choose_blocks (MwBlocks *self, const guint8 *kinds, guint main_line)
{
  g_autoptr (GArray) runs = list_runs (self, kinds);
  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (MwBlock));
  const MwBlock *main = (void *) runs->data;
  MwAlphabet alphabet = { 0 };

  while (main->first + main->count <= main_line)
    main++;
  for (guint i = 0; i < main->count; i++)
    mw_alphabet_add (&alphabet, mw_span_at (self->lines, main->first + i));
  for (guint i = 0; i < runs->len; i++) {
    const MwBlock *run = &g_array_index (runs, MwBlock, i);

    if (run != main && !is_like_main (self, run, main, &alphabet))
      continue;
    if (run == main || run->count > 1)
      keep_run (self, *run, kept);
    else if (run == main + 1 ? run->first == main->first + main->count + 1
                             : run == main - 1 && main->first == run->first + 2 &&
                                   mw_span_at (self->lines, run->first + 1).length >
                                       mw_span_at (self->lines, run->first).length)
      self->interruption =
          mw_span_at (self->lines, run < main ? run->first + 1 : run->first - 1).line;
  }
  for (guint i = 0; i < kept->len; i++) {
    if (kept->len > 1)
      take_number_as_title (self, &g_array_index (kept, MwBlock, i));
    g_array_index (kept, MwBlock, i).separator =
        find_separator (self, &g_array_index (kept, MwBlock, i));
    add_block (self, g_array_index (kept, MwBlock, i), kept->len > 1);
  }
  count_set_aside (self, kinds, kept);
}

static gboolean
take_each_line (MwBlocks *self)
{
  for (guint i = 0; i < self->lines->len; i++) {
    g_autoptr (GArray) rows = mw_joined_rows_split (mw_span_at (self->lines, i));

    if (rows != NULL) {
      g_array_append_vals (self->blocks, &(MwBlock){ i, 1, { "" } }, 1);
    } else if (!mw_span_is_blank (mw_span_at (self->lines, i))) {
      g_array_set_size (self->blocks, 0);
      break;
    }
  }
  return self->blocks->len > 0;
}

MwBlocks *
mw_blocks_find (GArray *lines, const MwLegend *legend)
{
  MwBlocks *self =
      g_memdup2 (&(MwBlocks){ lines, g_array_new (FALSE, FALSE, sizeof (MwBlock)) }, sizeof *self);
  guint main_line = 0;
  g_autofree guint8 *kinds = NULL;

  if (take_each_line (self))
    return self;
  kinds = mw_number_lines_size_all (lines) ? NULL : mw_line_kinds_find (lines, legend, &main_line);
  if (kinds != NULL)
    choose_blocks (self, kinds, main_line);
  else
    g_array_append_vals (self->blocks, &(MwBlock){ 0, lines->len, { "" } }, 1);
  return self;
}

void
mw_blocks_free (MwBlocks *self)
{
  g_array_unref (self->lines);
  g_array_unref (self->blocks);
  g_free (self);
}

GArray *
mw_blocks_list_rows (const MwBlocks *self, guint index)
{
  const MwBlock *block = &g_array_index (self->blocks, MwBlock, index);
  GArray *rows = g_array_sized_new (FALSE, FALSE, sizeof (MwSpan), block->count);

  for (guint i = 0; i < block->count; i++) {
    MwSpan row = mw_span_at (self->lines, block->first + i);

    if (block->n_cols > 0)
      row = mw_separated_slice (row, block->separator, block->first_col, block->n_cols);
    g_array_append_val (rows, row);
  }
  return rows;
}

char *
mw_blocks_dup_name (const MwBlocks *self, guint index)
{
  MwSpan title = g_array_index (self->blocks, MwBlock, index).title;

  while (title.length > 0 && strchr (" \t#;/*-=[,\"", title.text[0]) != NULL)
    title = mw_span_skip (title, 1);
  while (title.length > 0 && strchr (" \t#;/*-=],\":", title.text[title.length - 1]) != NULL)
    title.length--;
  return g_utf8_make_valid (title.text, MIN (title.length, LONGEST_NAME));
}
