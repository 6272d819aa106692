// The deals of the rarer rules: no shuffle, and a second wild face.
#pragma once
#include <string.h>
#include "table.h"

// Deals the same cards again, as deal_in_clumps does in game/doudizhu/dealing.py.
static void clump(Table *table, uint64_t *random) {
  int seats = table->rules.seats, count = 0, deck[108], size = 0;
  Hand all = table->aside, piles[108];
  for (int seat = 0; seat < seats; seat++) all += table->hands[seat];
  for (int face = 0; face < SLOTS; face++)
    for (int copy = 0; copy < held(all, face); copy++) {
      if (!copy || uniform(random) < 1 / 3.) piles[count++] = 0;
      piles[count - 1] += cards_of(face, 1);
    }
  while (count) {
    int drawn = uniform(random) * count, face = __builtin_ctzll(piles[drawn]) / 4;
    for (int copy = held(piles[drawn], face); copy; copy--) deck[size++] = face;
    piles[drawn] = piles[--count];
  }
  int each = hand_size(seats), bottom = bottom_size(seats), first = uniform(random) * seats;
  table->bottom = table->aside = 0;
  memset(table->hands, 0, sizeof table->hands);
  for (int at = 0; at < size; at++) {
    Hand *pile = at < each * seats ? &table->hands[(first + at / each) % seats]
                 : at >= size - bottom ? &table->bottom : &table->aside;
    *pile += cards_of(deck[at], 1);
  }
  table->hands[0] += table->bottom;
}

static Hand with_wild_face(Hand hand, int face) { return hand - cards_of(face, held(hand, face)) + cards_of(WILD, held(hand, face)); }

// With two wild faces this game is only near the real one, as it has no bombs of five cards or more.
static void make_wild(Table *table, int face) {
  for (int seat = 0; seat < MAX_SEATS; seat++) table->hands[seat] = with_wild_face(table->hands[seat], face);
  table->bottom = with_wild_face(table->bottom, face);
  table->aside = with_wild_face(table->aside, face);
}

// Draws a face that may be wild, other than `taken`.
static int draw_face(uint64_t *random, int seats, int taken) {
  int lowest = seats == 2 ? 2 : 0, face = taken;
  while (face == taken) face = lowest + uniform(random) * (SMALL_JOKER - lowest);
  return face;
}
