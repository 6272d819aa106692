// What the networks see. Each input is one choice among a few, and selects a row of weights.
// The player's inputs must agree with hand_features.py and play_features.py in game/doudizhu/bot/.
#pragma once
#include "split.h"

enum { MAX_INPUTS = 200 };
typedef struct { int count, next_row; int16_t rows[MAX_INPUTS]; } Inputs;

static inline void mark(Inputs *inputs, int choice) { inputs->rows[inputs->count++] = inputs->next_row + choice; }

static inline void choose(Inputs *inputs, int choice, int choices) {
  mark(inputs, MAX(0, MIN(choice, choices - 1)));
  inputs->next_row += choices;
}

static void describe_cards(Inputs *inputs, Hand cards, int most) {
  for (int face = 0; face < SLOTS; face++)
    if (held(cards, face)) mark(inputs, face * most + MIN(held(cards, face), most) - 1);
  inputs->next_row += SLOTS * most;
}

static void describe_rules(Inputs *inputs, Rules rules) {
  choose(inputs, (rules.seats - 2) * 2 + (rules.wild >= 0), 5);
  choose(inputs, rules.handicap, 5);
}

static inline int bodies_above(Hand rivals, int width, int length, int top) {
  return faces_in(tops(rivals, width, length) >> 4 * (top + 1));
}

static void describe_bombs(Inputs *inputs, Hand cards, int decks) {
  int largest = 0;
  while (largest < 8 && at_least(cards, largest + 1)) largest++;
  choose(inputs, faces_in(at_least(cards, 4)) + has_rocket(cards, decks), 6);
  choose(inputs, largest + held(cards, WILD) - 3, 6);
}

// `rivals` are the cards that may be played against the hand, at most `longest` at a time.
static int describe_hand(Inputs *inputs, Hand hand, int to_go, Hand rivals, int longest, int decks) {
  Split split = split_hand(hand, decks);
  int beatable[4] = {0}, trios = split.plane_trios, plays = plays_needed(split, decks);
  for (int face = 0; face < SLOTS; face++) {
    int count = MIN(held(hand, face), 4), loose = MIN(held(split.loose, face), 4);
    if (count) mark(inputs, face * 14 + count * (count + 1) / 2 - 1 + loose);
    if (!loose || loose == 4 || face == WILD) continue;
    int above = loose > longest ? 0 : bodies_above(rivals, loose, 1, face);
    mark(inputs, SLOTS * 14 + (loose - 1) * 8 + MIN(above, 7));
    beatable[loose] += above > 0;
    trios += loose == 3;
  }
  inputs->next_row += SLOTS * 14 + 3 * 8;
  int carried = MIN(trios, beatable[2] + (decks == 1) * beatable[1]);
  choose(inputs, plays, 12);
  choose(inputs, to_go, 21);
  choose(inputs, MIN(split.chains, 2) * 8 + MIN(beatable[1] + beatable[2] + beatable[3] - carried, 7), 24);
  describe_bombs(inputs, split.loose, decks);
  return plays;
}

// What the seat whose turn it is knows, worked out once for all its plays.
typedef struct { Hand rivals; int longest, role, stance, plays; } Outlook;

static Outlook describe_position(Inputs *inputs, const Table *table) {
  Rules rules = table->rules;
  int seat = table->turn, role = rules.seats * (rules.seats - 1) / 2 - 1 + seat;
  Outlook outlook = {
      .role = role,
      .stance = role * MAX_SEATS + (table->holder - seat + rules.seats) % rules.seats,
      .plays = plays_needed(split_hand(table->hands[seat], rules.decks), rules.decks),
  };
  Hand unseen = table->aside, known = 0;
  for (int other = 0; other < rules.seats; other++) {
    if (other != seat) unseen += table->hands[other];
    if (!allied(seat, other))
      outlook.longest = MAX(outlook.longest, table->to_go[other] + (other ? rules.handicap : 0));
  }
  for (int face = 0; face < SLOTS && seat; face++)
    known += cards_of(face, MAX(0, held(table->bottom, face) - held(table->played[0], face)));
  if (seat && rules.open) known = table->hands[0];
  outlook.rivals = seat && rules.open ? known : unseen;

  describe_rules(inputs, rules);
  choose(inputs, seat && rules.open, 2);
  choose(inputs, outlook.stance, 9 * MAX_SEATS);
  choose(inputs, table->to_beat.kind, KINDS);
  choose(inputs, table->to_beat.kind ? table->to_beat.top : FACES, FACES + 1);
  describe_cards(inputs, unseen, 8);
  describe_cards(inputs, known, 3);
  describe_bombs(inputs, outlook.longest < 2 ? 0 : outlook.rivals, rules.decks);
  for (int other = 0; other < MAX_SEATS; other++) {
    int start = inputs->count;
    choose(inputs, (seat == (other + 1) % rules.seats) * 21 + MIN(table->to_go[other], 20), 42);
    describe_cards(inputs, table->played[other], 3);
    for (int width = 0; width < 3; width++) choose(inputs, table->lowest_passed[other][width], FACES + 1);
    choose(inputs, table->last_led[other], KINDS);
    choose(inputs, table->last_top[other], FACES + 1);
    if (other == seat || other >= rules.seats) inputs->count = start;
  }
  for (int other = 0; other < MAX_SEATS; other++) {
    int start = inputs->count;
    describe_cards(inputs, table->skipped[other], 1);
    choose(inputs, table->surprises[other], 4);
    choose(inputs, table->covers[other], 3);
    if (other == seat || other >= rules.seats) inputs->count = start;
  }
  return outlook;
}

