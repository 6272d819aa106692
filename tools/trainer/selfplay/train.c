// Trains the player by self-play. A critic that sees every hand learns who will win; the player,
// who sees one hand, learns to score its plays as the critic does. train.py builds and runs this.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include "network.h"

enum { CANDIDATES = 4, GAMES_A_STEP = 32, MAX_TURNS = 440 };
static const float SCORE_UNIT = 0.05f;  // the chance of winning that one unit of output stands for
static const float TRACE_DECAY = 0.7f, CARELESS_SHARE = 0.3f, CARELESS_TEMPERATURE = 0.08f;

static struct { Network player, bidder, critic; long games; } model;
static struct { long until; float rate, temperature, plain_share; const char *path; } stage;

typedef struct {
  Pass critic;     // of the table after the chosen play
  int ended;       // so that `value` is exact
  float value;     // the landlord's chance after the chosen play
  float expected;  // and before it
  float trace;     // how far later surprises count for earlier turns
} Turn;

typedef struct {
  Weights player_gradient, bidder_gradient, critic_gradient;
  Pass passes[MAX_PLAYS];
  Turn turns[MAX_TURNS];
  uint64_t random;
} Worker;

// A little of the reward is for the margin, so that decided games are still played with sense.
static float result(const Table *table) {
  if (table->holder) return 0.05f - 0.05f * MIN(table->to_go[0], 14) / 14;
  float peasants = table->to_go[1] + table->to_go[2] + table->to_go[3];
  return 0.95f + 0.05f * fminf(peasants / (table->rules.seats - 1), 12) / 12;
}

// Makes the play and all that is forced after it. Returns whether the game is over.
static int advance(Table *table, Play play) {
  for (Plays plays;;) {
    make_play(table, play);
    if (table->to_go[table->holder] <= 0) return 1;
    list_plays(&plays, table);
    int forced = plays.count == 1 ? 0 : -1;
    for (int at = 0; at < plays.count; at++)
      if (plays.at[at].size >= table->to_go[table->turn]) forced = at;
    if (forced < 0) return 0;
    play = plays.at[forced];
  }
}

static float sigmoid(float odds) { return 1 / (1 + expf(-odds)); }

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
    keys[at] = SCORE_UNIT * worker->passes[at].output / temperature - logf(-log(uniform(&worker->random)));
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

  int careless = table->careless == (table->turn ? 2 : 1), drawn[CANDIDATES];
  int count = careless ? draw_candidates(drawn, worker, plays.count, 1, CARELESS_TEMPERATURE)
                       : draw_candidates(drawn, worker, plays.count, CANDIDATES, stage.temperature);
  float scores[CANDIDATES] = {0}, values[CANDIDATES], tried[CANDIDATES], meant[CANDIDATES];
  Table chosen;
  for (int at = count - 1; at >= 0; at--) {  // the first drawn is played, so it is judged last
    chosen = *table;
    scores[at] = SCORE_UNIT * worker->passes[drawn[at]].output;
    if ((turn->ended = advance(&chosen, plays.at[drawn[at]]))) {
      values[at] = result(&chosen);
      continue;
    }
    turn->critic.inputs.count = turn->critic.inputs.next_row = 0;
    describe_table(&turn->critic.inputs, &chosen);
    values[at] = sigmoid(forward(&turn->critic, &model.critic.now, NOTHING));
  }
  softmax(tried, scores, count, stage.temperature);
  softmax(meant, scores, count, stage.temperature / 3);
  turn->value = values[0];
  turn->trace = TRACE_DECAY * fminf(1, meant[0] / (tried[0] + 1e-9f));
  turn->expected = 0;
  for (int at = 0; at < count; at++) turn->expected += meant[at] * values[at];

  // Only differences between plays matter, so the luck of the hidden cards largely cancels.
  float errors[CANDIDATES], mean_error = 0;
  for (int at = 0; at < count; at++) {
    errors[at] = scores[at] - (table->turn ? -values[at] : values[at]);
    mean_error += tried[at] * errors[at];
  }
  if (count > 1) {
    for (int at = 0; at < count; at++)
      backward(&worker->passes[drawn[at]], player, &worker->player_gradient,
               tried[at] * (errors[at] - mean_error), shared_error);
    add_row_gradients(&worker->player_gradient, &position, shared_error);
  }
  *table = chosen;
}

static void train_bidder(Worker *worker, Rules rules, int question, Hand hand, float chance) {
  Pass pass = {0};
  describe_opening_hand(&pass.inputs, rules, question, hand);
  float error = sigmoid(forward(&pass, &model.bidder.now, NOTHING)) - chance;
  backward(&pass, &model.bidder.now, &worker->bidder_gradient, error, NULL);
}

