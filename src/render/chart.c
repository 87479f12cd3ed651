#include "render/chart.h"

#include "render/page.h"

/* The room for the numbers, and for half a dot. */
#define LEFT 28
#define BOTTOM 18
#define PADDING 8
#define FONT "Sans 10"

typedef struct {
  /* In points of the score, or seconds. */
  int lowest;
  int highest;
  int tick;
  double step;
  double bottom;
} Axes;

/* 5, 10, 20, 50, 100 and so on. */
static int
get_next_tick (int tick)
{
  int digit = tick;

  while (digit >= 10)
    digit /= 10;
  return digit == 2 ? tick / 2 * 5 : tick * 2;
}

/* Round numbers around the scores, since a campaign's often lie within ten points. */
static Axes
choose_axes (const GArray *tenths, double width, double height)
{
  int lowest = G_MAXINT;
  int highest = -1;
  Axes axes = { .tick = 5,
                .step = (width - LEFT - 2 * PADDING) / MAX ((int) tenths->len - 1, 1),
                .bottom = height - BOTTOM };

  for (guint i = 0; i < tenths->len; i++) {
    int score = g_array_index (tenths, int, i);

    lowest = score >= 0 ? MIN (lowest, score) : lowest;
    highest = MAX (highest, score);
  }
  lowest = highest >= 0 ? lowest : 0;
  highest = highest >= 0 ? highest : 1000;
  for (;; axes.tick = get_next_tick (axes.tick)) {
    axes.highest = (MAX (highest - 1, 0) / 10 / axes.tick + 1) * axes.tick;
    axes.lowest = MIN (lowest / 10 / axes.tick * axes.tick, axes.highest - axes.tick);
    if (axes.highest - axes.lowest <= 2 * axes.tick ||
        (axes.highest - axes.lowest) * 16.0 / axes.tick <= axes.bottom - PADDING)
      return axes;
  }
}

static double
to_x (const Axes *axes, int index)
{
  return LEFT + PADDING + index * axes->step;
}

static double
to_y (const Axes *axes, int tenths)
{
  return axes->bottom - MAX (tenths / 10.0 - axes->lowest, 0) * (axes->bottom - PADDING) /
                            (axes->highest - axes->lowest);
}

static void
draw_axes (cairo_t *cr, const MwPalette *palette, const Axes *axes, int count, double width)
{
  int every = (int) (24 / axes->step) + 1;
  char number[12];

  for (int score = axes->lowest; score <= axes->highest; score += axes->tick) {
    mw_colour_use (cr, palette->grid, score == axes->lowest ? 0.9 : 0.35);
    cairo_rectangle (cr, LEFT, (int) to_y (axes, score * 10), width - LEFT, 1);
    cairo_fill (cr);
    g_snprintf (number, sizeof number, "%d", score);
    mw_page_write (cr, number, FONT, palette->ink, 0, to_y (axes, score * 10) - 6, LEFT - 2, TRUE);
  }
  for (int i = 0; i < count; i += every) {
    g_snprintf (number, sizeof number, "%d", i + 1);
    mw_page_write (cr, number, FONT, palette->ink, to_x (axes, i) - 20, axes->bottom + 4, 40, TRUE);
  }
}

void
mw_chart_draw (cairo_t *cr, const MwPalette *palette, const GArray *tenths, int highlighted,
               double width, double height)
{
  Axes axes = choose_axes (tenths, width, height);
  int count = (int) tenths->len;

  if (axes.step <= 0)
    return;
  draw_axes (cr, palette, &axes, count, width);
  for (int i = 0; i < count; i++)
    if (g_array_index (tenths, int, i) >= 0)
      cairo_line_to (cr, to_x (&axes, i), to_y (&axes, g_array_index (tenths, int, i)));
  mw_colour_use (cr, palette->route[MW_BFS], 1);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
  for (int i = 0; i < count; i++) {
    int score = g_array_index (tenths, int, i);

    if (score == MW_CHART_PENDING || (axes.step < 5 && score >= 0 && i != highlighted))
      continue;
    cairo_arc (cr, to_x (&axes, i), to_y (&axes, score), i == highlighted ? 5 : 2.5, 0, 2 * G_PI);
    mw_colour_use (cr, score >= 0 ? palette->route[MW_BFS] : palette->error, 1);
    if (score >= 0)
      cairo_fill (cr);
    else
      cairo_stroke (cr);
  }
}
