#include <glib/gstdio.h>

#include "core/files.h"
#include "desk.h"
#include "formats/patch/patch.h"
#include "formats/project/sidecar.h"
#include "formats/reader.h"
#include "model/jobs/folder-editing.h"

#define ROWS "S...E\n.##..\n.#...\n"
#define PACK "Cellar\n#####\n#S.E#\n#####\n\nVault\n######\n#S..E#\n######\n"
#define HEAD "mazewright-sidecar 1\n"
#define LOCKS "size: 3x5\nlock 1,1 ##.\nlock 2,1 #..\n"

static const MwRect room = { 1, 1, 2, 3 };

static gboolean
exists (const char *name)
{
  return g_file_test (path_of (name), G_FILE_TEST_EXISTS);
}

static MwReading *
prepare_reading (const char *name, const char *level_name)
{
  MwReading *reading = mw_reading_new (path_of (name));

  reading->options.level_name = g_strdup (level_name);
  return reading;
}

static MwReading *
read_file (const char *name, const char *level_name)
{
  MwReading *reading = prepare_reading (name, level_name);
  g_autoptr (GError) error = NULL;

  mw_reading_run (reading, &error);
  g_assert_no_error (error);
  return reading;
}

static Desk *
open_rows (MwLibrary *library, const char *sidecar)
{
  write_file ("a.txt", ROWS);
  if (sidecar != NULL)
    write_file ("a.txt.mazewright", sidecar);
  return desk_open (library, "a.txt");
}

static const MwLevel *
get_level (Desk *desk)
{
  return mw_document_get_level (desk_document (desk));
}

static MwDiskNews
get_news (Desk *desk)
{
  return mw_monitor_get_news (mw_session_get_monitor (mw_workspace_get_session (desk->workspace)),
                              &(const char *){ NULL });
}

static void
save_unasked (Desk *desk)
{
  desk_save (desk);
  desk_settle (desk);
  g_assert_false (mw_document_is_modified (desk_document (desk)));
}

