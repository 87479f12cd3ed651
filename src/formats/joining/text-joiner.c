/* In a text file, a level is its rows and the title above them. */
#include <glib/gi18n.h>

#include "formats/grid/blocks.h"
#include "formats/joining/joiner.h"

static const MwBlocks *
get_blocks (const MwReading *file)
{
  return file->source.contents->data;
}

static MwSpan
get_unit (const MwBlocks *blocks, guint index)
{
  const MwBlock *block = &g_array_index (blocks->blocks, MwBlock, index);
  guint first = block->first;

  while (block->title.length > 0 && first > 0 &&
         mw_span_at (blocks->lines, first).text > block->title.text)
    first--;
  return mw_span_between (
      mw_span_at (blocks->lines, first).text,
      mw_span_end (mw_span_at (blocks->lines, block->first + block->count - 1)));
}

static GPtrArray *
list_texts (const MwReading *file, GError **error)
{
  const MwBlocks *blocks = get_blocks (file);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  for (guint i = 0; i < blocks->blocks->len; i++) {
    if (g_array_index (blocks->blocks, MwBlock, i).n_cols > 0) {
      mw_fail (error, MW_ERROR_INVALID,
               _ ("levels cannot be added to grids that stand side by side"));
      return NULL;
    }
    g_ptr_array_add (texts, g_bytes_new (get_unit (blocks, i).text, get_unit (blocks, i).length));
  }
  return g_steal_pointer (&texts);
}

/* Whether the first line gives the number of levels, which the game then goes by. */
static gboolean
is_counted (const MwBlocks *blocks)
{
  MwSpan line = mw_span_trim (mw_span_at (blocks->lines, 0));
  g_autofree char *count = g_strdup_printf ("%u", blocks->blocks->len);

  return line.text < get_unit (blocks, 0).text && line.length == (int) strlen (count) &&
         mw_span_has_prefix (line, count);
}

/* What stands between the last two levels parts the new ones too, if it is blank or a rule. */
static char *
dup_separator (const MwJoin *join)
{
  const MwBlocks *blocks = get_blocks (join->file);
  guint count = blocks->blocks->len;
  g_autofree char *between =
      count > 1 ? mw_span_dup (mw_span_between (mw_span_end (get_unit (blocks, count - 2)),
                                                get_unit (blocks, count - 1).text))
                : NULL;

  if (between != NULL && between[strspn (between, " \t\r\n-=*_~,;")] == '\0')
    return g_steal_pointer (&between);
  if (count == 1 && is_counted (blocks) && g_array_index (blocks->blocks, MwBlock, 0).first == 1)
    return g_strdup (mw_join_get_newline (join));
  return g_strconcat (mw_join_get_newline (join), mw_join_get_newline (join), NULL);
}

static void
recount (MwJoin *join, int change)
{
  const MwBlocks *blocks = get_blocks (join->file);
  g_autofree char *now = g_strdup_printf ("%d", (int) blocks->blocks->len + change);

  if (is_counted (blocks))
    mw_splices_add (mw_tree_edit_open (join->edit, NULL),
                    mw_span_trim (mw_span_at (blocks->lines, 0)), now);
}

static void
remove_levels (MwJoin *join, const GArray *levels)
{
  const MwBlocks *blocks = get_blocks (join->file);

  for (guint i = 0; i < levels->len; i++) {
    guint index = g_array_index (levels, guint, i);
    MwSpan unit = get_unit (blocks, index);
    const char *limit = index > 0 ? mw_span_end (get_unit (blocks, index - 1)) : unit.text;
    const char *from = unit.text;

    while (from > limit && strchr (" \t\r\n-=*_~,;", from[-1]) != NULL)
      from--;
    mw_splices_add (mw_tree_edit_open (join->edit, NULL),
                    mw_span_between (from, mw_span_end (unit)), "");
  }
  recount (join, -(int) levels->len);
}

static GBytes *
add_level (MwJoin *join, const MwPatch *patch, GError **error)
{
  const MwBlocks *blocks = get_blocks (join->file);
  guint last = blocks->blocks->len - 1;
  MwSpan title = g_array_index (blocks->blocks, MwBlock, join->file->chosen_level).title;
  g_autofree char *own_name = mw_blocks_dup_name (blocks, join->file->chosen_level);
  g_autofree char *last_name = mw_blocks_dup_name (blocks, last);
  MwSpan name = { *own_name != '\0' ? g_strstr_len (title.text, title.length, own_name) : NULL };
  g_autofree char *separator = dup_separator (join);
  g_autofree char *added = NULL;
  char *text;

  name.length = name.text != NULL ? (int) strlen (own_name) : 0;
  text = mw_join_copy_text (patch, get_unit (blocks, join->file->chosen_level), name,
                            mw_join_make_name (join, *last_name != '\0' ? last_name : own_name));
  added = g_strconcat (separator, text, NULL);
  mw_splices_insert (mw_tree_edit_open (join->edit, NULL), mw_span_end (get_unit (blocks, last)),
                     added);
  return g_bytes_new_take (text, strlen (text));
}

static void
finish (MwJoin *join)
{
  recount (join, join->n_added);
}

const MwJoiner mw_plain_joiner = { list_texts, remove_levels, add_level, finish };
