#include <glib/gi18n.h>
#include <stdio.h>

#include "campaign/campaign-files.h"
#include "campaign/level-files.h"
#include "cli/command.h"
#include "cli/meter.h"
#include "cli/variants.h"
#include "formats/project/project.h"
#include "formats/text/choice.h"
#include "formats/text/pair.h"
#include "generate/level-batch.h"

#define NOT_GIVEN G_MININT

/* The options that are not stored in the recipe as they are. */
typedef struct {
  char *algorithm;
  char *size;
  char *seed;
  char *symmetry;
  char *difficulty;
  char *steps;
  char *output;
  char *grow;
  char *treats;
  char *lift;
  char *mask;
  GStrv keep;
  GStrv vary;
  gboolean append;
  /* Of --from or --mask, if it has been run. */
  const MwReading *reading;
  MwGuard guard;
} Options;

static void
options_clear (Options *self)
{
  char *texts[] = { self->algorithm,  self->size,  self->seed,   self->symmetry,
                    self->difficulty, self->steps, self->output, self->grow,
                    self->treats,     self->lift,  self->mask };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  g_strfreev (self->keep);
  g_strfreev (self->vary);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static char *
list_generators (void)
{
  GString *names = g_string_new (NULL);

  for (const MwGenerator *generator = mw_generators; generator->name != NULL; generator++)
    g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", generator->name);
  return g_string_free (names, FALSE);
}

static gboolean
check_number (const char *option, int *number, int lowest, int highest, int fallback)
{
  if (*number != NOT_GIVEN && (*number < lowest || *number > highest))
    return !mw_command_misuse (_ ("%s is from %d to %d"), option, lowest, highest);
  *number = *number != NOT_GIVEN ? *number : fallback;
  return TRUE;
}

static gboolean
parse_keep (const char *text, MwGrid *keep)
{
  const char *comma = strrchr (text, ',');
  g_autofree char *corner = comma != NULL ? g_strndup (text, comma - text) : NULL;
  MwRect rect;

  if (comma == NULL || !mw_text_parse_pair (corner, ",", &rect.row, &rect.col) ||
      !mw_text_parse_pair (comma + 1, "xX", &rect.rows, &rect.cols) || mw_rect_is_empty (rect) ||
      rect.rows > keep->rows - rect.row || rect.cols > keep->cols - rect.col)
    return !mw_command_misuse (_ ("--keep takes ROW,COL,ROWSxCOLS inside the level, not “%s”"),
                               text);
  mw_grid_fill (keep, rect, TRUE);
  return TRUE;
}

static gboolean
parse_vary (const char *text, MwRecipe *recipe)
{
  g_auto (GStrv) parts = g_regex_split_simple ("^([^=]*)=(.*?)\\.\\.(.*)$", text, G_REGEX_RAW, 0);
  int option = g_strv_length (parts) > 3 ? mw_game_option_find (parts[1]) : -1;
  MwGameOptions ends[2] = { 0 };
  g_autoptr (GError) error = NULL;

  if (!recipe->ramp)
    return !mw_command_misuse (_ ("--vary needs --ramp"));
  if (option < 0 || option == MW_GAME_GHOSTS || option == MW_GAME_MEDALS)
    return !mw_command_misuse (_ ("--vary takes OPTION=FROM..TO for ghost-speed, ghost-count, "
                                  "fright, lives, speed or mistakes, not “%s”"),
                               text);
  for (int i = 0; i < 2; i++) {
    /* "pins" is a ghost-count, but no number to count from. */
    const char *value = g_ascii_isalpha (*parts[2 + i]) ? "" : parts[2 + i];

    if (!mw_game_options_set (&ends[i], parts[1], value, &error))
      return !mw_command_misuse ("--vary: %s", error->message);
  }
  recipe->varied[option] = (MwRange){ TRUE, ends[0].values[option], ends[1].values[option] };
  return TRUE;
}

static gboolean
parse_shape (const Options *options, MwRecipe *recipe)
{
  g_autofree char *names = list_generators ();
  const MwLevel *from = recipe->from;
  const MwLevel *sized = from != NULL ? from : recipe->framing.mask;

  recipe->generator = mw_generator_named (options->algorithm != NULL ? options->algorithm
                                          : from != NULL             ? "alike"
                                                                     : "backtracker");
  if (recipe->generator == NULL)
    return !mw_command_misuse (_ ("--algorithm is one of: %s"), names);
  if (from == NULL && (recipe->generator->flags & MW_GENERATOR_ALIKE))
    return !mw_command_misuse (_ ("--algorithm alike needs --from"));
  recipe->rows = sized != NULL ? sized->rows : recipe->generator->default_rows;
  recipe->cols = sized != NULL ? sized->cols : recipe->generator->default_cols;
  if (options->size != NULL &&
      (!mw_text_parse_pair (options->size, "xX", &recipe->rows, &recipe->cols) ||
       MAX (recipe->rows, recipe->cols) > MW_MAX_SIDE))
    return !mw_command_misuse (_ ("--size takes ROWSxCOLS, each at most %d"), MW_MAX_SIDE);
  if (from != NULL && (recipe->rows != from->rows || recipe->cols != from->cols))
    return !mw_command_misuse (_ ("variants have the size of the level they come from"));
  if (MIN (recipe->rows, recipe->cols) < recipe->generator->min_side)
    return !mw_command_misuse (_ ("%s needs a size of at least %dx%d"), recipe->generator->name,
                               recipe->generator->min_side, recipe->generator->min_side);
  recipe->symmetry = g_strcmp0 (options->symmetry, "mirror") == 0   ? MW_LEFT_RIGHT
                     : g_strcmp0 (options->symmetry, "rotate") == 0 ? MW_HALF_TURN
                                                                    : MW_ASYMMETRIC;
  if (recipe->symmetry == MW_ASYMMETRIC && options->symmetry != NULL &&
      !g_str_equal (options->symmetry, "none"))
    return !mw_command_misuse (_ ("--symmetry is none, mirror or rotate"));
  return TRUE;
}

static gboolean
parse_extras (const Options *options, MwRecipe *recipe)
{
  recipe->has_tunnel_count = recipe->tunnels != NOT_GIVEN;
  if (recipe->has_tunnel_count &&
      (recipe->from != NULL || !(recipe->generator->flags & MW_GENERATOR_BOARD)))
    return !mw_command_misuse (_ ("--tunnels is for new boards of --algorithm classic or arcade"));
  if (recipe->keys > 0 && recipe->from != NULL && recipe->from->details.fixtures->n_names > 0)
    return !mw_command_misuse (_ ("--keys is for levels that have no keys or doors yet"));
  if (options->grow != NULL && (!recipe->ramp || recipe->from != NULL))
    return !mw_command_misuse (_ ("--grow needs --ramp, and cannot be used with --from"));
  if (options->grow != NULL &&
      (!mw_text_parse_pair (options->grow, "xX", &recipe->last_rows, &recipe->last_cols) ||
       recipe->last_rows < recipe->rows || recipe->last_cols < recipe->cols ||
       MAX (recipe->last_rows, recipe->last_cols) > MW_MAX_SIDE))
    return !mw_command_misuse (_ ("--grow takes ROWSxCOLS, from --size up to %d"), MW_MAX_SIDE);
  return check_number ("--tunnels", &recipe->tunnels, 0, MW_MAX_SIDE, 0) &&
         check_number ("--keys", &recipe->keys, 0, MW_MAX_KEY_NAMES, 0);
}

static gboolean
parse_framing (const Options *options, MwRecipe *recipe)
{
  const MwReadOptions *given = &options->reading->options;
  MwRect bounds = { 0, 0, recipe->rows, recipe->cols };
  MwFraming *framing = &recipe->framing;

  if (recipe->from != NULL)
    return TRUE;
  *framing = (MwFraming){ framing->mask,
                          mw_cell_is_set (given->start),
                          mw_cell_is_set (given->end),
                          given->start,
                          given->end,
                          given->has_wrap ? given->wrap : MW_WRAP_NONE };
  if ((framing->has_start && !mw_rect_contains (bounds, given->start)) ||
      (framing->has_end && !mw_rect_contains (bounds, given->end)) ||
      (framing->has_start && mw_cell_equal (given->start, given->end)))
    return !mw_command_misuse (_ ("--start and --end take two different cells of a level of %dx%d"),
                               bounds.rows, bounds.cols);
  if (framing->mask != NULL &&
      (recipe->generator->flags & (MW_GENERATOR_BOARD | MW_GENERATOR_BLANK)))
    return !mw_command_misuse (_ ("--mask is for mazes, caves and rooms, and not for boards"));
  return TRUE;
}

static gboolean
parse_lifted (const char *text, MwRecipe *recipe)
{
  g_auto (GStrv) names = g_strsplit (text != NULL ? text : "", ",", -1);

  for (char **name = names; *name != NULL; name++) {
    int essential = mw_text_find_choice (mw_essential_names, *name);

    if (essential < 0)
      return !mw_command_misuse (
          _ ("--lift takes rooms, start, pins, tunnels or values, with commas between"));
    recipe->lifted |= 1 << essential;
  }
  return TRUE;
}

static gboolean
parse_treats (const char *text, MwRecipe *recipe)
{
  guint64 count;

  recipe->treats = -1;
  if (g_strcmp0 (text, "same") == 0 && recipe->from != NULL)
    recipe->treats = mw_grid_count (recipe->from->treats);
  else if (text != NULL &&
           g_ascii_string_to_unsigned (text, 10, 0, MW_MAX_SIDE * MW_MAX_SIDE, &count, NULL))
    recipe->treats = (int) count;
  else if (text != NULL)
    return !mw_command_misuse (_ ("--treats is from 0 to %d, or with --from “same”"),
                               MW_MAX_SIDE * MW_MAX_SIDE);
  return TRUE;
}

static gboolean
parse_recipe (const Options *options, MwRecipe *recipe)
{
  recipe->seed = g_random_int ();
  if (options->seed != NULL &&
      !g_ascii_string_to_unsigned (options->seed, 10, 0, G_MAXUINT64, &recipe->seed, NULL))
    return !mw_command_misuse (_ ("--seed takes a whole number"));
  if (recipe->from == NULL &&
      (options->keep != NULL || options->lift != NULL || recipe->similarity != NOT_GIVEN))
    return !mw_command_misuse (_ ("--keep, --lift and --similarity need --from"));
  if (recipe->ramp && recipe->count == NOT_GIVEN)
    return !mw_command_misuse (_ ("--ramp needs --count"));
  for (char **text = options->vary; text != NULL && *text != NULL; text++)
    if (!parse_vary (*text, recipe))
      return FALSE;
  return parse_shape (options, recipe) && parse_extras (options, recipe) &&
         parse_framing (options, recipe) && parse_lifted (options->lift, recipe) &&
         check_number ("--braid", &recipe->braid, 0, 100, NOT_GIVEN) &&
         check_number ("--similarity", &recipe->similarity, 0, 100, 0) &&
         parse_treats (options->treats, recipe) &&
         check_number ("--count", &recipe->count, 1, MW_MAX_LEVEL_BATCH, 1) &&
         mw_command_parse_range ("--difficulty", options->difficulty, &recipe->target.difficulty) &&
         mw_command_parse_range ("--steps", options->steps, &recipe->target.steps);
}

static int
fail_to_write (const char *path, const char *cause)
{
  fprintf (stderr, "%s: %s\n", path, cause);
  return MW_EXIT_ERROR;
}

static int
write_file (const char *path, const MwRecipe *recipe, const GArray *levels, const MwGuard *guard)
{
  MwWriting writing = { mw_format_for_path (path) != NULL ? mw_format_for_path (path)
                                                          : mw_format_native (),
                        path, .project = recipe->project };

  return mw_command_write (writing, g_array_index (levels, MwCandidate, 0).level, guard);
}

static int
write_folder (const Options *options, const MwRecipe *recipe, const GArray *candidates)
{
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  g_autofree char *shortfall = mw_level_batch_describe_shortfall (recipe, candidates);
  g_autofree char *leftovers = NULL;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < candidates->len; i++)
    g_ptr_array_add (levels, g_array_index (candidates, MwCandidate, i).level);
  if (!mw_campaign_files_write (options->output, levels,
                                options->append        ? MW_CAMPAIGN_APPEND
                                : options->guard.force ? MW_CAMPAIGN_REPLACE
                                                       : MW_CAMPAIGN_CREATE,
                                &leftovers, &error)) {
    fprintf (stderr, "%s\n", error->message);
    return MW_EXIT_ERROR;
  }
  if (shortfall != NULL)
    fprintf (stderr, _ ("%s: note: %s\n"), options->output, shortfall);
  if (leftovers != NULL)
    fprintf (stderr, _ ("%s: note: %s\n"), options->output, leftovers);
  return MW_EXIT_OK;
}

