// Prints random games and the trainer's inputs at each turn, as JSON lines, so that a test can
// hold them against the bot's and the critic's.
#include <math.h>
#include <stdio.h>
#include "auction.h"
#include "critic_inputs.h"

static void print_rows(const char *name, const Inputs *inputs) {
  printf("\"%s\": [", name);
  for (int at = 0; at < inputs->count; at++) printf("%s%d", at ? ", " : "", inputs->rows[at]);
  printf("]");
}

static void print_faces(Hand hand, Rules rules) {
  putchar('"');
  for (int face = 0; face < FACES; face++)
    for (int count = held(hand, face == rules.wild ? WILD : face); count; count--) putchar("3456789TJQKA2BR"[face]);
  putchar('"');
}

static void print_turn(Table *table, uint64_t *random) {
  Plays plays;
  Inputs inputs = {0};
  list_plays(&plays, table);
  Play play = plays.at[(int)(uniform(random) * plays.count)];
  describe_play(&inputs, table, describe_position(&inputs, table), play);
  printf("{\"choices\": %d, \"kind\": %d, \"top\": %d, \"held\": ", plays.count, play.kind, play.top);
  print_faces(play.cards, table->rules);
  printf(", ");
  print_rows("rows", &inputs);
  Inputs all_hands = {0};
  describe_all_hands(&all_hands, table, table->rules.wild >= 0);
  printf(", ");
  print_rows("critic", &all_hands);
  printf("}");
  make_play(table, play);
}

// Random answers, each with the inputs of the seat that gave it.
static void print_auction(const Table *table, int game, uint64_t *random) {
  Auction auction = {table->rules.seats, game / 5 % 2, .top_double = 1 << game % 3, .clumped = game > 15, .leader = NOBODY};
  printf("\"procedure\": %d, \"top_double\": %d, \"clumped\": %d", auction.procedure, auction.top_double, auction.clumped);
  while (auction.asked != NOBODY) {
    int choices[TOP_BID + 1], seat = auction.asked, count = list_answers(choices, &auction);
    int choice = choices[(int)(sqrt(uniform(random)) * count)];
    printf("%s{\"choice\": %d, ", auction.answers ? ", " : ", \"answers\": [", choice);
    auction = answered(auction, choice);
    Inputs inputs = {0};
    describe_auction(&inputs, &auction, seat, 0);
    printf("\"stake\": %d, ", stake_of(&auction));
    print_rows("rows", &inputs);
    printf("}");
  }
  printf("], ");
}

int main(void) {
  uint64_t random = 1;
  for (int game = 0; game < 20; game++) {
    int seats = 2 + game % 5 / 2;
    Table table = deal(&random, seats, game % 5 % 2, game % 4 == 3);
    Rules rules = table.rules;
    printf("{\"wild\": %d, \"handicap\": %d, \"open\": %d, \"bottom\": ", rules.wild, rules.handicap, rules.open);
    print_faces(table.bottom, rules);
    for (int seat = 0; seat < seats; seat++) {
      printf(seat ? ", " : ", \"hands\": [");
      print_faces(table.hands[seat], rules);
    }
    Inputs opening_hand = {0};
    describe_opening_hand(&opening_hand, rules, AS_LANDLORD, table.hands[0]);
    printf("], ");
    print_auction(&table, game, &random);
    print_rows("opening_hand", &opening_hand);
    for (int turn = 0; table.to_go[table.holder] > 0; turn++) {
      printf(turn ? ", " : ", \"turns\": [");
      print_turn(&table, &random);
    }
    puts("]}");
  }
}
