/* A Unity file is a list of YAML documents, one for each object, which refer to one another by id.
 */
#pragma once

#include "formats/syntax/tree-edit.h"
#include "formats/syntax/yaml.h"

typedef struct {
  gint64 id;
  /* With its "--- " line. */
  const MwNode *whole;
  /* The mapping of its fields, which is named for its class. */
  const MwNode *body;
  /* It only stands in for a part of a prefab's instance. */
  gboolean is_stripped;
  /* Of MwUnityDocument, or NULL: a GameObject's components, and an instance's stripped documents.
   */
  GPtrArray *parts;
} MwUnityDocument;

typedef struct {
  MwTree *tree;
  /* Of MwUnityDocument; and from an id to one of them. */
  GPtrArray *list;
  GHashTable *by_id;
} MwUnityDocuments;

/* @line gets that of a fault. */
MwUnityDocuments *mw_unity_documents_new (GBytes *text, int *line, GError **error);
void mw_unity_documents_free (MwUnityDocuments *self);

/* The number in {fileID: N}, which is too large for a double. */
gint64 mw_unity_get_file_id (const MwNode *reference);
/* The document that a reference leads to in this file; or NULL. */
MwUnityDocument *mw_unity_documents_follow (const MwUnityDocuments *self, const MwNode *reference);
/* A component's GameObject, or a stripped document's instance; or NULL. */
MwUnityDocument *mw_unity_documents_get_owner (const MwUnityDocuments *self,
                                               const MwUnityDocument *document);

/* These take NULL. */
gboolean mw_unity_document_is (const MwUnityDocument *self, const char *class_name);
gboolean mw_unity_document_is_instance (const MwUnityDocument *self);
gboolean mw_unity_document_is_transform (const MwUnityDocument *self);
const MwNode *mw_unity_document_get (const MwUnityDocument *self, const char *field);
MwUnityDocument *mw_unity_document_find_part (const MwUnityDocument *self, const char *class_name);
/* The reference to the parent of a Transform or an instance. */
const MwNode *mw_unity_document_get_parent (const MwUnityDocument *self);

/* The value that an instance gives a property of its root, such as "m_LocalPosition.x"; or NULL. */
const MwNode *mw_unity_instance_get (const MwUnityDocument *self, const char *property);

/* A scalar as text, even if it looks like a number; or NULL. */
char *mw_unity_dup_text (const MwNode *scalar);

/* The whole lines that a node stands on, within the text of its @document. */
MwSpan mw_unity_get_lines (const MwUnityDocument *document, const MwNode *node);
/* Adds an MwSplice, unless the @node is NULL. */
void mw_unity_set_number (GArray *splices, const MwNode *node, double value);
