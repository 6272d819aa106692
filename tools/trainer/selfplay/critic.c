// Trains the shipped critic, which says what a table is worth between players of middling skill.
// Each of their moves is the bot's, a careless one or a beginner's. critic.py runs this.
#include "beginner.h"
#include "checkpoint.h"
#include "critic_inputs.h"
#include "dealing.h"
#include "player.h"
#include "value.h"

enum { GAMES_A_STEP = 24 };
enum { BEST_MOVE, CARELESS_MOVE, BEGINNERS_MOVE, ANY_MOVE, MOVES };
// How often each move counts in a table's worth. Any legal move is sometimes made but never counts,
// so that the critic also knows the tables that follow a blunder.
static const float SHARES[MOVES] = {0.55f, 0.15f, 0.3f, 0};
static const float BLUNDER_SHARE = 0.04f, CARELESS_TEMPERATURE = 0.06f, TRACE_DECAY = 0.75f;

static struct { Network players[PLAYERS], critic; long games; } model;
static Weights gradient;
static Turn turns[MAX_TURNS];

typedef struct { Table table; int wild_faces; } Game;

static Game deal_game(uint64_t *random, int is_plain) {
  double size = uniform(random);
  int seats = is_plain || size < 0.35 ? 3 : size < 0.75 ? 2 : 4;
  int wild = !is_plain && (seats == 3 || (seats == 2 && uniform(random) < 0.3));
  Game game = {deal(random, seats, wild, uniform(random) < 0.03), wild};
  if (uniform(random) < 0.1) clump(&game.table, random);
  if (wild && uniform(random) < 0.15) make_wild(&game.table, draw_face(random, seats, game.table.rules.wild)), game.wild_faces = 2;
  return game;
}

// Makes the play, then any forced passes, and a play of a whole hand. Returns what they multiply by.
static int advance(Table *table, Play play) {
  for (int factor = 1;;) {
    factor *= factor_of(play, table->rules);
    make_play(table, play);
    if (is_over(table)) return factor * spring_factor(table);
    Plays plays;
    list_plays(&plays, table);
    int at = plays.count - 1;
    while (at >= 0 && plays.at[at].cards != table->hands[table->turn]) at--;
    if (at < 0 && (plays.count > 1 || plays.at[0].kind != PASS)) return factor;
    play = plays.at[MAX(at, 0)];
  }
}

static void choose_moves(Play moves[MOVES], const Table *table, uint64_t *random) {
  Plays plays;
  float scores[MAX_PLAYS], careless = -1e9f;
  list_plays(&plays, table);
  moves[BEST_MOVE] = plays.at[score_plays(scores, &plays, table, model.players)];
  for (int at = 0; at < plays.count; at++) {
    float blurred = scores[at] - CARELESS_TEMPERATURE * logf(-log(uniform(random)));
    if (blurred > careless) careless = blurred, moves[CARELESS_MOVE] = plays.at[at];
  }
  moves[BEGINNERS_MOVE] = beginner_play(table, &plays, random);
  moves[ANY_MOVE] = plays.at[(int)(uniform(random) * plays.count)];
}

// Fills in what the turn says of the table after this play, and returns that table.
static Table try_play(Turn *turn, const Game *game, Play play) {
  Table after = game->table;
  turn->factor = advance(&after, play);
  if ((turn->ended = is_over(&after))) {
    turn->value = (Value){!after.holder, !after.holder, !!after.holder};
    return after;
  }
  turn->critic.inputs.count = turn->critic.inputs.next_row = 0;
  describe_all_hands(&turn->critic.inputs, &after, game->wild_faces);
  forward(&turn->critic, &model.critic.now, NOTHING);
  turn->value = critic_value(&turn->critic);
  return after;
}

static int is_same(Play one, Play other) { return one.cards == other.cards && one.kind == other.kind && one.top == other.top; }

// The table's worth is the average over the moves, and not that of the one made, which takes the luck out of it.
static void take_turn(Turn *turn, Game *game, uint64_t *random) {
  Play moves[MOVES];
  float shares[MOVES] = {0}, draw = uniform(random);
  choose_moves(moves, &game->table, random);
  int made = 0;
  while (made < BEGINNERS_MOVE && (draw -= SHARES[made]) > 0) made++;
  if (uniform(random) < BLUNDER_SHARE) made = ANY_MOVE;
  for (int move = 0; move < MOVES; move++) {  // equal moves are tried once
    int first = 0;
    while (!is_same(moves[first], moves[move])) first++;
    shares[is_same(moves[move], moves[made]) ? made : first] += SHARES[move];
  }
  turn->expected = (Value){0};
  for (int move = 0; move < MOVES; move++)
    if (move != made && shares[move]) {
      try_play(turn, game, moves[move]);
      turn->expected = plus(turn->expected, shares[move], multiplied(turn->value, turn->factor));
    }
  game->table = try_play(turn, game, moves[made]);
  turn->expected = plus(turn->expected, shares[made], multiplied(turn->value, turn->factor));
  turn->trace = made == ANY_MOVE ? 0 : TRACE_DECAY;
}

static void play_game(uint64_t *random, int is_plain) {
  Game game = deal_game(random, is_plain);
  for (int seat = 0; seat < MAX_SEATS; seat++) game.table.styles[seat] = draw_beginner(random);
  Turn *turn = turns;  // the first stands for the deal
  turn->critic.inputs.count = turn->critic.inputs.next_row = 0;
  describe_all_hands(&turn->critic.inputs, &game.table, game.wild_faces);
  forward(&turn->critic, &model.critic.now, NOTHING);
  do take_turn(++turn, &game, random);
  while (!turn->ended);
  learn_from_game(turns, turn, &model.critic.now, &gradient);
}

int main(int count, char **arguments) {
  if (count != 6) {
    fputs("usage: critic CHECKPOINT UNTIL_GAMES FIRST_RATE LAST_RATE IS_PLAIN\n", stderr);
    return 2;
  }
  const char *path = arguments[1];
  long until = atol(arguments[2]);
  float first_rate = atof(arguments[3]), last_rate = atof(arguments[4]);
  load(path, &model, sizeof model);
  uint64_t random = model.games;
  for (long steps = 1; model.games < until; steps++) {
    for (int game = 0; game < GAMES_A_STEP; game++) play_game(&random, atoi(arguments[5]));
    model.games += GAMES_A_STEP;
    float rate = first_rate + (last_rate - first_rate) * model.games / until;
    descend(&model.critic, &gradient, fminf(1, steps / 200.f) * rate);  // Adam's first steps are too long
    if (steps % 20 == 0) update_average(&model.critic, fmaxf(0.03f, fminf(1, 100.f * GAMES_A_STEP / model.games)));
    if (steps % 500 == 0) save(path, &model, sizeof model);
  }
  save(path, &model, sizeof model);
}
