#include "formats/godot/cells.h"

#include "render/artwork.h"

#define VERSION_BYTES 2
#define ID_BITS 29
#define ALTERNATIVE_BITS 12
#define NO_SOURCE 0xffff

/* In the order of Godot's bits. */
static const guint32 flips[] = { MW_TILE_FLIPS_ACROSS, MW_TILE_FLIPS_DOWN,
                                 MW_TILE_FLIPS_DIAGONALLY };

static guint
count_words (MwGodotLayout layout)
{
  return layout == MW_GODOT_IDS ? 2 : 3;
}

/* What stands between the parentheses. */
static MwSpan
get_contents (const MwNode *array)
{
  const char *opening = memchr (array->text, '(', array->length);

  return mw_span_trim_lines (mw_span_between (opening + 1, array->text + array->length - 1));
}

static gboolean
is_base64 (const MwNode *array)
{
  return mw_span_has_prefix (get_contents (array), "\"");
}

static gboolean
parse_numbers (const char *text, guint size, GByteArray *bytes)
{
  while (*text != '\0') {
    char *end;
    gint64 number = g_ascii_strtoll (text, &end, 10);
    guint32 word = GUINT32_TO_LE ((guint32) number);

    if (end == text || number < (size == 1 ? 0 : G_MININT32) ||
        number > (size == 1 ? G_MAXUINT8 : G_MAXUINT32))
      return FALSE;
    g_byte_array_append (bytes, (const guint8 *) &word, size);
    text = end + strspn (end, " \t\r\n");
    if (*text != '\0' && *text++ != ',')
      return FALSE;
  }
  return TRUE;
}

static GByteArray *
decode_bytes (const MwNode *array, MwGodotLayout layout)
{
  g_autofree char *text = mw_span_dup (get_contents (array));
  g_autoptr (GByteArray) bytes = NULL;
  gsize size;

  if (!is_base64 (array)) {
    bytes = g_byte_array_new ();
    return parse_numbers (text, layout == MW_GODOT_BYTES ? 1 : 4, bytes) ? g_steal_pointer (&bytes)
                                                                         : NULL;
  }
  /* GLib skips what is not base64, which would shift all later cells. */
  if (!g_str_equal (text + 1 + strspn (text + 1, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/="),
                    "\"") ||
      strlen (text) % 4 != 2)
    return NULL;
  g_base64_decode_inplace (text, &size);
  return g_byte_array_new_take ((guint8 *) g_steal_pointer (&text), size);
}

static MwGodotCell
unpack (const guint32 *words, MwGodotLayout layout)
{
  MwGodotCell cell = { (gint16) words[0], (gint16) (words[0] >> 16) };
  guint bits = layout < MW_GODOT_ATLASES ? words[1] >> ID_BITS : words[2] >> 16 >> ALTERNATIVE_BITS;

  if (layout < MW_GODOT_ATLASES) {
    cell.source = words[1] == G_MAXUINT32 ? -1 : (int) (words[1] & ((1U << ID_BITS) - 1));
    cell.atlas_x = (gint16) words[2];
    cell.atlas_y = (gint16) (words[2] >> 16);
  } else {
    cell.source = (guint16) words[1] == NO_SOURCE ? -1 : (guint16) words[1];
    cell.atlas_x = (gint16) (words[1] >> 16);
    cell.atlas_y = (gint16) words[2];
    cell.alternative = (int) (words[2] >> 16 & ((1U << ALTERNATIVE_BITS) - 1));
  }
  for (gsize i = 0; i < G_N_ELEMENTS (flips); i++)
    cell.flips |= bits >> i & 1 ? flips[i] : 0;
  return cell;
}

static guint32
join (int low, int high)
{
  return (guint16) low | (guint32) (guint16) high << 16;
}

static void
pack (const MwGodotCell *cell, MwGodotLayout layout, guint32 *words)
{
  guint bits = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (flips); i++)
    bits |= (guint) ((cell->flips & flips[i]) != 0) << i;
  words[0] = join (cell->x, cell->y);
  words[1] = layout < MW_GODOT_ATLASES ? (guint32) cell->source | bits << ID_BITS
                                       : join (cell->source, cell->atlas_x);
  words[2] = layout < MW_GODOT_ATLASES
                 ? join (cell->atlas_x, cell->atlas_y)
                 : join (cell->atlas_y, cell->alternative | (int) bits << ALTERNATIVE_BITS);
}

GArray *
mw_godot_cells_decode (const MwNode *array, MwGodotLayout layout)
{
  g_autoptr (GByteArray) bytes =
      mw_node_is (array, MW_NODE_TEXT) ? decode_bytes (array, layout) : NULL;
  guint size = count_words (layout) * sizeof (guint32);
  guint first = layout == MW_GODOT_BYTES && bytes != NULL && bytes->len > 0 ? VERSION_BYTES : 0;
  GArray *cells;

  if (bytes == NULL || bytes->len % size != first ||
      (first > 0 && (bytes->data[0] | bytes->data[1]) != 0))
    return NULL;
  cells = g_array_sized_new (FALSE, FALSE, sizeof (MwGodotCell), bytes->len / size);
  for (guint at = first; at < bytes->len; at += size) {
    guint32 words[3] = { 0 };
    MwGodotCell cell;

    memcpy (words, bytes->data + at, size);
    for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
      words[i] = GUINT32_FROM_LE (words[i]);
    cell = unpack (words, layout);
    g_array_append_val (cells, cell);
  }
  return cells;
}

char *
mw_godot_cells_encode (const GArray *cells, const MwNode *old, MwGodotLayout layout)
{
  MwSpan contents = get_contents (old);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  GString *text = g_string_new_len (old->text, contents.text - old->text);
  gsize start = text->len;

  g_byte_array_append (bytes, (const guint8[VERSION_BYTES]){ 0 }, VERSION_BYTES);
  for (guint i = 0; i < cells->len; i++) {
    guint32 words[3];

    pack (&g_array_index (cells, MwGodotCell, i), layout, words);
    for (guint word = 0; word < count_words (layout); word++)
      if (layout == MW_GODOT_BYTES)
        g_byte_array_append (bytes, (const guint8 *) &(guint32){ GUINT32_TO_LE (words[word]) },
                             sizeof (guint32));
      else
        g_string_append_printf (text, "%s%d", text->len > start ? ", " : "", (gint32) words[word]);
  }
  if (layout == MW_GODOT_BYTES && is_base64 (old)) {
    g_autofree char *encoded = g_base64_encode (bytes->data, bytes->len);

    g_string_append_printf (text, "\"%s\"", encoded);
  } else if (layout == MW_GODOT_BYTES) {
    for (guint i = 0; i < bytes->len; i++)
      g_string_append_printf (text, "%s%u", i > 0 ? ", " : "", bytes->data[i]);
  }
  return g_string_free (g_string_append_len (text, mw_span_end (contents),
                                             old->text + old->length - mw_span_end (contents)),
                        FALSE);
}
