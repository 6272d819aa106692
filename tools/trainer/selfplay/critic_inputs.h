// What the shipped critic sees: every hand, and nothing of who holds it.
// It must agree with game/doudizhu/critic/features.py.
#pragma once
#include "inputs.h"

enum { CANNOT_ANSWER, BREAKS_UP_TO_ANSWER, NOTHING_TO_ANSWER = 4 };

// How easily a hand beats the play on the table without a bomb: 0 is not at all, and 3 is in two ways or more.
static int ease_of_answer(Hand hand, Play last, int decks) {
  int width = WIDTH[last.kind];
  if (!bodies_above(hand, width, last.length, last.top)) return CANNOT_ANSWER;
  Split split = split_hand(hand, decks);
  if (last.length > 1) return BREAKS_UP_TO_ANSWER + (split.chains > 0);
  Hand loose = at_least(split.loose, width) & ~at_least(split.loose, width + 1);
  return BREAKS_UP_TO_ANSWER + MIN(faces_in(loose >> 4 * (last.top + 1)), 2);
}

static void describe_all_hands(Inputs *inputs, const Table *table, int wild_faces) {
  Rules rules = table->rules;
  Play last = table->to_beat;
  int holder = last.kind ? table->holder : table->turn;
  Hand peasants = 0;  // the most cards of each face that any one of them has
  for (int count = 1; count <= 4; count++)
    peasants += at_least(table->hands[1], count) | at_least(table->hands[2], count) | at_least(table->hands[3], count);
  describe_rules(inputs, rules);
  choose(inputs, (wild_faces == 2) * 2 + rules.open, 4);
  choose(inputs, !peasants_played(table) * 3 + MIN(table->landlord_plays, 2), 6);
  choose(inputs, ((rules.seats - 2) * MAX_SEATS + table->turn) * MAX_SEATS + holder, 48);
  choose(inputs, holder * KINDS + last.kind, MAX_SEATS * KINDS);
  choose(inputs, (last.kind >= BOMB ? 4 : MIN(last.kind, TRIO)) * FACES + last.top, 5 * FACES);
  for (int seat = 0; seat < rules.seats; seat++) {
    Hand hand = table->hands[seat];
    int plays = describe_hand(inputs, hand, table->to_go[seat], seat ? table->hands[0] : peasants, 20, rules.decks);
    int answers = last.kind && last.kind < BOMB && seat != holder;
    choose(inputs, (seat == table->turn) * (1 + !last.kind) * 5 + MIN(plays, 4), 15);
    choose(inputs, (seat == table->turn) * 5 + (answers ? ease_of_answer(hand, last, rules.decks) : NOTHING_TO_ANSWER), 10);
    choose(inputs, faces_in(at_least(hand, 4)) + has_rocket(hand, rules.decks), 4);
    choose(inputs, held(hand, WILD), 7);
  }
}
