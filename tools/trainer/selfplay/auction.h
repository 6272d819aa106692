// Bidding and robbing, as in game/doudizhu/bidding.py, and what the bidder sees of them.
// The inputs must agree with game/doudizhu/bot/bidding_features.py.
#pragma once
#include "inputs.h"

enum { BY_POINTS, BY_ROBBING, BY_DRAW, PROCEDURES };
enum { AS_BIDDER, AS_LANDLORD, AS_PEASANT };
enum { NOBODY = -1, TOP_BID = 3, MOST_YESES_OF_TWO = 4 };

typedef struct {
  int seats, procedure;
  int top_double;       // 1 without doubling, 2, or 4 with super doubling
  int clumped, second;  // whether the cards are not shuffled, and whether a second face is wild
  int asked, leader, caller, answers;
  int level;  // the highest bid, or how many said yes
  int8_t said[MAX_SEATS], said_again[MAX_SEATS];  // one more than the choice, or 0 if not asked
} Auction;

static int list_answers(int *choices, const Auction *auction) {
  int count = 0, by_points = auction->procedure == BY_POINTS;
  choices[count++] = 0;
  for (int choice = by_points ? auction->level + 1 : 1; choice <= (by_points ? TOP_BID : 1); choice++)
    choices[count++] = choice;
  return count;
}

static Auction answered(Auction auction, int choice) {
  int seat = auction.asked, seats = auction.seats, answers = ++auction.answers;
  (auction.said[seat] ? auction.said_again : auction.said)[seat] = 1 + choice;
  if (choice) {
    if (auction.leader == NOBODY) auction.caller = seat;
    auction.leader = seat;
    auction.level = auction.procedure == BY_POINTS ? choice : auction.level + 1;
  }
  int level = auction.level, next = (seat + 1) % seats;
  if (auction.procedure == BY_POINTS)
    auction.asked = level == TOP_BID || answers == seats ? NOBODY : next;
  else if (seats == 2)
    auction.asked = (level < answers && answers >= seats) || level == MOST_YESES_OF_TWO ? NOBODY : next;
  else
    auction.asked = answers < seats ? next : answers == seats && level > 1 ? auction.caller : NOBODY;
  return auction;
}

static int is_dead(const Auction *auction) { return auction->asked == NOBODY && auction->leader == NOBODY; }

static int stake_of(const Auction *auction) {
  int level = MAX(auction->level, 1);
  return auction->procedure == BY_POINTS ? level : 1 << (level - 1);
}

static int handicap_of(const Auction *auction) { return auction->seats == 2 ? MAX(auction->level, 1) : 0; }

// With no further inputs, this asks for the hand's chance against average hands.
static void describe_opening_hand(Inputs *inputs, Rules rules, int role, Hand hand) {
  describe_rules(inputs, rules);
  choose(inputs, (rules.seats - 2) * 3 + role, 9);
  describe_hand(inputs, hand, 0, 0, 0, rules.decks);
}

// The bidding once `seat` has answered, with the seats counted from it. `bottom` is empty until it is shown.
static void describe_auction(Inputs *inputs, const Auction *auction, int seat, Hand bottom) {
  int seats = auction->seats, procedure = auction->procedure;
  int leader = auction->leader == NOBODY ? MAX_SEATS : (auction->leader - seat + seats) % seats;
  choose(inputs, auction->top_double / 2, 3);
  choose(inputs, 2 * auction->clumped + auction->second, 4);
  choose(inputs, (seats - 2) * 6 + auction->answers, 18);
  choose(inputs, (seats - 2) * 5 + leader, 15);
  choose(inputs, (procedure * 6 + auction->level) * 5 + leader, PROCEDURES * 30);
  for (int step = 0; step < MAX_SEATS; step++) {
    int other = (seat + step) % seats;
    choose(inputs, procedure * 5 + (step < seats ? auction->said[other] : 0), PROCEDURES * 5);
    choose(inputs, step < seats ? auction->said_again[other] : 0, 3);
  }
  describe_cards(inputs, bottom, 3);
}
