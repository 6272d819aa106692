// A quick, legal player. It bids up, and plays its lowest single, pair, trio or bomb.

const FACES = "3456789TJQKA2BR";

export const faceRank = (card) => FACES.indexOf(card[0]);

/** What this seat sends now, or null if the table is not waiting for it. */
export function commandFor({ table, you }, starter = "deal") {
  for (const { type, choices } of you.actions) {
    if (type === "play") return playOrPass(you.hand, table.round.last);
    if (type === "bid") return { type, choice: choices[1] };
    // Someone who is ready already is offered `ready` with the one choice of taking it back.
    if (type === starter && !choices) return { type };
  }
  return null;
}

function playOrPass(hand, last) {
  if (!last) return { type: "play", cards: hand.filter((card) => card[0] === hand[0][0]) };
  const size = last.cards.length;
  const toBeat = faceRank(last.cards[0]);
  const start = hand.findIndex(
    (card, index) => faceRank(card) > toBeat && hand[index + size - 1]?.[0] === card[0],
  );
  return start < 0 ? { type: "pass" } : { type: "play", cards: hand.slice(start, start + size) };
}