static void
closing_saves_locks_and_keys_and_opening_gives_them_back (void)
{
  static const char *const keys[][2] = { { "name", "Tom & <Jerry>: ü" },
                                         { "notes", "# one\n\n  [two]\nlock 0,0 #" },
                                         { "[odd", "key]" },
                                         { "symmetry", "both" },
                                         { "game-options", "lives=2" } };
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_rows (library, NULL);
  g_autofree char *stamp = mw_file_dup_stamp (path_of ("a.txt"));
  g_autofree char *new_stamp = NULL;
  g_autoptr (MwReading) again = NULL;

  desk_lock (desk, room, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    desk_set_property (desk, keys[i][0], keys[i][1]);
  mw_closing_start (desk->workspace);
  desk_answer (desk, "Save Changes?", MW_ANSWER_ACCEPT);
  wait_until (desk->is_closed || desk->question != NULL);
  g_assert_true (desk->is_closed && file_has ("a.txt.mazewright", LOCKS));
  g_assert_nonnull (strstr (desk->toasts->str, "a.txt.mazewright"));
  g_assert_cmpstr (new_stamp = mw_file_dup_stamp (path_of ("a.txt")), ==, stamp);
  again = read_file ("a.txt", NULL);
  g_assert_cmpint (mw_grid_count (again->level->locks), ==, 6);
  g_assert_cmpint (again->notes->len, ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    g_assert_cmpstr (mw_level_get_property (again->level, keys[i][0]), ==, keys[i][1]);
}

static void
with_nothing_to_keep_there_is_no_sidecar (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = NULL;

  write_file ("mazewright.ini", "[levels]\nrules=no-open-areas\n");
  desk = open_rows (library, NULL);
  desk_paint (desk, 1, MW_WALL);
  desk_set_property (desk, "seed", "7");
  desk_save (desk);
  desk_answer (desk, "1 cell will change", MW_ANSWER_ACCEPT);
  desk_settle (desk);
  g_assert_false (exists ("a.txt.mazewright"));
  desk_lock (desk, room, TRUE);
  save_unasked (desk);
  g_assert_true (exists ("a.txt.mazewright") && !file_has ("a.txt.mazewright", "rules"));
  desk_lock (desk, room, FALSE);
  save_unasked (desk);
  g_assert_false (exists ("a.txt.mazewright"));
}

static void
a_key_of_the_file_can_be_replaced_or_removed (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = NULL;
  g_autoptr (MwReading) again = NULL;

  write_file ("a.json", "{\"name\": \"Old\", \"author\": \"Me\", \"grid\": [\"S.E\", \"###\"]}");
  desk = desk_open (library, "a.json");
  desk_set_property (desk, "name", "New");
  desk_set_property (desk, "author", NULL);
  save_unasked (desk);
  again = read_file ("a.json", NULL);
  g_assert_true (mw_level_equal (again->level, get_level (desk)));
  desk_set_property (desk, "name", "Old");
  desk_set_property (desk, "author", "Me");
  save_unasked (desk);
  g_assert_false (exists ("a.json.mazewright"));
}

static void
each_level_of_a_file_has_its_own_entry (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (MwReading) first = prepare_reading ("pack.txt", "Cellar");
  g_autoptr (MwReading) second = prepare_reading ("pack.txt", "2");
  g_autoptr (Desk) cellar = NULL;
  g_autoptr (Desk) vault = NULL;

  write_file ("pack.txt", PACK);
  write_file ("pack.txt.mazewright", "mazewright-sidecar 1\r\n[Gone]\r\n# Mine\r\nname: G\r\n");
  cellar = desk_open_reading (library, first);
  vault = desk_open_reading (library, second);
  g_assert_nonnull (
      strstr (mw_document_get_original (desk_document (vault))->sidecar_note, "for “Gone”"));
  desk_set_property (cellar, "name", "C");
  desk_set_property (vault, "name", "V");
  save_unasked (vault);
  save_unasked (cellar);
  g_assert_true (file_has ("pack.txt.mazewright", "[Cellar]\r\nname: C\r\n\r\n[Gone]\r\n# Mine\r\n"
                                                  "name: G\r\n\r\n[Vault]\r\nname: V\r\n"));
}

static void
a_level_in_a_file_of_its_own_is_kept_beside_that (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = NULL;

  write_file ("Game.ldtk", "{\"jsonVersion\": \"1.5.3\", \"levels\": [{\"identifier\": \"A\", "
                           "\"layerInstances\": null, \"externalRelPath\": \"Game/A.ldtkl\"}]}");
  write_file ("Game/A.ldtkl",
              "{\"identifier\": \"A\", \"layerInstances\": [{\"__type\": \"IntGrid\", "
              "\"__cWid\": 2, \"__cHei\": 1, \"__gridSize\": 8, \"intGridCsv\": [0, 1]}]}");
  desk = desk_open (library, "Game.ldtk");
  desk_set_property (desk, "name", "Hall");
  save_unasked (desk);
  g_assert_true (file_has ("Game/A.ldtkl.mazewright", "\nname: Hall\n"));
  write_file ("Game/A.ldtkl.mazewright", HEAD "name: Theirs\n");
  wait_until (g_str_equal (mw_level_get_property (get_level (desk), "name"), "Theirs"));
}

static void
locks_on_a_file_that_has_changed_are_never_placed_in_silence (void)
{
  static const struct {
    const char *rows;
    const char *note;
    MwCell first_lock;
  } cases[] = {
    { "S...E\n.#...\n.#...\n", "1 cell that “a.txt.mazewright” locks has changed", { 1, 1 } },
    { "......\n.S...E\n..##..\n..#...\n", "where their walls are now", { 2, 2 } },
    { "##..S\n#...E\n", "where their walls are now", { 0, 0 } },
    { "S.....E\n#######\n", "nothing is locked", { -1, -1 } },
    { "S........E\n.##..##...\n.#...#....\n", "nothing is locked", { -1, -1 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwReading) reading = NULL;
    g_autofree char *note = NULL;
    MwCell first = MW_NO_CELL;

    write_file ("a.txt", cases[i].rows);
    write_file ("a.txt.mazewright",
                i == 2 ? HEAD "size: 3x6\nlock 1,1 ##.\nlock 2,1 #..\n" : HEAD LOCKS);
    reading = read_file ("a.txt", NULL);
    note = mw_sidecar_describe_note (reading);
    g_assert_nonnull (strstr (note, cases[i].note));
    g_assert_cmpint (mw_grid_next (reading->level->locks, &first), ==,
                     mw_cell_is_set (cases[i].first_lock));
    g_assert_true (!mw_cell_is_set (cases[i].first_lock) ||
                   mw_cell_equal (first, cases[i].first_lock));
  }
}

static void
locks_that_do_not_fit_stay_until_others_are_saved (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_rows (library, HEAD "size: 9x9\nlock 4,4 #####\n");

  desk_set_property (desk, "name", "A");
  save_unasked (desk);
  g_assert_true (file_has ("a.txt.mazewright", "name: A\nsize: 9x9\nlock 4,4 #####\n"));
  desk_lock (desk, room, TRUE);
  save_unasked (desk);
  g_assert_true (file_has ("a.txt.mazewright", "name: A\n" LOCKS));
}

static void
a_damaged_sidecar_is_an_error_with_its_line (void)
{
  static const char *const cases[][2] = {
    { "mazewright-sidecar 2\n", "a.txt.mazewright:1: the first line" },
    { HEAD "<<<<<<< ours\nname: A\n=======\nname: B\n>>>>>>> theirs\n", "a.txt.mazewright:2: " },
    { HEAD "lock 1,1 #\n", ":2: “lock 1,1 #” should read" },
    { HEAD "size: 3x5\nlock 1,3 ###\n", ":3: “lock 1,3 ###” should read" },
    { HEAD "size: 3x5\nlock 1,1 x\n", ":3: “lock 1,1 x” should read" },
    { HEAD "size: 0x5\n", ":2: “size: 0x5” should be" },
    { HEAD "pin: 1,1 a\n", "belongs in the game’s file" },
    { HEAD "[A]\n[A]\n", ":3: “[A]” is there twice" },
    { HEAD "nonsense\n", ":2: “nonsense” is none of" },
  };

  write_file ("a.txt", ROWS);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwReading) reading = prepare_reading ("a.txt", NULL);
    g_autoptr (GError) error = NULL;

    write_file ("a.txt.mazewright", cases[i][0]);
    g_assert_false (mw_reading_run (reading, &error));
    g_assert_nonnull (strstr (error->message, cases[i][1]));
  }
}

static void
a_sidecar_that_is_damaged_meanwhile_stops_the_save (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_rows (library, HEAD LOCKS);

  desk_paint (desk, 1, MW_WALL);
  write_file ("a.txt.mazewright", HEAD "nonsense\n");
  wait_until (get_news (desk) == MW_DISK_UNREADABLE);
  desk_save (desk);
  desk_answer (desk, "nonsense", MW_ANSWER_CANCEL);
  g_assert_true (file_has ("a.txt", ROWS) && file_has ("a.txt.mazewright", "nonsense"));
  g_assert_true (mw_document_is_modified (desk_document (desk)));
}

static void
a_level_whose_sidecar_cannot_be_written_stays_modified (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_rows (library, NULL);

  /* Unlike permissions, this stops root too. */
  g_assert_no_errno (symlink ("missing/sidecar", path_of ("a.txt.mazewright")));
  desk_paint (desk, 1, MW_WALL);
  desk_lock (desk, room, TRUE);
  mw_closing_start (desk->workspace);
  desk_answer (desk, "Save Changes?", MW_ANSWER_ACCEPT);
  desk_answer (desk, "kept beside the file", MW_ANSWER_ACCEPT);
  desk_answer (desk, "a.txt.mazewright: No such file", MW_ANSWER_CANCEL);
  g_assert_false (desk->is_closed);
  g_assert_true (file_has ("a.txt", "S...E") && mw_document_is_modified (desk_document (desk)));
  g_remove (path_of ("a.txt.mazewright"));
  save_unasked (desk);
  g_assert_true (file_has ("a.txt", "S#..E") && file_has ("a.txt.mazewright", LOCKS));
}

static void
a_changed_sidecar_is_reloaded_or_asked_about (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_rows (library, NULL);

  write_file ("a.txt.mazewright", HEAD LOCKS);
  wait_until (mw_grid_count (get_level (desk)->locks) == 6);
  desk_set_property (desk, "name", "Mine");
  write_file ("a.txt.mazewright", HEAD "name: Theirs\n" LOCKS);
  wait_until (get_news (desk) == MW_DISK_CONFLICT);
  desk_save (desk);
  wait_until (desk->question != NULL);
  write_file ("a.txt.mazewright", HEAD "name: Theirs again\n" LOCKS);
  desk_answer (desk, "Another program", MW_ANSWER_ACCEPT);
  desk_answer (desk, "Another program", MW_ANSWER_CANCEL);
  g_assert_true (file_has ("a.txt.mazewright", "Theirs again"));
  g_assert_true (mw_document_is_modified (desk_document (desk)));
}

static Desk *
open_folder (MwLibrary *library)
{
  write_file ("set/mazewright.ini", "[levels]\nfiles=*\n");
  write_file ("set/a.txt", ROWS);
  write_file ("set/a.txt.mazewright", HEAD LOCKS);
  write_file ("set/z.txt", ROWS);
  return desk_open (library, "set");
}

static void
a_sidecar_follows_its_level_through_a_folder (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);
  MwFolder *folder = mw_workspace_get_folder (desk->workspace);
  g_autoptr (GPtrArray) doomed = g_ptr_array_new_with_free_func (g_object_unref);

  g_assert_cmpint (g_list_model_get_n_items (G_LIST_MODEL (folder)), ==, 2);
  write_file ("set/taken.txt.mazewright", HEAD "name: Taken\n");
  mw_folder_edit_rename (desk->browser, mw_folder_get (folder, 0), "taken.txt");
  desk_answer (desk, "Could Not Change", MW_ANSWER_CANCEL);
  g_assert_true (exists ("set/a.txt") && file_has ("set/taken.txt.mazewright", "Taken"));

  mw_folder_edit_rename (desk->browser, mw_folder_get (folder, 0), "b.txt");
  desk_set_property (desk, "name", "B");
  save_unasked (desk);
  g_assert_true (file_has ("set/b.txt.mazewright", "name: B\n" LOCKS));
  g_assert_false (exists ("set/a.txt.mazewright"));

  g_ptr_array_add (doomed, g_object_ref (mw_folder_get (folder, 0)));
  mw_folder_edit_duplicate_shown (desk->browser);
  desk_expect (desk, "set/b_2.maze");
  g_assert_true (file_has ("set/b_2.maze", "name: B") && file_has ("set/b_2.maze", ".xxx."));
  g_mkdir_with_parents (g_get_home_dir (), 0700);
  mw_folder_edit_trash (desk->browser, doomed);
  g_assert_false (exists ("set/b.txt") || exists ("set/b.txt.mazewright"));
}

