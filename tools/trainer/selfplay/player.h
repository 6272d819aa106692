// The shipped player without its searches, for the trainers that learn from its games.
#pragma once
#include "network.h"

enum { PLAIN_PLAYER, PLAYER_OF_TWO, PLAYER_OF_THREE, PLAYER_OF_FOUR, PLAYERS };
static const float SCORE_UNIT = 0.05f, BOMBS_WEIGHT = 1.3f;  // as in game/doudizhu/bot/playing.py

// Gives each play its score, and returns the place of the best.
static int score_plays(float *scores, const Plays *plays, const Table *table, const Network players[PLAYERS]) {
  Rules rules = table->rules;
  int is_plain = rules.seats == 3 && rules.wild < 0 && !(rules.open && table->turn), best = 0;
  const Weights *player = &players[is_plain ? PLAIN_PLAYER : rules.seats - 1].now;
  Inputs position = {0};
  float shared[FIRST];
  Outlook outlook = describe_position(&position, table);
  add_rows(shared, NOTHING, player, &position);
  for (int at = 0; at < plays->count; at++) {
    Pass pass;
    pass.inputs.count = 0;
    pass.inputs.next_row = position.next_row;
    describe_play(&pass.inputs, table, outlook, plays->at[at]);
    forward(&pass, player, shared);
    scores[at] = SCORE_UNIT * (pass.outputs[0] + BOMBS_WEIGHT * (pass.outputs[1] - pass.outputs[0]));
    if (scores[at] > scores[best]) best = at;
  }
  return best;
}

// Plays the game to its end, and returns what each peasant pays the landlord at a stake of 1.
static int play_out(Table table, const Network players[PLAYERS]) {
  int factor = 1;
  do {
    Plays plays;
    float scores[MAX_PLAYS];
    list_plays(&plays, &table);
    Play play = plays.at[plays.count > 1 ? score_plays(scores, &plays, &table, players) : 0];
    factor *= factor_of(play, table.rules);
    make_play(&table, play);
  } while (!is_over(&table));
  return (table.holder ? -factor : factor) * spring_factor(&table);
}
