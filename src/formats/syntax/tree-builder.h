/* How the parsers put a tree together. */
#pragma once

#include "formats/syntax/tree.h"

struct MwTreeBuilder {
  MwSpan text;
  GStringChunk *strings;
  /* The memory of the nodes. */
  GPtrArray *blocks;
  const MwNode *root;
  /* The first fault, and where it is. */
  GError *error;
  const char *fault;
  int depth;
  gint64 n_nodes;

  /*< private >*/
  /* Each open node, followed by the children that it has so far. */
  GArray *pending;
  guint open[MW_TREE_MAX_DEPTH];
  MwNode *spare;
  guint n_spare;
};

void mw_tree_builder_init (MwTreeBuilder *self, MwSpan text);
/* Closes what a fault has left open, and sets the root. */
void mw_tree_builder_finish (MwTreeBuilder *self);
void mw_tree_builder_clear (MwTreeBuilder *self);

void mw_tree_builder_add (MwTreeBuilder *self, MwNode node);
/* Those that are added until it is closed are its children. The caller watches the depth. */
void mw_tree_builder_open (MwTreeBuilder *self, MwNode node);
void mw_tree_builder_close (MwTreeBuilder *self, const char *end);
/* Returns FALSE. */
gboolean mw_tree_builder_fail (MwTreeBuilder *self, const char *at, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* After comments too, so that the parser gets to name those as the fault. */
gboolean mw_json_begins (MwSpan text);
void mw_json_parse (MwTreeBuilder *builder);
gboolean mw_xml_begins (MwSpan text);
void mw_xml_parse (MwTreeBuilder *builder);
