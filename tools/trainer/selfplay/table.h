// Doudizhu's play, fast enough to train on. Seat 0 is the landlord.
// It leaves out plays that waste wilds, as the bot does.
#pragma once
#include <stdint.h>

// Four bits a face, from the 3 up to the big joker, and then the wild cards.
typedef uint64_t Hand;

enum { CHAIN_FACES = 12, SMALL_JOKER = 13, FACES = 15, WILD = 15, SLOTS = 16 };
enum { MAX_SEATS = 4, MAX_PLAYS = 1024, MOST_WILDS = 2 };
enum {
  PASS, SINGLE, PAIR, TRIO, TRIO_SINGLE, TRIO_PAIR, STRAIGHT, PAIR_CHAIN, PLANE,
  PLANE_SINGLES, PLANE_PAIRS, FOUR_SINGLES, FOUR_PAIRS, BOMB, ROCKET, KINDS
};
// Cards of each face in the body, cards in each kicker, and the fewest faces in a chain.
static const int WIDTH[KINDS] = {0, 1, 2, 3, 3, 3, 1, 2, 3, 3, 3, 4, 4, 4, 1};
static const int KICKER[KINDS] = {0, 0, 0, 0, 1, 2, 0, 0, 0, 1, 2, 1, 2, 0, 0};
static const int SHORTEST[KINDS] = {0, 1, 1, 1, 1, 1, 5, 3, 2, 2, 2, 1, 1, 1, 2};

#define ONES 0x1111111111111111ULL
#define NATURAL 0x0fffffffffffffffULL
#define CHAINABLE 0xffffffffffffULL
#define JOKERS 0x0110000000000000ULL
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

// A bomb's power is 0 with wilds in it, 1 for a plain four, and more for four wilds or more cards.
typedef struct { Hand cards; int8_t kind, top, length, size, power; } Play;
typedef struct { Play at[MAX_PLAYS]; int count; } Plays;
typedef struct { int seats, decks, wild, handicap, open; } Rules;  // wild: a face, or -1

// Who sits in a seat: the network, the network choosing loosely, or a beginner (beginner.h).
enum { LEARNER, CARELESS, BEGINNER };
typedef struct { int8_t kind, keeps_shapes, forgets_kickers, covers_partner, bombs; } Style;

typedef struct {
  Rules rules;
  Hand hands[MAX_SEATS], played[MAX_SEATS], bottom, aside;
  int to_go[MAX_SEATS];  // cards that each must still play to win
  int turn, holder, landlord_plays;
  Style styles[MAX_SEATS];
  Play to_beat;
  int8_t lowest_passed[MAX_SEATS][3], last_led[MAX_SEATS], last_top[MAX_SEATS];
  Hand skipped[MAX_SEATS];  // these three are explained in game/doudizhu/bot/habits.py
  int8_t surprises[MAX_SEATS], covers[MAX_SEATS];
} Table;

static inline int held(Hand hand, int face) { return hand >> 4 * face & 15; }
static inline Hand cards_of(int face, int count) { return (Hand)count << 4 * face; }
static inline int faces_in(Hand marks) { return __builtin_popcountll(marks); }
static inline int allied(int seat, int other) { return !seat == !other; }
static inline int has_rocket(Hand hand, int decks) { return (hand & JOKERS * 15) == JOKERS * decks; }

// One bit for each face of which there are `count` or more, not counting wilds.
static inline Hand at_least(Hand hand, int count) { return (hand + (8 - count) * ONES) >> 3 & ONES & NATURAL; }

static inline Hand run_of(int top, int length, int width) {
  return (ONES >> 4 * (SLOTS - length)) * width << 4 * (top - length + 1);
}

// Marks the top face of every body of this shape that the hand holds.
static inline Hand tops(Hand hand, int width, int length) {
  Hand marks = at_least(hand, width);
  if (length > 1) marks &= CHAINABLE;
  for (int step = 1; step < length && marks; step++) marks &= marks << 4;
  return marks;
}

static void add_play(Plays *plays, Play play) {
  if (plays->count < MAX_PLAYS) plays->at[plays->count++] = play;
}

