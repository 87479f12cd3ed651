#include "render/contact-sheet.h"

#include <glib/gi18n.h>

#include "render/chart.h"
#include "render/page.h"

#define ACROSS 3
#define DOWN 4
#define GAP 14
#define LINE 10
#define PIXELS_PER_POINT 4
/* The title, summary and curve take the place of one row of cards. */
#define HEAD_PLACES ACROSS

static void
card_clear (gpointer data)
{
  MwCard *card = data;

  g_clear_pointer (&card->level, mw_level_free);
  g_clear_pointer (&card->repair, mw_grid_free);
  for (int i = 0; i < MW_CAPTION_LINES; i++)
    g_free (card->captions[i]);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return (int) (((const MwCard *) a)->place - ((const MwCard *) b)->place);
}

static MwColour
get_colour (MwStanding standing)
{
  return standing == MW_STANDING_FAILED   ? mw_palette_get (FALSE)->marks[MW_MARK_LOST_TREATS]
         : standing == MW_STANDING_WARNED ? mw_palette_get (FALSE)->treat
                                          : MW_PAGE_INK;
}

static void
draw_head (cairo_t *cr, const char *title, const GArray *cards, double width, double height)
{
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GString) failed = g_string_new (NULL);
  g_autoptr (GString) summary = g_string_new (NULL);
  int counts[MW_N_STANDINGS] = { 0 };

  for (guint i = 0; i < cards->len; i++) {
    const MwCard *card = &g_array_index (cards, MwCard, i);

    g_array_append_val (scores, card->tenths);
    counts[card->standing]++;
    if (card->standing == MW_STANDING_FAILED)
      g_string_append_printf (failed, "%s #%u", failed->len > 0 ? "," : _ ("Failed:"), i + 1);
  }
  g_string_printf (
      summary,
      ngettext ("%u level: %d passed, %d failed", "%u levels: %d passed, %d failed", cards->len),
      cards->len, counts[MW_STANDING_PASSED] + counts[MW_STANDING_WARNED],
      counts[MW_STANDING_FAILED]);
  if (counts[MW_STANDING_WARNED] > 0)
    g_string_append_printf (summary, _ ("; %d with a warning"), counts[MW_STANDING_WARNED]);
  mw_page_write (cr, title, "Sans Bold 18", MW_PAGE_INK, 0, 0, width, FALSE);
  mw_page_write (cr, summary->str, "Sans 10", MW_PAGE_INK, 0, 26, width, FALSE);
  mw_page_write (cr, failed->str, "Sans Bold 10", get_colour (MW_STANDING_FAILED), 0, 40, width,
                 FALSE);
  mw_page_write (cr, _ ("Difficulty in campaign order"), "Sans Bold 8", MW_PAGE_INK, 0, 58, width,
                 FALSE);
  cairo_save (cr);
  cairo_translate (cr, 0, 68);
  cairo_scale (cr, 0.75, 0.75);
  mw_chart_draw (cr, mw_palette_get (FALSE), scores, -1, width / 0.75, (height - 68) / 0.75);
  cairo_restore (cr);
}

static void
draw_card (cairo_t *cr, const MwCard *card, guint number, double width, double height)
{
  MwScene scene = { .level = card->level, .palette = mw_palette_get (FALSE) };
  double picture = height - MW_CAPTION_LINES * LINE - 4;
  /* The cross and the frame also stand out without colour. */
  g_autofree char *name = g_strdup_printf (
      "%s%u · %s", card->standing == MW_STANDING_FAILED ? "✗ " : "", number, card->captions[0]);

  if (card->standing == MW_STANDING_FAILED) {
    cairo_rectangle (cr, -4, -4, width + 8, height + 8);
    mw_colour_use (cr, get_colour (card->standing), 0.08);
    cairo_fill_preserve (cr);
    mw_colour_use (cr, get_colour (card->standing), 1);
    cairo_stroke (cr);
  }
  for (int i = 0, line = 0; i < MW_CAPTION_LINES; i++)
    if (card->captions[i] != NULL)
      mw_page_write (cr, i == 0 ? name : card->captions[i], i == 0 ? "Sans Bold 8" : "Sans 7",
                     card->standing == MW_STANDING_FAILED || i == MW_CAPTION_FAULT
                         ? get_colour (card->standing)
                         : MW_PAGE_INK,
                     0, picture + 4 + line++ * LINE, width, TRUE);
  scene.marks[MW_MARK_REPAIR] = card->repair;
  cairo_scale (cr, 1.0 / PIXELS_PER_POINT, 1.0 / PIXELS_PER_POINT);
  if (card->level != NULL)
    mw_scene_draw_fitted (&scene, cr, (int) (width * PIXELS_PER_POINT),
                          (int) (picture * PIXELS_PER_POINT));
}

GArray *
mw_cards_new (void)
{
  GArray *cards = g_array_new (FALSE, FALSE, sizeof (MwCard));

  g_array_set_clear_func (cards, card_clear);
  return cards;
}

GBytes *
mw_contact_sheet_draw (const char *title, GArray *cards)
{
  GString *out = g_string_new (NULL);
  double width;
  double height;
  cairo_t *cr = mw_page_begin (out, title, FALSE, &width, &height);
  double across = (width + GAP) / ACROSS;
  double down = (height + GAP) / DOWN;
  guint n_pages = (cards->len + HEAD_PLACES - 1) / (ACROSS * DOWN) + 1;
  guint next = 0;

  g_array_sort (cards, compare_places);
  draw_head (cr, title, cards, width, down - GAP);
  for (guint page = 1; page <= n_pages; page++) {
    g_autofree char *footer = g_strdup_printf (_ ("Page %u of %u"), page, n_pages);

    for (int place = page == 1 ? HEAD_PLACES : 0; place < ACROSS * DOWN && next < cards->len;
         place++, next++) {
      int row = place / ACROSS;

      cairo_save (cr);
      cairo_translate (cr, place % ACROSS * across, row * down);
      draw_card (cr, &g_array_index (cards, MwCard, next), next + 1, across - GAP, down - GAP);
      cairo_restore (cr);
    }
    mw_page_write (cr, footer, "Sans 8", MW_PAGE_INK, 0, height + 10, width, TRUE);
    cairo_show_page (cr);
  }
  cairo_surface_finish (cairo_get_target (cr));
  cairo_destroy (cr);
  return g_string_free_to_bytes (out);
}
