// What a network that sees every hand says of a table, and how it learns that from a game.
#pragma once
#include "network.h"

enum { MAX_TURNS = 440, LEAST_LOG_FACTOR = -1, MOST_LOG_FACTOR = 5 };
enum { WIN_ODDS, LOG_FACTOR_IF_WON, LOG_FACTOR_IF_LOST };  // its outputs

// For the landlord: the chance of winning, and the expected gain and loss, which count only the
// bombs still to come.
typedef struct { float chance, gain, loss; } Value;

typedef struct {
  Pass critic;     // of the table after the chosen play
  int ended;       // so that `value` is exact
  int factor;      // of the bombs played in this turn
  Value value;     // after the chosen play
  Value expected;  // before it
  float trace;     // how far later surprises count for earlier turns
} Turn;

static Value plus(Value sum, float weight, Value value) {
  return (Value){sum.chance + weight * value.chance, sum.gain + weight * value.gain, sum.loss + weight * value.loss};
}

static Value multiplied(Value value, int factor) { return (Value){value.chance, factor * value.gain, factor * value.loss}; }

static float sigmoid(float odds) { return 1 / (1 + expf(-odds)); }

static float factor_from(float output) { return expf(fmaxf(LEAST_LOG_FACTOR, fminf(output, MOST_LOG_FACTOR))); }

static Value critic_value(const Pass *pass) {
  float chance = sigmoid(pass->outputs[WIN_ODDS]);
  return (Value){chance, chance * factor_from(pass->outputs[LOG_FACTOR_IF_WON]),
                 (1 - chance) * factor_from(pass->outputs[LOG_FACTOR_IF_LOST])};
}

// `points` is `chance` times the true factor. An output beyond its range is only drawn back: pushing it
// further would change nothing, and so would never stop.
static float factor_error(float output, float chance, float points) {
  if (output < LEAST_LOG_FACTOR || output > MOST_LOG_FACTOR) return copysignf(0.1f, output);
  return 0.7f * fmaxf(-4, fminf(chance - points / factor_from(output), 4));
}

static void train_critic(const Pass *pass, Value target, const Weights *critic, Weights *gradient) {
  float errors[OUTPUTS] = {
      [WIN_ODDS] = sigmoid(pass->outputs[WIN_ODDS]) - fminf(1, fmaxf(0, target.chance)),
      [LOG_FACTOR_IF_WON] = factor_error(pass->outputs[LOG_FACTOR_IF_WON], target.chance, target.gain),
      [LOG_FACTOR_IF_LOST] = factor_error(pass->outputs[LOG_FACTOR_IF_LOST], 1 - target.chance, target.loss),
  };
  backward(pass, critic, gradient, errors, NULL);
}

// Works back from the last turn, by Retrace(lambda).
static void learn_from_game(const Turn *first, const Turn *turn, const Weights *critic, Weights *gradient) {
  for (Value target = turn->value; turn > first;) {
    target = plus(turn->expected, turn->trace, multiplied(plus(target, -1, turn->value), turn->factor));
    turn--;
    train_critic(&turn->critic, target, critic, gradient);
  }
}