static void add_kickers(Plays *plays, Play play, Hand spare, int from, int wanted) {
  if (!wanted) {
    if ((play.cards & JOKERS) != JOKERS) add_play(plays, play);
    return;
  }
  int width = KICKER[play.kind];
  for (int face = from; face < FACES; face++) {
    int adjoins = face < CHAIN_FACES && (face == play.top + 1 || face == play.top - play.length);
    int most = MIN(MIN(wanted, held(spare, face) / width), width == 2 ? 1 : 3 - adjoins);
    for (int taken = 1; taken <= most; taken++) {
      Play longer = play;
      longer.cards += cards_of(face, taken * width);
      add_kickers(plays, longer, spare, face + 1, wanted - taken);
    }
  }
}

// The cards that make a body, with wilds for what is missing; 0 if there are too few.
static Hand body_cards(Hand hand, Rules rules, int top, int length, int width) {
  Hand cards = 0;
  int missing = 0;
  for (int face = top - length + 1; face <= top; face++) {
    cards += cards_of(face, MIN(width, held(hand, face)));
    missing += MAX(0, width - held(hand, face));
  }
  if (missing && (missing > held(hand, WILD) || top >= SMALL_JOKER)) return 0;
  if (!cards && (length > 1 || top != rules.wild)) return 0;
  return cards + cards_of(WILD, missing);
}

// Adds the plays of one shape whose top face is above `above`. Returns whether there was a body.
static int add_shape(Plays *plays, Hand hand, Rules rules, int kind, int length, int above) {
  int width = WIDTH[kind], kickers = !KICKER[kind] ? 0 : width == 4 ? 2 : length, found = 0;
  Hand marks = tops(held(hand, WILD) ? ONES * 4 : hand, width, length);
  for (; marks; marks &= marks - 1) {
    int top = __builtin_ctzll(marks) / 4;
    Hand cards = top > above ? body_cards(hand, rules, top, length, width) : 0;
    if (!cards || (held(cards, WILD) > MOST_WILDS && (kickers || cards & NATURAL))) continue;
    Play body = {cards, kind, top, length, width * length + kickers * KICKER[kind], 0};
    add_kickers(plays, body, hand & ~run_of(top, length, 15), 0, kickers);
    found = 1;
  }
  return found;
}

static void add_bombs(Plays *plays, Hand hand, Rules rules, Play to_beat) {
  for (int size = 4; size <= 4 * rules.decks; size++)
    for (Hand marks = at_least(held(hand, WILD) ? ONES * 4 : hand, size); marks; marks &= marks - 1) {
      int top = __builtin_ctzll(marks) / 4;
      Hand cards = body_cards(hand, rules, top, 1, size);
      int wilds = held(cards, WILD), power = wilds == 4 ? 2 : wilds ? 0 : size - 3;
      if (cards && (to_beat.kind != BOMB || power * FACES + top > to_beat.power * FACES + to_beat.top))
        add_play(plays, (Play){cards, BOMB, top, 1, size, power});
    }
  if (has_rocket(hand, rules.decks))
    add_play(plays, (Play){JOKERS * rules.decks, ROCKET, FACES - 1, 2, 2 * rules.decks, 0});
}

static void list_plays(Plays *plays, const Table *table) {
  Hand hand = table->hands[table->turn];
  Play to_beat = table->to_beat;
  plays->count = 0;
  if (to_beat.kind == PASS) {
    for (int kind = SINGLE; kind < BOMB; kind++) {
      if (table->rules.decks == 2 && (KICKER[kind] == 1 || WIDTH[kind] == 4)) continue;
      int length = SHORTEST[kind];
      while (add_shape(plays, hand, table->rules, kind, length, -1) && length > 1) length++;
    }
  } else {
    add_play(plays, (Play){0});
    if (to_beat.kind == ROCKET) return;
    if (to_beat.kind != BOMB) add_shape(plays, hand, table->rules, to_beat.kind, to_beat.length, to_beat.top);
  }
  add_bombs(plays, hand, table->rules, to_beat);
}

