// A hand split into the fewest plays. It must agree with game/doudizhu/bot/splitting.py.
#pragma once
#include "table.h"

typedef struct { Hand loose; int chains, plane_trios; } Split;

enum { CACHE_BITS = 16, MOST_CHAINS = 3 };

// The lowest key wins: fewest plays, then fewest singles, then the highest loose cards.
static uint64_t best_key(Hand loose, int decks, int chains, int plane_trios, int from_width, int from_length) {
  int one = faces_in(at_least(loose, 1)), two = faces_in(at_least(loose, 2));
  int three = faces_in(at_least(loose, 3)), four = faces_in(at_least(loose, 4));
  uint64_t plays = chains + one - four - MIN(three - four + plane_trios, (decks == 1 ? one : two) - three);
  uint64_t best = (plays * 16 + one - two) << 56 | (CHAINABLE - loose) << 8 | chains << 4 | plane_trios;
  for (int width = from_width; width <= 3 && chains < MOST_CHAINS; width++) {
    Hand marks;
    int length = width == from_width ? from_length : SHORTEST[STRAIGHT + width - 1];
    for (; (marks = tops(loose, width, length)); length++)
      for (; marks; marks &= marks - 1) {
        Hand rest = loose - run_of(__builtin_ctzll(marks) / 4, length, width);
        uint64_t key = best_key(rest, decks, chains + 1, plane_trios + (width == 3) * length, width, length);
        best = MIN(best, key);
      }
  }
  return best;
}

static Split split_hand(Hand hand, int decks) {
  static __thread struct { Hand hand; uint64_t key; } caches[2][1 << CACHE_BITS];
  Hand low = hand & CHAINABLE & ~(decks == 2 ? at_least(hand, 4) * 15 : 0);
  __auto_type cached = &caches[decks - 1][low * 0x9e3779b97f4a7c15 >> (64 - CACHE_BITS)];
  if (cached->hand != low || !cached->key) {
    cached->hand = low;
    cached->key = best_key(low, decks, 0, 0, 1, SHORTEST[STRAIGHT]);
  }
  uint64_t key = cached->key;
  return (Split){hand - low + CHAINABLE - (key >> 8 & CHAINABLE), key >> 4 & 15, key & 15};
}

static int plays_needed(Split split, int decks) {
  int rocket = has_rocket(split.loose, decks);
  Hand loose = split.loose - rocket * decks * JOKERS;
  int large = faces_in(at_least(loose, 3)), kickers = faces_in(at_least(loose, decks)) - large;
  int trios = large - faces_in(at_least(loose, 4)) + split.plane_trios;
  return split.chains + faces_in(at_least(loose, 1)) + rocket - MIN(trios, kickers);
}