/* The project that will rate the levels where they are written, if there is one. */
static gboolean
load_project (const char *output, gboolean is_folder, MwProject **project)
{
  g_autofree char *folder = is_folder ? g_strdup (output) : g_path_get_dirname (output);
  g_autofree char *path = !g_str_equal (output, "-") ? mw_project_locate (folder) : NULL;
  g_autoptr (GError) error = NULL;

  *project = path != NULL ? mw_project_load (path, &(int){ 0 }, &error) : NULL;
  if (error != NULL)
    fprintf (stderr, "%s\n", error->message);
  return error == NULL;
}

static int
follow_recipe (const Options *options, MwRecipe *recipe)
{
  const char *output = options->output != NULL ? options->output : "-";
  gboolean is_folder =
      (recipe->count != NOT_GIVEN || options->append) && !g_str_equal (output, "-");
  g_autoptr (MwGrid) keep =
      recipe->from != NULL ? mw_grid_new (recipe->from->rows, recipe->from->cols) : NULL;
  g_autofree char *taken = NULL;
  g_autoptr (MwProject) project = NULL;
  MwMeter *meter;
  g_autoptr (GArray) levels = NULL;
  g_autoptr (GError) error = NULL;

  if (!parse_recipe (options, recipe))
    return MW_EXIT_ERROR;
  for (char **text = options->keep; keep != NULL && text != NULL && *text != NULL; text++)
    if (!parse_keep (*text, keep))
      return MW_EXIT_ERROR;
  if (options->append && !is_folder)
    return mw_command_misuse (_ ("--append needs a folder to add to, given with -o"));
  if (recipe->count > 1 && !is_folder)
    return mw_command_misuse (_ ("--count needs a folder to write to, given with -o"));
  taken = is_folder && !options->guard.force && !options->append
              ? mw_level_files_find_taken_name (output, recipe->count)
              : NULL;
  if (taken != NULL)
    return fail_to_write (
        taken, _ ("the file exists; --force overwrites it, and --append adds to the folder"));
  recipe->keep = keep;
  if (recipe->from != NULL &&
      !mw_variants_settle (recipe, options->reading, options->algorithm == NULL))
    return MW_EXIT_ERROR;
  recipe->braid = MAX (recipe->braid, 0);
  if (!load_project (output, is_folder, &project))
    return MW_EXIT_ERROR;
  recipe->project = mw_project_get_game (project != NULL ? project : options->reading->project);
  meter = mw_meter_new (output);
  levels = mw_level_batch_generate (recipe, NULL, NULL, mw_meter_get_progress (meter), &error);
  mw_meter_free (meter);
  if (levels != NULL && recipe->from != NULL)
    mw_variants_finish (recipe, options->reading, levels);
  if (levels != NULL)
    return is_folder ? write_folder (options, recipe, levels)
                     : write_file (output, recipe, levels, &options->guard);
  fprintf (stderr, "%s: %s\n", g_get_prgname (), error->message);
  return MW_EXIT_FAILED_CHECK;
}