static inline int factor_of(Play play, Rules rules) {
  if (play.kind < BOMB) return 1;
  return rules.decks == 1 ? 2 : play.kind == ROCKET ? 3 : play.size / 2 - 1;
}

static inline int is_over(const Table *table) { return table->to_go[table->holder] <= 0; }

static inline int peasants_played(const Table *table) { return table->played[1] || table->played[2] || table->played[3]; }

// What a spring multiplies an ended game by.
static inline int spring_factor(const Table *table) {
  return 1 + (table->holder ? table->landlord_plays <= 1 : !peasants_played(table));
}

static inline Hand faces_below(int face) { return ONES & (cards_of(face, 1) - 1); }

static void note_habits(Table *table, Play play) {
  int seat = table->turn;
  Play last = table->to_beat;
  table->surprises[seat] += (at_least(play.cards, 1) & table->skipped[seat]) != 0;
  if (last.kind == PASS)
    table->skipped[seat] |= faces_below(__builtin_ctzll(play.cards) / 4);
  else if (allied(seat, table->holder))
    table->covers[seat] += play.kind != PASS;
  else if (last.kind == SINGLE)
    table->skipped[seat] |= faces_below(play.kind == SINGLE ? play.top : FACES) & ~faces_below(last.top + 1);
}

static void make_play(Table *table, Play play) {
  note_habits(table, play);
  int seat = table->turn;
  Play last = table->to_beat;
  table->turn = (seat + 1) % table->rules.seats;
  if (play.kind == PASS) {
    if (last.kind <= TRIO_PAIR && !allied(seat, table->holder)) {
      int8_t *lowest = &table->lowest_passed[seat][WIDTH[last.kind] - 1];
      *lowest = MIN(*lowest, last.top);
    }
    if (table->turn == table->holder) table->to_beat = (Play){0};
    return;
  }
  if (last.kind == PASS) table->last_led[seat] = play.kind;
  table->last_top[seat] = play.top;
  table->hands[seat] -= play.cards;
  table->played[seat] += play.cards;
  table->to_go[seat] -= play.size;
  table->landlord_plays += !seat;
  table->holder = seat;
  table->to_beat = play;
}

static inline double uniform(uint64_t *state) {  // SplitMix64
  uint64_t bits = *state += 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return (((bits ^ bits >> 31) >> 11) + 0.5) / (1ULL << 53);
}

static inline int hand_size(int seats) { return seats == 4 ? 25 : 17; }
static inline int bottom_size(int seats) { return seats == 4 ? 8 : 3; }

static void start_play(Table *table) {
  int seats = table->rules.seats;
  for (int seat = 0; seat < seats; seat++) {
    table->to_go[seat] = hand_size(seats) + (seat ? -table->rules.handicap : bottom_size(seats));
    table->last_top[seat] = FACES;
    for (int width = 0; width < 3; width++) table->lowest_passed[seat][width] = FACES;
  }
}

static Table deal(uint64_t *random, int seats, int wild, int open) {
  int decks = seats == 4 ? 2 : 1, lowest = seats == 2 ? 2 : 0;
  int each = hand_size(seats), bottom = bottom_size(seats), deck[108], size = 0;
  Table table = {.rules = {seats, decks, -1, 0, open}};
  if (wild) table.rules.wild = lowest + uniform(random) * (SMALL_JOKER - lowest);
  if (seats == 2) table.rules.handicap = MAX(1, uniform(random) * 4.6);  // 1 is the most usual
  for (int face = lowest; face < FACES; face++)
    for (int copy = 0; copy < decks * (face < SMALL_JOKER ? 4 : 1); copy++)
      deck[size++] = face == table.rules.wild ? WILD : face;
  for (int dealt = 0; dealt < size; dealt++) {
    int drawn = dealt + uniform(random) * (size - dealt);
    Hand *pile = dealt < each * seats ? &table.hands[dealt % seats]
                 : dealt < each * seats + bottom ? &table.bottom : &table.aside;
    *pile += cards_of(deck[drawn], 1);
    deck[drawn] = deck[dealt];
  }
  table.hands[0] += table.bottom;
  start_play(&table);
  return table;
}
