// Opponents and partners who play by rules of thumb, each with habits drawn for the game. A player
// that has only met itself gives up weak hands, and misreads people who simply play what they can.
#pragma once
#include "split.h"

static const int COVERS_BELOW[] = {0, 9, FACES};  // beats a partner's play with a face below this
static const float BOMB_CHANCE[] = {0.05f, 0.3f, 0.8f};  // when nothing else beats an opponent

static Style draw_beginner(uint64_t *random) {
  Style style = {.kind = BEGINNER};
  style.keeps_shapes = uniform(random) < 0.35;
  style.forgets_kickers = uniform(random) < 0.4;
  style.covers_partner = uniform(random) * 3;
  style.bombs = uniform(random) * 3;
  return style;
}

static int plays_left(Hand hand, Rules rules) { return plays_needed(split_hand(hand, rules.decks), rules.decks); }

// Gets rid of its lowest card, in the play that leaves the tidiest hand.
static Play beginner_lead(const Table *table, const Plays *plays) {
  Hand hand = table->hands[table->turn];
  int lowest = __builtin_ctzll(hand) / 4, best = 0, best_cost = 1 << 30;
  for (int at = 0; at < plays->count; at++) {
    Play play = plays->at[at];
    if (!held(play.cards, lowest) || (KICKER[play.kind] && table->styles[table->turn].forgets_kickers)) continue;
    int cost = (plays_left(hand - play.cards, table->rules) * 32 - play.size) * 16 + play.top;
    if (cost < best_cost) best = at, best_cost = cost;
  }
  return plays->at[best];
}

// `plays` are as `list_plays` orders them: the pass, the others from the lowest, and then bombs.
static Play beginner_play(const Table *table, const Plays *plays, uint64_t *random) {
  if (table->to_beat.kind == PASS) return beginner_lead(table, plays);
  Style style = table->styles[table->turn];
  Hand hand = table->hands[table->turn];
  int partner = allied(table->turn, table->holder), urgent = !partner && table->to_go[table->holder] <= 4;
  for (int at = 1; at < plays->count; at++) {
    Play play = plays->at[at];
    if (play.kind >= BOMB) {
      int bombs = !partner && uniform(random) < BOMB_CHANCE[style.bombs] + 0.5f * (urgent && style.keeps_shapes);
      return plays->at[bombs ? at : 0];
    }
    if (partner && play.top >= COVERS_BELOW[style.covers_partner]) break;
    if (urgent || !style.keeps_shapes || plays_left(hand - play.cards, table->rules) <= plays_left(hand, table->rules))
      return play;
  }
  return plays->at[0];
}
