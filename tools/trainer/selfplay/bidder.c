// Trains the bidder by self-play, for points, in three steps. bidder.py runs this.
// 1. The player plays many deals out, once with each seat as landlord.
// 2. A copy of the critic, which sees every hand, is fitted to those results. It then tells what a
//    fresh deal is worth with any landlord, far more cheaply and steadily than playing it would.
// 3. The bidder holds auctions on fresh deals, and tries every answer on the same cards.
#include "auction.h"
#include "checkpoint.h"
#include "critic_inputs.h"
#include "dealing.h"
#include "player.h"
#include "value.h"

enum { MOST_DEALS = 1 << 20, DEALS_A_RUN = 100, KINDS_OF_RUN = 50, A_STEP = 256, MOST_ANSWERS = TOP_BID + 1 };
enum { ODDS, POINTS };  // the outputs: of winning, and the points to expect in units of `unit_of`
// People and the weaker bots bid by rules of thumb, so some seats do so here.
static const float THUMB_SHARE = 0.6f, EXPLORING_SHARE = 0.04f, TEMPERATURE = 0.03f;
static const float CRITIC_RATE = 0.0002f, BIDDER_RATE = 0.001f;

typedef struct {
  Hand hands[MAX_SEATS], bottom, aside;  // as they are in the bidding
  int8_t seats, wild, clumped, second;   // `wild` is the face to be drawn after the bidding, or -1
  int16_t payments[MAX_SEATS][MOST_YESES_OF_TWO + 1];  // by landlord and handicap
} Deal;

// A seat with a rule of thumb says yes from a chance of `first`, and from `step` more at each level.
typedef struct { float first, step, to_double; } Thumb;
typedef struct {
  const Deal *deal;
  Value values[MAX_SEATS][MOST_YESES_OF_TWO + 1];  // by landlord and handicap
  Thumb thumbs[MAX_SEATS];
  int learns[MAX_SEATS];
  uint64_t *random;
} Round;
typedef struct { float points[MAX_SEATS], chance; int landlord; } Result;  // the chance is the landlord's

static struct { Network players[PLAYERS], bidder, critics[2]; long auctions, deal_count; Deal deals[MOST_DEALS]; } model;
static Weights gradient;

#define EACH_ENDING(deal)                                        \
  for (int landlord = 0; landlord < (deal)->seats; landlord++) \
    for (int handicap = (deal)->seats == 2; handicap <= ((deal)->seats == 2) * MOST_YESES_OF_TWO; handicap++)

static Rules rules_of(const Deal *deal, int handicap) { return (Rules){deal->seats, 1 + (deal->seats == 4), deal->wild, handicap, 0}; }

static Table table_for(const Deal *deal, int landlord, int handicap) {
  Table table = {.rules = rules_of(deal, handicap), .bottom = deal->bottom, .aside = deal->aside};
  for (int seat = 0; seat < deal->seats; seat++) table.hands[seat] = deal->hands[(landlord + seat) % deal->seats];
  table.hands[0] += table.bottom;
  if (deal->wild >= 0) make_wild(&table, deal->wild);
  start_play(&table);
  return table;
}

// Deals for one network come in runs, so that its weights stay in the processor's cache.
static Deal draw_deal(long number, uint64_t *random) {
  int kind = number / DEALS_A_RUN % KINDS_OF_RUN, seats = kind < 41 ? 3 : kind < 47 ? 2 : 4;
  Table table = deal(random, seats, 0, 0);
  Deal deal = {.seats = seats, .wild = -1, .clumped = uniform(random) < 0.05};
  if (deal.clumped) clump(&table, random);
  if (kind < 6 || kind == 41) deal.wild = draw_face(random, seats, -1);
  if ((deal.second = deal.wild >= 0 && uniform(random) < 0.2)) make_wild(&table, draw_face(random, seats, deal.wild));
  memcpy(deal.hands, table.hands, sizeof deal.hands);
  deal.hands[0] -= deal.bottom = table.bottom;
  deal.aside = table.aside;
  return deal;
}

static Deal play_deal(long number, uint64_t *random) {
  Deal deal = draw_deal(number, random);
  EACH_ENDING(&deal) {
    int payment = play_out(table_for(&deal, landlord, handicap), model.players);
    deal.payments[landlord][handicap] = MAX(-INT16_MAX, MIN(payment, INT16_MAX));
  }
  return deal;
}

static Network *critic_for(const Deal *deal) { return &model.critics[deal->seats != 3 || deal->wild >= 0]; }

static Value judge(Pass *pass, const Deal *deal, int landlord, int handicap) {
  Table table = table_for(deal, landlord, handicap);
  pass->inputs.count = pass->inputs.next_row = 0;
  describe_all_hands(&pass->inputs, &table, (deal->wild >= 0) + deal->second);
  forward(pass, &critic_for(deal)->now, NOTHING);
  return critic_value(pass);
}

