#include <sys/resource.h>

#include "core/low-priority.h"
#include "core/worker.h"
#include "generate/generator.h"
#include "model/document/background-write.h"
#include "model/session.h"
#include "model/solving/variant-search.h"
#include "support.h"

static gpointer
run_until_cancelled_if_first (gpointer text, GCancellable *cancellable)
{
  while (g_str_equal (text, "first") && !g_cancellable_is_cancelled (cancellable))
    g_usleep (100);
  return g_strdup (text);
}

static void
append_cb (gpointer log, gpointer text)
{
  g_string_append (log, text);
  g_free (text);
}

static MwSession *
open_large_level (void)
{
  g_autoptr (MwLevel) level =
      mw_generator_run (mw_generator_named ("backtracker"), 701, 701, FALSE, 3);
  g_autoptr (MwDocument) document = mw_document_new (level, NULL);
  MwSession *session = mw_session_new (document, NULL);

  mw_session_set_shown (session, TRUE);
  return session;
}

static void
only_the_latest_job_arrives (void)
{
  static const MwWork work = { run_until_cancelled_if_first, append_cb, g_free, g_free };
  g_autoptr (GString) log = g_string_new (NULL);
  MwWorker *worker = mw_worker_new (&work, log);

  mw_worker_submit (worker, g_strdup ("first"), 0);
  mw_worker_submit (worker, g_strdup ("second"), 0);
  mw_worker_submit (worker, g_strdup ("third"), 0);
  wait_until (!mw_worker_is_busy (worker));
  g_assert_cmpstr (log->str, ==, "third");
  mw_worker_free (worker);
}

static void
background_jobs_take_turns_and_survive_those_that_go (void)
{
  static const MwWork work = { run_until_cancelled_if_first, append_cb, g_free, g_free, MW_LAST };
  g_autoptr (GString) log = g_string_new (NULL);
  MwWorker *workers[300];

  for (gsize i = 0; i < G_N_ELEMENTS (workers); i++) {
    workers[i] = mw_worker_new (&work, log);
    mw_worker_submit (workers[i], g_strdup (i % 2 ? "x" : "first"), 0);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (workers); i += 2)
    mw_worker_free (workers[i]);
  wait_until (log->len == G_N_ELEMENTS (workers) / 2);
  for (gsize i = 1; i < G_N_ELEMENTS (workers); i += 2)
    mw_worker_free (workers[i]);
  g_assert_cmpint (strspn (log->str, "x"), ==, log->len);
}

/* Gives each core a job that runs until its worker is freed. */
static GPtrArray *
occupy_cores (const MwWork *work)
{
  GPtrArray *workers = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_worker_free);

  for (guint i = 0; i < g_get_num_processors (); i++) {
    g_ptr_array_add (workers, mw_worker_new (work, NULL));
    mw_worker_submit (workers->pdata[i], g_strdup ("first"), 0);
  }
  return workers;
}

static void
a_job_waits_only_for_those_that_are_as_urgent (void)
{
  static const char *const names[] = { "a", "b", "c", "d" };
  static MwWork works[MW_N_URGENCIES];
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (GPtrArray) workers = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_worker_free);
  g_autoptr (GPtrArray) occupiers = NULL;

  for (MwUrgency urgency = 0; urgency < MW_N_URGENCIES; urgency++) {
    works[urgency] = (MwWork){ run_until_cancelled_if_first, append_cb, g_free, g_free, urgency };
    g_ptr_array_add (workers, mw_worker_new (&works[urgency], log));
  }
  occupiers = occupy_cores (&works[MW_LATER]);
  for (int urgency = MW_N_URGENCIES - 1; urgency >= 0; urgency--)
    mw_worker_submit (workers->pdata[urgency], g_strdup (names[urgency]), 0);
  wait_until (strchr (log->str, 'a') != NULL && strchr (log->str, 'b') != NULL);
  /* Many jobs more, in which time the other two would have been done if they had started. */
  for (int i = 0; i < 50; i++) {
    mw_worker_submit (workers->pdata[MW_SOON], g_strdup (""), 0);
    wait_until (!mw_worker_is_busy (workers->pdata[MW_SOON]));
  }
  g_assert_cmpint (log->len, ==, 2);
  g_ptr_array_remove_index (occupiers, 0);
  wait_until (log->len == MW_N_URGENCIES);
  g_assert_cmpstr (log->str + 2, ==, "cd");
}

static void
read_priority_cb (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_int (task, getpriority (PRIO_PROCESS, 0));
}

static void
jobs_leave_the_threads_that_save_at_full_priority (void)
{
  static const MwWork work = { run_until_cancelled_if_first, append_cb, g_free, g_free };
  g_autoptr (GString) log = g_string_new (NULL);
  MwWorker *worker = mw_worker_new (&work, log);

  for (int i = 0; i < 20; i++) {
    g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

    mw_worker_submit (worker, g_strdup (""), 0);
    wait_until (!mw_worker_is_busy (worker));
    g_task_run_in_thread (task, read_priority_cb);
    wait_until (g_task_get_completed (task));
    g_assert_cmpint (g_task_propagate_int (task, NULL), ==, getpriority (PRIO_PROCESS, 0));
  }
  mw_worker_free (worker);
}

static void
note_thread_cb (gpointer thread)
{
  g_atomic_pointer_set ((GThread **) thread, g_thread_self ());
}

