#include "formats/grid/line-kinds.h"

#include "formats/grid/margins.h"
#include "formats/grid/naming.h"
#include "formats/grid/separated.h"

/* No title is longer, and so much of a row tells what it is made of. */
#define SAMPLED_BYTES 400
/* Shorter titles are often as wide as the rows. */
#define NARROWEST_LETTERED 12
/* In lines. A grid has no more values to explain. */
#define LONGEST_HEADER 256

static gboolean
has (const MwAlphabet *self, char c)
{
  return (self->bits[(guchar) c / 64] >> (guchar) c % 64 & 1) != 0;
}

static gboolean
is_filler (char c)
{
  return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '"';
}

void
mw_alphabet_add (MwAlphabet *self, MwSpan line)
{
  for (int i = 0; i < MIN (line.length, SAMPLED_BYTES); i++)
    self->bits[(guchar) line.text[i] / 64] |= (guint64) !is_filler (line.text[i])
                                              << (guchar) line.text[i] % 64;
}

static int
alphabet_count (const MwAlphabet *self)
{
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (self->bits); i++)
    count += __builtin_popcountll (self->bits[i]);
  return count;
}

int
mw_alphabet_get_percent (const MwAlphabet *self, MwSpan line)
{
  int known = 0;
  int total = 0;

  for (int i = 0; i < MIN (line.length, SAMPLED_BYTES); i++) {
    known += has (self, line.text[i]);
    total += !is_filler (line.text[i]);
  }
  return total > 0 ? 100 * known / total : 100;
}

static glong
get_width (MwSpan line)
{
  return g_utf8_strlen (line.text, mw_span_trim_end (line).length);
}

static gboolean
have_as_many_values (MwSpan a, MwSpan b)
{
  int count = mw_separated_count_values (a);

  return count > 0 && count == mw_separated_count_values (b);
}

gboolean
mw_lines_are_alike (MwSpan a, MwSpan b)
{
  return MIN (a.length, b.length) > SAMPLED_BYTES || get_width (a) == get_width (b) ||
         have_as_many_values (a, b);
}

/* A title may happen to be as wide as the rows, but hardly begins like one too. */
static gboolean
continues (MwSpan row, MwSpan line, const MwAlphabet *alphabet)
{
  return mw_lines_are_alike (row, line) &&
         (has (alphabet, mw_span_trim (line).text[0]) ||
          mw_alphabet_get_percent (alphabet, line) >= 50 || have_as_many_values (row, line));
}

/* Three letters that the rows lack, or two among more that they lack than have. No word has one
 * letter three times running. */
