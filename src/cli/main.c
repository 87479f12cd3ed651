#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

#include "cli/command.h"

static const MwCommand commands[] = {
  { "check", N_ ("FILE|FOLDER…"), N_ ("Say whether levels can be solved, and in how few steps"),
    "check --steps 40..120 levels/", mw_check_run },
  { "analyze", N_ ("FILE|FOLDER…"),
    N_ ("Rate levels, and say how to repair those that cannot be solved"),
    "analyze --report levels.pdf levels/", mw_analyze_run },
  { "playtest", N_ ("FILE|FOLDER…"), N_ ("Let bots play levels against the ghosts"),
    "playtest --clear-rate 30..80 levels/", mw_playtest_command_run },
  { "record", N_ ("FILE|FOLDER…"),
    N_ ("Find the fastest run that loses no life, and the medal times"),
    "record --seconds 30..60 levels/", mw_record_command_run },
  { "diff", N_ ("OLD NEW"),
    N_ ("Say what has changed between two levels, and what that does to them"),
    "diff --picture changes.png old.maze new.maze", mw_diff_run },
  { "convert", N_ ("IN OUT"), N_ ("Write a level in another format"),
    "convert --wall 1 sheet.csv cellar.maze", mw_convert_run },
  { "export", N_ ("FOLDER [OUT]"), N_ ("Write every level of a folder for the game, with an index"),
    "export --to json campaign game/levels", mw_export_command_run },
  { "apply", N_ ("LEVEL FILE"),
    N_ ("Write a level into a game’s own file, and change nothing else"),
    "apply fixed.maze game/map.tmx", mw_apply_run },
  { "generate", N_ ("[-o PATH]"), N_ ("Make levels, or variants of one, to a target"),
    "generate --algorithm classic --count 12 --ramp -o campaign", mw_generate_run },
};

static void
print_usage (FILE *stream)
{
  fputs (_ ("Usage:\n  mazewright-cli COMMAND [OPTION…]\n\nCommands:\n"), stream);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (stream, "  %-10s%s\n", commands[i].name, _ (commands[i].summary));
  fprintf (stream, "\n%s\n  mazewright-cli %s\n\n", _ ("Example:"), commands[0].example);
  fputs (_ ("“mazewright-cli help COMMAND” lists a command’s options, and --version gives the "
            "version.\n"),
         stream);
}

static int
run (const MwCommand *command, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new (_ (command->operands));
  g_autofree char *name = g_strconcat ("mazewright-cli ", command->name, NULL);
  g_autofree char *example =
      g_strdup_printf ("%s\n  mazewright-cli %s\n", _ ("Example:"), command->example);
  g_auto (GStrv) arguments = g_strdupv (argv);

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, example);
  return command->run (context, &arguments);
}

static int
run_named (const char *name, char **argv)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      return run (&commands[i], argv);
  g_set_prgname ("mazewright-cli");
  return mw_command_misuse (_ ("there is no command “%s”"), name);
}

static int
dispatch (char **argv)
{
  if (argv[1] == NULL) {
    print_usage (stderr);
    return MW_EXIT_ERROR;
  }
  if (g_str_equal (argv[1], "help") && argv[2] != NULL && !g_str_equal (argv[2], "help"))
    return run_named (argv[2], (char *[]){ argv[2], "--help", NULL });
  if (g_str_equal (argv[1], "--help") || g_str_equal (argv[1], "-h") ||
      g_str_equal (argv[1], "help")) {
    print_usage (stdout);
    return MW_EXIT_OK;
  }
  if (g_str_equal (argv[1], "--version") || g_str_equal (argv[1], "version") ||
      g_strcmp0 (argv[2], "--version") == 0) {
    puts ("mazewright-cli " MW_VERSION);
    return MW_EXIT_OK;
  }
  return run_named (argv[1], argv + 1);
}

int
main (int argc, char **argv)
{
  int status;

  setlocale (LC_ALL, "");
  /* Levels and messages are UTF-8, and GLib would print “?” for them in the C locale. */
  if (!g_get_charset (NULL))
    setlocale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, MW_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  /* A file size limit should fail the write, not kill the program beside a temporary file. */
  signal (SIGXFSZ, SIG_IGN);

  status = dispatch (argv);
  if (fflush (stdout) != 0 || ferror (stdout)) {
    fprintf (stderr, _ ("standard output: %s\n"), g_strerror (errno));
    return MW_EXIT_ERROR;
  }
  return status;
}
