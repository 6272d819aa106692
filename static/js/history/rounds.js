/** The history page: draws the standings, the chart and the deals' checks, and shows local times. */

import { scoreChart } from "../charts/score-chart.js";
import { standingsTable } from "../charts/standings-table.js";
import { readJsonScript } from "../lib/page.js";
import { markCheckedDeals } from "./deal-checks.js";

const { code, standings, you } = readJsonScript("history");
document.getElementById("standings")?.append(standingsTable(standings, { you }));
document.getElementById("chart")?.append(scoreChart(standings, { you }));
markCheckedDeals(code);

for (const time of document.querySelectorAll("time")) {
  const ended = new Date(time.dateTime);
  const today = ended.toDateString() === new Date().toDateString();
  time.textContent = ended.toLocaleString(document.documentElement.lang, {
    month: today ? undefined : "short",
    day: today ? undefined : "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}