static void
a_row_of_a_folder_follows_the_sidecar (void)
{
  g_autoptr (MwLibrary) library = mw_library_new ();
  g_autoptr (Desk) desk = open_folder (library);
  MwListedLevel *row = mw_folder_get (mw_workspace_get_folder (desk->workspace), 1);

  wait_until (mw_listed_level_get_rating (row) != NULL);
  write_file ("set/z.txt.mazewright", HEAD "target: 80..90\n");
  wait_until (mw_listed_level_get_rating (row)->fault != NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (closing_saves_locks_and_keys_and_opening_gives_them_back);
  ADD_TEST (with_nothing_to_keep_there_is_no_sidecar);
  ADD_TEST (a_key_of_the_file_can_be_replaced_or_removed);
  ADD_TEST (each_level_of_a_file_has_its_own_entry);
  ADD_TEST (a_level_in_a_file_of_its_own_is_kept_beside_that);
  ADD_TEST (locks_on_a_file_that_has_changed_are_never_placed_in_silence);
  ADD_TEST (locks_that_do_not_fit_stay_until_others_are_saved);
  ADD_TEST (a_damaged_sidecar_is_an_error_with_its_line);
  ADD_TEST (a_sidecar_that_is_damaged_meanwhile_stops_the_save);
  ADD_TEST (a_level_whose_sidecar_cannot_be_written_stays_modified);
  ADD_TEST (a_changed_sidecar_is_reloaded_or_asked_about);
  ADD_TEST (a_sidecar_follows_its_level_through_a_folder);
  ADD_TEST (a_row_of_a_folder_follows_the_sidecar);
  return g_test_run ();
}
