/** The history page: draws the standings, the chart and the deals' checks. */

import { readJsonScript } from "../../lib/page.js";
import { scoreChart } from "../../shared/charts/score-chart.js";
import { markCheckedDeals } from "./deal-checks.js";
import { standingsTable } from "./standings-table.js";
import "./local-times.js";
import { openPicture } from "../../shared/picture/sheet.js";

const { code, standings, you } = readJsonScript("history");
document.getElementById("standings")?.append(standingsTable(standings, you));
document.getElementById("chart")?.append(scoreChart(standings, you));
markCheckedDeals(code);

for (const button of document.querySelectorAll("[data-picture]")) {
  button.addEventListener("click", () =>
    openPicture(code, String(button.getAttribute("data-picture"))),
  );
}