static gboolean
has_foreign_word (MwSpan line, const MwAlphabet *alphabet)
{
  int percent = mw_alphabet_get_percent (alphabet, line);

  for (int start = 0, end = 0; start < line.length; start = ++end) {
    gboolean has_triple = FALSE;
    int n_foreign = 0;

    for (; end < line.length && g_ascii_isalpha (line.text[end]); end++) {
      gboolean repeats = end > start && line.text[end] == line.text[end - 1];

      has_triple |= repeats && end > start + 1 && line.text[end] == line.text[end - 2];
      n_foreign += !repeats && !has (alphabet, line.text[end]);
    }
    if (end - start >= 3 && !has_triple &&
        ((n_foreign >= 2 && percent < 50) || (n_foreign >= 3 && percent < 70)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
find_main_run (const GArray *lines, const guint8 *kinds, MwAlphabet *best, guint *main)
{
  MwAlphabet alphabet = { 0 };
  double best_score = 0;
  gint64 area = 0;

  for (guint i = 0, first = 0; i < lines->len; i++) {
    MwSpan line = mw_span_at (lines, i);
    int n_letters;

    if (kinds[i] != MW_LINE_ROW || i == first ||
        (!continues (mw_span_at (lines, i - 1), line, &alphabet) &&
         mw_alphabet_get_percent (&alphabet, line) < 75)) {
      first = i + (kinds[i] != MW_LINE_ROW);
      alphabet = (MwAlphabet){ 0 };
      area = 0;
    }
    if (kinds[i] == MW_LINE_WORDS)
      continue;
    mw_alphabet_add (&alphabet, line);
    area += kinds[i] == MW_LINE_EMPTY ? 0 : line.length;
    n_letters = MAX (alphabet_count (&alphabet), 3);
    if (i > first && (double) area / (n_letters * n_letters) > best_score) {
      best_score = (double) area / (n_letters * n_letters);
      *main = first;
    }
    if (best_score > 0 && *main == first)
      *best = alphabet;
  }
  return best_score > 0;
}

/* A line of one character that closes a comment or underlines a title. */
static gboolean
is_rule (const GArray *lines, guint index, const MwAlphabet *alphabet)
{
  MwSpan line = mw_span_trim (mw_span_at (lines, index));
  MwAlphabet own = { 0 };

  mw_alphabet_add (&own, line);
  if (alphabet_count (&own) != 1 ||
      (index + 1 < lines->len &&
       mw_lines_are_alike (mw_span_at (lines, index), mw_span_at (lines, index + 1))))
    return FALSE;
  return !has (alphabet, line.text[0]) || mw_span_at (lines, index - 1).text[0] == line.text[0];
}

/* As in "; 12", with an empty line below it. */
static gboolean
is_lone_number (MwSpan line, MwLineKind below, const MwAlphabet *alphabet)
{
  g_autofree char *text = below == MW_LINE_EMPTY && mw_alphabet_get_percent (alphabet, line) == 0
                              ? g_utf8_make_valid (line.text, line.length)
                              : NULL;

  return text != NULL && g_regex_match_simple ("^[;/\\[]+ *\\d+\\]?\\s*$", text, 0, 0);
}

/* Where each shape of wall has a letter, rows look like words, and the main run ends early. So a
 * letter also belongs to the rows if two lines have it that are just as wide, and have no space. */
static void
add_letters_of_like_lines (const GArray *lines, MwSpan row, MwAlphabet *alphabet)
{
  MwAlphabet seen = { 0 };
  glong width = row.length <= SAMPLED_BYTES ? get_width (row) : 0;

  for (guint i = 0; i < lines->len && width >= NARROWEST_LETTERED; i++) {
    MwSpan line = mw_span_trim (mw_span_at (lines, i));
    MwAlphabet own = { 0 };

    if (line.length > SAMPLED_BYTES || get_width (mw_span_at (lines, i)) != width ||
        memchr (line.text, ' ', line.length) != NULL)
      continue;
    mw_alphabet_add (&own, line);
    for (gsize word = 0; word < G_N_ELEMENTS (own.bits); word++) {
      alphabet->bits[word] |= seen.bits[word] & own.bits[word];
      seen.bits[word] |= own.bits[word];
    }
  }
}

/* The row of the ghosts' letters can look like a word, but no title stands so between two rows. */
static gboolean
is_within_rows (const GArray *lines, guint index)
{
  MwSpan line = mw_span_at (lines, index);

  return index > 0 && index + 1 < lines->len && get_width (line) >= NARROWEST_LETTERED &&
         memchr (line.text, ' ', line.length) == NULL &&
         get_width (mw_span_at (lines, index - 1)) == get_width (line) &&
         get_width (mw_span_at (lines, index + 1)) == get_width (line);
}

/* The lines of comments at the top. A long header that explains the symbols is made of the same
 * letters as the rows, so only its marks set it apart. A row that begins like a comment also ends
 * in its wall, or has no word. */
static guint
count_header_lines (const GArray *lines)
{
  guint count = 0;

  for (guint i = 0; i < MIN (lines->len, LONGEST_HEADER); i++) {
    MwSpan line = mw_span_trim (mw_span_at (lines, i));
    g_autofree char *text = g_utf8_make_valid (line.text, MIN (line.length, SAMPLED_BYTES));

    if (g_regex_match_simple ("^(//|--|[#;%])(?!.*\\1$) .*\\b[A-Za-z]([a-z])(?!\\2)[a-z]{2}", text,
                              0, 0))
      count = i + 1;
    else if (!g_regex_match_simple ("^((//|--|[#;%])( .*)?)?$", text, 0, 0))
      break;
  }
  return count;
}

guint8 *
mw_line_kinds_find (const GArray *lines, const MwLegend *legend, guint *main)
{
  g_autofree guint8 *kinds = g_malloc0 (lines->len + 1);
  guint n_comments = count_header_lines (lines);
  MwAlphabet alphabet = { 0 };

  for (guint i = 0; i < lines->len; i++)
    kinds[i] = mw_margins_is_empty (mw_span_at (lines, i)) ? MW_LINE_EMPTY
               : i < n_comments                            ? MW_LINE_WORDS
                                                           : MW_LINE_ROW;
  if (!find_main_run (lines, kinds, &alphabet, main))
    return NULL;
  add_letters_of_like_lines (lines, mw_span_at (lines, *main), &alphabet);
  for (guint i = 0; i < lines->len; i++) {
    MwSpan line = mw_span_at (lines, i);

    if (kinds[i] == MW_LINE_EMPTY || line.length > SAMPLED_BYTES)
      continue;
    if (has_foreign_word (line, &alphabet)
            ? !continues (mw_span_at (lines, *main), line, &alphabet) &&
                  !is_within_rows (lines, i) && !mw_naming_spells_row (legend, line) &&
                  !(i > 0 && kinds[i - 1] == MW_LINE_ROW &&
                    continues (mw_span_at (lines, i - 1), line, &alphabet))
            : i > 0 && kinds[i - 1] == MW_LINE_WORDS && is_rule (lines, i, &alphabet))
      kinds[i] = MW_LINE_WORDS;
    if (i != *main && is_lone_number (line, kinds[i + 1], &alphabet))
      kinds[i] = MW_LINE_WORDS;
  }
  return kinds[*main] == MW_LINE_ROW ? g_steal_pointer (&kinds) : NULL;
}