// Bids come before the wild face is drawn, so the bidder sees wilds as the face that they show.
static void train_bidder_on_deal(Worker *worker, const Table *start, float chance) {
  Hand bid_on = start->hands[0] - start->bottom;
  if (start->rules.wild >= 0) bid_on = (bid_on & NATURAL) + cards_of(start->rules.wild, held(bid_on, WILD));
  train_bidder(worker, start->rules, AS_BIDDER, bid_on, chance);
  train_bidder(worker, start->rules, AS_LANDLORD, start->hands[0], chance);
  train_bidder(worker, start->rules, AS_PEASANT, start->hands[1], 1 - chance);
}

static Table deal_any_rules(uint64_t *random) {
  int open = uniform(random) < 0.05;
  if (uniform(random) < stage.plain_share) return deal(random, 3, 0, open);
  double size = uniform(random);
  int seats = size < 0.3 ? 3 : size < 0.7 ? 2 : 4;
  return deal(random, seats, seats == 3 || (seats == 2 && uniform(random) < 0.3), open);
}

static void play_game(Worker *worker) {
  Table start = deal_any_rules(&worker->random), table = start;
  if (uniform(&worker->random) < CARELESS_SHARE) table.careless = 1 + (uniform(&worker->random) < 0.5);
  Turn *turn = worker->turns;
  for (take_turn(worker, &table, turn); !turn->ended; take_turn(worker, &table, turn)) turn++;
  for (float target = turn->value; turn > worker->turns;) {  // Retrace(lambda)
    target = turn->expected + turn->trace * (target - turn->value);
    turn--;
    backward(&turn->critic, &model.critic.now, &worker->critic_gradient,
             turn->value - fminf(1, fmaxf(0, target)), NULL);
  }
  if (!table.careless) train_bidder_on_deal(worker, &start, worker->turns->expected);
}

static void save(void) {
  char draft[4096];
  snprintf(draft, sizeof draft, "%s.part", stage.path);
  FILE *file = fopen(draft, "wb");
  if (!file || fwrite(&model, sizeof model, 1, file) != 1 || fclose(file) || rename(draft, stage.path)) {
    perror(stage.path);
    exit(1);
  }
}

// Threads update the weights without a lock: a lost update is only a little more noise.
static void *work(void *number) {
  Worker *worker = memset(aligned_alloc(64, sizeof(Worker)), 0, sizeof(Worker));
  worker->random = model.games * 64 + (long)number;
  for (long games = model.games; games < stage.until;) {
    for (int game = 0; game < GAMES_A_STEP; game++) play_game(worker);
    games = __atomic_add_fetch(&model.games, GAMES_A_STEP, __ATOMIC_RELAXED);
    long step = games / GAMES_A_STEP;
    float rate = stage.rate * fminf(1, step / 200.f);
    descend(&model.player, &worker->player_gradient, rate);
    descend(&model.critic, &worker->critic_gradient, rate);
    if (step % 4 == 0) descend(&model.bidder, &worker->bidder_gradient, rate);
    if (step % 20 == 0) {
      float share = fmaxf(0.01f, fminf(1, 100.f / step));
      update_average(&model.player, share);
      update_average(&model.bidder, share);
    }
    if (step % 1000 == 0) save();
  }
  free(worker);
  return NULL;
}

int main(int count, char **arguments) {
  if (count != 7) {
    fputs("usage: train CHECKPOINT UNTIL_GAMES RATE TEMPERATURE PLAIN_SHARE THREADS\n", stderr);
    return 2;
  }
  stage.path = arguments[1];
  stage.until = atol(arguments[2]);
  stage.rate = atof(arguments[3]);
  stage.temperature = atof(arguments[4]);
  stage.plain_share = atof(arguments[5]);
  FILE *file = fopen(stage.path, "rb");
  if (!file) {
    uint64_t random = 1;
    randomise(&model.player, &random);
    randomise(&model.bidder, &random);
    randomise(&model.critic, &random);
  } else if (fread(&model, sizeof model, 1, file) != 1 || fclose(file)) {
    fprintf(stderr, "%s is no checkpoint\n", stage.path);
    return 1;
  }
  pthread_t threads[64];
  long thread_count = MAX(1, MIN(atoi(arguments[6]), 64));
  for (long at = 0; at < thread_count; at++) pthread_create(&threads[at], NULL, work, (void *)at);
  for (long at = 0; at < thread_count; at++) pthread_join(threads[at], NULL);
  save();
}