// The shipped critic expects middling players, so two passes over the results move it to the strong one.
static void fit_critic(Network *critic, uint64_t *random) {
  long draws = 2 * model.deal_count;
  for (long tried = 0, seen = 0; tried < draws; tried++) {
    const Deal *deal = &model.deals[(long)(uniform(random) * model.deal_count)];
    if (critic_for(deal) != critic) continue;
    EACH_ENDING(deal) {
      Pass pass;
      int payment = deal->payments[landlord][handicap];
      judge(&pass, deal, landlord, handicap);
      train_critic(&pass, (Value){payment > 0, MAX(payment, 0), MAX(-payment, 0)}, &critic->now, &gradient);
    }
    float rate = fminf(1, ++seen / 6000.f) * CRITIC_RATE * (1 - (float)tried / draws);
    if (seen % 32 == 0) descend(critic, &gradient, rate);
  }
  memset(&gradient, 0, sizeof gradient);
}

static float unit_of(const Auction *auction) { return stake_of(auction) * auction->top_double * (auction->seats - 1); }

static void ask(Pass *pass, Rules rules, int role, Hand hand, const Auction *auction, int seat, Hand bottom) {
  pass->inputs.count = pass->inputs.next_row = 0;
  describe_opening_hand(&pass->inputs, rules, role, hand);
  if (auction) describe_auction(&pass->inputs, auction, seat, bottom);
  forward(pass, &model.bidder.now, NOTHING);
}

// Deals with many bombs count less, or their large payments would drown the others.
static void learn(const Pass *pass, const Deal *deal, const Result *result, int seat, float points) {
  float errors[OUTPUTS] = {0}, weight = deal->clumped || deal->second ? 0.1f : deal->wild >= 0 ? 0.4f : 1;
  if (result->landlord != NOBODY)
    errors[ODDS] = 2 * (sigmoid(pass->outputs[ODDS]) - (seat == result->landlord ? result->chance : 1 - result->chance));
  errors[POINTS] = weight * (pass->outputs[POINTS] - points);
  backward(pass, &model.bidder.now, &gradient, errors, NULL);
}

static Result settle(const Round *round, const Auction *auction, int is_made) {
  const Deal *deal = round->deal;
  int landlord = auction->leader, seats = deal->seats, handicap = handicap_of(auction);
  Result result = {.landlord = landlord};
  if (landlord == NOBODY) return result;
  Value value = round->values[landlord][handicap];
  result.chance = value.chance;

  Pass passes[MAX_SEATS];
  float factors[MAX_SEATS] = {1, 1, 1, 1};
  Table table = table_for(deal, landlord, handicap);
  for (int seat = 0; seat < seats && auction->top_double > 1; seat++) {
    Hand hand = table.hands[(seat - landlord + seats) % seats];
    Pass *pass = &passes[seat];
    ask(pass, table.rules, seat == landlord ? AS_LANDLORD : AS_PEASANT, hand, round->learns[seat] ? auction : NULL, seat, table.bottom);
    if (round->learns[seat] ? pass->outputs[POINTS] > 0 : sigmoid(pass->outputs[ODDS]) > round->thumbs[seat].to_double)
      factors[seat] = auction->top_double;
  }
  for (int seat = 0; seat < seats; seat++) {
    float paid = (seat != landlord) * (value.gain - value.loss) * stake_of(auction) * factors[landlord] * factors[seat];
    result.points[seat] -= paid;
    result.points[landlord] += paid;
  }
  // A double only multiplies, so the bidder learns what the seat can expect without it.
  for (int seat = 0; seat < seats && auction->top_double > 1 && is_made; seat++)
    if (round->learns[seat]) learn(&passes[seat], deal, &result, seat, result.points[seat] / factors[seat] / unit_of(auction));
  return result;
}

static int answer_by_thumb(const Round *round, const Auction *after, int count, int seat) {
  const Thumb *thumb = &round->thumbs[seat];
  Pass pass;
  for (int at = count - 1; at > 0; at--) {
    if (at == count - 1 || after->seats == 2)
      ask(&pass, rules_of(round->deal, handicap_of(&after[at])), AS_BIDDER, round->deal->hands[seat], NULL, seat, 0);
    if (sigmoid(pass.outputs[ODDS]) >= thumb->first + thumb->step * (after[at].level - 1)) return at;
  }
  return 0;
}

