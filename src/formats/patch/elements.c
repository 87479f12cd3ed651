#define _GNU_SOURCE

#include "formats/patch/elements.h"

#include "formats/json/places.h"

static const char *
skip_past (const char *at, const char *end, const char *closing)
{
  const char *found = memmem (at, end - at, closing, strlen (closing));

  return found != NULL ? found + strlen (closing) : end;
}

/* From its "<" to just after its ">", which a quoted value may hold too. */
static const char *
skip_tag (const char *at, const char *end)
{
  while (at < end && *at != '>')
    at = *at == '"' || *at == '\'' ? skip_past (at + 1, end, *at == '"' ? "\"" : "'") : at + 1;
  return MIN (at + 1, end);
}

static const char *
skip_space_before (const char *at, const char *start)
{
  while (at > start && g_ascii_isspace (at[-1]))
    at--;
  return at;
}

static MwSpan
get_attribute (MwSpan element, const char *name)
{
  const char *end = skip_tag (element.text, mw_span_end (element));

  for (const char *at = element.text, *sign; (sign = memchr (at, '=', end - at)) != NULL;) {
    const char *name_end = skip_space_before (sign, at);
    const char *quote = sign + 1 + strspn (sign + 1, " \t\r\n");
    gsize length = strlen (name);
    gboolean is_wanted = (gsize) (name_end - at) > length &&
                         memcmp (name_end - length, name, length) == 0 &&
                         g_ascii_isspace (*(name_end - length - 1));

    at = skip_past (quote + 1, end, *quote == '"' ? "\"" : "'");
    if (is_wanted)
      return mw_span_between (quote + 1, at - 1);
  }
  return (MwSpan){ 0 };
}

/* What stands before each item but the first. */
static char *
dup_separator (MwSpan list, const GArray *items)
{
  const char *last =
      items->len > 0 ? g_array_index (items, MwListItem, items->len - 1).text.text : list.text;
  g_autofree char *space =
      mw_span_dup (mw_span_between (skip_space_before (last, list.text), last));
  const char *newline = memchr (list.text, '\r', list.length) != NULL ? "\r\n" : "\n";

  if (mw_element_is_xml (list))
    return items->len > 0 ? g_steal_pointer (&space) : g_strconcat (newline, "  ", NULL);
  return g_strconcat (",", space, NULL);
}

MwSpan
mw_element_trim (MwSpan text)
{
  const char *end = skip_space_before (mw_span_end (text), text.text);
  const char *start = text.text + strspn (text.text, " \t\r\n");

  return mw_span_between (MIN (start, end), end);
}

GArray *
mw_xml_list_elements (MwSpan text)
{
  GArray *elements = g_array_new (FALSE, FALSE, sizeof (MwSpan));
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (guint));
  const char *end = mw_span_end (text);

  for (const char *at = text.text, *tag; (tag = memchr (at, '<', end - at)) != NULL;) {
    MwSpan rest = mw_span_between (tag, end);

    at = mw_span_has_prefix (rest, "<!--")        ? skip_past (tag, end, "-->")
         : mw_span_has_prefix (rest, "<![CDATA[") ? skip_past (tag, end, "]]>")
         : mw_span_has_prefix (rest, "<?")        ? skip_past (tag, end, "?>")
                                                  : skip_tag (tag, end);
    if (mw_span_has_prefix (rest, "</") && open->len > 0) {
      MwSpan *element =
          &g_array_index (elements, MwSpan, g_array_index (open, guint, open->len - 1));

      *element = mw_span_between (element->text, at);
      g_array_set_size (open, open->len - 1);
    } else if (at - tag > 2 && strchr ("!?/", tag[1]) == NULL) {
      if (at[-2] != '/')
        g_array_append_val (open, elements->len);
      g_array_append_vals (elements, &(MwSpan){ tag, (int) (at - tag), 0 }, 1);
    }
  }
  return elements;
}

