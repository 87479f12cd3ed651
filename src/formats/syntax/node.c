#include "formats/syntax/node.h"

/* So many digits always fit a double exactly. */
#define EXACT_DIGITS 15

/* A map has millions of small whole numbers, for which strtod() is several times slower. */
static double
parse_number (const MwNode *self)
{
  gint64 whole = 0;
  guint i = 0;

  for (; i < MIN (self->length, EXACT_DIGITS) && g_ascii_isdigit (self->text[i]); i++)
    whole = whole * 10 + (self->text[i] - '0');
  if (i < self->length) {
    g_autofree char *text = mw_span_dup (mw_node_span (self));

    return g_ascii_strtod (text, NULL);
  }
  return (double) whole;
}

/* NOLINTBEGIN(misc-no-recursion): the parsers limit the depth. */
static void
walk (const MwNode *self, const MwNode *parent, MwNodeFunc func, gpointer data)
{
  if (func (self, parent, data))
    MW_NODE_FOREACH (child, self)
      walk (child, self, func, data);
}
/* NOLINTEND(misc-no-recursion) */

MwSpan
mw_node_span (const MwNode *self)
{
  return self != NULL ? (MwSpan){ self->text, (int) self->length, 0 } : (MwSpan){ 0 };
}

MwSpan
mw_node_bare_span (const MwNode *self)
{
  return mw_node_is (self, MW_NODE_STRING) ? (MwSpan){ self->text + 1, (int) self->length - 2, 0 }
                                           : mw_node_span (self);
}

const char *
mw_node_string (const MwNode *self)
{
  return mw_node_is (self, MW_NODE_STRING) || mw_node_is (self, MW_NODE_ATTRIBUTE) ? self->value
                                                                                   : NULL;
}

double
mw_node_number (const MwNode *self, double fallback)
{
  return mw_node_is (self, MW_NODE_NUMBER)      ? parse_number (self)
         : mw_node_is (self, MW_NODE_ATTRIBUTE) ? g_ascii_strtod (self->value, NULL)
                                                : fallback;
}

char *
mw_node_dup_value (const MwNode *self)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (mw_node_is (self, MW_NODE_NUMBER))
    return g_strdup (g_ascii_dtostr (number, sizeof number, parse_number (self)));
  return g_strdup (mw_node_is (self, MW_NODE_BOOLEAN) ? self->value : mw_node_string (self));
}

char *
mw_node_dup_content (const MwNode *self)
{
  GString *content = g_string_new (NULL);

  MW_NODE_FOREACH (child, self)
    if (child->type == MW_NODE_TEXT)
      g_string_append (content, child->value);
  return g_string_free (content, FALSE);
}

guint
mw_node_length (const MwNode *self)
{
  return mw_node_is (self, MW_NODE_ARRAY) ? self->n_children : 0;
}

const MwNode *
mw_node_nth (const MwNode *self, guint index)
{
  return index < mw_node_length (self) ? &self->children[index] : NULL;
}

const MwNode *
mw_node_get (const MwNode *self, const char *name)
{
  const MwNode *found = NULL;

  if (mw_node_is (self, MW_NODE_ARRAY))
    return NULL;
  MW_NODE_FOREACH (child, self) {
    if (self->type == MW_NODE_ELEMENT && child->type != MW_NODE_ATTRIBUTE)
      break;
    if (child->name[0] == name[0] && g_str_equal (child->name, name))
      found = child;
  }
  return found;
}

const MwNode *
mw_node_get_in_step (const MwNode *self, const MwNode *member, const MwNode *other)
{
  guint index = member - other->children;

  return mw_node_is (self, MW_NODE_OBJECT) && index < self->n_children &&
                 g_str_equal (self->children[index].name, member->name)
             ? &self->children[index]
             : mw_node_get (self, member->name);
}

const char *
mw_node_get_string (const MwNode *self, const char *name)
{
  return mw_node_string (mw_node_get (self, name));
}

double
mw_node_get_number (const MwNode *self, const char *name, double fallback)
{
  return mw_node_number (mw_node_get (self, name), fallback);
}

gboolean
mw_node_get_boolean (const MwNode *self, const char *name, gboolean fallback)
{
  const MwNode *node = mw_node_get (self, name);

  return mw_node_is (node, MW_NODE_BOOLEAN) ? g_str_equal (node->value, "true")
                                            : mw_node_number (node, fallback) != 0;
}

gboolean
mw_node_has_tag (const MwNode *self, const char *tag)
{
  return mw_node_is (self, MW_NODE_ELEMENT) && g_str_equal (self->name, tag);
}

const MwNode *
mw_node_get_element (const MwNode *self, const char *tag)
{
  MW_NODE_FOREACH (child, mw_node_is (self, MW_NODE_ELEMENT) ? self : NULL)
    if (mw_node_has_tag (child, tag))
      return child;
  return NULL;
}

gboolean
mw_node_is_like (const MwNode *self, const MwNode *other)
{
  if (self->type != other->type || g_strcmp0 (self->name, other->name) != 0)
    return FALSE;
  if (self->type == MW_NODE_NUMBER)
    return parse_number (self) == parse_number (other);
  return self->type >= MW_NODE_ARRAY || g_str_equal (self->value, other->value);
}

void
mw_node_walk (const MwNode *self, MwNodeFunc func, gpointer data)
{
  if (self != NULL)
    walk (self, NULL, func, data);
}