static void describe_play(Inputs *inputs, const Table *table, Outlook outlook, Play play) {
  int seat = table->turn, shape = MIN(play.kind, TRIO);
  int plays = describe_hand(inputs, table->hands[seat] - play.cards, table->to_go[seat] - play.size,
                            outlook.rivals, outlook.longest, table->rules.decks);
  int above = !play.kind || play.size > outlook.longest
                  ? 0 : bodies_above(outlook.rivals, WIDTH[play.kind], play.length, play.top);
  choose(inputs, play.kind == BOMB ? KINDS + play.power : play.kind, KINDS + 6);
  choose(inputs, outlook.stance * 5 + (play.kind >= BOMB ? 4 : shape), 9 * MAX_SEATS * 5);
  choose(inputs, shape * FACES + play.top, 4 * FACES);
  choose(inputs, shape * 8 + MIN(above, 7), 32);
  choose(inputs, plays - outlook.plays + 2, 7);
  choose(inputs, play.size, 13);
  for (int other = 0; other < MAX_SEATS; other++) {
    int to_go = table->to_go[other];
    if (other != seat && other < table->rules.seats)
      mark(inputs, outlook.role * 3 + (play.size >= to_go) + (play.size > to_go));
    inputs->next_row += 9 * 3;
  }
}

// How many plays more a seat needs after its best answer: 0 is one fewer, and 4 is no answer.
static int cost_of_answer(const Table *table, int seat, int plays) {
  Play last = table->to_beat;
  Plays answers;
  int cost = 4, decks = table->rules.decks;
  answers.count = 0;
  add_shape(&answers, table->hands[seat], table->rules, last.kind, last.length, last.top);
  for (int at = 0; at < MIN(answers.count, 16); at++) {
    int after = plays_needed(split_hand(table->hands[seat] - answers.at[at].cards, decks), decks);
    cost = MIN(cost, MAX(0, MIN(after - plays + 1, 3)));
  }
  return cost;
}

// For the critic that teaches the player. Unlike the shipped one, it is told each seat's style.
static void describe_table(Inputs *inputs, const Table *table) {
  Rules rules = table->rules;
  Play last = table->to_beat;
  Hand peasants = 0;
  for (int count = 1; count <= 4; count++)
    peasants += at_least(table->hands[1], count) | at_least(table->hands[2], count) | at_least(table->hands[3], count);
  describe_rules(inputs, rules);
  choose(inputs, rules.open, 2);
  choose(inputs, ((rules.seats - 2) * MAX_SEATS + table->turn) * MAX_SEATS + table->holder, 48);
  choose(inputs, table->holder * KINDS + last.kind, MAX_SEATS * KINDS);
  choose(inputs, MIN(last.kind, TRIO) * FACES + last.top, 4 * FACES);
  for (int seat = 0; seat < rules.seats; seat++) {
    Hand rivals = seat ? table->hands[0] : peasants;
    int plays = describe_hand(inputs, table->hands[seat], table->to_go[seat], rivals, 20, rules.decks);
    int answers = last.kind && last.kind < BOMB && seat != table->holder;
    choose(inputs, (seat == table->turn) * (1 + !last.kind) * 5 + MIN(plays, 4), 15);
    choose(inputs, (seat == table->turn) * 6 + (answers ? cost_of_answer(table, seat, plays) : 5), 12);
    Style style = table->styles[seat];
    choose(inputs, faces_in(at_least(table->hands[seat], 4)) + has_rocket(table->hands[seat], rules.decks), 4);
    choose(inputs, style.kind + style.keeps_shapes + 2 * style.forgets_kickers, 6);
    choose(inputs, style.kind == BEGINNER ? 1 + style.covers_partner * 3 + style.bombs : 0, 10);
  }
  choose(inputs, 2 * peasants_played(table) + (table->landlord_plays > 1), 4);  // who may yet have a spring
}