static void
a_discarded_result_is_freed_off_the_main_thread (void)
{
  GThread *threads[3] = { NULL };

  mw_low_priority_free (NULL, note_thread_cb);
  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    mw_low_priority_free (&threads[i], note_thread_cb);
  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++) {
    wait_until (g_atomic_pointer_get (&threads[i]) != NULL);
    g_assert_true (threads[i] != g_thread_self ());
  }
}

static gpointer
cancel_midway (gpointer input, GCancellable *cancellable)
{
  g_cancellable_cancel (cancellable);
  return input;
}

static void
leave_cb (gpointer input)
{
}

static void
a_cancelled_result_is_freed_off_the_main_thread (void)
{
  static const MwWork work = { cancel_midway, NULL, leave_cb, note_thread_cb };
  MwWorker *worker = mw_worker_new (&work, NULL);
  GThread *thread = NULL;

  mw_worker_submit (worker, &thread, 0);
  wait_until (g_atomic_pointer_get (&thread) != NULL);
  g_assert_true (thread != g_thread_self ());
  mw_worker_free (worker);
}

static void
every_worker_of_a_session_catches_up_with_its_edits (void)
{
  g_autoptr (MwSession) session = open_large_level ();
  MwDocument *document = mw_session_get_document (session);
  const MwLevel *level = mw_session_get_level (session);
  MwRandom random = { 5 };
  int steps;

  mw_session_watch (session);
  for (int i = 0; i < 4; i++) {
    mw_reviser_nudge (mw_session_get_reviser (session), TRUE);
    mw_level_paint (mw_document_begin_edit (document),
                    mw_brush_footprint (40, random_cell (level, &random)), MW_FLOOR);
    mw_document_commit_edit (document);
    mw_editor_set_cursor (mw_session_get_editor (session), random_cell (level, &random));
    mw_draft_flush (mw_session_get_draft (session));
    if (i % 2 == 1)
      wait_until (mw_analyst_get_analysis (mw_session_get_analyst (session)) != NULL &&
                  mw_playback_get_replay (mw_session_get_playback (session)) != NULL &&
                  mw_solver_get_pending (mw_session_get_solver (session)) == 0);
  }
  steps = naive_steps (level, level->details.start, level->details.end);
  g_assert_cmpint (mw_solver_get_solution (mw_session_get_solver (session))->length.steps, ==,
                   steps);
  g_assert_cmpint (
      mw_analyst_get_analysis (mw_session_get_analyst (session))->difficulty.length.steps, ==,
      steps);
  mw_draft_discard (mw_session_get_draft (session));
  mw_background_write_wait_for_all ();
}

static void
a_search_for_variants_can_be_overtaken (void)
{
  g_autoptr (MwVariantSearch) search = mw_variant_search_new ();
  g_autoptr (MwLevel) level = mw_generate_empty (21, 21, 0);
  MwRecipe recipe = { mw_generator_named ("backtracker"), 21, 21, .treats = -1, .count = 50 };

  mw_variant_search_start (search, &recipe, level, (MwRect){ 0 }, NULL);
  recipe.count = 5;
  mw_variant_search_start (search, &recipe, level, (MwRect){ 0 }, NULL);
  wait_until (!mw_variant_search_is_running (search));
  g_assert_cmpint (g_list_model_get_n_items (mw_variant_search_get_found (search)), ==, 5);
}

/* Borrowed. */
static MwVariant *
search_and_get (MwVariantSearch *search, MwRecipe *recipe, guint position)
{
  g_autoptr (MwLevel) level = mw_generate_empty (recipe->rows, recipe->cols, 0);
  MwVariant *variant;

  recipe->seed++;
  mw_variant_search_start (search, recipe, level, (MwRect){ 0 }, NULL);
  wait_until (!mw_variant_search_is_running (search));
  g_assert_cmpint (g_list_model_get_n_items (mw_variant_search_get_found (search)), ==, 4);
  variant = g_list_model_get_item (mw_variant_search_get_found (search), position);
  g_test_queue_unref (variant);
  return variant;
}

static void
kept_variants_stay_and_all_survive_a_failed_search (void)
{
  g_autoptr (MwVariantSearch) search = mw_variant_search_new ();
  MwRecipe recipe = { mw_generator_named ("backtracker"), 11, 11, .treats = -1, .count = 4 };
  MwVariant *variant = search_and_get (search, &recipe, 2);

  g_object_set (variant, "kept", TRUE, NULL);
  g_assert_true (search_and_get (search, &recipe, 2) == variant);
  g_assert_true (search_and_get (search, &recipe, 0) != search_and_get (search, &recipe, 0));
  variant = search_and_get (search, &recipe, 0);
  recipe.treats = 1000;
  g_assert_true (search_and_get (search, &recipe, 0) == variant);
  g_assert_nonnull (strstr (mw_variant_search_get_remark (search), "room for"));
  recipe.treats = -1;
  recipe.ramp = TRUE;
  search_and_get (search, &recipe, 0);
  g_assert_cmpint (mw_variant_search_count_kept (search), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_TEST (only_the_latest_job_arrives);
  ADD_TEST (background_jobs_take_turns_and_survive_those_that_go);
  ADD_TEST (a_job_waits_only_for_those_that_are_as_urgent);
  ADD_TEST (jobs_leave_the_threads_that_save_at_full_priority);
  ADD_TEST (a_discarded_result_is_freed_off_the_main_thread);
  ADD_TEST (a_cancelled_result_is_freed_off_the_main_thread);
  ADD_TEST (every_worker_of_a_session_catches_up_with_its_edits);
  ADD_TEST (a_search_for_variants_can_be_overtaken);
  ADD_TEST (kept_variants_stay_and_all_survive_a_failed_search);
  return g_test_run ();
}
