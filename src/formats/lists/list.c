#include "formats/lists/list.h"

#include <math.h>

#include "formats/syntax/tree-edit.h"

/* Far outside any level, but safe to add to. */
#define FARTHEST (1 << 28)
#define LONGEST_ENTRY 1000
/* 0.3 / 0.1 is a little less than 3. */
#define ROUNDING 1e-6

static int
find_cell (double position, double size)
{
  return (int) CLAMP (floor (position / size + ROUNDING), -FARTHEST, FARTHEST);
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
take_median (GArray *numbers)
{
  g_array_sort (numbers, compare_numbers);
  return numbers->len > 0 ? g_array_index (numbers, double, numbers->len / 2) : 0;
}

/* Along one axis: how many cells a rectangle has, and the first. One that slips between two posts
 * has the cell of its middle. */
static int
find_covered (const MwList *self, const double *numbers, int axis, int *first)
{
  double size = self->notation.size;
  int end = -find_cell (self->posts[axis] - numbers[axis] - numbers[axis + 2], size);

  *first = -find_cell (self->posts[axis] - numbers[axis], size);
  if (end > *first)
    return end - *first;
  *first = find_cell (numbers[axis] + numbers[axis + 2] / 2, size);
  return 1;
}

/* The numbers of an entry on the @area, with rectangles given by their two corners. */
static void
locate (const MwList *self, MwRect area, double numbers[MW_LIST_MOST_NUMBERS])
{
  double size = self->notation.size;

  area.row += self->origin.row;
  area.col += self->origin.col;
  numbers[0] = (self->notation.order == MW_LIST_YX ? area.row : area.col) * size;
  numbers[1] = (self->notation.order == MW_LIST_YX ? area.col : area.row) * size;
  numbers[2] = (area.col + area.cols - 1) * size;
  numbers[3] = (area.row + area.rows - 1) * size;
  if (self->notation.order == MW_LIST_NUMBERED)
    numbers[0] = area.row * size + area.col;
}

static gboolean
is_in_name (char c)
{
  return g_ascii_isalnum (c) || c == '_' || c == '.';
}

/* Fills in its numbers, and gives the rest of it without blanks; or NULL if it has too few. */
static char *
split_entry (MwListEntry *entry, int n_numbers)
{
  g_autoptr (GString) frame = g_string_new (NULL);
  MwSpan rest = entry->text;

  for (int n = 0; n <= n_numbers; n++) {
    const char *at = rest.text;
    MwSpan number =
        n < n_numbers ? mw_list_take_number (&rest) : (MwSpan){ mw_span_end (rest), 0, 0 };
    g_autofree char *digits = mw_span_dup (number);
    char *end;

    for (; at < number.text; at++)
      if (!g_ascii_isspace (*at))
        g_string_append_c (frame, *at);
    if (n == n_numbers)
      break;
    entry->numbers[n] = g_ascii_strtod (digits, &end);
    if (end == digits || *end != '\0' || !(ABS (entry->numbers[n]) < G_MAXINT))
      return NULL;
  }
  return g_string_free (g_steal_pointer (&frame), FALSE);
}

MwList *
mw_list_new (const char *value, MwListNotation notation, MwSpan name)
{
  return g_memdup2 (&(MwList){ value, notation, name,
                               .entries = g_array_new (FALSE, FALSE, sizeof (MwListEntry)) },
                    sizeof (MwList));
}

void
mw_list_free (MwList *self)
{
  g_free (self->rest);
  g_array_unref (self->entries);
  g_free (self);
}

gboolean
mw_list_add (MwList *self, MwSpan text)
{
  MwListEntry entry = { text };
  g_autofree char *rest =
      text.length <= LONGEST_ENTRY
          ? split_entry (&entry, mw_list_order_count_numbers (self->notation.order))
          : NULL;

  if (rest == NULL || (self->rest != NULL && !g_str_equal (rest, self->rest)))
    return FALSE;
  if (self->rest == NULL)
    self->rest = g_steal_pointer (&rest);
  g_array_append_val (self->entries, entry);
  return TRUE;
}

/* Walls may be thinner than a cell, and lie anywhere in it. Most begin at a post of their own. */
static void
find_posts (MwList *self)
{
  double size = self->notation.size;
  double thickness = size;

  for (guint i = 0; i < self->entries->len; i++) {
    double side = MIN (mw_list_get (self, i)->numbers[2], mw_list_get (self, i)->numbers[3]);

    thickness = side > 0 ? MIN (thickness, side) : thickness;
  }
  for (int axis = 0; axis < 2; axis++) {
    g_autoptr (GArray) posts = g_array_new (FALSE, FALSE, sizeof (double));

    for (guint i = 0; i < self->entries->len; i++) {
      double post = mw_list_get (self, i)->numbers[axis] + thickness / 2;

      post -= find_cell (post, size) * size;
      g_array_append_val (posts, post);
    }
    self->posts[axis] = take_median (posts);
  }
}

gboolean
mw_list_finish (MwList *self)
{
  if (self->notation.order == MW_LIST_RECTANGLES)
    find_posts (self);
  return self->entries->len != 1 || strpbrk (self->rest, "0123456789") == NULL;
}

/* In the game's own rows and columns. */
static MwRect
find_area (const MwList *self, guint index)
{
  const double *numbers = mw_list_get (self, index)->numbers;
  double size = self->notation.size;
  MwRect area = { 0 };
  int row = find_cell (numbers[0], size);

  switch (self->notation.order) {
  case MW_LIST_NUMBERED:
    return (MwRect){ row, find_cell (numbers[0] - row * size, 1), 1, 1 };
  case MW_LIST_XY:
    return (MwRect){ find_cell (numbers[1], size), find_cell (numbers[0], size), 1, 1 };
  case MW_LIST_YX:
    return (MwRect){ row, find_cell (numbers[1], size), 1, 1 };
  default:
    if (numbers[2] > 0 && numbers[3] > 0) {
      area.cols = find_covered (self, numbers, 0, &area.col);
      area.rows = find_covered (self, numbers, 1, &area.row);
    }
    return area;
  }
}

MwRect
mw_list_get_area (const MwList *self, guint index)
{
  MwRect area = find_area (self, index);

  return (MwRect){ area.row - self->origin.row, area.col - self->origin.col, area.rows, area.cols };
}

MwListInsets
mw_list_measure_insets (const MwList *self)
{
  MwListInsets insets = { 0 };

  for (int n = 0; n < mw_list_order_count_numbers (self->notation.order); n++) {
    g_autoptr (GArray) offsets = g_array_new (FALSE, FALSE, sizeof (double));

    for (guint i = 0; i < self->entries->len; i++) {
      const double *numbers = mw_list_get (self, i)->numbers;
      double exact[MW_LIST_MOST_NUMBERS];
      double offset;

      locate (self, mw_list_get_area (self, i), exact);
      offset = numbers[n] + (n >= 2 ? numbers[n - 2] : 0) - exact[n];
      g_array_append_val (offsets, offset);
    }
    insets.offsets[n] = take_median (offsets);
  }
  return insets;
}

gboolean
mw_list_has_thin_rectangles (const MwList *self, const MwListInsets *insets)
{
  const double *offsets = insets->offsets;

  return self->notation.order == MW_LIST_RECTANGLES &&
         MIN (offsets[2] - offsets[0], offsets[3] - offsets[1]) < self->notation.size - ROUNDING;
}

char *
mw_list_spell (const MwList *self, const MwListInsets *insets, MwRect area)
{
  MwSpan rest = self->entries->len > 0 ? mw_list_get (self, 0)->text : (MwSpan){ "0", 1, 0 };
  GString *text = g_string_new (NULL);
  double numbers[MW_LIST_MOST_NUMBERS];

  locate (self, area, numbers);
  for (int n = 0; n < mw_list_order_count_numbers (self->notation.order); n++) {
    const char *from = rest.text;
    MwSpan model = mw_list_take_number (&rest);
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    numbers[n] += insets->offsets[n] - (n >= 2 ? numbers[n - 2] : 0);
    g_string_append_len (text, from, model.text - from);
    g_string_append (text, mw_number_format (digits, round (numbers[n] / ROUNDING) * ROUNDING));
    /* "2f" would not compile. */
    if (memchr (model.text, '.', model.length) != NULL && strchr (digits, '.') == NULL)
      g_string_append (text, ".0");
  }
  return g_string_free (g_string_append_len (text, rest.text, rest.length), FALSE);
}

MwSpan
mw_list_take_number (MwSpan *text)
{
  const char *end = mw_span_end (*text);
  const char *from = text->text;
  const char *to;

  while (from < end && !(g_ascii_isdigit (*from) && (from == text->text || !is_in_name (from[-1]))))
    from++;
  for (to = from; to < end && (g_ascii_isdigit (*to) || *to == '.');)
    to++;
  /* In "3-4", the dash only parts the two. */
  if (from < end && from > text->text && from[-1] == '-' && !g_ascii_isdigit (from[-2]))
    from--;
  *text = mw_span_between (to, end);
  return mw_span_between (from, to);
}
