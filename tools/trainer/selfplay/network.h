// A small ReLU network, trained by Adam. Most inputs and units are zero, so each layer adds up
// only the rows of those that are not.
#pragma once
#include <math.h>
#ifdef __AVX512F__
#include <immintrin.h>
#endif
#include <string.h>
#include "inputs.h"

enum { ROWS = 1792, FIRST = 256, SECOND = 128, THIRD = 32, OUTPUTS = 3 };

typedef struct {
  float first[ROWS][FIRST];  // has no bias: some input is always set
  float second[FIRST + 1][SECOND], third[SECOND + 1][THIRD], last[OUTPUTS][THIRD];  // a bias is the final row
} __attribute__((aligned(64))) Weights;
enum { WEIGHT_COUNT = sizeof(Weights) / sizeof(float) };

typedef struct { Weights now, average, momentum, variance; } Network;
typedef struct { Inputs inputs; float first[FIRST], second[SECOND], third[THIRD], outputs[OUTPUTS]; } Pass;

#define INLINE static inline __attribute__((always_inline))
#define EACH(unit, width) _Pragma("GCC unroll 16") for (int unit = 0; unit < (width) / 16; unit++)
typedef float Lanes __attribute__((vector_size(64), aligned(4), may_alias));
#define LANES(floats) ((Lanes *)(floats))

INLINE int list_active(int *active, const float *units, int width) {
  int count = 0;
#ifdef __AVX512F__
  __m512i numbers = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (int unit = 0; unit < width; unit += 16) {
    __mmask16 set = _mm512_cmp_ps_mask(_mm512_loadu_ps(units + unit), _mm512_setzero_ps(), _CMP_GT_OQ);
    _mm512_storeu_si512(active + count, _mm512_maskz_compress_epi32(set, _mm512_add_epi32(numbers, _mm512_set1_epi32(unit))));
    count += __builtin_popcount(set);
  }
#else
  for (int unit = 0; unit < width; unit++) {
    active[count] = unit;
    count += units[unit] > 0;
  }
#endif
  return count;
}

INLINE void layer_forward(float *out, const float *in, const float *weights, int from, int to) {
  int active[FIRST + 1], count = list_active(active, in, from);
  Lanes sum[SECOND / 16];
  EACH(unit, to) sum[unit] = LANES(weights + from * to)[unit];
  for (int at = 0; at < count; at++)
    EACH(unit, to) sum[unit] += in[active[at]] * LANES(weights + active[at] * to)[unit];
  EACH(unit, to) LANES(out)[unit] = sum[unit];
}

INLINE void layer_backward(float *in_error, const float *out_error, const float *in, const float *weights,
                           float *gradient, int from, int to) {
  int active[FIRST + 1], count = list_active(active, in, from);
  Lanes error[SECOND / 16];
  memset(in_error, 0, from * sizeof(float));
  EACH(unit, to) LANES(gradient + from * to)[unit] += error[unit] = LANES(out_error)[unit];
  for (int at = 0; at < count; at++) {
    int row = active[at];
    float value = in[row], total = 0;
    Lanes sum = {0};
    EACH(unit, to) {
      sum += error[unit] * LANES(weights + row * to)[unit];
      LANES(gradient + row * to)[unit] += value * error[unit];
    }
    for (int lane = 0; lane < 16; lane++) total += sum[lane];
    in_error[row] = total;
  }
}

static const float NOTHING[FIRST];

static void add_rows(float *out, const float *start, const Weights *weights, const Inputs *inputs) {
  Lanes sum[FIRST / 16];
  EACH(unit, FIRST) sum[unit] = LANES(start)[unit];
  for (int at = 0; at < inputs->count; at++)
    EACH(unit, FIRST) sum[unit] += LANES(weights->first[inputs->rows[at]])[unit];
  EACH(unit, FIRST) LANES(out)[unit] = sum[unit];
}

static void add_row_gradients(Weights *gradient, const Inputs *inputs, const float *first_error) {
  Lanes error[FIRST / 16];
  EACH(unit, FIRST) error[unit] = LANES(first_error)[unit];
  for (int at = 0; at < inputs->count; at++) {
    Lanes *row = LANES(gradient->first[inputs->rows[at]]);
    EACH(unit, FIRST) row[unit] += error[unit];
  }
}

// `shared` is the sum of the rows that several passes have in common.
static void forward(Pass *pass, const Weights *weights, const float *shared) {
  add_rows(pass->first, shared, weights, &pass->inputs);
  layer_forward(pass->second, pass->first, *weights->second, FIRST, SECOND);
  layer_forward(pass->third, pass->second, *weights->third, SECOND, THIRD);
  for (int output = 0; output < OUTPUTS; output++) {
    float sum = 0;
    for (int unit = 0; unit < THIRD; unit++) sum += fmaxf(pass->third[unit], 0) * weights->last[output][unit];
    pass->outputs[output] = sum;
  }
}

static void backward(const Pass *pass, const Weights *weights, Weights *gradient, const float errors[OUTPUTS],
                     float *shared_error) {
  float first[FIRST], second[SECOND], third[THIRD] = {0};
  for (int output = 0; output < OUTPUTS; output++)
    for (int unit = 0; unit < THIRD; unit++) {
      third[unit] += pass->third[unit] > 0 ? errors[output] * weights->last[output][unit] : 0;
      gradient->last[output][unit] += errors[output] * fmaxf(pass->third[unit], 0);
    }
  layer_backward(second, third, pass->second, *weights->third, *gradient->third, SECOND, THIRD);
  layer_backward(first, second, pass->first, *weights->second, *gradient->second, FIRST, SECOND);
  add_row_gradients(gradient, &pass->inputs, first);
  if (shared_error) EACH(unit, FIRST) LANES(shared_error)[unit] += LANES(first)[unit];
}

static void descend(Network *network, Weights *gradient, float rate) {
  float *restrict now = (float *)&network->now, *restrict slope = (float *)gradient;
  float *restrict momentum = (float *)&network->momentum, *restrict variance = (float *)&network->variance;
  for (int at = 0; at < WEIGHT_COUNT; at++) {
    momentum[at] += 0.1f * (slope[at] - momentum[at]);
    variance[at] += 0.002f * (slope[at] * slope[at] - variance[at]);
    now[at] -= rate * (momentum[at] / sqrtf(variance[at] + 1e-10f) + 0.02f * now[at]);
    slope[at] = 0;
  }
}

// The running average of the weights plays better than the latest ones.
static void update_average(Network *network, float share) {
  float *restrict average = (float *)&network->average, *restrict now = (float *)&network->now;
  for (int at = 0; at < WEIGHT_COUNT; at++) average[at] += share * (now[at] - average[at]);
}
