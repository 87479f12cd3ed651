#include "measure.h"

#include <time.h>

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
now (void)
{
  struct timespec time;

  clock_gettime (CLOCK_MONOTONIC, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

double
percentile (GArray *samples, int percent)
{
  g_array_sort (samples, compare);
  return g_array_index (samples, double, (samples->len - 1) * percent / 100);
}
