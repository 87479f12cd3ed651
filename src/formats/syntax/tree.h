/* A text of XML or JSON, parsed once for all who ask about it. It may be shared between threads. */
#pragma once

#include "formats/syntax/node.h"

#define MW_TREE_MAX_DEPTH 64

typedef enum {
  MW_SYNTAX_NONE,
  MW_SYNTAX_XML,
  MW_SYNTAX_JSON,
} MwSyntax;

typedef struct MwTree MwTree;
typedef struct MwTreeBuilder MwTreeBuilder;
typedef void (*MwParseFunc) (MwTreeBuilder *builder);

/* Nothing is parsed until the root is asked for. */
MwTree *mw_tree_new (GBytes *text);
/* For a text in another syntax, which the caller knows. */
MwTree *mw_tree_new_with_parser (GBytes *text, MwParseFunc parser);
MwTree *mw_tree_ref (MwTree *self);
void mw_tree_unref (MwTree *self);

/* By how the text opens. JSON is an object or a list of objects: bare arrays are left to the reader
 * of source code, which needs far less memory for them. @self may be NULL. */
MwSyntax mw_tree_get_syntax (MwTree *self);

/* NULL unless the whole text is valid. @line, which may be NULL, gets the line of the fault. */
const MwNode *mw_tree_get_root (MwTree *self, int *line, GError **error);
/* As much as could be parsed, or NULL. It tells the format of a damaged file, so that the right
 * reader gets to name the fault. @self may be NULL. */
const MwNode *mw_tree_peek_root (MwTree *self, MwSyntax syntax);

/* The line on which one of its nodes begins. */
int mw_tree_get_line (MwTree *self, const MwNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTree, mw_tree_unref)
