/* A value of JSON or a part of XML, which knows where in the text it stands.
 *
 * The functions accept NULL, and give NULL, 0 or the fallback for whatever is missing or of another
 * type. A reader can so follow a path through a file that it does not trust, and check once. */
#pragma once

#include "formats/text/lines.h"

typedef enum {
  MW_NODE_NULL,
  MW_NODE_BOOLEAN,
  MW_NODE_NUMBER,
  MW_NODE_STRING,
  MW_NODE_ATTRIBUTE,
  /* Between tags. Indentation is none. */
  MW_NODE_TEXT,
  MW_NODE_COMMENT,
  /* These three have children. An element's attributes come first. */
  MW_NODE_ARRAY,
  MW_NODE_OBJECT,
  MW_NODE_ELEMENT,
} MwNodeType;

typedef struct MwNode MwNode;

struct MwNode {
  /* A member's key, an attribute's name or an element's tag; else NULL. */
  const char *name;
  union {
    /* With escapes decoded. A number has none, and is read from its text. */
    const char *value;
    const MwNode *children;
  };
  /* Of a member or an attribute, only the value. A string's includes the quotes, and an attribute's
   * does not. */
  const char *text;
  guint32 length;
  guint32 n_children : 28;
  guint32 type : 4;
};

static inline gboolean
mw_node_is (const MwNode *self, MwNodeType type)
{
  return self != NULL && self->type == type;
}

/* Over the children, of whatever type. */
static inline const MwNode *
mw_node_next (const MwNode *self, const MwNode *child)
{
  if (self == NULL || self->n_children == 0 || child == &self->children[self->n_children - 1])
    return NULL;
  return child != NULL ? child + 1 : self->children;
}

#define MW_NODE_FOREACH(child, parent)                                                             \
  for (const MwNode *child##_parent = (parent), *(child) = mw_node_next (child##_parent, NULL);    \
       (child) != NULL; (child) = mw_node_next (child##_parent, (child)))

MwSpan mw_node_span (const MwNode *self);
/* The same without the quotes of a string. */
MwSpan mw_node_bare_span (const MwNode *self);

/* Of a string or an attribute. */
const char *mw_node_string (const MwNode *self);
/* Of a number or an attribute. */
double mw_node_number (const MwNode *self, double fallback);
/* Either of those or a boolean, as text. */
char *mw_node_dup_value (const MwNode *self);
/* The text between an element's tags; never NULL. */
char *mw_node_dup_content (const MwNode *self);

/* Of an array. */
guint mw_node_length (const MwNode *self);
const MwNode *mw_node_nth (const MwNode *self, guint index);

/* A member or an attribute. Of two members with one key, the later counts, as in JavaScript. */
const MwNode *mw_node_get (const MwNode *self, const char *name);
/* The member of @self that has the name of the @other object's @member. It is quick where the two
 * list their members in one order. */
const MwNode *mw_node_get_in_step (const MwNode *self, const MwNode *member, const MwNode *other);
const char *mw_node_get_string (const MwNode *self, const char *name);
double mw_node_get_number (const MwNode *self, const char *name, double fallback);
/* JSON's true and false, or XML's 1 and 0. */
gboolean mw_node_get_boolean (const MwNode *self, const char *name, gboolean fallback);

gboolean mw_node_has_tag (const MwNode *self, const char *tag);
/* The first child element with that tag. */
const MwNode *mw_node_get_element (const MwNode *self, const char *tag);

/* Whether two have one type and name and, unless they have children, one value. */
gboolean mw_node_is_like (const MwNode *self, const MwNode *other);

/* Calls @func with the node and, if that returns TRUE, with all below it in the same way. */
typedef gboolean (*MwNodeFunc) (const MwNode *node, const MwNode *parent, gpointer data);
void mw_node_walk (const MwNode *self, MwNodeFunc func, gpointer data);
