"""The two comparisons with the peers, as bars."""

from tools.benchmarks.serving.bench import SERVERS

WIDTH, MARGIN, LABELS, LONGEST_BAR, ROW = 720, 20, 170, 440, 28
OURS, THEIRS = "#17694a", "#9aa3ab"


def chart(results, plan):
    speeds = {name: 1e6 / each["server_us"] for name, each in results["saturated"]["few"].items()}
    delays = {name: results["paced"][name]["players_ms"]["p99"] for name in plan.servers}
    speed = f"Moves for each second of server CPU, {plan.few_rooms} rooms (more is better)"
    delay = f"p99 from a move to all three seats, {plan.many_rooms} rooms (less is better)"
    panel_height = 44 + ROW * len(plan.servers)
    height = 2 * panel_height + 2 * MARGIN + 16
    note = "Paizhuo syncs each move to disk before it answers. The others keep games in memory."
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" role="img"'
            f' width="{WIDTH}" font-family="system-ui, sans-serif" font-size="14" fill="#1c2227">',
            "<title>Paizhuo beside its peers</title>",
            f'<rect width="{WIDTH}" height="{height}" rx="8" fill="#fff"/>',
            *panel(MARGIN, speed, speeds, "{:,.0f}"),
            *panel(MARGIN + panel_height, delay, delays, "{:.1f} ms"),
            f'<text x="{MARGIN}" y="{height - MARGIN}" font-size="12">{note}</text>',
            "</svg>\n",
        ]
    )


def panel(top, title, values, shape):
    yield f'<text x="{MARGIN}" y="{top + 14}" font-weight="600">{title}</text>'
    for row, (name, value) in enumerate(values.items()):
        y, length = top + 28 + row * ROW, round(LONGEST_BAR * value / max(values.values()), 1)
        colour = OURS if SERVERS[name].startswith("Paizhuo") else THEIRS
        yield f'<text x="{MARGIN}" y="{y + 15}">{SERVERS[name]}</text>'
        yield f'<rect x="{LABELS}" y="{y}" width="{length}" height="20" fill="{colour}"/>'
        yield f'<text x="{LABELS + length + 8:.1f}" y="{y + 15}">{shape.format(value)}</text>'