// The result if every seat answers as it thinks best from here on. Where the auction `is_made`, and
// not only imagined, a seat that learns tries each of its answers.
static Result go_on(const Round *round, const Auction *auction, int is_made) {
  int seat = auction->asked, choices[MOST_ANSWERS], best = 0;
  if (seat == NOBODY) return settle(round, auction, is_made);
  int count = list_answers(choices, auction);
  Auction after[MOST_ANSWERS];
  for (int at = 0; at < count; at++) after[at] = answered(*auction, choices[at]);
  if (!round->learns[seat]) return go_on(round, &after[answer_by_thumb(round, after, count, seat)], is_made);

  Pass passes[MOST_ANSWERS];
  float scores[MOST_ANSWERS];
  for (int at = 0; at < count; at++) {
    ask(&passes[at], rules_of(round->deal, 0), AS_BIDDER, round->deal->hands[seat], &after[at], seat, 0);
    float points = is_dead(&after[at]) ? 0 : passes[at].outputs[POINTS] * unit_of(&after[at]);
    scores[at] = points / unit_of(auction) - TEMPERATURE * logf(-log(uniform(round->random)));
    if (scores[at] > scores[best]) best = at;
  }
  if (!is_made) return go_on(round, &after[best], 0);

  Result results[MOST_ANSWERS];
  int made = uniform(round->random) < EXPLORING_SHARE ? uniform(round->random) * count : best;
  for (int at = 0; at < count; at++) {
    results[at] = go_on(round, &after[at], at == made);
    if (is_dead(&after[at])) continue;
    learn(&passes[at], round->deal, &results[at], seat, results[at].points[seat] / unit_of(&after[at]));
  }
  return results[best];
}

// The rules of thumb go by a hand's chance against average hands, in an ordinary deal.
static void learn_a_chance(const Round *round) {
  const Deal *deal = round->deal;
  uint64_t *random = round->random;
  int landlord = uniform(random) * deal->seats, handicap = deal->seats == 2 ? 1 + uniform(random) * MOST_YESES_OF_TWO : 0;
  int role = MAX(0, (int)(uniform(random) * 4) - 1), peasant = 1 + uniform(random) * (deal->seats - 1);
  Table table = table_for(deal, landlord, handicap);
  Pass pass;
  ask(&pass, table.rules, role, role == AS_BIDDER ? deal->hands[landlord] : table.hands[role == AS_PEASANT ? peasant : 0], NULL, 0, 0);
  float chance = round->values[landlord][handicap].chance;
  float errors[OUTPUTS] = {[ODDS] = 4 * (sigmoid(pass.outputs[ODDS]) - (role == AS_PEASANT ? 1 - chance : chance))};
  backward(&pass, &model.bidder.now, &gradient, errors, NULL);
}

static void hold_auction(const Deal *deal, uint64_t *random) {
  double procedure = uniform(random), doubling = uniform(random);
  Round round = {.deal = deal, .random = random};
  Auction auction = {
      .seats = deal->seats, .clumped = deal->clumped, .second = deal->second,
      .procedure = procedure < 0.46 ? BY_POINTS : procedure < 0.97 ? BY_ROBBING : BY_DRAW,
      .asked = uniform(random) * deal->seats, .leader = NOBODY,
  };
  auction.top_double = doubling < 0.05 ? 4 : doubling < 0.25 || auction.procedure == BY_DRAW ? 2 : 1;
  if (auction.procedure == BY_DRAW) auction.leader = auction.asked, auction.asked = NOBODY;
  for (int seat = 0; seat < deal->seats; seat++) {
    round.learns[seat] = uniform(random) >= THUMB_SHARE;
    round.thumbs[seat] = (Thumb){0.33 + 0.17 * uniform(random), 0.08 + 0.08 * uniform(random), 0.55 + 0.3 * uniform(random)};
  }
  EACH_ENDING(deal) {
    Pass pass;
    round.values[landlord][handicap] = judge(&pass, deal, landlord, handicap);
  }
  go_on(&round, &auction, 1);
  if (!deal->clumped) learn_a_chance(&round);
}

int main(int count, char **arguments) {
  if (count != 4) {
    fputs("usage: bidder CHECKPOINT DEALS AUCTIONS\n", stderr);
    return 2;
  }
  const char *path = arguments[1];
  long deals = MIN(atol(arguments[2]), MOST_DEALS), auctions = atol(arguments[3]);
  load(path, &model, sizeof model);
  uint64_t random = model.deal_count + (model.auctions << 24);
  while (model.deal_count < deals) {
    model.deals[model.deal_count] = play_deal(model.deal_count, &random);
    if (++model.deal_count % 50000 == 0) save(path, &model, sizeof model);
  }
  for (int critic = 0; critic < 2 && !model.auctions; critic++) fit_critic(&model.critics[critic], &random);
  for (long steps = 1; model.auctions < auctions; steps++) {
    for (int auction = 0; auction < A_STEP; auction++) {
      Deal deal = draw_deal(uniform(&random) * DEALS_A_RUN * KINDS_OF_RUN, &random);
      hold_auction(&deal, &random);
    }
    model.auctions += A_STEP;
    float rate = BIDDER_RATE * (1 - 0.95f * model.auctions / auctions);
    descend(&model.bidder, &gradient, fminf(1, steps / 200.f) * rate);  // Adam's first steps are too long
    if (steps % 10 == 0) update_average(&model.bidder, fmaxf(0.01f, fminf(1, 50.f * A_STEP / model.auctions)));
    if (steps % 2000 == 0) save(path, &model, sizeof model);
  }
  save(path, &model, sizeof model);
}