/* The markers that were given are for the maze, which may have another size. */
static MwLevel *
read_mask (const char *path, const MwReadOptions *options)
{
  g_autoptr (MwReading) reading = mw_reading_new_with_options (path, options);

  reading->options.start = reading->options.end = MW_NO_CELL;
  reading->options.is_fragment = TRUE;
  return mw_command_read (reading) ? g_steal_pointer (&reading->level) : NULL;
}

int
mw_generate_run (GOptionContext *context, char ***arguments)
{
  g_autoptr (MwReading) reading = mw_reading_new (NULL);
  g_autoptr (MwLevel) mask = NULL;
  g_autoptr (MwArtUse) art = NULL;
  g_autofree char *names = list_generators ();
  g_auto (Options) options = { .guard.spares_levels = TRUE };
  MwRecipe recipe = { .braid = NOT_GIVEN,
                      .similarity = NOT_GIVEN,
                      .count = NOT_GIVEN,
                      .keys = NOT_GIVEN,
                      .tunnels = NOT_GIVEN };
  const GOptionEntry entries[] = {
    { "algorithm", 0, 0, G_OPTION_ARG_STRING, &options.algorithm, names, N_ ("NAME") },
    { "size", 0, 0, G_OPTION_ARG_STRING, &options.size,
      N_ ("Rows and columns, with the border (default: 21x31)"), "RxC" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &options.seed,
      N_ ("The same options and seed give the same levels"), "N" },
    { "braid", 0, 0, G_OPTION_ARG_INT, &recipe.braid, N_ ("Dead ends to turn into loops"),
      N_ ("PERCENT") },
    { "symmetry", 0, 0, G_OPTION_ARG_STRING, &options.symmetry, N_ ("Symmetry of the walls"),
      "none|mirror|rotate" },
    { "treats", 0, 0, G_OPTION_ARG_STRING, &options.treats,
      N_ ("Treats to place, or as many as --from has"), "N|same" },
    { "tunnels", 0, 0, G_OPTION_ARG_INT, &recipe.tunnels,
      N_ ("Tunnels of a board (default: one or two for classic, none for arcade)"), "N" },
    { "keys", 0, 0, G_OPTION_ARG_INT, &recipe.keys,
      N_ ("Doors that must be opened, each with its key"), "N" },
    { "difficulty", 0, 0, G_OPTION_ARG_STRING, &options.difficulty,
      N_ ("The difficulty of every level"), "LO..HI" },
    { "steps", 0, 0, G_OPTION_ARG_STRING, &options.steps, N_ ("The length of every level"),
      "LO..HI" },
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &reading->source.path,
      N_ ("Make variants of this level"), N_ ("FILE") },
    { "keep", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.keep,
      N_ ("Keep this rectangle as well as the locked cells; repeatable"), "R,C,RxC" },
    { "lift", 0, 0, G_OPTION_ARG_STRING, &options.lift,
      N_ ("Let these change: rooms, start, pins, tunnels, values"), N_ ("NAMES") },
    { "mask", 0, 0, G_OPTION_ARG_FILENAME, &options.mask,
      N_ ("Fill the floor of this level or picture"), N_ ("FILE") },
    { "similarity", 0, 0, G_OPTION_ARG_INT, &recipe.similarity,
      N_ ("How much of that level stays (default: 0)"), N_ ("PERCENT") },
    { "count", 0, 0, G_OPTION_ARG_INT, &recipe.count,
      N_ ("Write this many different levels to a folder"), "N" },
    { "ramp", 0, 0, G_OPTION_ARG_NONE, &recipe.ramp, N_ ("Make them rise in difficulty"), NULL },
    { "grow", 0, 0, G_OPTION_ARG_STRING, &options.grow, N_ ("Make a ramp grow from --size to this"),
      "RxC" },
    { "vary", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.vary,
      N_ ("Move a game option along a ramp, as in ghost-speed=75..100; repeatable"),
      N_ ("OPTION=FROM..TO") },
    { "append", 0, 0, G_OPTION_ARG_NONE, &options.append,
      N_ ("Number the levels after those in the folder"), NULL },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
      N_ ("The file, or with --count the folder"), N_ ("PATH") },
    MW_FORCE_OPTION (options.guard),
    { 0 },
  };

  if (!mw_command_parse (context, entries, arguments, &reading->options))
    return MW_EXIT_ERROR;
  if (**arguments != NULL)
    return mw_command_misuse (_ ("name the file to write with -o"));
  if (reading->source.path != NULL && options.mask != NULL)
    return mw_command_misuse (_ ("give either --from or --mask"));
  if (reading->source.path == NULL && reading->options.ghost_homes != NULL)
    return mw_command_misuse (_ ("--ghost-home needs --from"));
  if (reading->source.path != NULL && !mw_variants_read (&reading))
    return MW_EXIT_ERROR;
  recipe.from = reading->level;
  if (options.mask != NULL && (mask = read_mask (options.mask, &reading->options)) == NULL)
    return MW_EXIT_ERROR;
  recipe.framing.mask = mask;
  recipe.art = art = recipe.from != NULL ? mw_variants_study (reading) : NULL;
  options.reading = reading;
  return follow_recipe (&options, &recipe);
}
