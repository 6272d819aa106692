import { randomUUID } from "node:crypto";
import { PaizhuoSeat } from "./paizhuo.js";

export async function openTable([port]) {
  const code = randomUUID();
  const seats = Array.from({ length: 3 }, () => new PaizhuoSeat(port, code, ""));
  for (const seat of seats) await seat.connect();
  return seats;
}
