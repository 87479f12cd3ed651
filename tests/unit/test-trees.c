#include "formats/syntax/tree-edit.h"
#include "formats/syntax/tree.h"
#include "support.h"

static MwTree *
tree_of (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return mw_tree_new (bytes);
}

static const MwNode *
root_of (MwTree *tree)
{
  g_autoptr (GError) error = NULL;
  const MwNode *root = mw_tree_get_root (tree, NULL, &error);

  g_assert_no_error (error);
  return root;
}

static void
assert_text (const MwNode *node, const char *expected)
{
  g_autofree char *text = mw_span_dup (mw_node_span (node));

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_result (MwTreeEdit *edit, const char *expected)
{
  g_autofree char *text = mw_tree_edit_finish_copy (edit);
  g_autoptr (MwTree) result = tree_of (text);

  g_assert_cmpstr (text, ==, expected);
  g_assert_null (mw_tree_edit_find_unexplained (edit, root_of (result)));
}

static void
xml_is_not_misled_by_what_looks_like_markup (void)
{
  g_autoptr (MwTree) tree = tree_of (
      "<?xml version='1.0'?>\n<!DOCTYPE map [ <!-- it's > <map> --> ]>\n"
      "<map a = \"bob's > é\" b='&quot;&#65;'><!-- <x/> -->\n<x><![CDATA[</x>]]>&lt;</x></map>");
  const MwNode *map = root_of (tree);
  g_autofree char *content = mw_node_dup_content (mw_node_get_element (map, "x"));

  assert_text (mw_node_get (map, "a"), "bob's > é");
  assert_text (mw_node_get (map, "b"), "&quot;&#65;");
  g_assert_cmpstr (mw_node_get_string (map, "b"), ==, "\"A");
  g_assert_cmpstr (content, ==, "</x><");
  g_assert_cmpint (mw_tree_get_line (tree, mw_node_get_element (map, "x")), ==, 4);
}

static void
json_keeps_its_token_beside_its_values (void)
{
  g_autoptr (MwTree) tree =
      tree_of ("{\"\\u0061\": \"\\u00e9\\ud83d\\ude00\\\"]\", \"n\": 1, \"n\": [ -1.50e1 ]}");
  const MwNode *root = root_of (tree);

  g_assert_cmpstr (mw_node_get_string (root, "a"), ==, "é😀\"]");
  assert_text (mw_node_get (root, "n"), "[ -1.50e1 ]");
  g_assert_cmpfloat (mw_node_number (mw_node_nth (mw_node_get (root, "n"), 0), 0), ==, -15);
}

static void
a_fault_is_named_with_its_line (void)
{
  g_autofree char *brackets = g_strnfill (MW_TREE_MAX_DEPTH, '[');
  g_autofree char *deep = g_strconcat ("{\"a\":\n", brackets, NULL);
  const char *const cases[][2] = {
    { "<map>\n</layer>", "not valid XML" },
    { "<?xml version='1.0'?>\n<!DOCTYPE m [<!ENTITY e 'x'>]><m>&e;</m>", "the entity “e”" },
    { "{\"a\":\n[1", "ends before" },
    { "{\"a\":\n1 2}", "out of place" },
    { "{\"a\":1}\n{\"a\":2}", "a second JSON document" },
    { deep, "nested more than" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwTree) tree = tree_of (cases[i][0]);
    g_autoptr (GError) error = NULL;
    int line = 0;

    g_assert_null (mw_tree_get_root (tree, &line, &error));
    g_assert_nonnull (strstr (error->message, cases[i][1]));
    g_assert_cmpint (line, ==, 2);
  }
}

static void
an_edit_of_xml_follows_the_layout (void)
{
  g_autoptr (MwTree) tree = tree_of ("<m>\r\n\t<a x='1.0' y='2'/>\r\n\t<b/>\r\n\t<c/>\r\n</m>");
  const MwNode *root = root_of (tree);
  const MwNode *a = mw_node_get_element (root, "a");
  g_autoptr (MwTreeEdit) edit = mw_tree_edit_new (root);

  mw_tree_edit_put_number (edit, a, "x", 1);
  mw_tree_edit_put_string (edit, a, "y", "it's");
  mw_tree_edit_put_number (edit, a, "z", 0.5);
  mw_tree_edit_remove (edit, mw_node_get_element (root, "b"));
  mw_tree_edit_append (edit, mw_node_get_element (root, "c"), "<d/>");
  assert_result (
      edit, "<m>\r\n\t<a x='1.0' y='it&apos;s' z=\"0.5\"/>\r\n\t<c>\r\n\t <d/>\r\n\t</c>\r\n</m>");
}

/* Each bit of the choice removes one of three elements, or adds one at one of four places. */
static void
every_edit_of_a_json_list_has_the_right_commas (void)
{
  g_autoptr (MwTree) tree = tree_of ("{\"a\":[0, 1, 2]}");
  const MwNode *list = mw_node_get (root_of (tree), "a");

  for (int choice = 0; choice < 1 << 7; choice++) {
    g_autoptr (MwTreeEdit) edit = mw_tree_edit_new (root_of (tree));
    g_autoptr (GString) kept = g_string_new (NULL);
    g_autofree char *expected = NULL;

    for (int i = -1; i < 3; i++) {
      const MwNode *child = i >= 0 ? mw_node_nth (list, i) : NULL;

      if (i >= 0 && choice >> (4 + i) & 1)
        mw_tree_edit_remove (edit, child);
      else if (i >= 0)
        g_string_append_printf (kept, ", %d", i);
      if (choice >> (i + 1) & 1) {
        mw_tree_edit_insert (edit, list, child, "9");
        g_string_append (kept, ", 9");
      }
    }
    expected = g_strdup_printf ("{\"a\":[%s]}", kept->str + MIN (kept->len, 2));
    assert_result (edit, expected);
  }
}

static void
what_an_edit_does_not_explain_is_found (void)
{
  static const char *const harmed[] = {
    "<m><a x='2' y='3'/><!--c--><b>t</b></m>", "<m><a x='2'/><!--c--><b>t</b></m>",
    "<m><a x='2' y='1'/><b>t</b></m>",         "<m><a x='2' y='1'/><!--c--><b>u</b></m>",
    "<m><!--c--><a x='2' y='1'/><b>t</b></m>", "<m><a x='2' y='1'/><!--c--><b>t</b><b/></m>",
  };
  g_autoptr (MwTree) tree = tree_of ("<m><a x='1' y='1'/><!--c--><b>t</b></m>");
  g_autoptr (MwTreeEdit) edit = mw_tree_edit_new (root_of (tree));

  mw_tree_edit_put_number (edit, mw_node_get_element (root_of (tree), "a"), "x", 2);
  assert_result (edit, "<m><a x='2' y='1'/><!--c--><b>t</b></m>");
  for (gsize i = 0; i < G_N_ELEMENTS (harmed); i++) {
    g_autoptr (MwTree) result = tree_of (harmed[i]);

    g_assert_nonnull (mw_tree_edit_find_unexplained (edit, root_of (result)));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST (xml_is_not_misled_by_what_looks_like_markup);
  ADD_TEST (json_keeps_its_token_beside_its_values);
  ADD_TEST (a_fault_is_named_with_its_line);
  ADD_TEST (an_edit_of_xml_follows_the_layout);
  ADD_TEST (every_edit_of_a_json_list_has_the_right_commas);
  ADD_TEST (what_an_edit_does_not_explain_is_found);
  return g_test_run ();
}
