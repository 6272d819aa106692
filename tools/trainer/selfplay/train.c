// Trains the player by self-play. A critic that sees every hand learns who will win, and how much;
// the player, who sees one hand, learns to score its plays as the critic does. train.py runs this.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include "beginner.h"
#include "checkpoint.h"
#include "value.h"

enum { CANDIDATES = 4, GAMES_A_STEP = 32 };
enum { CHANCE, POINTS };  // the outputs of the player
enum { PLAIN };  // in place of a number of seats
static const float SCORE_UNIT = 0.05f;  // the chance of winning that one unit of output stands for
static const float POINTS_SHARE = 0.7f;  // of a play's score; the rest is for the chance of winning
static const float TRACE_DECAY = 0.7f, TEMPERATURE = 0.025f, CARELESS_TEMPERATURE = 0.08f;
static const float BEGINNER_SHARE = 0.25f, CARELESS_SHARE = 0.05f;  // of games

static struct { Network player, critic; long games; } model;
static struct { long until; float critic_rate, rate; int seats; const char *path; } stage;

typedef struct {
  Weights player_gradient, critic_gradient;
  Pass passes[MAX_PLAYS];
  Turn turns[MAX_TURNS];
  uint64_t random;
} Worker;

// Halved, so that with no bombs it changes as much as the chance does.
static float points_of(Value value) { return (value.gain - value.loss) / 2; }

static float score_of(const Pass *pass) {
  return SCORE_UNIT * (POINTS_SHARE * pass->outputs[POINTS] + (1 - POINTS_SHARE) * pass->outputs[CHANCE]);
}

// A little of the reward is for the margin, so that decided games are still played with sense.
static Value result(const Table *table) {
  float peasants = table->to_go[1] + table->to_go[2] + table->to_go[3];
  float chance = table->holder ? 0.03f - 0.03f * MIN(table->to_go[0], 14) / 14
                               : 0.97f + 0.03f * fminf(peasants / (table->rules.seats - 1), 12) / 12;
  return multiplied((Value){chance, chance, 1 - chance}, spring_factor(table));
}

// Whether the seat needs no network for its turn: it has one choice, goes out, or is a beginner.
static int find_ready_play(Play *play, const Table *table, uint64_t *random) {
  Plays plays;
  list_plays(&plays, table);
  int is_beginner = table->styles[table->turn].kind == BEGINNER;
  int may_bomb_first = !is_beginner && plays.at[plays.count - 1].kind >= BOMB;
  for (int at = plays.count - 1; at >= 0; at--) {
    *play = plays.at[at];
    if (plays.count == 1 || (play->size >= table->to_go[table->turn] && !may_bomb_first)) return 1;
  }
  if (is_beginner) *play = beginner_play(table, &plays, random);
  return is_beginner;
}

// Makes the play and the ready ones after it. Returns what their bombs multiply by.
static int advance(Table *table, Play play, uint64_t random) {
  int factor = 1;
  do {
    factor *= factor_of(play, table->rules);
    make_play(table, play);
  } while (!is_over(table) && find_ready_play(&play, table, &random));
  return factor;
}

static void softmax(float *chances, const float *scores, int count, float temperature) {
  float best = scores[0], total = 0;
  for (int at = 1; at < count; at++) best = fmaxf(best, scores[at]);
  for (int at = 0; at < count; at++) total += chances[at] = expf((scores[at] - best) / temperature);
  for (int at = 0; at < count; at++) chances[at] /= total;
}

// Draws up to `wanted` different plays, the better ones more often, and none that is far behind.
static int draw_candidates(int *drawn, Worker *worker, int count, int wanted, float temperature) {
  float keys[MAX_PLAYS], first = 0;
  for (int at = 0; at < count; at++)
    keys[at] = score_of(&worker->passes[at]) / temperature - logf(-log(uniform(&worker->random)));
  for (int taken = 0;; taken++) {
    int best = 0;
    for (int at = 1; at < count; at++)
      if (keys[at] > keys[best]) best = at;
    if (!taken) first = keys[best];
    if (taken == MIN(wanted, count) || (taken > 1 && keys[best] < first - 6)) return taken;
    drawn[taken] = best;
    keys[best] = -1e9f;
  }
}

