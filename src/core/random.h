/* Seeded random numbers (SplitMix64): the same on every machine, and cheap enough to inline. */
#pragma once

#include <glib.h>

typedef struct {
  guint64 state;
} MwRandom;

static inline guint64
mw_random_next (MwRandom *self)
{
  guint64 mixed = self->state += 0x9e3779b97f4a7c15U;

  mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
  return mixed ^ (mixed >> 31);
}

/* A number from 0 to limit - 1. */
static inline int
mw_random_below (MwRandom *self, int limit)
{
  return (int) (((mw_random_next (self) >> 32) * (guint64) limit) >> 32);
}

static inline void
mw_shuffle (int *numbers, int count, MwRandom *random)
{
  for (int i = count - 1; i > 0; i--) {
    int other = mw_random_below (random, i + 1);
    int number = numbers[i];

    numbers[i] = numbers[other];
    numbers[other] = number;
  }
}

/* The position of one of the set @bits. */
static inline int
mw_random_bit (MwRandom *self, guint bits)
{
  for (int skipped = mw_random_below (self, __builtin_popcount (bits)); skipped > 0; skipped--)
    bits &= bits - 1;
  return __builtin_ctz (bits);
}