MwSpan
mw_element_get (MwSpan self, const char *name)
{
  MwSpan key;
  MwSpan value;

  if (self.text != NULL && mw_element_is_xml (self))
    return get_attribute (self, name);
  for (MwSpan rest = self.text != NULL && self.text[0] == '{' ? mw_span_skip (self, 1)
                                                              : (MwSpan){ "" };
       mw_json_take_value (&rest, &key) && mw_json_take_value (&rest, &value);)
    if (key.length == (int) strlen (name) + 2 && memcmp (key.text + 1, name, key.length - 2) == 0)
      return value;
  return (MwSpan){ 0 };
}

MwSpan
mw_element_get_inside (MwSpan self)
{
  const char *start =
      mw_element_is_xml (self) ? skip_tag (self.text, mw_span_end (self)) : self.text + 1;
  const char *end =
      mw_element_is_xml (self) ? memrchr (self.text, '<', self.length) : mw_span_end (self) - 1;

  return mw_span_between (start, MAX (start, end));
}

MwSpan
mw_element_get_nth (MwSpan self, int index)
{
  MwSpan value;

  for (MwSpan rest = self.text != NULL && self.text[0] == '[' ? mw_span_skip (self, 1)
                                                              : (MwSpan){ "" };
       mw_json_take_value (&rest, &value);)
    if (index-- == 0)
      return value;
  return (MwSpan){ 0 };
}

void
mw_number_set (GArray *splices, MwSpan number, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (number.text != NULL && g_ascii_strtod (number.text, NULL) != value)
    mw_splices_add (splices, number, g_ascii_formatd (text, sizeof text, "%.12g", value));
}

void
mw_number_shift (GArray *splices, MwSpan number, double by)
{
  if (number.text != NULL)
    mw_number_set (splices, number, g_ascii_strtod (number.text, NULL) + by);
}

void
mw_element_set_number (GArray *splices, MwSpan self, const char *name, double value)
{
  MwSpan number = mw_element_get (self, name);
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *member = NULL;
  const char *at = self.text + 1;

  mw_number_set (splices, number, value);
  if (number.text != NULL)
    return;
  member = g_strdup_printf (mw_element_is_xml (self) ? " %s=\"%s\"" : "\"%s\":%s,", name,
                            g_ascii_formatd (text, sizeof text, "%.12g", value));
  if (mw_element_is_xml (self)) {
    at = skip_tag (self.text, mw_span_end (self)) - 1;
    at -= at[-1] == '/';
  }
  mw_splices_insert (splices, at, member);
}

void
mw_element_edit_list (GArray *splices, MwSpan self, const GArray *items, const GPtrArray *additions)
{
  const MwListItem *item = (void *) items->data;
  gboolean is_xml = mw_element_is_xml (self);
  g_autofree char *separator = dup_separator (self, items);
  g_autoptr (GString) added = g_string_new (NULL);
  MwSpan inside = mw_element_get_inside (self);
  gboolean has_earlier = is_xml;

  for (guint i = 0; i < items->len; i++) {
    const char *from = is_xml        ? skip_space_before (item[i].text.text, self.text)
                       : has_earlier ? mw_span_end (item[i - 1].text)
                                     : item[i].text.text;
    const char *to =
        has_earlier || i + 1 == items->len ? mw_span_end (item[i].text) : item[i + 1].text.text;

    if (item[i].is_removed)
      mw_splices_add (splices, mw_span_between (from, to), "");
    has_earlier |= !item[i].is_removed;
  }
  for (guint i = 0; i < additions->len; i++)
    g_string_append_printf (added, "%s%s", has_earlier || i > 0 ? separator : "",
                            (char *) additions->pdata[i]);
  if (added->len > 0 && inside.text == mw_span_end (self)) {
    g_string_append_printf (g_string_prepend (added, ">"), "\n </%.*s>",
                            (int) strcspn (self.text + 1, " \t\r\n/"), self.text + 1);
    mw_splices_add (splices, mw_span_skip (self, self.length - 2), added->str);
  } else {
    mw_splices_insert (splices,
                       items->len > 0 ? mw_span_end (item[items->len - 1].text)
                                      : mw_span_end (mw_element_trim (inside)),
                       added->str);
  }
}