static void take_turn(Worker *worker, Table *table, Turn *turn) {
  const Weights *player = &model.player.now;
  Plays plays;
  Inputs position = {0};
  float shared[FIRST], shared_error[FIRST] = {0};
  list_plays(&plays, table);
  Outlook outlook = describe_position(&position, table);
  add_rows(shared, NOTHING, player, &position);
  for (int at = 0; at < plays.count; at++) {
    Pass *pass = &worker->passes[at];
    pass->inputs.count = 0;
    pass->inputs.next_row = position.next_row;
    describe_play(&pass->inputs, table, outlook, plays.at[at]);
    forward(pass, player, shared);
  }

  int drawn[CANDIDATES], wanted = stage.rate ? CANDIDATES : 2;
  int count = table->styles[table->turn].kind == CARELESS
                  ? draw_candidates(drawn, worker, plays.count, 1, CARELESS_TEMPERATURE)
                  : draw_candidates(drawn, worker, plays.count, wanted, TEMPERATURE);
  float scores[CANDIDATES] = {0}, tried[CANDIDATES], meant[CANDIDATES];
  Value values[CANDIDATES];
  Table chosen;
  uint64_t luck = uniform(&worker->random) * (1ULL << 53);  // the same after each candidate
  for (int at = count - 1; at >= 0; at--) {  // the first drawn is played, so it is judged last
    chosen = *table;
    scores[at] = score_of(&worker->passes[drawn[at]]);
    turn->factor = advance(&chosen, plays.at[drawn[at]], luck);
    if ((turn->ended = is_over(&chosen))) {
      turn->value = result(&chosen);
    } else {
      turn->critic.inputs.count = turn->critic.inputs.next_row = 0;
      describe_table(&turn->critic.inputs, &chosen);
      forward(&turn->critic, &model.critic.now, NOTHING);
      turn->value = critic_value(&turn->critic);
    }
    values[at] = multiplied(turn->value, turn->factor);
  }
  softmax(tried, scores, count, TEMPERATURE);
  softmax(meant, scores, count, TEMPERATURE / 3);
  turn->trace = TRACE_DECAY * fminf(1, meant[0] / (tried[0] + 1e-9f));
  turn->expected = (Value){0};
  for (int at = 0; at < count; at++) turn->expected = plus(turn->expected, meant[at], values[at]);

  if (count > 1 && stage.rate) {
    // Only differences between plays matter, so the luck of the hidden cards largely cancels.
    float errors[CANDIDATES][OUTPUTS] = {0}, mean[OUTPUTS] = {0}, side = table->turn ? -1 : 1;
    for (int at = 0; at < count; at++) {
      const float *outputs = worker->passes[drawn[at]].outputs;
      errors[at][CHANCE] = SCORE_UNIT * outputs[CHANCE] - side * values[at].chance;
      errors[at][POINTS] = SCORE_UNIT * outputs[POINTS] - side * points_of(values[at]);
      for (int output = 0; output < OUTPUTS; output++) mean[output] += tried[at] * errors[at][output];
    }
    for (int at = 0; at < count; at++) {
      for (int output = 0; output < OUTPUTS; output++)  // the limit is for rounds with many bombs
        errors[at][output] = tried[at] * fmaxf(-2, fminf(errors[at][output] - mean[output], 2));
      backward(&worker->passes[drawn[at]], player, &worker->player_gradient, errors[at], shared_error);
    }
    add_row_gradients(&worker->player_gradient, &position, shared_error);
  }
  *table = chosen;
}

// The game for three has a network for the plain rules, and one for a wild face or an open hand.
static Table deal_any_rules(uint64_t *random) {
  double kind = uniform(random);
  if (stage.seats == PLAIN) return deal(random, 3, 0, 0);
  if (stage.seats == 3 && kind < 0.06) return deal(random, 3, 0, 1);
  return deal(random, stage.seats, stage.seats == 3 || (stage.seats == 2 && kind < 0.15), uniform(random) < 0.04);
}

// In some games the landlord, the peasants or one peasant plays badly.
static void draw_styles(Table *table, uint64_t *random) {
  double kind = uniform(random), who = uniform(random);
  if (kind >= BEGINNER_SHARE + CARELESS_SHARE) return;
  Style style = kind < BEGINNER_SHARE ? draw_beginner(random) : (Style){.kind = CARELESS};
  int peasant = 1 + uniform(random) * (table->rules.seats - 1);
  for (int seat = 0; seat < table->rules.seats; seat++)
    if (who < 0.4 ? !seat : who < 0.9 ? seat : seat == peasant) table->styles[seat] = style;
}

static void play_game(Worker *worker) {
  Table table = deal_any_rules(&worker->random);
  draw_styles(&table, &worker->random);
  Play lead;
  if (find_ready_play(&lead, &table, &worker->random)) advance(&table, lead, worker->random++);
  if (is_over(&table)) return;
  Turn *turn = worker->turns;
  for (take_turn(worker, &table, turn); !turn->ended; take_turn(worker, &table, turn)) turn++;
  learn_from_game(worker->turns, turn, &model.critic.now, &worker->critic_gradient);
}

// Threads update the weights without a lock: a lost update is only a little more noise.
static void *work(void *number) {
  Worker *worker = memset(aligned_alloc(64, sizeof(Worker)), 0, sizeof(Worker));
  worker->random = model.games * 64 + (long)number;
  for (long games = model.games, steps_here = 0; games < stage.until;) {
    for (int game = 0; game < GAMES_A_STEP; game++) play_game(worker);
    games = __atomic_add_fetch(&model.games, GAMES_A_STEP, __ATOMIC_RELAXED);
    long step = games / GAMES_A_STEP;
    float ramp = fminf(1, ++steps_here / 200.f);  // Adam's first steps are too long
    descend(&model.critic, &worker->critic_gradient, ramp * stage.critic_rate);
    if (stage.rate) descend(&model.player, &worker->player_gradient, ramp * stage.rate);
    if (step % 20 == 0) update_average(&model.player, fmaxf(0.01f, fminf(1, 100.f / step)));
    if (step % 1000 == 0) save(stage.path, &model, sizeof model);
  }
  free(worker);
  return NULL;
}

int main(int count, char **arguments) {
  if (count != 7) {
    fputs("usage: train CHECKPOINT UNTIL_GAMES CRITIC_RATE RATE SEATS THREADS\n", stderr);
    return 2;
  }
  stage.path = arguments[1];
  stage.until = atol(arguments[2]);
  stage.critic_rate = atof(arguments[3]);
  stage.rate = atof(arguments[4]);
  stage.seats = atoi(arguments[5]);
  load(stage.path, &model, sizeof model);
  pthread_t threads[64];
  long thread_count = MAX(1, MIN(atoi(arguments[6]), 64));
  for (long at = 0; at < thread_count; at++) pthread_create(&threads[at], NULL, work, (void *)at);
  for (long at = 0; at < thread_count; at++) pthread_join(threads[at], NULL);
  save(stage.path, &model, sizeof model);
}
